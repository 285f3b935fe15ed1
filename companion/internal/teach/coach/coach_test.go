package coach

import (
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
)

func TestEachRuleComesUpOnceAndBeforeItIsNeeded(t *testing.T) {
	m, err := match.New(notation.Header{Game: notation.SmallPlot, Players: []string{"Ana", "Ben"}})
	if err != nil {
		t.Fatal(err)
	}
	c, said := Joining(m), ""
	needs := map[int]engine.RuleID{0: engine.SPAirdrop, 2: engine.SPCardAdjacent, 10: engine.SPTokenAirdrop, 12: engine.SPTokenAdjacent}
	for i, move := range strings.Fields("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a1 e2 b1 d2 end a1 b1") {
		said += strings.Join(c.Advice(m.Game(), lookup.Book{}), "")
		if id, needed := needs[i]; needed && !strings.Contains(said, "["+string(id)+"]") {
			t.Errorf("%s was not given before move %d", id, i+1)
		}
		changes, err := m.EnterLine(move, match.Source{})
		if err != nil {
			t.Fatal(err)
		}
		c.Saw(changes[0].Events)
	}
	for _, rule := range engine.Rules(engine.InEveryGame) {
		if n := strings.Count(said, "["+string(rule.ID)+"]"); n > 1 || n > 0 && rule.Scope&engine.InStandard == 0 {
			t.Errorf("%s was given %d times", rule.ID, n)
		}
	}
	if late := strings.Join(Joining(m).Advice(m.Game(), lookup.Book{}), ""); strings.Contains(late, string(engine.SPTokenAirdrop)) {
		t.Errorf("a coach that joins late repeats what was played by: %s", late)
	}
}
