package main

import (
	"bufio"
	"io"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

var acknowledgement = regexp.MustCompile(`^(\d+)\. `)

// killedGame feeds a game its moves, kills the process a random moment after a
// random move, and returns the last move that it had acknowledged.
func killedGame(t *testing.T, home string, moves []string, rng *rand.Rand) int {
	cmd := program(t, home, "play", "small-plot", "--players", "Ana,Ben")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	err := cmd.Start()
	if err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(in, strings.Join(moves, "\n")+"\n")
	after, delay := rng.IntN(len(moves)+1), time.Duration(rng.IntN(3000))*time.Microsecond
	kill := func() { time.AfterFunc(delay, func() { _ = cmd.Process.Kill() }) }
	if after == 0 {
		kill()
	}
	last := 0
	for lines := bufio.NewScanner(out); lines.Scan(); {
		seen := acknowledgement.FindStringSubmatch(lines.Text())
		if seen != nil {
			last, _ = strconv.Atoi(seen[1])
			if last == after {
				kill()
			}
		}
	}
	_ = cmd.Wait()
	return last
}

func TestNoAcknowledgedMoveIsLostToTwoHundredKills(t *testing.T) {
	whole := runPiped(t, t.TempDir(), caseText(t, "standard-switch"), "export", "-").out
	header, body, _ := strings.Cut(whole, "\n\n")
	moves := strings.Split(strings.TrimSpace(body), "\n")
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		home := t.TempDir()
		acknowledged := killedGame(t, home, moves, rng)
		saved, _ := filepath.Glob(filepath.Join(home, "*.txt"))
		if len(saved) == 0 && acknowledged == 0 {
			continue
		}
		kept := runPiped(t, home, "", "export").out
		count := strings.Count(strings.TrimPrefix(kept, header+"\n\n"), "\n")
		if !strings.HasPrefix(whole, kept) || kept == "" || count < acknowledged {
			t.Fatalf("%d moves were acknowledged, and this was kept:\n%s", acknowledged, kept)
		}
		next := moves[count:min(count+2, len(moves))]
		runPiped(t, home, strings.Join(next, "\n"), "resume", saved[0])
		resumed := runPiped(t, home, "", "export").out
		if strings.TrimSpace(resumed) != strings.TrimSpace(kept+strings.Join(next, "\n")) {
			t.Fatalf("resuming after move %d gave:\n%s", count, resumed)
		}
	}
}
