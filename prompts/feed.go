package prompts

import (
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// feed is Bubble Tea's input. It reads ahead, so after each line it is made to wait
// until that has been dealt with: what follows the last belongs to whoever reads next.
type feed struct {
	console      *Console
	next, closed chan struct{}
	ended        func()
	ahead        atomic.Bool

	reading   sync.Mutex
	afterLine bool
}

func (f *feed) Read(p []byte) (int, error) {
	f.reading.Lock()
	defer f.reading.Unlock()
	if f.afterLine {
		select {
		case <-f.next:
		case <-f.closed:
		case <-time.After(time.Second): // its Enter was lost in a broken escape sequence
		}
	}
	select {
	case <-f.closed:
		return 0, io.EOF
	default:
	}
	n, err := f.console.inbox.Burst(p, f.closed)
	if err != nil {
		go f.ended()
		return 0, io.EOF
	}
	if f.afterLine = p[n-1] == '\r'; f.afterLine {
		f.ahead.Store(f.console.inbox.Ahead())
	}
	return n, nil
}

func (f *feed) goOn() {
	select {
	case f.next <- struct{}{}:
	default:
	}
}

// close returns once the input is free for another reader.
func (f *feed) close() {
	close(f.closed)
	f.reading.Lock()
	defer f.reading.Unlock()
	f.afterLine = false
}

// rawOutput is the terminal as Bubble Tea expects it when the input is no file of
// its own: one on which a newline returns the carriage too.
type rawOutput struct{ console *Console }

func (o rawOutput) Write(p []byte) (int, error) {
	return newlines{o.console, o.console.screen, true}.Write(p)
}

func (o rawOutput) Fd() uintptr { return o.console.screen.Fd() }

func (rawOutput) Read([]byte) (int, error) { return 0, io.EOF }

func (rawOutput) Close() error { return nil }
