package sharing

import (
	"fmt"
	"strings"
	"testing"
)

// hearAndChoose taps something twice, and checks that the first tap only names it.
func (p *page) hearAndChoose(at *table, selector string) {
	p.t.Helper()
	before := at.state().Revision
	eval[bool](p, "probe.spoken = [], true")
	p.tap(selector)
	if len(eval[[]string](p, "probe.spoken")) == 0 || at.state().Revision != before {
		p.t.Fatalf("the first tap on %s was not just for hearing it", selector)
	}
	p.tap(selector)
	p.until(fmt.Sprint(`Number(document.querySelector("#scene").dataset.revision) > `, before))
}

func TestAChildPlaysAWholeGameWithRobotByEar(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "practice", "secret-square", "--seekers", "Mia", "--seed", "4", "--rounds", "1", "--board", "3")
	p := at.open(at.url)
	p.tap(action("aloud"))
	const card = ".question button:not([data-prompt])"
	for p.has(card) {
		p.hearAndChoose(at, card)
		p.until(`/(Yes|No)\.\n/.test(probe.spoken.at(-1))`)
	}
	spoken := eval[string](p, "probe.spoken.at(-1)")
	if !strings.Contains(spoken, "pick a picture") {
		t.Errorf("with no cards left, the voice says %q", spoken)
	}
	for !p.has("#moment[open]") {
		p.hearAndChoose(at, ".board button.picture")
	}
	p.until(`probe.spoken.at(-1).includes("Mia wins")`)
}
