package question_test

import (
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
)

func TestSurveyReadsASetLargerThanAnyBoard(t *testing.T) {
	for _, e := range []struct {
		question        string
		kind            question.Sort
		yes, no, unsure string
	}{
		{"Can it fly?", question.OfTrait, "rocket", "dog", ""},
		{"Does it start with V?", question.OfSpelling, "volcano", "dog", ""},
		{"Is it the volcano?", question.Guess, "volcano", "dog", ""},
		{"Is it the dog or the volcano?", question.OfTrait, "volcano", "cat", ""},
		{"Is it in the top row?", question.OfPlace, "", "", "dog"},
		{"Is it next to the volcano?", question.OfPlace, "", "", "dog"},
		{"What is it?", question.Open, "", "", "dog"},
		{"Is it blorpy?", question.NotKnown, "", "", "volcano"},
	} {
		a := question.Survey(e.question, nil)
		has := func(names []string, name string) bool { return name == "" || slices.Contains(names, name) }
		if a.Kind != e.kind || !has(a.Yes, e.yes) || !has(a.No, e.no) || !has(a.Unsure, e.unsure) ||
			len(a.Yes)+len(a.No)+len(a.Unsure) != len(pictures.Catalogue().All()) {
			t.Errorf("%s is read as %+v", e.question, a)
		}
	}
}

func TestWithoutPlacesOnlyAQuestionOfPlaceIsLeftToTheTable(t *testing.T) {
	table := namedTable()
	table.Placeless = true
	for _, q := range []string{"top row?", "Is it c3?", "Is it not next to the owl?", "Is it alive and in row 1?"} {
		r := question.Read(q, table)
		if r != (question.Reading{Unplaced: true}) {
			t.Errorf("%s is read as %+v", q, r)
		}
	}
	r := question.Read("Is it the owl?", table)
	if r.Sort() != question.Guess || r.Gloss != "owl" {
		t.Errorf("the owl is read as %+v", r)
	}
	questionsNeeded(t, table)
}

func TestHintsDifferAndSplitAsTheyAreRead(t *testing.T) {
	table := namedTable()
	sorts := map[question.Sort]int{}
	for _, h := range question.Hints(table, 4) {
		r := question.Read(h.Question, table)
		sorts[r.Sort()]++
		if h.No != r.Proposal(true, table.Squares) || h.Yes != r.Proposal(false, table.Squares) || min(h.Yes.Len(), h.No.Len()) < 8 {
			t.Errorf("%+v is a poor or false split", h)
		}
	}
	if sorts[question.OfTrait] != 2 || sorts[question.OfPlace] != 1 || sorts[question.OfSpelling] != 1 {
		t.Errorf("the hints are about %v", sorts)
	}
	last := question.Hints(tableOf(3, "owl"), 3)
	if len(last) != 1 || last[0].Question != "Is it the owl?" {
		t.Errorf("the last square gets %+v", last)
	}
}

func TestWordingsShareAKeyOnlyIfTheyAskTheSame(t *testing.T) {
	seen := map[string]string{}
	for _, same := range [][]string{
		{"Does it have spots?", "um, does it got spots", "Has it got any spots?", "has it spots", "Is it something with spots?"},
		{"Can you lick it?", "is it something you can lick", "Do people lick it, Mum?"},
		{"Can it lick you?"}, {"Does it not have spots?"}, {"Is it a fly?"}, {"Does it fly?", "can it fly"},
		{"Is it shiny?", "IS IT SHINY", "it's shiny, isn't it?"}, {"Is it very shiny?"}, {"Isn't it shiny?"},
		{"", "is it?"},
	} {
		key := question.Key(same[0])
		if other, taken := seen[key]; taken {
			t.Errorf("%q and %q share the key %q", same[0], other, key)
		}
		seen[key] = same[0]
		for _, q := range same[1:] {
			got := question.Key(q)
			if got != key {
				t.Errorf("%q has the key %q, want %q", q, got, key)
			}
		}
	}
}
