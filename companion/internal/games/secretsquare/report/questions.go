package report

import (
	"cmp"
	"math"
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/review/measure"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// untyped is the kind of a question whose answer was recorded without its words.
const untyped question.Sort = "untyped"

// kinds is every kind of question, in the order shown.
var kinds = []struct {
	sort         question.Sort
	short, label string
}{
	{question.OfTrait, "thing", "About the thing"},
	{question.OfPlace, "place", "About its place"},
	{question.OfSpelling, "spelling", "About its spelling"},
	{question.Guess, "guess", "Guesses"},
	{question.Open, "open", "Refused as open"},
	{question.NotKnown, "other", "Other questions"},
	{untyped, "untyped", "Words not typed"},
}

// earlyFrom is the fewest squares among which a guess is too early. Naming them one
// by one takes 3 questions on average, and halving them first 2.8. With four, both take 2.5.
const earlyFrom = 5

// Question is one question or guess. Whatever the record does not tell is nil.
type Question struct {
	Round int           `json:"round"`
	Kind  question.Sort `json:"kind"`
	// Member is who asked it for a team, and Text its words: their own, unless they picked a Card.
	Member string `json:"member,omitzero"`
	Text   string `json:"text,omitzero"`
	Card   bool   `json:"card,omitzero"`
	Square string `json:"square,omitzero"`
	Answer string `json:"answer"` // yes, no, found or refused
	// Left is the squares before it, and RuledOut how many of them went.
	Left     *int  `json:"left"`
	RuledOut *int  `json:"ruled_out"`
	Early    *bool `json:"early,omitzero"`
	// Needed is, for a find, the player's own questions in that round, and NeededByTable everyone's.
	Needed        int `json:"needed,omitzero"`
	NeededByTable int `json:"needed_by_table,omitzero"`

	gap measure.Gap
}

// The answers besides yes and no.
const (
	found   = "found"
	refused = "refused"
)

// Totals sums up some questions.
type Totals struct {
	Questions int                   `json:"questions"`
	Kinds     map[question.Sort]int `json:"kinds"`
	// Cards is the questions that were picked from those on offer.
	Cards int `json:"cards,omitzero"`
	// Measured is the questions whose effect is known, and RuledOut their mean share of what was left.
	Measured int      `json:"measured"`
	RuledOut *float64 `json:"mean_ruled_out"`
	Finds    int      `json:"finds"`
	PerFind  *float64 `json:"questions_per_find"`
	// Judged is the guesses for which it is known how much was left.
	Judged int  `json:"guesses_judged"`
	Early  *int `json:"early_guesses"`
}

func total(asked []Question) Totals {
	t := Totals{Questions: len(asked), Kinds: map[question.Sort]int{}}
	for _, kind := range kinds {
		t.Kinds[kind.sort] = 0
	}
	shares, needed, early := 0.0, 0, 0
	for _, q := range asked {
		t.Kinds[q.Kind]++
		if q.RuledOut != nil {
			t.Measured, shares = t.Measured+1, shares+float64(*q.RuledOut)/float64(*q.Left)
		}
		if q.Card {
			t.Cards++
		}
		if q.Answer == found {
			t.Finds, needed = t.Finds+1, needed+q.Needed
		}
		if q.Early != nil {
			t.Judged++
			if *q.Early {
				early++
			}
		}
	}
	if t.Judged > 0 || t.Kinds[question.Guess] == 0 {
		t.Early = &early
	}
	t.RuledOut, t.PerFind = history.Mean(shares, t.Measured), history.Mean(float64(needed), t.Finds)
	return t
}

// questionsOf goes through the moves that stand and the questions that were refused,
// for those that are the player's.
func questionsOf(m *match.Match, theirs func(engine.Seat, notation.Note) bool) []Question {
	asked := []Question{}
	refusals := m.Refusals()
	slices.SortStableFunc(refusals, func(a, b match.Refusal) int { return a.After - b.After })
	refusedBefore := func(move, round int) {
		for ; len(refusals) > 0 && refusals[0].After < move; refusals = refusals[1:] {
			r := refusals[0]
			if theirs(r.Seat, r.Note) {
				q := Question{Round: round, Kind: question.Open, Text: r.Words, Member: r.Member, Answer: refused}
				asked = append(asked, q)
			}
		}
	}
	own, all := 0, 0 // questions in this round
	for _, move := range measure.Moves(m) {
		refusedBefore(move.N, move.Before.Round())
		if move.Asks {
			all++
		}
		if move.Asks && theirs(move.Seat, move.Note) {
			own++
			q := describe(m, move)
			if move.Finds {
				q.Needed, q.NeededByTable = own, all
			}
			asked = append(asked, q)
		}
		if move.BeginsRound() {
			own, all = 0, 0
		}
	}
	refusedBefore(math.MaxInt, m.Game().Round())
	return asked
}

// describe is a question or a guess, as the report gives it.
func describe(m *match.Match, move measure.Move) Question {
	q := Question{
		Round: move.Before.Round(), Kind: question.Guess, Answer: "no",
		Member: move.Member, Text: m.Words(move.Step), Card: move.Card,
		Left: move.Left, RuledOut: move.RuledOut, gap: move.Gap,
	}
	switch made := move.Action.Move.(type) {
	case secretsquare.Guess:
		q.Square = cmp.Or(move.Before.Picture(made.Cell), made.Cell.String())
	case secretsquare.Ask:
		q.Kind = kindOf(made.Text, m, move.Before)
		if made.Yes {
			q.Answer = "yes"
		}
	}
	if move.Finds {
		q.Answer = found
	}
	if q.Left != nil && q.Kind == question.Guess {
		q.Early = new(*q.Left >= earlyFrom)
	}
	return q
}

// kindOf is the kind of a question that was answered.
func kindOf(wording string, m *match.Match, g *secretsquare.Game) question.Sort {
	if wording == "" {
		return untyped
	}
	kind := syntax.OptionsOf(m.Header).ReaderFor(g).Read(wording, g).Sort()
	if kind == question.Open {
		return question.NotKnown // the table let it stand
	}
	return kind
}
