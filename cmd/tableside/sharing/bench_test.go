package sharing

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

func report(b *testing.B, times []time.Duration, percentile int, unit string) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)*percentile/100].Seconds()*1000, unit)
}

// BenchmarkTapToEvent times a page's request until the last of 32 pages has the whole new scene.
func BenchmarkTapToEvent(b *testing.B) {
	for name, start := range map[string]func() (*table, string){
		"small-plot":    func() (*table, string) { at := smallPlot(b); at.play("a1 b1 c1 d1"); return at, "b2" },
		"secret-square": func() (*table, string) { at := secretSquare(b); at.play("deal"); return at, "no remove row 1" },
	} {
		b.Run(name, func(b *testing.B) {
			at, move := start()
			var arrived sync.WaitGroup
			for range 32 {
				next := at.listen("events?page=play")
				next()
				go func() {
					for next() != 0 {
						arrived.Done()
					}
				}()
			}
			yardstick, err := os.Create(filepath.Join(at.home, "yardstick"))
			must(b, err)
			var taps, syncs []time.Duration
			for revision, lines := at.state().Revision, []string{move, "undo"}; b.Loop(); revision++ {
				time.Sleep(5 * time.Millisecond) // to keep within the rate limit
				arrived.Add(32)
				tapped := time.Now()
				form := url.Values{"page": {"play"}, "line": {lines[len(taps)%2]}, "revision": {strconv.FormatInt(revision, 10)}}
				status, body := at.do(at.request("move", form))
				if status != http.StatusOK {
					b.Fatal(body)
				}
				arrived.Wait()
				taps = append(taps, time.Since(tapped))

				written := time.Now()
				_, _ = yardstick.WriteString(move + "\n")
				must(b, yardstick.Sync())
				syncs = append(syncs, time.Since(written))
			}
			b.ReportMetric(0, "ns/op")
			report(b, taps, 5, "ms/tap-p5")
			report(b, taps, 50, "ms/tap")
			report(b, taps, 95, "ms/tap-p95")
			report(b, syncs, 50, "ms/sync")
			at.kill()
			// On a busy machine this says more than the clock does.
			used := at.cmd.ProcessState.UserTime() + at.cmd.ProcessState.SystemTime()
			b.ReportMetric(used.Seconds()*1000/float64(len(taps)), "cpu-ms/tap")
		})
	}
}

// BenchmarkFirstLoad weighs a 25-picture game as Chromium loads it.
func BenchmarkFirstLoad(b *testing.B) {
	for name, set := range map[string]string{"art": "catalogue", "photos": photoSet(b, 25)} {
		b.Run(name, func(b *testing.B) {
			at := secretSquare(b, "--pictures", set)
			for b.Loop() {
				b.ReportMetric(eval[float64](at.open(at.url), "probe.weight()")/1000, "KB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkTaps counts every tap of a whole game of The Small Plot, moments and scoring included.
func BenchmarkTaps(b *testing.B) {
	moves, secrets, counts := standardGame(b)
	for b.Loop() {
		at := smallPlot(b)
		p := at.open(at.url)
		for _, move := range moves {
			p.goOn()
			p.tapMove(move)
		}
		for _, taps := range [][]string{secrets, counts} {
			p.goOn()
			p.tap(taps...)
		}
		p.shows("#moment", "both win")
		b.ReportMetric(float64(p.taps), "taps")
		b.ReportMetric(float64(p.taps)/float64(len(wholeGame(b))), "taps/move")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkEightScreens gives the program's peak resident memory over a whole game on eight screens.
// At each new deal, all of them at once fetch the page and its pictures.
func BenchmarkEightScreens(b *testing.B) {
	sources := regexp.MustCompile(`src="([^"]*)"`)
	pictures := func(set string) (*table, []string) {
		round := []string{"deal", `ask "Is it an animal?" no remove row 1`, "yes remove row 2", "no remove row 3", "found"}
		return secretSquare(b, "--pictures", set), slices.Repeat(round, 6)
	}
	for name, start := range map[string]func() (*table, []string){
		"small-plot": func() (*table, []string) { return smallPlot(b), wholeGame(b) },
		"art":        func() (*table, []string) { return pictures("catalogue") },
		"photos":     func() (*table, []string) { return pictures(photoSet(b, 25)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				at, lines := start()
				var screens [8]func() int64
				for i := range screens {
					screens[i] = at.listen("events?page=play")
				}
				for _, line := range lines {
					revision := at.play(line).Revision
					var shown sync.WaitGroup
					for _, next := range screens {
						shown.Go(func() {
							for seen := next(); seen != 0 && seen < revision; {
								seen = next()
							}
							if line != "deal" {
								return
							}
							_, page := at.get("")
							for _, source := range sources.FindAllStringSubmatch(page, -1) {
								at.get(html.UnescapeString(source[1]))
							}
						})
					}
					shown.Wait()
				}
				b.ReportMetric(at.peakMegabytes(), "peak-MB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// peakMegabytes is the most memory that the program has had resident. Linux gives it in units of 1024 bytes.
func (at *table) peakMegabytes() float64 {
	at.t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", at.cmd.Process.Pid))
	must(at.t, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(at.t, err)
	return kibibytes * 1024 / 1e6
}
