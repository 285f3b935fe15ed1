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

	"example.com/tableside.git/companion/internal/front/lan"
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
		return Address{}, fmt.Errorf("--share stands alone, or takes local or HOST:PORT, as in --share=127.0.0.1:8080, not %q",
			value)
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
		host, err = lan.Host()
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
