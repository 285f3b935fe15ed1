package prompts

import (
	"bytes"
	"io"
	"regexp"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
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
	n, err := f.console.inbox.Burst(p[:len(p)-len(p)/4], f.closed) // leaves room to mark pastes
	if err != nil {
		go f.ended()
		return 0, io.EOF
	}
	f.afterLine = p[n-1] == '\r'
	if f.afterLine {
		f.ahead.Store(f.console.inbox.Ahead())
	}
	return copy(p, markPastes(p[:n])), nil
}

// longText is more plain text than anyone types between two reads.
var longText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\x00-\x1f\x7f\x{FFFD}]{64,}`) })

// markPastes has long runs of text taken whole. As keys, each letter would redraw the screen.
func markPastes(burst []byte) []byte {
	if bytes.IndexByte(burst, ansi.ESC) >= 0 {
		return burst // a key's sequence must not be split
	}
	return longText().ReplaceAll(burst, []byte(ansi.BracketedPasteStart+"$0"+ansi.BracketedPasteEnd))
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
