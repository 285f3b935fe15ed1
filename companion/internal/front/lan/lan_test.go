package lan

import (
	"net"
	"net/netip"
	"os"
	"strings"
	"testing"
)

const up = net.FlagUp | net.FlagRunning

func on(name string, flags net.Flags, ip string) adapter {
	return adapter{name: name, flags: flags, ip: netip.MustParseAddr(ip)}
}

func routed(a adapter) adapter {
	a.isDefault = true
	return a
}

func TestTheLikeliestAddressComesFirstAndUselessOnesAreLeftOut(t *testing.T) {
	wired := on("Ethernet 2", up, "192.168.1.20")
	for name, c := range map[string]struct {
		all  []adapter
		want string
	}{
		"WSL's address on lo":     {[]adapter{on("lo", up|net.FlagLoopback, "10.255.255.254"), wired}, "192.168.1.20"},
		"VirtualBox on Windows":   {[]adapter{on("Ethernet", up, "192.168.56.1"), wired}, "192.168.1.20 192.168.56.1"},
		"a VPN with a plain name": {[]adapter{on("Ethernet 3", up, "10.8.0.2"), routed(wired)}, "192.168.1.20 10.8.0.2"},
		"a VPN with the route":    {[]adapter{routed(on("ProtonVPN", up, "10.2.0.2")), wired}, "192.168.1.20 10.2.0.2"},
		"a tunnel":                {[]adapter{routed(on("ppp0", up|net.FlagPointToPoint, "10.8.0.2")), wired}, "192.168.1.20 10.8.0.2"},
		"the route, before Wi-Fi": {[]adapter{on("wlan0", up, "10.0.0.7"), routed(wired)}, "192.168.1.20 10.0.0.7"},
		"Wi-Fi, with no route":    {[]adapter{on("en0", up, "fd00::2"), wired, on("Wi-Fi", up, "10.0.0.7")}, "10.0.0.7 192.168.1.20 fd00::2"},
		"a bridged network":       {[]adapter{routed(on("vEthernet (External)", up, "10.0.0.7"))}, "10.0.0.7"},
		"only containers":         {[]adapter{on("docker0", up, "172.17.0.1"), on("vEthernet (WSL)", up, "172.20.0.1")}, ""},
		"down or not private": {[]adapter{
			on("eth1", net.FlagUp, "192.168.0.9"), on("eth2", up, "169.254.3.4"), routed(on("eth3", up, "203.0.113.5")),
			on("wlan0", up, "fe80::1"), on("wlan0", up, "2001:db8::5"),
		}, ""},
	} {
		hosts, err := hostsAmong(c.all, nil)
		if strings.Join(hosts, " ") != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s: got %v, %v; want %q", name, hosts, err, c.want)
		}
	}
}

func TestAFailureToListTheNetworksIsGivenAsTheCause(t *testing.T) {
	_, err := hostsAmong(nil, os.ErrPermission)
	if err == nil || !strings.Contains(err.Error(), "permission denied") || strings.Contains(err.Error(), "Join") {
		t.Errorf("it says: %v", err)
	}
}
