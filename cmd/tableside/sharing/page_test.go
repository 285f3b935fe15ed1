package sharing

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestADoubleTapMakesOneMoveAndALateTapIsTold(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	at.play("a1 b1 c1")
	p := at.open(at.url)
	// The second tap comes the instant that the first is answered, when it would take another card back.
	eval[bool](p, `(async () => {
		const undo = document.querySelector('[data-choice="undo"]'), second = new MouseEvent("click", {bubbles: true});
		undo.click();
		while ("busy" in document.body.dataset) await new Promise(requestAnimationFrame);
		return undo.dispatchEvent(second);
	})()`)
	p.catchUp()
	if len(at.state().Cards) != 2 {
		t.Errorf("after a double tap on undo, the cards are %v", at.state().Cards)
	}
	// This one lands just as someone else's move is drawn.
	eval[bool](p, `new MutationObserver((_, self) => (self.disconnect(), document.querySelector('[data-place="a2"]').click()))
		.observe(document.querySelector("main"), {attributes: true}), true`)
	at.play("b2")
	p.shows("#remark", "Someone else moved first")
	got := at.state().Cards
	if !slices.Equal(got, []string{"a1", "b1", "b2"}) {
		t.Errorf("after a late tap, the cards are %v", got)
	}
}

func TestAPageNoticesASilentNetworkAndCatchesUp(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	network := at.relay()
	p := at.open(network.url)
	network.state.Store(silent)
	at.play("c3")
	p.shows("#link", "Out of touch")
	network.state.Store(flowing)
	p.until(`probe.shows('.down[data-place="c3"]', '') && !probe.shows('#link', 'touch')`)
}

func TestTheHidersSquareStaysInOneBrowserAndIsGuarded(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	at.play("squares owl, cake, bus, dog")
	hider, before := at.open(at.url), at.state().Revision
	hider.tap(action("secret"), "#secret "+place("a1"))
	if at.state().Revision != before {
		t.Error("hiding reached the table")
	}
	hider.do(chromedp.Reload())
	hider.tap(action("secret"))
	hider.shows(`#secret [aria-pressed="true"]`, "owl")
	hider.tap(action("close"))
	hider.ask("Is it an animal?")
	hider.tap(choice("no"))
	hider.shows("#warning", "your secret square")
	hider.fits("square-warning")
	hider.tap(action("close"), choice("yes"), place("a1"), choice("done"))
	hider.shows("#warning", "your secret square")
	if len(at.state().Squares) != 4 {
		t.Errorf("the warning came too late: %v are left", at.state().Squares)
	}
	hider.tap(action("anyway"))
	if !slices.Equal(at.state().Squares, []string{"d1"}) {
		t.Errorf("the Hider insisted, and %v are left", at.state().Squares)
	}
	at.play("restart")
	hider.until(`probe.shows('[data-do="secret"][aria-pressed="false"]', '')`)
}

func TestARefusalCanBeExplainedOrAllowedAndTheLogAndRulesRead(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	at.play("a1 b1h")
	p := at.open(at.url)
	p.tap(place("e5"), "#remark "+numbered("why"))
	p.shows("#reading", "Refused")
	p.tap(action("close"), place("e5"), numbered("allow"), action("menu"), choice("log"))
	p.shows("#reading", "e5")
	p.fits("plot-log")
	p.tap(action("close"), action("menu"), choice("rules"))
	p.shows("#reading", "token")
	p.tap(action("close"), action("menu"), choice("hints"))
	p.shows(place("b1"), "♥")
	p.tap(action("menu"), action("type"))
	p.write("quit")
	p.shows("#remark", "only be done on the computer")
}

func TestThePageWorksByKeyboardTurnsRoundAndReadsAloud(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	at.play("c3")
	p := at.open(at.url)
	p.do(chromedp.KeyEvent(strings.Repeat(kb.Tab, 4) + kb.ArrowDown + kb.ArrowRight + kb.Enter))
	p.until(`document.activeElement.ariaLabel == "b2, card, latest move"`)
	p.tap(action("menu"), action("turned"))
	a1, e5 := p.find(place("a1")), p.find(place("e5"))
	if a1.X < e5.X || a1.Y < e5.Y {
		t.Errorf("turned round, a1 is at %v and e5 at %v", a1, e5)
	}
	spoken := eval[[]string](p, "probe.spoken")
	if len(spoken) > 0 {
		t.Errorf("it said %q unasked", spoken)
	}
	p.tap(action("aloud"), place("c2"))
	p.until(`probe.spoken.at(-1).includes("Ben: play a card")`)
}

