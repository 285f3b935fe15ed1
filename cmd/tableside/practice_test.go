package main

import (
	"bufio"
	"io"
	"regexp"
	"strings"
	"testing"
)

// followAdvice plays a practice game to its end by always doing as advised, and
// returns all that was printed.
func followAdvice(t *testing.T, home string, args ...string) string {
	cmd := program(t, home, append([]string{"practice", "--seed", "5"}, args...)...)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	err := cmd.Start()
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	send := func(line string) { _, _ = io.WriteString(in, line+"\n") }
	send("advice")
	for lines := bufio.NewScanner(out); lines.Scan(); {
		line := lines.Text()
		all.WriteString(line + "\n")
		move, advised := strings.CutPrefix(line, "Try: ")
		switch {
		case advised:
			send(move + "\nadvice")
		case strings.HasPrefix(line, "You have no move"), strings.HasPrefix(line, "There is nothing for you"), strings.HasPrefix(line, "Refused"):
			send("quit")
		}
	}
	err = cmd.Wait()
	if err != nil || strings.Contains(all.String(), "Refused") {
		t.Fatalf("%v\n%s", err, all.String())
	}
	return all.String()
}

func TestAdviceCarriesAPracticeGameToItsResultInEveryRuleSet(t *testing.T) {
	for rules, style := range map[string]string{"standard": "sly", "first-day": "random", "family": "friendly"} {
		home := t.TempDir()
		said := followAdvice(t, home, "small-plot", "--rules", rules, "--partner", style)
		end, code := standingOf(t, readText(t, records(t, home)[0]))
		if end.Status != "finished" || code != 0 {
			t.Errorf("%s: the saved game is %s, exit %d", rules, end.Status, code)
		}
		lied := strings.Contains(said[strings.Index(said, "Robot's hints"):], ", not ")
		if lied != (style == "sly") || regexp.MustCompile(`Robot: card \w+ with`).MatchString(said) {
			t.Errorf("%s against %s ended:\n%s", rules, style, said[len(said)-600:])
		}
	}
}

func TestAdviceFindsTheSquareThatTheProgramHid(t *testing.T) {
	said := followAdvice(t, t.TempDir(), "secret-square", "--rounds", "1")
	if !strings.Contains(said, "Player found it") {
		t.Error(said)
	}
}

func TestHalfAPracticeMoveIsToldWhatItLacks(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{"9c": "Say where too, as in: 9c c3", "c3": "Say which card too, as in: 9c c3"} {
		got := runPiped(t, t.TempDir(), line+"\n", "practice", "small-plot", "--seed", "1")
		if !strings.Contains(got.errs, want) {
			t.Errorf("%s: want %q in %q", line, want, got.errs)
		}
	}
}
