package web

import (
	"net"
	"net/netip"
	"testing"
)

func TestTheAddressIsTheOneThatPhonesCanReach(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	on := func(name string, flags net.Flags, ip string) adapter {
		return adapter{name, flags, netip.MustParseAddr(ip)}
	}
	useless := []adapter{on("lo", up|net.FlagLoopback, "127.0.0.1"), on("eth1", net.FlagUp, "192.168.0.9"), on("eth2", up, "169.254.3.4"),
		on("eth3", up, "203.0.113.5"), on("wlan0", up, "fe80::1"), on("wlan0", up, "2001:db8::5")}
	host, err := networkHost(useless)
	if err == nil {
		t.Errorf("with no network it chose %s", host)
	}
	// Each is better than all before it.
	all := []adapter{on("lo", up|net.FlagLoopback, "127.0.0.1")}
	for _, better := range []adapter{on("docker0", up, "172.17.0.1"), on("en0", up, "fd00::2"), on("en0", up, "10.0.0.7"), on("Wi-Fi", up, "192.168.1.20")} {
		all = append(all, better)
		tunnels := []adapter{on("ppp0", up|net.FlagPointToPoint, "10.8.0.2"), on("vEthernet (WSL)", up, "172.20.0.1")}
		host, err := networkHost(append(all[:len(all):len(all)], tunnels...))
		if host != better.ip.String() {
			t.Errorf("chose %s (%v), not %v", host, err, better)
		}
	}
}

func TestReadingAnAddress(t *testing.T) {
	for value, want := range map[string]Address{
		Network: {}, "Local": {"127.0.0.1", 0}, "[::1]:80": {"::1", 80}, ":8080": {"0.0.0.0", 8080}, "laptop.local:0": {"laptop.local", 0},
	} {
		got, err := ParseAddress(value)
		if got != want || err != nil {
			t.Errorf("%s is %+v, %v", value, got, err)
		}
	}
}
