// Package inbox owns standard input. Whoever reads, whether survey, the live screen
// or a plain prompt, takes no more than a line from here, so nothing typed ahead is
// ever left in somebody else's buffer.
package inbox

import (
	"bytes"
	"errors"
	"io"
	"os"
	"runtime"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

var (
	// ErrStopped is returned once the reader has been told to stop.
	ErrStopped = errors.New("stopped")
	// ErrWoken is returned when the wait for input has been called off.
	ErrWoken = errors.New("woken")
)

// Reader hands out input a line, a burst or a key at a time.
type Reader struct {
	chunks  chan []byte
	stop    <-chan struct{}
	buf     []byte
	line    []byte // as much as has come of the one being read
	ended   bool
	afterCR bool
	pasting bool
}

// NewReader starts reading. Closing stop makes every read fail with ErrStopped.
func NewReader(in io.Reader, stop <-chan struct{}) *Reader {
	r := &Reader{chunks: make(chan []byte, 1), stop: stop}
	if f, ok := in.(*os.File); ok && runtime.GOOS == "windows" && term.IsTerminal(int(f.Fd())) {
		in = windowsConsole{in}
	}
	go func() {
		defer close(r.chunks)
		for {
			chunk := make([]byte, 4096)
			n, err := in.Read(chunk)
			if n > 0 {
				r.chunks <- chunk[:n]
			}
			if err != nil {
				return
			}
		}
	}()
	return r
}

// windowsConsole reads on past Ctrl-Z, which Go reports as one end of input.
type windowsConsole struct{ io.Reader }

func (c windowsConsole) Read(p []byte) (n int, err error) {
	const mostInARow = 1000 // more than a held key gives: the console is gone
	for range mostInARow {
		n, err = c.Reader.Read(p)
		if n > 0 || !errors.Is(err, io.EOF) {
			break
		}
	}
	return n, err
}

// add takes in a chunk. Every line ending becomes Enter, and a paste becomes typing.
func (r *Reader) add(chunk []byte) {
	for len(chunk) > 0 {
		rest, ok := bytes.CutPrefix(chunk, []byte(ansi.BracketedPasteStart))
		if ok {
			chunk, r.pasting = rest, true
			continue
		}
		rest, ok = bytes.CutPrefix(chunk, []byte(ansi.BracketedPasteEnd))
		if ok {
			chunk, r.pasting = rest, false
			continue
		}
		b := chunk[0]
		switch {
		case b == '\n' && r.afterCR:
		case b == '\n':
			r.buf = append(r.buf, '\r')
		case b == '\t' && r.pasting:
			r.buf = append(r.buf, ' ')
		default:
			r.buf = append(r.buf, b)
		}
		r.afterCR, chunk = chunk[0] == '\r', chunk[1:]
	}
}

// fill waits for another chunk, until it is woken or its time is up. Either may be nil.
func (r *Reader) fill(wake <-chan struct{}, timeout <-chan time.Time) error {
	select {
	case chunk, open := <-r.chunks:
		r.add(chunk)
		if !open {
			r.ended = true
			return io.EOF
		}
		return nil
	case <-r.stop:
		return ErrStopped
	case <-wake:
	case <-timeout:
	}
	return ErrWoken
}

// await waits until there is something to read.
func (r *Reader) await(wake <-chan struct{}) (err error) {
	select {
	case <-r.stop:
		return ErrStopped
	default:
	}
	for len(r.buf) == 0 && err == nil {
		err = r.fill(wake, nil)
	}
	return err
}

// Waiting reports whether text has been typed ahead. What a terminal sends by itself,
// such as the release of a click, does not count.
func (r *Reader) Waiting() bool {
	if len(r.buf) == 0 {
		_ = r.fill(nil, time.After(2*time.Millisecond))
	}
	return r.Ahead()
}

// Ahead is Waiting for what has come already.
func (r *Reader) Ahead() bool {
	return len(r.buf) > 0 && (r.buf[0] != ansi.ESC || bytes.ContainsRune(r.buf, '\r'))
}

// Burst waits for input, and reads it up to the end of a line.
func (r *Reader) Burst(p []byte, wake <-chan struct{}) (int, error) {
	err := r.await(wake)
	if err != nil {
		return 0, err
	}
	n := copy(p, r.buf)
	end := bytes.IndexByte(p[:n], '\r')
	if end >= 0 {
		n = end + 1
	}
	r.buf = r.buf[n:]
	return n, nil
}

// Line waits for one line. Of a line longer than limit bytes it returns just
// enough to show that it is.
func (r *Reader) Line(limit int, wake <-chan struct{}) (string, error) {
	for whole := false; !whole; {
		err := r.await(wake)
		if err != nil && (!r.ended || len(r.line) == 0) {
			return "", err
		}
		var part []byte
		part, r.buf, whole = bytes.Cut(r.buf, []byte("\r"))
		r.line = append(r.line, part[:min(len(part), limit+1-len(r.line))]...)
		whole = whole || r.ended && len(r.buf) == 0
	}
	line := string(r.line)
	r.line = r.line[:0]
	return line, nil
}

// Key waits for one character or one whole escape sequence.
func (r *Reader) Key() (string, error) {
	const restOfKey = 40 * time.Millisecond // how long that may take to come
	err := r.await(nil)
	if err != nil {
		return "", err
	}
	for {
		// Some terminals send the arrows in this older form.
		if len(r.buf) > 2 && string(r.buf[:2]) == "\x1bO" {
			r.buf[1] = '['
		}
		key, _, size, state := ansi.DecodeSequence(r.buf, ansi.NormalState, nil)
		whole := state == ansi.NormalState && utf8.FullRune(key) && string(key) != "\x1bO"
		if !whole {
			err = r.fill(nil, time.After(restOfKey))
		}
		if whole || err != nil {
			key, r.buf = r.buf[:max(size, 1)], r.buf[max(size, 1):]
			return string(key), nil
		}
	}
}
