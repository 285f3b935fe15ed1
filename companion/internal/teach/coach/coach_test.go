package coach_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/coach"
	"example.com/tableside.git/engine"
)

func TestEachRuleComesUpOnceAndBeforeItIsNeeded(t *testing.T) {
	m, err := match.New(notation.Header{Game: plot.Definition{}, Players: []string{"Ana", "Ben"}, Options: plot.Definition{}.NewOptions()})
	if err != nil {
		t.Fatal(err)
	}
	n := narrate.New(m, scene.Viewer{})
	c, said := coach.Joining(n), ""
	needs := map[int]engine.RuleID{0: engine.SPAirdrop, 2: engine.SPCardAdjacent, 10: engine.SPTokenAirdrop, 12: engine.SPTokenAdjacent}
	for i, move := range strings.Fields("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a1 e2 b1 d2 end a1 b1") {
		said += words(c.Advice(m.Game()))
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
		times := strings.Count(said, "["+string(rule.ID)+"]")
		if times > 1 || times > 0 && rule.Scope&engine.InStandard == 0 {
			t.Errorf("%s was given %d times", rule.ID, times)
		}
	}
	late := words(coach.Joining(n).Advice(m.Game()))
	if strings.Contains(late, string(engine.SPTokenAirdrop)) {
		t.Errorf("a coach that joins late repeats what was played by: %s", late)
	}
}

func words(said scene.Script) (all string) {
	for _, m := range said {
		all += cmp.Or(m.Detailed, m.Text)
	}
	return all
}

func TestTheCoachAndHelpSpeakOnlyOfTheRuleSetInPlay(t *testing.T) {
	only := map[string][]string{"standard": {"end, pass"}, "first-day": {"first-day", "flip h", "red or black"}, "family": {"family", "request", "ask stop"}}
	for rules := range only {
		r := record.Read([]byte("game: small-plot\nplayers: Ana, Ben\nrules: "+rules+"\n"), notation.Games{plot.Definition{}})
		help := session.New(language.English, referee.New(r.Match, referee.Options{})).Submit(scene.Viewer{}, scene.Latest, "help")
		said := fmt.Sprint(narrate.New(r.Match, scene.Viewer{}).Voice.Book().Rules, help.Said)
		for other, phrases := range only {
			for _, phrase := range phrases {
				if strings.Contains(said, phrase) && other != rules || other == rules && !strings.Contains(said, phrase) {
					t.Errorf("under %s, whether %q is said does not follow the rule set", rules, phrase)
				}
			}
		}
	}
}
