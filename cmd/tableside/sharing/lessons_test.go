package sharing

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
)

// chooseOnPage sends what a tap on a page would.
func (at *table) chooseOnPage(id string) {
	at.t.Helper()
	at.do(at.request("choose", url.Values{"page": {"play"}, "id": {id}, "revision": {fmt.Sprint(at.state().Revision)}}))
}

func (at *table) pageHas(html string) bool {
	at.t.Helper()
	_, page := at.get("")
	return strings.Contains(page, html)
}

func TestEachLearnerComesBackToAnAddressOfTheirOwn(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	addresses := map[string]string{}
	for _, flags := range []string{"Mia", "Leo", "Mia", "Leo --restart"} {
		name := flags[:3]
		at := share(t, home, strings.Fields("learn secret-square --learner "+flags)...)
		address, err := url.Parse(at.url)
		must(t, err)
		before, known := addresses[name]
		if known && before != address.Path || !at.pageHas("for "+name) {
			t.Errorf("%s was at %s, and is at %s, which may not name them", name, before, address.Path)
		}
		addresses[name] = address.Path
		at.kill()
	}
	if addresses["Mia"] == addresses["Leo"] {
		t.Error("they have one address")
	}
}

func TestAPageThatSkipsToACoursesEndDoesNotEndTheProgram(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "learn", "secret-square", "quiz")
	for skips := 0; !at.pageHas("Take the quiz again"); skips++ {
		if skips == 50 {
			t.Fatal("the course does not end")
		}
		at.chooseOnPage("skip")
	}
	at.chooseOnPage("option-1")
	if !at.pageHas("Quiz, question 1") {
		t.Error("the quiz can't be taken again")
	}
}

func TestPicturesMarkedInALessonGoAndStayGone(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "learn", "secret-square")
	for skips := 0; !at.pageHas(`data-choice="done"`); skips++ {
		if skips == 20 {
			t.Fatal("no step has squares to mark")
		}
		at.chooseOnPage("skip")
	}
	p := at.open(at.url)
	p.shows(".help", "green tick")
	p.tap(choice("show"))
	p.until(`document.querySelectorAll("#scene .going").length == 3`)
	staying := eval[int](p, `document.querySelectorAll("#scene .picture:not(.going)").length`)
	p.fits("lesson-marks")
	p.tap(choice("done"))
	p.shows(".right", "Right")
	p.until(fmt.Sprint(`document.querySelectorAll("#scene .picture").length == `, staying))
}

func TestAPageIsToldOfAQuestionThatACrashCutShort(t *testing.T) {
	t.Parallel()
	at := secretSquare(t)
	at.chooseOnPage("card-animal")
	at.chooseOnPage("no")
	at.crash(func() {})
	if !at.pageHas("still being marked") {
		t.Error("the page says nothing of it")
	}
}

func TestATapMeantForOneStepDoesNotAnswerTheNext(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "learn", "secret-square")
	p, network := at.openFar()
	p.tap(choice("skip"))
	before := at.state().Revision
	p.hurry(network, choice("skip"), choice("number-0"))
	at.wantChanges(before, 1)
	p.until(`document.querySelector("#note").textContent.includes("did not count") && !probe.shows("#remark", "")`)
}
