package sharing

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// openFar opens a table's page behind a network that can be made slow, or to fail.
func (at *table) openFar() (*page, *relay) {
	at.t.Helper()
	network := at.relay()
	p := at.open(network.url)
	p.goOn()
	return p, network
}

// doubleTap is a small child's: the second tap comes 450 ms later and 27 px aside, and
// lands on whatever the first has brought there.
func (p *page) doubleTap(selector string) {
	p.t.Helper()
	at := p.aim(selector)
	first := time.Now()
	p.touch(at, first)
	p.catchUp()
	second := first.Add(450 * time.Millisecond)
	time.Sleep(time.Until(second)) // a touch can't be dated ahead
	p.touch(spot{at.X + 27, at.Y}, second)
	p.catchUp()
}

// hurry taps several things a tenth of a second apart, before the table has answered any.
func (p *page) hurry(network *relay, selectors ...string) {
	p.t.Helper()
	p.aim(selectors[0])
	network.state.Store(stalled)
	start := time.Now()
	for i, selector := range selectors {
		when := start.Add(time.Duration(i) * 100 * time.Millisecond)
		time.Sleep(time.Until(when))
		p.touch(p.find(selector), when)
	}
	network.state.Store(flowing)
	p.catchUp()
}

func (at *table) wantChanges(since, want int64) {
	at.t.Helper()
	got := at.state().Revision - since
	if got != want {
		at.t.Errorf("the table changed %d times, not %d", got, want)
	}
}

func TestAChildsDoubleTapCountsOnce(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		args, before []string
		tap          string
		changes      int64
	}{
		"No":            {[]string{"play", "secret-square", "--players", "Ana,Ben"}, nil, choice("no"), 1},
		"No, in counts": {[]string{"play", "secret-square", "--players", "Ana,Ben", "--track", "counts"}, nil, choice("no"), 1},
		"Next":          {[]string{"learn", "secret-square"}, []string{choice("skip"), choice("number-2")}, choice("next"), 1},
		"a cell":        {[]string{"play", "small-plot", "--players", "Ana,Ben", "--board", "9"}, nil, place("c3"), 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			at := share(t, t.TempDir(), c.args...)
			p, network := at.openFar()
			p.tap(c.before...)
			network.slow()
			before := at.state().Revision
			p.doubleTap(c.tap)
			at.wantChanges(before, c.changes)
		})
	}
}

func TestNothingWeightyComesUnderAFinger(t *testing.T) {
	t.Parallel()
	leavesClear := func(p *page, tapped, weighty string) {
		t.Helper()
		at := p.find(tapped)
		p.tap(tapped)
		p.find(weighty)
		if eval[bool](p, fmt.Sprintf("document.elementFromPoint(%v, %v).closest(%q) != null", at.X, at.Y, weighty)) {
			t.Errorf("%s comes where %s was", weighty, tapped)
		}
	}
	at := secretSquare(t, "--rounds", "1")
	p := at.open(at.url)
	p.goOn()
	yes := p.find(choice("yes"))
	leavesClear(p, choice("no"), choice("done"))
	leavesClear(p, choice("done"), ".answer button")
	p.tap(".question button")
	if p.find(choice("yes")) != yes {
		t.Errorf("Yes moved from %v to %v", yes, p.find(choice("yes")))
	}
	p.tap(choice("found"))
	leavesClear(p, "#moment button", choice("again"))

	at = share(t, t.TempDir(), "practice", "small-plot", "--seed", "1")
	leavesClear(at.open(at.url), ".hand button", ".hint button")
}

func TestQuickTapsOnASlowNetworkEachCountInOrder(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	p, network := at.openFar()
	p.tap(choice("no"))
	network.slow()
	p.hurry(network, place("a1"), place("b1"), place("c1"), choice("done"))
	left := at.state().Squares
	if len(left) != 22 || left[0] != "d1" {
		t.Errorf("after three marks and Done, %v are left", left)
	}

	at = smallPlot(t, "--rules", "first-day")
	at.play("a1 e2 d2 b1 e1 c1 a2 a3 c2 e3", "b1 e3 c1 e2 a1 stop stop")
	p, network = at.openFar()
	p.hurry(network, choice("suit-hearts"), choice("suit-hearts"), choice("suit-hearts"))
	p.shows("#words", "Ana turns up hearts, hearts, hearts")
	at.play("flip s c")
	p.until(`probe.shows("#moment", "Ana") && document.querySelectorAll("#moment .cell > .icon").length == 5`)

	at = smallPlot(t)
	p, network = at.openFar()
	p.hurry(network, place("a1"), place("e5"))
	p.tap(choice("table"))
	before := at.state().Revision
	p.hurry(network, place("c3"), place("c3"), place("c3"))
	at.wantChanges(before, 3)
	if !slices.Equal(at.state().Cards, []string{"a1", "e5"}) {
		t.Errorf("the cards are %v", at.state().Cards)
	}
}

