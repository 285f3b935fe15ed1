package sharing

import (
	"net"
	"net/url"
	"sync/atomic"
	"time"
)

// The states of a relay's network.
const (
	flowing int32 = iota
	cut           // connections break as soon as they are used
	silent        // they stay open, and nothing arrives
	stalled       // nothing arrives until it flows again
	deaf          // what the page sends arrives, and then the connection breaks
)

// relay stands between a page and the table, as a network that can fail.
type relay struct {
	url   string
	state atomic.Int32
	// delay is how long each way takes.
	delay atomic.Int64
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
				go r.carry(near, far, false)
				go r.carry(far, near, true)
			}
		}
	}()
	return r
}

// slow gives the network a round trip of 400 ms.
func (r *relay) slow() { r.delay.Store(int64(200 * time.Millisecond)) }

func (r *relay) carry(from, to net.Conn, toPage bool) {
	defer func() { _, _ = from.Close(), to.Close() }()
	for buffer, lost := make([]byte, 256<<10), false; ; {
		n, err := from.Read(buffer)
		time.Sleep(time.Duration(r.delay.Load()))
		for r.state.Load() == stalled {
			time.Sleep(10 * time.Millisecond)
		}
		state := r.state.Load()
		if err != nil || state == cut || state == deaf && toPage {
			return
		}
		// As after a change of network, a connection that has gone silent never recovers.
		lost = lost || state == silent
		if !lost {
			_, _ = to.Write(buffer[:n])
		}
	}
}
