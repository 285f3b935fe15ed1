package question_test

import (
	"math/rand/v2"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// questionsNeeded follows Best down both answers, and adds up the questions
// that it takes to find each of the remaining squares.
func questionsNeeded(t *testing.T, table question.Layout) int {
	t.Helper()
	left := table.Squares
	if left.Empty() {
		return 0
	}
	q := question.Best(table)
	r := question.Read(q, table)
	yes, no := table, table
	yes.Squares, no.Squares = left.Intersect(r.Fits), left.Minus(r.Fits)
	if !r.Understood || !r.Doubtful.Intersect(left).Empty() || yes.Squares.Empty() {
		t.Fatalf("%q is no question to ask about %v of %q", q, left, table.Names)
	}
	if r.Kind == secretsquare.Naming {
		return left.Len() + questionsNeeded(t, no)
	}
	if no.Squares.Empty() {
		t.Fatalf("%q does not split %v of %q", q, left, table.Names)
	}
	return left.Len() + questionsNeeded(t, yes) + questionsNeeded(t, no)
}

func TestBestFindsTheSquareInSixAndAHalfQuestionsOnAverage(t *testing.T) {
	const deals = 20
	rng, total := rand.New(rand.NewPCG(1, 2)), 0
	for range deals {
		var names []string
		for _, p := range pictures.Catalogue().Deal(rng, 25) {
			names = append(names, p.Name)
		}
		total += questionsNeeded(t, tableOf(5, names...))
	}
	average := float64(total) / (deals * 25)
	t.Logf("%.2f questions on average", average)
	if average > 6.5 {
		t.Errorf("%.2f questions on average", average)
	}
}

func TestBestFindsEverySquareOfAnyBoardWithoutNames(t *testing.T) {
	for side := grid.MinSide; side <= grid.MaxSide; side++ {
		total := questionsNeeded(t, question.Layout{Side: side, Squares: grid.Full(side)})
		if total > 8*side*side {
			t.Errorf("side %d takes %d questions for %d squares", side, total, side*side)
		}
	}
}

func TestBestCopesWithAwkwardNames(t *testing.T) {
	questionsNeeded(t, tableOf(3, "top row", "", "?!", "a1", "red or blue", "🦉", "what", "not"))
}

func TestBestPrefersATraitAndNamesOneOfTheLastThree(t *testing.T) {
	for want, table := range map[string]question.Layout{
		"Is it alive?":   tableOf(3, "owl", "car", "cat", "bus"),
		"Is it the owl?": tableOf(3, "owl", "car", "cat"),
	} {
		got := question.Best(table)
		if got != want {
			t.Errorf("about %q it asks %q, want %q", table.Names, got, want)
		}
	}
}

func TestEveryCataloguePictureCanBeNamed(t *testing.T) {
	for _, p := range pictures.Catalogue().All() {
		for _, name := range append([]string{p.Name}, p.Synonyms...) {
			r := question.Read("Is it the "+name+"?", tableOf(3, "", p.Name))
			if r.Kind != secretsquare.Naming || r.Cell.String() != "b1" {
				t.Errorf("%q does not name the %s", name, p.Name)
			}
		}
	}
}
