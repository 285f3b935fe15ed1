package lookup_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
)

// phrasing is a player's words and the rules that would answer them.
type phrasing struct {
	scope engine.Scope
	words string
	want  []string
}

func phrasings(t *testing.T, path string) []phrasing {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	scopes := map[string]engine.Scope{
		"[secret-square]": engine.InSecretSquare, "[standard]": engine.InStandard,
		"[first-day]": engine.InFirstDay, "[family]": engine.InFamily, "[any]": engine.InEveryGame,
	}
	var all []phrasing
	var scope engine.Scope
	for line := range strings.Lines(string(data)) {
		if named, ok := scopes[strings.TrimSpace(line)]; ok {
			scope = named
		} else if words, want, ok := strings.Cut(line, " | "); ok && line[0] != '#' {
			all = append(all, phrasing{scope, words, strings.Fields(want)})
		}
	}
	return all
}

func TestTheRightRuleComesFirstNineTimesInTen(t *testing.T) {
	for _, path := range []string{"testdata/phrasings.txt", "testdata/table_talk.txt", "testdata/mixed.txt", "testdata/short.txt", "testdata/everyday.txt"} {
		all, right := phrasings(t, path), 0
		for _, p := range all {
			best, _, _ := book(p.scope).Find(p.words)
			if slices.Contains(p.want, string(best.ID)) {
				right++
			} else {
				t.Logf("%q found %q, want %s", p.words, best.ID, p.want)
			}
		}
		t.Logf("%s: %d of %d", path, right, len(all))
		if right*10 < len(all)*9 {
			t.Errorf("%s: too few", path)
		}
	}
}

func TestEveryRuleIsFoundBySomePhrasing(t *testing.T) {
	found := map[engine.RuleID]bool{}
	for _, p := range phrasings(t, "testdata/phrasings.txt") {
		best, _, _ := book(p.scope).Find(p.words)
		found[best.ID] = found[best.ID] || slices.Contains(p.want, string(best.ID))
	}
	for _, rule := range engine.Rules(engine.InEveryGame) {
		if !found[rule.ID] {
			t.Errorf("nothing finds %s", rule.ID)
		}
	}
}

func TestResultsStayInScopeAndDoNotRepeat(t *testing.T) {
	for _, p := range phrasings(t, "testdata/phrasings.txt") {
		best, related, found := book(p.scope).Find(p.words)
		if !found {
			continue
		}
		seen := map[engine.RuleID]bool{}
		for _, rule := range append(related, best) {
			if seen[rule.ID] || rule.Scope&p.scope == 0 || len(related) > 3 {
				t.Errorf("%q gave %s among %d related rules", p.words, rule.ID, len(related))
			}
			seen[rule.ID] = true
		}
	}
}

func TestAnIDFindsItsRuleInAnyCaseAndScope(t *testing.T) {
	for _, rule := range engine.Rules(engine.InEveryGame) {
		for _, typed := range []string{string(rule.ID), strings.ToUpper(string(rule.ID)), "[" + string(rule.ID) + "]"} {
			best, related, _ := book(engine.InFamily).Find(typed)
			if best.ID != rule.ID || len(related) == 0 {
				t.Errorf("%q found %q and %d related rules", typed, best.ID, len(related))
			}
		}
	}
	best, _, _ := book(engine.InStandard).Find("sp-swich")
	if best.ID != engine.SPSwitch {
		t.Errorf("a mistyped id found %q", best.ID)
	}
}

func TestOffTopicWordsFindNothing(t *testing.T) {
	for _, words := range []string{
		"", "???", "the", "what's for dinner", "banana", "asdf qwerty", "is it raining", "how do I bake a cake",
		"what is the capital of France", "my dog ate my homework", "where is the bathroom", "hello", "can I have a biscuit",
		"how do I castle in chess", "what time is it", "who is the president", "I like turtles", "xyzzy",
		"who won the world cup", "how much does a pizza cost in Rome", "tell me a joke", "purple monkey dishwasher", strings.Repeat("z", 4096),
	} {
		for _, scope := range []engine.Scope{engine.InSecretSquare, engine.InStandard, engine.InEveryGame} {
			best, _, found := book(scope).Find(words)
			if found {
				t.Errorf("%q found %s", words, best.ID)
			}
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("can I go diagonally", uint8(engine.InStandard))
	f.Add("SS-END ♠'s", uint8(0))
	f.Fuzz(func(t *testing.T, words string, scope uint8) {
		best, related, found := book(engine.Scope(scope)).Find(words)
		if found != (best.ID != "") || len(related) > 3 {
			t.Errorf("found is %v with %q and %d related rules", found, best.ID, len(related))
		}
	})
}

func book(scope engine.Scope) lookup.Book { return lookup.Book{Scope: scope} }

func TestTalkingShowingAndPeekingFindSecrecy(t *testing.T) {
	for _, p := range phrasings(t, "testdata/secrecy.txt") {
		best, _, _ := book(p.scope).Find(p.words)
		if !slices.Contains(p.want, string(best.ID)) {
			t.Errorf("%q found %q, want %s", p.words, best.ID, p.want)
		}
	}
}

func TestABookAnswersInItsOwnWords(t *testing.T) {
	b := lookup.Book{Scope: engine.InStandard, Rules: []engine.Rule{{ID: engine.SPDraw, Text: "Draw three."}}}
	best, _, _ := b.Find("how many cards do I draw")
	if best.Text != "Draw three." {
		t.Errorf("got %q", best.Text)
	}
	rule, found := b.Rule(engine.FMStop)
	if !found || rule.Text == "" {
		t.Error("a rule that is not in force can't be read")
	}
}
