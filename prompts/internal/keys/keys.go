// Package keys owns standard input. Everything that reads, whether survey, the
// line editor or the picker, takes one key at a time from here, so nothing typed
// ahead is ever left in somebody else's buffer.
package keys

import (
	"bytes"
	"errors"
	"io"
	"os"
	"runtime"
	"time"
	"unicode/utf8"

	"golang.org/x/term"
)

// Key is one character or one whole escape sequence.
type Key string

// The keys that have a meaning of their own.
const (
	Enter     Key = "\r"
	Tab       Key = "\t"
	Space     Key = " "
	Escape    Key = "\x1b"
	Backspace Key = "\x7f"
	CtrlC     Key = "\x03"
	CtrlD     Key = "\x04"
	CtrlU     Key = "\x15"
	Up        Key = "\x1b[A"
	Down      Key = "\x1b[B"
	Right     Key = "\x1b[C"
	Left      Key = "\x1b[D"
	Home      Key = "\x1b[H"
	End       Key = "\x1b[F"
	Delete    Key = "\x1b[3~"
)

// Printable reports whether the key is a character to show.
func (k Key) Printable() bool {
	r, _ := utf8.DecodeRuneInString(string(k))
	return r >= ' ' && (r < 0x7F || r >= 0xA0)
}

// ErrStopped is returned once the reader has been told to stop.
var ErrStopped = errors.New("stopped")

// sequenceWait is how long the rest of a character or sequence may take to come.
const sequenceWait = 40 * time.Millisecond

const forever time.Duration = -1

// Reader hands out input a key or a line at a time.
type Reader struct {
	chunks  chan []byte
	stop    <-chan struct{}
	buf     []byte
	ended   bool
	afterCR bool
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
		if n, err = c.Reader.Read(p); n > 0 || !errors.Is(err, io.EOF) {
			break
		}
	}
	return n, err
}

// fill waits for more input, and reports whether any came.
func (r *Reader) fill(wait time.Duration) bool {
	var timeout <-chan time.Time
	if wait != forever {
		timeout = time.After(wait)
	}
	select {
	case chunk, open := <-r.chunks:
		r.buf, r.ended = append(r.buf, chunk...), !open
		return open
	case <-r.stop:
	case <-timeout:
	}
	return false
}

// ready waits for a byte to read. The LF of a CRLF is not one.
func (r *Reader) ready(wait time.Duration) bool {
	for len(r.buf) > 0 || r.fill(wait) {
		if skip := r.afterCR && r.buf[0] == '\n'; !skip {
			return true
		}
		r.buf, r.afterCR = r.buf[1:], false
	}
	return false
}

func (r *Reader) await() error {
	ready := r.ready(forever)
	select {
	case <-r.stop:
		return ErrStopped
	default:
	}
	if !ready {
		return io.EOF
	}
	return nil
}

// Waiting reports whether input has been typed ahead.
func (r *Reader) Waiting() bool { return r.ready(2 * time.Millisecond) }

// Next waits for one key. Every line ending is Enter, and bytes that are not
// UTF-8 are read as "?".
func (r *Reader) Next() (Key, error) {
	if err := r.await(); err != nil {
		return "", err
	}
	size := keySize(r.buf)
	for size == 0 && r.fill(sequenceWait) {
		size = keySize(r.buf)
	}
	key := Key(r.buf[:max(size, 1)])
	r.buf, r.afterCR = r.buf[len(key):], key == Enter
	switch first, _ := utf8.DecodeRuneInString(string(key)); {
	case key == "\n":
		return Enter, nil
	case key == "\b":
		return Backspace, nil
	case key == "\x1b[1~":
		return Home, nil
	case key == "\x1b[4~":
		return End, nil
	case first == utf8.RuneError:
		return "?", nil
	case len(key) == 3 && key[:2] == "\x1bO":
		return "\x1b[" + key[2:], nil
	}
	return key, nil
}

// keySize is the length of the first key, or zero if it is not all there yet.
func keySize(buf []byte) int {
	const longestSequence = 16
	if buf[0] != Escape[0] {
		if !utf8.FullRune(buf) {
			return 0
		}
		_, size := utf8.DecodeRune(buf)
		return size
	}
	if len(buf) > 1 && buf[1] != '[' && buf[1] != 'O' {
		return 1
	}
	for i := 2; i < len(buf); i++ {
		switch {
		case buf[i] < ' ' || buf[i] > '~' || i > longestSequence:
			return 1
		case buf[i] >= '@':
			return i + 1
		}
	}
	return 0
}

// Line waits for one line. Of a line longer than limit bytes it returns just
// enough to show that it is.
func (r *Reader) Line(limit int) (string, error) {
	var line []byte
	for {
		if err := r.await(); err != nil {
			if r.ended && len(line) > 0 {
				return string(line), nil
			}
			return "", err
		}
		end := bytes.IndexAny(r.buf, "\r\n")
		part := r.buf
		if end >= 0 {
			part = r.buf[:end]
		}
		line = append(line, part[:min(len(part), limit+1-len(line))]...)
		if end >= 0 {
			r.buf, r.afterCR = r.buf[end+1:], r.buf[end] == '\r'
			return string(line), nil
		}
		r.buf, r.afterCR = nil, false
	}
}

// CursorReport takes a terminal's answer to the cursor-position query out of the
// input, leaving any keys around it. It gives up after wait.
func (r *Reader) CursorReport(wait time.Duration) (Key, bool) {
	for deadline := time.Now().Add(wait); ; {
		for at := range r.buf {
			size := keySize(r.buf[at:])
			if key := r.buf[at : at+size]; size > len(Up) && key[0] == Escape[0] && key[size-1] == 'R' {
				report := Key(key)
				r.buf = append(r.buf[:at:at], r.buf[at+size:]...)
				return report, true
			}
		}
		if !r.fill(max(0, time.Until(deadline))) {
			return "", false
		}
	}
}
