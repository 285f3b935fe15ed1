package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSavedIsSaidOnlyOnceTheLostFileIsBack(t *testing.T) {
	for last, claim := range map[string]string{"save\n": "no need to save", "quit\n": "Saved."} {
		home := t.TempDir()
		cmd := program(t, home, "play", "small-plot", "--players", "Ana,Ben")
		in, _ := cmd.StdinPipe()
		out, _ := cmd.StdoutPipe()
		err := cmd.Start()
		if err != nil {
			t.Fatal(err)
		}
		lines := bufio.NewScanner(out)
		enter := func(input, answer string) {
			_, _ = io.WriteString(in, input)
			for !strings.Contains(lines.Text(), answer) {
				if !lines.Scan() {
					t.Fatalf("%q never came", answer)
				}
			}
		}
		enter("c3 a1\n", "2. Ben")
		err = os.RemoveAll(home)
		if err != nil {
			t.Fatal(err)
		}
		enter(last, claim)
		kept := runPiped(t, home, "", "export")
		if !strings.Contains(kept.out, "card a1") {
			t.Errorf("after %q: %+v", last, kept)
		}
		_ = in.Close()
		_ = cmd.Wait()
	}
}

func TestThePrintedCommandsWorkWhateverAGameIsCalled(t *testing.T) {
	for _, name := range []string{"two words", "it's $5", "#1", "-x", "red\x1b[31m\x07", strings.Repeat("long ", 30) + "name"} {
		w := newWorkshop(t)
		saved, _ := filepath.Glob(filepath.Join(w.dir, "home", "*.txt"))
		err := os.Rename(saved[0], filepath.Join(w.dir, "home", name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		command := func(said string) string { return said[strings.LastIndex(said, "  tableside "):] }
		resume := command(w.run("tableside resume"))
		w.run(command(w.run(strings.Replace(resume, "resume", "delete", 1))))
		said := w.run(resume + "tableside __complete resume ''")
		if !strings.Contains(said, "1. Ana: card c3") || strings.ContainsAny(said, "\x1b\x07") {
			t.Errorf("%q: %q", name, said)
		}
	}
}

func TestTheResumeMenuReachesEveryUnfinishedGame(t *testing.T) {
	home := t.TempDir()
	for n := range 12 {
		runPiped(t, home, "", "play", "small-plot", "--players", fmt.Sprintf("Ana,Ben%c", 'a'+n))
	}
	term := openTerminal(t, 80, false, program(t, home, "resume", "--plain"))
	term.await("12. ")
	term.press("Bena\r")
	term.await("Bena: 5 in hand")
}
