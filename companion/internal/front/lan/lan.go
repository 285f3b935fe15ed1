// Package lan finds this computer's addresses on a home or school network.
package lan

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/jackpal/gateway"
)

// Host is the address that a phone in the same room is likeliest to reach.
func Host() (string, error) {
	hosts, err := Hosts()
	if err != nil {
		return "", err
	}
	return hosts[0], nil
}

// Hosts is the addresses that a phone might reach, the likeliest first. There is at least
// one. None is public, as that would share a game with the world.
func Hosts() ([]string, error) { return hostsAmong(adapters()) }

// adapter is one address of one network interface.
type adapter struct {
	name  string
	flags net.Flags
	ip    netip.Addr
	// isDefault is true if the default route leaves by it.
	isDefault bool
}

func adapters() (all []adapter, err error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	routed, _ := gateway.DiscoverInterface() // a network with no way out is still a network
	for _, i := range interfaces {
		addresses, _ := i.Addrs() // one that has just gone has none
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err != nil {
				continue
			}
			ip := prefix.Addr()
			all = append(all, adapter{name: i.Name, flags: i.Flags, ip: ip, isDefault: routed.Equal(ip.AsSlice())})
		}
	}
	return all, nil
}

var errNoNetwork = errors.New("this computer is on no home or school network. " +
	"Join the Wi-Fi that the phones use, or give an address to share on: local, or HOST:PORT")

// hostsAmong takes the adapters, or the reason that they can't be listed.
func hostsAmong(all []adapter, failure error) (hosts []string, err error) {
	if failure != nil {
		const cause = "this system won't list its networks (%w). Share on its address from the Wi-Fi settings, such as 192.168.1.20:0"
		return nil, fmt.Errorf(cause, failure)
	}
	all = slices.DeleteFunc(slices.Clone(all), func(a adapter) bool { return !a.mayReachPhones() })
	slices.SortStableFunc(all, func(a, b adapter) int { return a.remoteness() - b.remoteness() })
	for _, a := range all {
		hosts = append(hosts, a.ip.String())
	}
	if hosts == nil {
		return nil, errNoNetwork
	}
	return hosts, nil
}

func (a adapter) isNamed(prefixes ...string) bool {
	name := strings.ToLower(a.name)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func (a adapter) mayReachPhones() bool {
	const working = net.FlagUp | net.FlagRunning
	if a.flags&working != working || a.flags&net.FlagLoopback != 0 || !a.ip.IsPrivate() {
		return false
	}
	// These lead only to containers and virtual machines, unless the real network is bridged through them.
	inward := a.isNamed("docker", "br-", "veth", "virbr", "virtualbox", "vbox", "vmnet", "vmware", "lxc", "lxd", "cni", "podman")
	return a.isDefault || !inward
}

// virtualBox is its host-only network, whose adapter Windows names like a real one.
var virtualBox = netip.PrefixFrom(netip.AddrFrom4([4]byte{192, 168, 56, 0}), 24)

// remoteness is lowest for the likeliest adapter. Each doubt outweighs all those after it.
func (a adapter) remoteness() (n int) {
	// A VPN often has the default route, and no phone in the room is on it.
	tunnel := a.flags&net.FlagPointToPoint != 0 || strings.Contains(strings.ToLower(a.name), "vpn") ||
		a.isNamed("tun", "tap", "utun", "wg", "wireguard", "tailscale", "zt", "zerotier", "nordlynx", "cscotun", "gpd")
	doubts := []bool{tunnel, !a.isDefault, virtualBox.Contains(a.ip) || a.isNamed("bridge"), !a.ip.Is4(), !a.isNamed("wl", "wi-fi")}
	for _, doubt := range doubts {
		n *= 2
		if doubt {
			n++
		}
	}
	return n
}
