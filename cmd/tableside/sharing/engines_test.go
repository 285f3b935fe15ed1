//go:build linux

package sharing

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// engine is a browser other than Chromium, as far as a short game needs it.
type engine interface {
	visit(address string)
	// run evaluates an expression that gives a string.
	run(expression string) string
	click(at spot)
}

// guest plays in one of those browsers.
type guest struct {
	engine
	at *table
}

func (at *table) welcome(browser engine) guest {
	browser.visit(at.url)
	browser.run("(() => {" + probe + "; addEventListener('error', (e) => probe.error ??= e.message); return ''})()")
	return guest{browser, at}
}

func (g guest) until(condition string) {
	g.at.t.Helper()
	eventually(g.at.t, condition, func() bool { return g.run("String(Boolean("+condition+"))") == "true" })
}

func (g guest) catchUp() {
	g.at.t.Helper()
	g.until("!('busy' in document.body.dataset)")
	g.until(fmt.Sprintf("document.body.dataset.link == 'live' && document.body.dataset.seen >= %d", g.at.state().Revision))
}

func (g guest) tap(selectors ...string) {
	g.at.t.Helper()
	for _, selector := range selectors {
		g.catchUp()
		g.until(fmt.Sprintf("(probe.aim = probe.find(%q)) && probe.rested(probe.aim.x, probe.aim.y)", selector))
		var at spot
		var clicks int
		_, err := fmt.Sscan(g.run("[probe.aim.x, probe.aim.y, probe.clicks].join(' ')"), &at.X, &at.Y, &clicks)
		must(g.at.t, err)
		g.click(at)
		g.until(fmt.Sprint("probe.clicks > ", clicks))
	}
	g.catchUp()
	failure := g.run("probe.error ?? ''")
	if failure != "" {
		g.at.t.Fatal(failure)
	}
}

func (g guest) goOn() {
	g.at.t.Helper()
	g.catchUp()
	if g.run("String(document.querySelector('#moment').open)") == "true" {
		g.tap("#moment button")
	}
}

func TestAShortGameOfEachKindInWebKitAndFirefox(t *testing.T) {
	onlyIfThorough(t)
	for name, start := range map[string]func(*testing.T) engine{"WebKit": startWebKit, "Firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			browser := start(t)
			playSecretSquare(t, browser)
			playSmallPlot(t, browser)

			lesson := share(t, t.TempDir(), "learn", "secret-square").welcome(browser)
			lesson.tap(choice("skip"), choice("number-2"), choice("next"))
			lesson.until("probe.shows('h1', '3/')")
		})
	}
}

func playSecretSquare(t *testing.T, browser engine) {
	at := secretSquare(t, "--rounds", "1")
	at.play("squares owl, cake, bus, dog")
	g := at.welcome(browser)
	g.goOn()
	g.tap(action("secret"), "#secret "+place("c1"), choice("no"), place("c1"), choice("done"))
	g.until("probe.shows('#warning', 'secret square')")
	g.tap("#warning "+action("close"), place("c1"), place("a1"), choice("done"), place("c1"), choice("yes"))
	g.until("probe.shows('#moment .standing.won', '')")
	if at.state().Status != "finished" {
		t.Errorf("Secret Square stands at %+v", at.state())
	}
}

func playSmallPlot(t *testing.T, browser engine) {
	at := smallPlot(t)
	moves, secrets, counts := standardGame(t)
	g := at.welcome(browser)
	g.goOn()
	for _, move := range moves[:4] {
		words := strings.Fields(move)
		g.tap(place(words[slices.Index(words, "card")+1]))
	}
	at.play(moves[4:]...)
	g.goOn()
	g.tap(secrets...)
	g.until("probe.shows('#moment .switched', 'Ben')")
	g.goOn()
	g.tap(counts...)
	if !slices.Equal(at.state().Winners, []string{"Ana", "Ben"}) {
		t.Errorf("The Small Plot stands at %+v", at.state())
	}
}
