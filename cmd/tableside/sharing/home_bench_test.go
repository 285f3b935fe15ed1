package sharing

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// BenchmarkAClass has 30 tables of 4 screens, half of them playing each game. Every screen taps
// once a second, and a tap is timed until the last screen of its table has the new scene.
func BenchmarkAClass(b *testing.B) {
	const tables, screens, seconds = 30, 4, 10
	http.DefaultTransport.(*http.Transport).MaxIdleConnsPerHost = tables
	home := serveHome(b, b.TempDir())
	var mu sync.Mutex
	var taps []time.Duration
	playAt := func(at *table, move string) func() {
		var arrived sync.WaitGroup
		for range screens {
			next := at.listen("events?page=play")
			next()
			go func() {
				for next() != 0 {
					arrived.Done()
				}
			}()
		}
		revision := at.state().Revision
		return func() {
			const pause = time.Second / screens
			time.Sleep(rand.N(pause))
			clock := time.NewTicker(pause)
			defer clock.Stop()
			for i := range seconds * screens {
				<-clock.C
				arrived.Add(screens)
				tapped := time.Now()
				id := []string{move, "undo"}[i%2]
				status, body := at.do(at.request("choose", url.Values{"page": {"play"}, "id": {id}, "revision": {fmt.Sprint(revision)}}))
				if status != http.StatusOK {
					b.Error(body)
					return
				}
				arrived.Wait()
				mu.Lock()
				taps = append(taps, time.Since(tapped))
				mu.Unlock()
				revision++
			}
		}
	}
	var class []func()
	for range tables / 2 {
		plot := home.visit(home.openTable(plotHeader).URL)
		square := home.visit(home.openTable("game: secret-square\nplayers: Ana, Ben, Cleo").URL)
		square.play("deal")
		class = append(class, playAt(plot, "cell-c3"), playAt(square, "skip"))
	}
	for b.Loop() {
		var playing sync.WaitGroup
		for _, play := range class {
			playing.Go(play)
		}
		playing.Wait()
	}
	b.ReportMetric(0, "ns/op")
	report(b, taps, 50, "ms/tap")
	report(b, taps, 99, "ms/tap-p99")
	b.ReportMetric(home.peakMegabytes(), "MB")
}

// BenchmarkHomePage serves it over many saved games. The first request lists them, as does the first after a new game.
func BenchmarkHomePage(b *testing.B) {
	game, err := os.ReadFile("../testdata/cases/standard-switch.txt")
	must(b, err)
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			dir := b.TempDir()
			for i := range count {
				must(b, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".txt")), game, 0o600))
			}
			home := serveHome(b, dir)
			home.get("groups") // which parses the templates
			time.Sleep(100 * time.Millisecond)
			var times []time.Duration
			for b.Loop() {
				asked := time.Now()
				home.mustHave("", "Play again")
				times = append(times, time.Since(asked))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[0].Seconds()*1000, "ms/first")
			report(b, times, 50, "ms/page")
		})
	}
}
