package sharing

import (
	"net"
	"net/url"
	"sync/atomic"
)

// The states of a relay's network.
const (
	flowing int32 = iota
	cut           // connections break as soon as they are used
	silent        // they stay open, and nothing arrives
)

// relay stands between a page and the table, as a network that can fail.
type relay struct {
	url   string
	state atomic.Int32
}

func (at *table) relay() *relay {
	address, err := url.Parse(at.url)
	must(at.t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(at.t, err)
	at.t.Cleanup(func() { _ = listener.Close() })
	r := &relay{url: "http://" + listener.Addr().String() + address.Path}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", address.Host)
			if err != nil {
				_ = near.Close()
			} else {
				go r.carry(near, far)
				go r.carry(far, near)
			}
		}
	}()
	return r
}

func (r *relay) carry(from, to net.Conn) {
	defer func() { _, _ = from.Close(), to.Close() }()
	for buffer, lost := make([]byte, 32<<10), false; ; {
		n, err := from.Read(buffer)
		if err != nil || r.state.Load() == cut {
			return
		}
		// As after a change of network, a connection that has gone silent never recovers.
		lost = lost || r.state.Load() == silent
		if !lost {
			_, _ = to.Write(buffer[:n])
		}
	}
}
