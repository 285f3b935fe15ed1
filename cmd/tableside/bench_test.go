//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// samples is the times that one thing took.
type samples []time.Duration

func (s *samples) add(b *testing.B, do func() error) {
	start := time.Now()
	err := do()
	if err != nil {
		b.Fatal(err)
	}
	*s = append(*s, time.Since(start))
}

// ms is the median, in milliseconds.
func (s samples) ms() float64 { return slices.Sorted(slices.Values(s))[len(s)/2].Seconds() * 1000 }

// installed is several copies of a program. How one file happens to lie in the
// page cache moves its start by a few percent, so the runs are spread over them.
func installed(b *testing.B, path string) []string {
	var copies []string
	for range 6 {
		copies = append(copies, filepath.Join(b.TempDir(), filepath.Base(path)))
		err := os.WriteFile(copies[len(copies)-1], []byte(readText(b, path)), 0o700)
		if err != nil {
			b.Fatal(err)
		}
	}
	syscall.Sync()
	return copies
}

// BenchmarkStart runs the yardstick and each command in shuffled turns, from start to exit.
// The target is a ratio of at most 2.
func BenchmarkStart(b *testing.B) {
	bare := filepath.Join(b.TempDir(), "bare")
	err := build("./testdata/bare", bare)
	if err != nil {
		b.Fatal(err)
	}
	ours := installed(b, binary)
	commands := []struct{ copies, args []string }{
		{installed(b, bare), nil},
		{ours, []string{"score", "--secret", "7c", "--pile", "5 clubs, 2 diamonds", "--secret", "Kd", "--pile", "3h 4h 9s"}},
		{ours, []string{"check", "testdata/cases/standard-whole.txt"}},
		{ours, []string{"check", "testdata/cases/secret-square-whole.txt"}},
	}
	times, rng := make([]samples, len(commands)), rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		for _, i := range rng.Perm(len(commands)) {
			c := commands[i]
			times[i].add(b, exec.Command(c.copies[rng.IntN(len(c.copies))], c.args...).Run)
		}
	}
	b.ReportMetric(times[0].ms(), "bare-ms")
	for i, name := range []string{"score/bare", "check-plot/bare", "check-square/bare"} {
		b.ReportMetric(times[i+1].ms()/times[0].ms(), name)
	}
}

// BenchmarkMove times Enter to the first byte of the frame that shows the move, beside
// a bare append and sync. It also counts the processor time of two idle seconds.
func BenchmarkMove(b *testing.B) {
	home := b.TempDir()
	screen := openTerminalOf(b, 80, 24, false, program(b, home, "play", "small-plot", "--players", "Ana,Ben"))
	screen.await("[?]")
	log, err := os.Create(filepath.Join(home, "bare.log"))
	if err != nil {
		b.Fatal(err)
	}
	moves := slices.DeleteFunc(movesOf(b, "standard-whole"), isReport)
	var move, bare samples
	for b.Loop() {
		for _, line := range append(moves[:len(moves):len(moves)], fmt.Sprint("undo ", len(moves))) {
			screen.press(line)
			screen.until("the line", func() bool { return strings.HasSuffix(screen.settled(), "> "+line) })
			move.add(b, func() error {
				for screen.press("\r"); screen.raw() == ""; {
					time.Sleep(50 * time.Microsecond)
				}
				return nil
			})
			bare.add(b, func() error { _, _ = log.WriteString(line + "\n"); return log.Sync() })
		}
	}
	b.ReportMetric(move.ms(), "move-ms")
	b.ReportMetric(bare.ms(), "sync-ms")
	b.ReportMetric(move.ms()/(bare.ms()+20), "move/budget")
	proc := fmt.Sprint("/proc/", screen.cmd.Process.Pid)
	peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(readText(b, proc+"/status"))
	kilobytes, _ := strconv.ParseFloat(peak[1], 64)
	b.ReportMetric(kilobytes*1024/1e6, "peak-MB")

	running := func() (nanoseconds float64) {
		threads, _ := filepath.Glob(proc + "/task/*/schedstat")
		for _, thread := range threads {
			spent, _ := strconv.ParseFloat(strings.Fields(readText(b, thread))[0], 64)
			nanoseconds += spent
		}
		return nanoseconds
	}
	time.Sleep(time.Second) // for the screen to come to rest
	before := running()
	time.Sleep(2 * time.Second)
	b.ReportMetric((running()-before)/1e6, "idle-cpu-ms")
}

// BenchmarkSavedGames runs games and stats on 1,000 and on 10,000 whole games.
func BenchmarkSavedGames(b *testing.B) {
	names := []string{"standard-whole", "first-day-whole", "family-whole", "secret-square-whole"}
	var texts [][]byte
	for _, name := range names {
		home := b.TempDir()
		runPiped(b, home, "", "resume", "testdata/cases/"+name+".txt")
		texts = append(texts, []byte(readText(b, records(b, home)[0])))
	}
	homes := [2]string{b.TempDir(), b.TempDir()}
	for i, count := range [2]int{1000, 10_000} {
		for n := range count {
			err := os.WriteFile(filepath.Join(homes[i], fmt.Sprint(n, ".txt")), texts[n%len(texts)], 0o600)
			if err != nil {
				b.Fatal(err)
			}
		}
	}
	commands := strings.Fields("games stats")
	var times [2][2]samples
	for b.Loop() {
		for c, command := range commands {
			for i, home := range homes {
				times[c][i].add(b, program(b, home, command).Run)
			}
		}
	}
	for c, command := range commands {
		b.ReportMetric(times[c][0].ms(), command+"-1000-ms")
		b.ReportMetric(times[c][1].ms()/times[c][0].ms(), command+"-10000/1000")
	}
}