func TestAWatcherHasNoControlsAndNamesStayText(t *testing.T) {
	t.Parallel()
	const name = "<img src=x onerror=alert(1)>"
	at := share(t, t.TempDir(), "play", "secret-square", "--players", name+",Ben")
	p := at.open(at.url + "watch")
	at.play(`squares owl, "<b>&amp;</b>", bus`, `ask "Is it </p><button>big?" no remove owl`)
	p.shows(".seat", name)
	p.shows(".piece", "<b>&amp;</b>")
	n := eval[int](p, `document.querySelectorAll("button, a, input, [data-choice], [data-do], [onerror]").length`)
	if n != 0 {
		t.Errorf("%d things can be used", n)
	}
}

func TestPracticeShowsTheProgramsAnswersAndHints(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "practice", "secret-square", "--seed", "2")
	p := at.open(at.url)
	card := eval[string](p, `document.querySelector(".question button > span:last-child").textContent`)
	p.tap(".question button")
	p.shows(".latest", card)
	p.fits("seeking")

	at = share(t, t.TempDir(), "practice", "small-plot", "--seed", "1")
	p = at.open(at.url)
	p.tap(".hand button", choice("hint-clubs"), place("c3"))
	p.shows(".latest", "Robot")
	p.shows(".latest", "hint")
	p.fits("practice")
}

func TestACellThatLosesForBothIsMarkedAndSaysSo(t *testing.T) {
	t.Parallel()
	at := smallPlot(t, "--rules", "family")
	at.play("b1 a2 a1 c1 d1 d2 d3 d4 c4 b4", "a1 a2")
	p := at.open(at.url)
	p.until(`probe.shows('.fatal[aria-label="b1, card, everyone loses"] .sign', '')`)
	p.fits("plot-fatal")
}

func TestALessonIsAnsweredByTouch(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "learn", "secret-square")
	p := at.open(at.url)
	p.tap(choice("skip"), choice("number-5"))
	p.shows("#remark", "Try again")
	p.fits("lesson-wrong")
	p.tap(choice("number-2"))
	p.shows(".right", "Right")
	p.fits("lesson-right")
	p.tap(choice("next"))
	p.shows("h1", "3/")
	p.tap(choice("show"), "#remark "+numbered("next"))
	p.shows("h1", "4/")
}

func TestATableThatDiffersIsPutRightByTouch(t *testing.T) {
	t.Parallel()
	at := smallPlot(t)
	at.play("c3 b2 c2")
	p := at.open(at.url)
	p.tap(choice("table"), place("d2"))
	p.fits("plot-mend")
	p.tap(choice("done"))
	p.fits("plot-mend-offer")
	words := eval[string](p, `document.querySelector("#words").textContent`)
	if !strings.Contains(words, "Ben's card on d2 was missed") {
		t.Errorf("the offer is %q", words)
	}
	p.tap(choice("yes"))
	if !slices.Contains(at.state().Cards, "d2") {
		t.Errorf("the cards are %v", at.state().Cards)
	}
}

func TestARoundsPicturesAreTickedAndAStuckSeekerIsHelped(t *testing.T) {
	t.Parallel()
	at := secretSquare(t, "--track", "names")
	p := at.open(at.url)
	p.goOn()
	p.fits("names-bare")
	p.tap(choice("choose"), place("a1"), place("c1"), place("e1"))
	p.fits("names-choose")
	if p.has(action("secret")) {
		t.Error("the Hider can hide in a list")
	}
	p.tap(choice("done"), action("menu"), choice("hint"))
	p.shows("#reading .item", "A Yes leaves")
	p.tap(action("close"), action("menu"), choice("skip"))
	s := at.state()
	if len(s.Squares) != 3 || s.Turn != "Cleo" {
		t.Errorf("it stands at %+v", s)
	}
	p.shows(`.board[data-side="3"]`, "ambulance")
	p.fits("names-ask")
}

func TestOnePictureIsFoundAmongHundreds(t *testing.T) {
	t.Parallel()
	at := secretSquare(t, "--track", "names")
	at.play("squares avión, árbol")
	p := at.open(at.url)
	p.goOn()
	p.tap(choice("choose"))
	p.until(`/árbol.*avión/.test(document.querySelector(".board").textContent)`)
	p.tap(choice("previous-page"))
	p.shows(".board", "zebra")
	p.tap(choice("find"))
	p.write("lampara")
	p.shows("#remark", "lampara")
	p.tap(choice("find"))
	p.until(`document.querySelector("#typed").value == "lampara"`)
	eval[bool](p, `document.querySelector("#typed").select(), true`)
	p.write("arbol")
	p.until(`document.querySelector(".board").textContent == "árbol"`)
}
