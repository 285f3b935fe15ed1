package sharing

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// company is two browsers and the terminal at one table. The second browser's network can fail.
type company struct {
	*table
	near, far *page
	network   *relay
}

func (at *table) company() company {
	network := at.relay()
	return company{at, at.open(at.url), at.open(network.url), network}
}

// cutOff makes a move at the terminal that the far browser must find out about later.
func (c company) cutOff(move string) {
	c.network.state.Store(cut)
	c.enter(move)
	c.far.shows("#link", "Out of touch")
	c.network.state.Store(flowing)
	c.far.catchUp()
}

func (c company) crash() {
	before := c.state().Revision
	c.table.crash(func() { c.near.shows("#link", "Out of touch") })
	now := c.state().Revision
	if now <= before {
		c.t.Errorf("the revision went from %d to %d", before, now)
	}
}

// tapMove makes one of a record's Small Plot moves, without its hint.
func (p *page) tapMove(move string) {
	p.t.Helper()
	_, unsigned, _ := strings.Cut(move, ": ")
	words := strings.Fields(unsigned + " " + move)
	if words[0] == "end" {
		p.tap(choice("end"))
	} else {
		p.tap(place(words[1]))
	}
}

// standardGame is a whole game's moves on the grid, and the taps that score it.
func standardGame(t testing.TB) (moves, secrets, counts []string) {
	moves = wholeGame(t)
	return moves[:len(moves)-4], []string{choice("suit-spades"), choice("rank-6"), choice("suit-spades"), choice("rank-7")}, []string{choice("number-4"), choice("number-3"), choice("number-6"), choice("number-2")}
}

func TestTwoBrowsersAndTheTerminalPlayTheSmallPlotThroughEveryMishap(t *testing.T) {
	t.Parallel()
	c := smallPlot(t).company()
	moves, secrets, counts := standardGame(t)
	for i, move := range moves {
		p := []*page{c.near, c.far}[i/12%2]
		switch {
		case i == 20:
			c.cutOff(move)
		case i%12 >= 4:
			c.enter(move)
		default:
			p.goOn()
			p.tapMove(move)
		}
		switch i {
		case 2:
			p.tap(numbered("hint-hearts"))
			c.far.until(`probe.shows('[data-choice^="hint-hearts"][aria-pressed=true]', '')`)
		case 13:
			p.do(chromedp.Reload())
		case 37:
			c.crash()
		}
	}
	c.near.goOn()
	c.near.tap(secrets...)
	c.far.shows("#moment", "Ben switches to clubs")
	c.far.prefer("prefers-reduced-motion", "no-preference")
	delays := eval[[]float64](c.far, `[...document.querySelectorAll("#moment li")].map(step => parseFloat(getComputedStyle(step).animationDelay))`)
	if !slices.IsSorted(delays) || len(slices.Compact(delays)) < 4 {
		t.Errorf("the steps of the switch come after %v seconds", delays)
	}
	c.far.goOn()
	c.far.tap(counts...)
	for _, p := range []*page{c.near, c.far} {
		p.shows("#moment", "Ana: 4 spades − 3 hearts = +1")
		p.shows("#moment", "Ana and Ben both win")
	}
	c.near.goOn()
	c.near.tap(choice("again"))
	c.crash()
	c.far.shows("h1", "Round 1 of 5")
	s := c.state()
	if s.Turn != "Ben" || s.Status != "playing" {
		t.Errorf("the rematch stands at %+v", s)
	}
}

func TestTwoBrowsersAndTheTerminalPlaySecretSquareThroughEveryMishap(t *testing.T) {
	t.Parallel()
	c := secretSquare(t, "--rounds", "3").company()
	left := func(want int) {
		t.Helper()
		got := c.state().Squares
		if len(got) != want {
			t.Fatalf("want %d squares, and %v are left", want, got)
		}
	}
	c.enter("squares owl, cake, bus, dog, apple, fish, hat, pizza, car, tree")
	c.near.goOn()
	c.near.ask("Is it an animal?")
	c.near.tap(choice("no"), choice("done"))
	left(7)
	c.far.goOn()
	c.far.ask("can you eat it")
	c.near.tap(choice("yes"))
	c.near.do(chromedp.Reload())
	c.near.shows(".task", "4 go, 3 stay")
	c.near.tap(place("b2"), choice("done")) // the hat stays after all
	left(4)
	c.cutOff("guess cake no")
	c.far.tap(place("c2"), choice("yes"))
	c.near.shows("#moment", "found the pizza")

	c.far.goOn()
	c.far.tap(choice("yes"), place("a1"), place("b1"), choice("done")) // a question that was only spoken
	left(8)
	c.crash()
	c.near.goOn()
	c.near.tap(choice("found"))
	c.enter("no remove row 1")
	c.far.tap(choice("found"))
	s := c.state()
	if s.Status != "finished" || !slices.Equal(s.Winners, []string{"Ben"}) {
		t.Fatalf("the game stands at %+v", s)
	}
	c.near.shows("#moment", "Ben wins")
	must(t, c.keyboard.Close())
	c.far.shows("#link", "The table has closed")
}