func TestATapShowsAtOnceAndTappingAgainOnAStalledPhoneIsNoSecondMove(t *testing.T) {
	t.Parallel()
	at := secretSquare(t, "--track", "counts")
	p, network := at.openFar()
	before := at.state().Revision
	network.state.Store(stalled)
	for range 2 {
		p.touch(p.aim(choice("no")), time.Now())
		if !p.has(choice("no")+".sent") || !eval[bool](p, "probe.felt") {
			t.Error("the tap does not show")
		}
	}
	network.state.Store(flowing)
	p.catchUp()
	at.wantChanges(before, 1)
	p.until(`document.querySelector("#note").textContent.includes("counts once") && !document.querySelector(".sent")`)
}

func TestATapWithNoAnswerIsSettledAndTypedWordsAreKept(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	p, network := at.openFar()
	p.tap(choice("own-question"))
	p.fits("square-typing")
	network.state.Store(cut)
	p.send("Is it round?")
	p.shows("#remark", "may not have reached")
	network.state.Store(flowing)
	p.shows("#remark", "did not reach")
	p.tap(choice("own-question"))
	p.until(`document.querySelector("#typed").value == "Is it round?"`)
	network.state.Store(deaf)
	p.send("")
	p.shows("#remark", "may not have reached")
	network.state.Store(flowing)
	p.until(`probe.shows(".task", "Is it round?") && !probe.shows("#remark", "")`)
}

func TestARefusalLeavesTheHeaderAndItsWaysOutWithinReach(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	at.play("a1 b1")
	p := at.open(at.url)
	p.tap(place("e5"))
	p.find(choice("undo"))
	p.find(action("menu"))
	p.fits("plot-refused")
	p.tap(numbered("why"))
	p.find("#reading " + numbered("allow"))
	p.tap(action("close"), numbered("allow"))
	if !slices.Contains(at.state().Cards, "e5") {
		t.Errorf("the cards are %v", at.state().Cards)
	}
}

func TestAReaderIsToldOfARematchAndGoesOnReading(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	at.play(wholeGame(t)...)
	p := at.open(at.url)
	p.goOn()
	p.tap(choice("review"))
	at.play("again")
	p.shows("#moved-on", "moved on")
	p.tap("#reading " + action("close"))
	p.shows("h1", "Round 1")
}

func TestReadingAloudNamesTheButtonsAndEachMarkButRepeatsNoPrompt(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	at.play("squares owl, cake, bus, dog")
	p := at.open(at.url)
	p.tap(action("aloud"))
	p.until(`probe.spoken.at(-1).includes("yes\nno\nfound")`)
	p.tap(choice("no"))
	eval[bool](p, "probe.spoken = [], true")
	p.tap(place("a1"), place("c1"))
	spoken := eval[[]string](p, "probe.spoken")
	if !slices.Equal(spoken, []string{"owl", "bus"}) {
		t.Errorf("two marks were read as %q", spoken)
	}
}

func TestALatecomerScansTheCodeFromAPhone(t *testing.T) {
	t.Parallel()
	at := secretSquare(t, "--no-save")
	p := at.open(at.url)
	p.goOn()
	eval[bool](p, `navigator.wakeLock.request = undefined, document.dispatchEvent(new Event("visibilitychange"))`) // as on plain HTTP
	p.tap(action("menu"))
	p.shows("#sleep", "Screen timeout")
	p.tap(action("invite"))
	p.until(`document.querySelector("#invite img").naturalWidth > 200`)
	p.fits("invite")
	must(t, at.keyboard.Close())
	p.shows("#link", "will not work again")
}
