//go:build unix

package main

// A transcript, in testdata/transcripts, is a run of commands in one fresh folder,
// whose saved games are in "home". The start of each line says what it is:
//
//	# words              a comment
//	+ NAME               a file to write; "+ NAME torn" leaves its last newline off
//	: text               a line of that file
//	$ tableside ARGS     a command that reads a pipe; NAME=VALUE may come first
//	% tableside ARGS     a command that reads a terminal, a line at each prompt
//	$ cat PATTERN        the text of the files that match
//	PROMPT> text         a typed line; a pipe has no prompt, so it is "> text"
//	| text               a line of stdout
//	! text               a line of stderr
//	= 0                  the exit code
//
// Write the files, the commands and "> text", and let this fill in the rest:
//
//	go test ./cmd/tableside -run Transcripts -update
//
// Only a transcript's first grid is drawn, which keeps the rest short enough to read.
// The clock's dates are masked. Those before 2020 are not, so a file that a
// transcript writes can pin how a date is shown and how games are ordered.

import (
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/google/go-cmp/cmp"
)

var updateTranscripts = flag.Bool("update", false, "rewrite the transcripts' expected output")

// endOfInput stands where a terminal ran out of typed lines.
const endOfInput = "^D"

var (
	commandWord = regexp.MustCompile(`'[^']*'|\S+`)
	// A game's number goes with its date: it has one only if another began in the same minute.
	savedName = regexp.MustCompile(`20[2-9]\d-\d\d-\d\d-\d{4}(-small-plot|-secret-square)(-\d+)?`)
	drawnGrid = regexp.MustCompile(`(?m)^\| +a +b( +[c-i])* *\n(\| \d .*\n(\|  +\S.*\n)?)+`)
	clockTime = regexp.MustCompile(`20[2-9]\d-\d\d-\d\d[T ]\d\d:\d\d(:\d\dZ)?`)
)

func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/transcripts/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			want := readText(t, path)
			r := &retelling{t: t, dir: t.TempDir()}
			for _, block := range transcriptBlocks(t, want) {
				r.perform(block)
			}
			got := abridged(r.masked())
			if *updateTranscripts {
				r.must(os.WriteFile(path, []byte(got), 0o666))
			} else if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
				t.Errorf("%s differs (-want +got); if that is meant, run with -update:\n%s", path, diff)
			}
		})
	}
}

// abridged leaves out every grid but the first.
func abridged(transcript string) string {
	grids := 0
	return drawnGrid.ReplaceAllStringFunc(transcript, func(drawn string) string {
		grids++
		if grids == 1 {
			return drawn
		}
		return "| (grid)\n"
	})
}

// transcriptBlock is a comment, a file with its lines, or a command with what is typed to it.
type transcriptBlock struct {
	head  string
	lines []string
}

// transcriptBlocks reads a transcript, leaving out all that the program printed.
func transcriptBlocks(t *testing.T, transcript string) []transcriptBlock {
	var blocks []transcriptBlock
	for line := range strings.SplitSeq(strings.TrimSuffix(transcript, "\n"), "\n") {
		mark, rest, _ := strings.Cut(line, " ")
		switch mark {
		case "|", "!", "=":
			continue
		case "", "#", "+", "$", "%":
			blocks = append(blocks, transcriptBlock{head: line})
			continue
		}
		marks := "+"
		if mark != ":" {
			_, typed, prompted := strings.Cut(line, ">")
			if !prompted {
				t.Fatalf("this line has no mark: %q", line)
			}
			marks, rest = "$%", strings.TrimPrefix(typed, " ")
		}
		if len(blocks) == 0 || strings.IndexAny(blocks[len(blocks)-1].head, marks) != 0 {
			t.Fatalf("this line belongs to no file or command: %q", line)
		}
		last := &blocks[len(blocks)-1]
		if rest != endOfInput {
			last.lines = append(last.lines, rest)
		}
	}
	return blocks
}

// retelling is a transcript as the program tells it now.
type retelling struct {
	t     *testing.T
	dir   string
	told  strings.Builder
	files int // written so far
}

func (r *retelling) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatalf("%v, after:\n%s", err, r.told.String())
	}
}

func (r *retelling) masked() string {
	told := r.told.String()
	resolved, err := filepath.EvalSymlinks(r.dir)
	if err == nil {
		told = strings.ReplaceAll(told, resolved, "WORK")
	}
	told = strings.ReplaceAll(told, r.dir, "WORK")
	return clockTime.ReplaceAllString(savedName.ReplaceAllString(told, "DATE$1"), "TIME")
}

// line leaves no space after a bare mark, for an editor to strip.
func (r *retelling) line(mark, text string) {
	if text != "" {
		mark += " "
	}
	r.told.WriteString(mark + text + "\n")
}

func (r *retelling) printed(mark, text string) {
	for line := range strings.Lines(text) {
		line, whole := strings.CutSuffix(line, "\n")
		if !whole {
			line += "(no newline)"
		}
		r.line(mark, line)
	}
}

