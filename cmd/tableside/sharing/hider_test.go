package sharing

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func (p *page) hideUnder(picture string) {
	p.t.Helper()
	p.goOn()
	p.tap(action("secret"), `#secret [data-holds="`+picture+`"]`)
}

func (p *page) stillHidesUnder(picture string) {
	p.t.Helper()
	p.goOn()
	p.tap("header " + action("secret"))
	p.shows(`#secret .cell[aria-pressed="true"]`, picture)
	p.tap("#secret " + action("close"))
}

func TestTheSecretFollowsItsPictureOrIsAskedForAgain(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	at.play("squares owl, cake, bus, dog")
	p := at.open(at.url)
	p.hideUnder("bus")
	at.play("squares bus, owl, bike, dog")
	p.stillHidesUnder("bus")
	at.play("squares cake, owl, bike, dog")
	p.shows("#relaid", "again")
	p.fits("square-relaid")
	at.play("undo")
	p.stillHidesUnder("bus")
	at.play("redo")
	p.tap("#relaid "+action("secret"), `#secret [data-holds="owl"]`)
	p.stillHidesUnder("owl")
}

func TestTheSecretChangesOnlyOnPurpose(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	at.play("squares owl, cake, bus, dog")
	p := at.open(at.url)
	// Another tab of this browser marks it, so this one has only what was stored.
	p.hideUnder("bus")
	stored := eval[string](p, "localStorage.getItem('tableside ' + location.pathname)")
	eval[bool](p, "localStorage.clear(), true")
	p.do(chromedp.Reload())
	eval[bool](p, "localStorage.setItem('tableside ' + location.pathname, String.raw`"+stored+"`), true")
	p.tap(action("aloud"))
	p.tap(action("secret"), "#secret "+place("a1"), "#secret "+action("close"))
	p.stillHidesUnder("bus")

	at.play("found bus")
	p.hideUnder("owl")
	at.play("undo")
	p.stillHidesUnder("bus")
	p.tap(action("secret"), action("forget"), "#secret "+place("b1"))
	p.stillHidesUnder("cake")
}

func TestTheHiderIsToldWhenAnotherScreenTakesTheSecretAway(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	at.play("squares owl, cake, bus, dog")
	p := at.open(at.url)
	p.hideUnder("bus")
	at.play("no remove bus")
	p.shows("#taken", "taken away")
	p.fits("square-taken")
	p.tap("#taken " + choice("undo"))
	if len(at.state().Squares) != 4 {
		t.Errorf("after Undo, %v are left", at.state().Squares)
	}
}
