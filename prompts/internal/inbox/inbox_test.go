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
	var got []Key
	for key, err := r.Next(); err == nil; key, err = r.Next() {
		got = append(got, key)
	}
	if want := []Key{"é", Up, Down, Escape, "x", Enter, Enter, "?", Escape}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACursorReportIsTakenFromAmongTypedKeys(t *testing.T) {
	r := NewReader(strings.NewReader("Ro\x1b[24;80Rsa\n"), nil)
	report, _ := r.CursorReport(sequenceWait * 100)
	if line, _ := r.Line(10); report != "\x1b[24;80R" || line != "Rosa" {
		t.Errorf("report %q, line %q", report, line)
	}
}

func TestAnOverlongLineIsCutJustPastTheLimit(t *testing.T) {
	r := NewReader(strings.NewReader(strings.Repeat("x", 10_000)+"\rlast"), nil)
	long, _ := r.Line(4)
	if next, err := r.Line(4); long != "xxxxx" || next != "last" || err != nil {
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
	if line, err := r.Line(10); line != "c3" || err != nil {
		t.Errorf("got %q (%v)", line, err)
	}
	if _, err := r.Line(10); !errors.Is(err, io.EOF) {
		t.Errorf("a console that is gone gave %v", err)
	}
}