func (r *retelling) perform(block transcriptBlock) {
	r.line(block.head, "")
	words := commandWord.FindAllString(block.head, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, "'")
	}
	switch {
	case len(words) == 0 || words[0] == "#":
	case len(words) > 1 && words[0] == "+":
		r.write(words[1], block.lines, slices.Contains(words[2:], "torn"))
	case len(words) == 3 && words[1] == "cat":
		paths, _ := filepath.Glob(filepath.Join(r.dir, words[2]))
		for _, path := range paths {
			r.printed("|", readText(r.t, path))
		}
	case slices.Contains(words, "tableside"):
		at := slices.Index(words, "tableside")
		// The home is relative so that lines which name it wrap alike everywhere.
		cmd := program(r.t, "home", words[at+1:]...)
		cmd.Dir, cmd.Env = r.dir, slices.Concat(cmd.Env, []string{"TERM=dumb", "TZ=UTC"}, words[1:at])
		r.run(cmd, block.lines, words[0] == "%")
	default:
		r.t.Fatalf("unknown command: %q", block.head)
	}
}

func (r *retelling) write(name string, lines []string, torn bool) {
	for _, line := range lines {
		r.line(":", line)
	}
	path, text := filepath.Join(r.dir, name), strings.Join(lines, "\n")
	if !torn {
		text += "\n"
	}
	r.must(os.MkdirAll(filepath.Dir(path), 0o777))
	r.must(os.WriteFile(path, []byte(text), 0o666))
	// Files written within one tick of the clock would tie for "the latest game".
	r.files++
	changed := time.Date(2010, 1, 1, 0, r.files, 0, 0, time.UTC)
	r.must(os.Chtimes(path, changed, changed))
}

func (r *retelling) run(cmd *exec.Cmd, typed []string, attended bool) {
	var keyboard io.Writer
	if attended {
		master, tty, err := pty.Open()
		r.must(err)
		defer func() { _, _ = master.Close(), tty.Close() }()
		go func() { _, _ = io.Copy(io.Discard, master) }() // the echo
		cmd.Stdin, keyboard = tty, master
	} else {
		var input strings.Builder
		for _, line := range typed {
			r.line(">", line)
			input.WriteString(line + "\n")
		}
		cmd.Stdin, typed = strings.NewReader(input.String()), nil
	}

	var stream, pending string
	for from, text := range r.start(cmd) {
		if from != stream {
			r.printed(stream, pending)
			stream, pending = from, ""
		}
		pending += text
		if !attended || stream != "|" || !strings.HasSuffix(pending, "> ") {
			continue
		}
		cut := strings.LastIndexByte(pending, '\n') + 1
		r.printed(stream, pending[:cut])
		line, keys := endOfInput, "\x04"
		if len(typed) > 0 {
			line, keys, typed = typed[0], typed[0]+"\n", typed[1:]
		}
		r.line(strings.TrimSuffix(pending[cut:], " "), line)
		_, err := io.WriteString(keyboard, keys)
		r.must(err)
		pending = ""
	}
	r.printed(stream, pending)
	for _, line := range typed {
		r.t.Errorf("%v ended without asking for %q", cmd.Args[1:], line)
		r.line(">", line)
	}
	r.line("=", fmt.Sprint(cmd.ProcessState.ExitCode()))
}

// start runs a command, and yields each write with its stream's mark until it ends.
// Two pipes would lose the order of stdout and stderr, and one would lose which is
// which. Datagrams to one socket keep both, since each comes with its sender's name.
func (r *retelling) start(cmd *exec.Cmd) func(yield func(mark, text string) bool) {
	const largestWrite = 1 << 17
	return func(yield func(mark, text string) bool) {
		dir, err := os.MkdirTemp("", "ts") // t.TempDir is too long for a socket's name
		r.must(err)
		defer func() { _ = os.RemoveAll(dir) }()
		inbox, err := net.ListenUnixgram("unixgram", &net.UnixAddr{Name: filepath.Join(dir, "in")})
		r.must(err)
		defer func() { _ = inbox.Close() }()
		r.must(inbox.SetReadBuffer(largestWrite))
		r.must(inbox.SetReadDeadline(time.Now().Add(patience)))

		// These are made by hand because package net's sockets do not block, as a stream must.
		sender := func(mark string) *os.File {
			syscall.ForkLock.RLock()
			fd, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_DGRAM, 0)
			syscall.CloseOnExec(fd)
			syscall.ForkLock.RUnlock()
			r.must(err)
			r.must(syscall.SetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_SNDBUF, largestWrite))
			r.must(syscall.Bind(fd, &syscall.SockaddrUnix{Name: filepath.Join(dir, mark)}))
			r.must(syscall.Connect(fd, &syscall.SockaddrUnix{Name: inbox.LocalAddr().String()}))
			return os.NewFile(uintptr(fd), mark)
		}
		out, errs, ended := sender("|"), sender("!"), sender("=")
		defer func() { _, _, _ = out.Close(), errs.Close(), ended.Close() }()
		cmd.Stdout, cmd.Stderr = out, errs
		r.must(cmd.Start())
		waited := make(chan struct{})
		go func() {
			_ = cmd.Wait() // the transcript holds the exit code
			close(waited)
			_, _ = ended.WriteString("\n")
		}()

		for buffer := make([]byte, largestWrite); ; {
			n, from, err := inbox.ReadFromUnix(buffer)
			r.must(err)
			mark := filepath.Base(from.Name)
			if mark == "=" {
				<-waited
				return
			}
			if !yield(mark, string(buffer[:n])) {
				return
			}
		}
	}
}
