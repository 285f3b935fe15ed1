package web

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Network is the value of --share that stands for the local network.
const Network = "network"

const loopback = "127.0.0.1"

// Address is where to listen. The zero Address is a free port on the local network.
type Address struct {
	host string
	port uint16
}

// ParseAddress reads the value of --share.
func ParseAddress(value string) (Address, error) {
	switch strings.ToLower(value) {
	case "", Network:
		return Address{}, nil
	case "local":
		return Address{host: loopback}, nil
	}
	host, digits, err := net.SplitHostPort(value)
	if err != nil {
		return Address{}, fmt.Errorf("--share stands alone, or takes local or HOST:PORT, as in --share=127.0.0.1:8080, not %q", value)
	}
	port, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return Address{}, fmt.Errorf("--share needs a port from 0 to 65535, not %q", digits)
	}
	return Address{cmp.Or(host, "0.0.0.0"), uint16(port)}, nil
}

// CheckAddress says why a value of --share can't be had, if it can't. "" asks for none.
func CheckAddress(value string) error {
	if value == "" {
		return nil
	}
	address, err := ParseAddress(value)
	if err != nil {
		return err
	}
	listener, _, err := address.listen(0)
	if err != nil {
		return err
	}
	return listener.Close()
}

// String is the value of --share that stands for the address.
func (a Address) String() string {
	if a.host == "" {
		return Network
	}
	return join(a.host, a.port)
}

// listen takes the address, and returns the host that a browser is to ask for. Where
// any port will do, it tries the usual one first.
func (a Address) listen(usual uint16) (l net.Listener, host string, err error) {
	ip, _ := netip.ParseAddr(a.host)
	if a.host != "" && !ip.IsUnspecified() {
		host = a.host
	} else {
		host, err = networkHost(adapters())
	}
	if err != nil && a.host == "" {
		return nil, "", err
	}
	host = cmp.Or(host, loopback) // every interface was asked for, and there is no better one to name
	for _, port := range slices.Compact([]uint16{cmp.Or(a.port, usual), a.port}) {
		l, err = net.Listen("tcp", join(cmp.Or(a.host, host), port))
		if err == nil {
			return l, host, nil
		}
	}
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		err = call.Err
	}
	return nil, "", fmt.Errorf("can't share on %s: %w. Give an address of this computer, and another port or 0 for a free one", join(cmp.Or(a.host, host), a.port), err)
}

func join(host string, port uint16) string { return net.JoinHostPort(host, strconv.Itoa(int(port))) }

// adapter is one address of one network interface.
type adapter struct {
	name  string
	flags net.Flags
	ip    netip.Addr
}

func adapters() (all []adapter) {
	interfaces, _ := net.Interfaces() // with none, networkHost says what to do
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil {
				all = append(all, adapter{i.Name, i.Flags, prefix.Addr()})
			}
		}
	}
	return all
}

// networkHost is the address that a phone in the same room is likeliest to reach. It is
// never a public one, which would share the game with the world.
func networkHost(all []adapter) (string, error) {
	const working = net.FlagUp | net.FlagRunning
	all = slices.DeleteFunc(all, func(a adapter) bool { return a.flags&working != working || !a.ip.IsPrivate() })
	if len(all) == 0 {
		return "", errors.New("this computer is on no home or school network. Join the Wi-Fi that the phones use, or give --share=local or --share=HOST:PORT")
	}
	return slices.MinFunc(all, func(a, b adapter) int { return a.remoteness() - b.remoteness() }).ip.String(), nil
}

// remoteness is lowest for Wi-Fi, and highest for tunnels and virtual machines.
func (a adapter) remoteness() (n int) {
	named := func(prefixes string) bool {
		return slices.ContainsFunc(strings.Fields(prefixes), func(p string) bool { return strings.HasPrefix(strings.ToLower(a.name), p) })
	}
	if a.flags&net.FlagPointToPoint != 0 || named("docker br- bridge veth virbr virtualbox vbox vmnet vmware lxc lxd cni podman tun tap utun wg tailscale zt") {
		n += 4
	}
	if !a.ip.Is4() {
		n += 2
	}
	if !named("wl wi-fi") {
		n++
	}
	return n
}
