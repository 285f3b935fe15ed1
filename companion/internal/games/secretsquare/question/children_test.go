package question_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/text"
)

func TestChildrensQuestionsPutPicturesOnTheRightSide(t *testing.T) {
	data, err := os.ReadFile("testdata/children.txt")
	if err != nil {
		t.Fatal(err)
	}
	for q, want := range text.Entries(string(data)) {
		sides := strings.Split(strings.ReplaceAll(want, ", ", ",")+"||", "|")
		list := func(side int) []string {
			return strings.FieldsFunc(strings.TrimSpace(sides[side]), func(r rune) bool { return r == ',' })
		}
		table := tableOf(5, slices.Concat(list(0), list(1), list(2))...)
		r := question.Read(q, table)
		got := make([][]string, 3)
		for cell := range table.Squares.All() {
			side := 1
			if r.Doubtful.Has(cell) {
				side = 2
			} else if r.Fits.Has(cell) {
				side = 0
			}
			got[side] = append(got[side], table.Names[cell.Index(5)])
		}
		if r.Sort() != question.OfTrait || !slices.Equal(got[0], list(0)) || !slices.Equal(got[1], list(1)) {
			t.Errorf("%s is read as %s (%s), giving %q", q, r.Sort(), r.Gloss, got)
		}
	}
}

func TestANameIsAGuessOnlyIfNothingElseLeftAnswersToIt(t *testing.T) {
	for _, e := range []struct {
		question, names string
		want            question.Sort
	}{
		{"is it the bus?", "school bus,owl", question.Guess},
		{"is it a duck?", "rubber duck,owl", question.Guess},
		{"is it the car?", "police car,owl", question.Guess},
		{"is it the bus?", "school bus,toy bus", question.NotKnown},
		{"is it the dog?", "hot dog,owl", question.NotKnown},
		{"is it the dog?", "perro,gato", question.Guess},
		{"Is it a fish?", "fish,owl", question.Guess},
		{"Is it a fish?", "fish,shark", question.OfTrait},
		{"Is it the fish?", "fish,shark", question.Guess},
		{"Is it a hat?", "hat,cap", question.OfTrait},
		{"Is it a cap?", "cap,hat", question.Guess},
	} {
		r := question.Read(e.question, tableOf(3, strings.Split(e.names, ",")...))
		if r.Sort() != e.want || e.want == question.Guess && r.Cell.String() != "a1" {
			t.Errorf("with %s, %q is %s (%s), want %s", e.names, e.question, r.Sort(), r.Gloss, e.want)
		}
	}
	sharkGone := tableOf(3, "fish", "owl", "shark")
	sharkGone.Squares = tableOf(3, "fish", "owl").Squares
	r := question.Read("Is it a fish?", sharkGone)
	if r.Sort() != question.Guess {
		t.Errorf("the last fish is read as %s", r.Gloss)
	}
}

func TestATraitAskedInTheNegativeWithATagIsLeftToTheTable(t *testing.T) {
	for _, q := range []string{"It's not an animal is it?", "Isn't it red?"} {
		r := question.Read(q, tableOf(3, "dog", "apple"))
		if r.Sort() != question.NotKnown {
			t.Errorf("%s is read as %s (%s)", q, r.Sort(), r.Gloss)
		}
	}
}
