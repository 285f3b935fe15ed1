package inbox

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestInputIsCutIntoWholeKeysHoweverItArrives(t *testing.T) {
	r := NewReader(iotest.OneByteReader(strings.NewReader("é\x1b[A\x1bOB\x1bx\r\n\n\xff\x1b")), nil)
	var got []string
	for key, err := r.Key(); err == nil; key, err = r.Key() {
		got = append(got, key)
	}
	want := []string{"é", "\x1b[A", "\x1b[B", "\x1bx", "\r", "\r", "\xff", "\x1b"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestABurstStopsAtALineAndAPasteIsTyping(t *testing.T) {
	r := NewReader(strings.NewReader("a\t\x1b[200~b\tc\r\nd\x1b[201~\n\x1b[<0;1;1m"), nil)
	for i, want := range []string{"a\tb c\r", "d\r"} {
		p := make([]byte, 100)
		n, err := r.Burst(p, nil)
		if string(p[:n]) != want || err != nil || r.Ahead() != (i == 0) {
			t.Errorf("got %q (%v), want %q; more is typed ahead: %v", p[:n], err, want, r.Ahead())
		}
	}
}

func TestALineThatWasWokenHalfWayIsNotLost(t *testing.T) {
	in, typing := io.Pipe()
	r, wake := NewReader(in, nil), make(chan struct{})
	_, _ = io.WriteString(typing, "ca")
	_ = r.await(nil)
	close(wake)
	_, err := r.Line(10, wake)
	if !errors.Is(err, ErrWoken) {
		t.Fatal(err)
	}
	_, _ = io.WriteString(typing, "rd\n")
	line, err := r.Line(10, nil)
	if line != "card" || err != nil {
		t.Errorf("got %q (%v)", line, err)
	}
}

func TestAnOverlongLineIsCutJustPastTheLimit(t *testing.T) {
	r := NewReader(strings.NewReader(strings.Repeat("x", 10_000)+"\rlast"), nil)
	long, _ := r.Line(4, nil)
	next, err := r.Line(4, nil)
	if long != "xxxxx" || next != "last" || err != nil {
		t.Errorf("got %q, then %q (%v)", long, next, err)
	}
}

// presses gives one string for each read. An empty one is Ctrl-Z on Windows.
type presses []string

func (p *presses) Read(b []byte) (n int, err error) {
	if len(*p) > 0 {
		n, *p = copy(b, (*p)[0]), (*p)[1:]
	}
	if n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

func TestCtrlZOnAWindowsConsoleDoesNotEndTheInput(t *testing.T) {
	r := NewReader(windowsConsole{&presses{"c", "", "", "3\r"}}, nil)
	line, err := r.Line(10, nil)
	if line != "c3" || err != nil {
		t.Errorf("got %q (%v)", line, err)
	}
	_, err = r.Line(10, nil)
	if !errors.Is(err, io.EOF) {
		t.Errorf("a console that is gone gave %v", err)
	}
}
