package report

import (
	"cmp"
	"math"
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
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
	// Member is who asked it for a team, and Text their own words.
	Member string `json:"member,omitzero"`
	Text   string `json:"text,omitzero"`
	Square string `json:"square,omitzero"`
	Answer string `json:"answer"` // yes, no, found or refused
	// Left is the squares before it, and RuledOut how many of them went.
	Left     *int  `json:"left"`
	RuledOut *int  `json:"ruled_out"`
	Early    *bool `json:"early,omitzero"`
	// Needed is, for a find, the player's own questions in that round, and NeededByTable everyone's.
	Needed        int `json:"needed,omitzero"`
	NeededByTable int `json:"needed_by_table,omitzero"`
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
		if t.Kinds[q.Kind]++; q.RuledOut != nil {
			t.Measured, shares = t.Measured+1, shares+float64(*q.RuledOut)/float64(*q.Left)
		}
		if q.Answer == found {
			t.Finds, needed = t.Finds+1, needed+q.Needed
		}
		if q.Early != nil {
			if t.Judged++; *q.Early {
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

// round is what is known of the round being played.
type round struct {
	own, all int
	// unmarked is true once squares may have gone from the table but not from the record.
	unmarked bool
}

// questionsOf goes through the moves that stand and the questions that were refused,
// for those that are the player's.
func questionsOf(m *match.Match, theirs func(engine.Seat, notation.Note) bool) []Question {
	asked := []Question{}
	after := m.Start().(*secretsquare.Game)
	before, now := after.Clone().(*secretsquare.Game), round{}
	refusals := slices.SortedStableFunc(slices.Values(m.Refusals()), func(a, b match.Refusal) int { return a.After - b.After })
	refusedBefore := func(move int) {
		for ; len(refusals) > 0 && refusals[0].After < move; refusals = refusals[1:] {
			if r := refusals[0]; theirs(r.Seat, r.Note) {
				asked = append(asked, Question{Round: before.Round(), Kind: question.Open, Text: r.Words, Member: r.Member, Answer: refused})
			}
		}
	}
	for step, events := range m.Replay(after) {
		refusedBefore(step.N)
		if q, isQuestion := now.hear(step.Action.Move, before, after, syntax.OptionsOf(m.Header).ReaderFor(before)); isQuestion {
			if now.all++; theirs(step.Seat, step.Note) {
				if now.own++; q.Answer == found {
					q.Needed, q.NeededByTable = now.own, now.all
				}
				q.Text, q.Member = m.Words(step), step.Member
				asked = append(asked, q)
			}
		}
		if slices.ContainsFunc(events, func(e engine.Event) bool { _, began := e.(secretsquare.RoundBegan); return began }) {
			now = round{}
		}
		before = after.Clone().(*secretsquare.Game)
	}
	refusedBefore(math.MaxInt)
	return asked
}

// hear describes a move, if it is a question or a guess.
func (r *round) hear(move engine.Move, before, after *secretsquare.Game, reader *question.Reader) (Question, bool) {
	q := Question{Round: before.Round(), Kind: question.Guess, Answer: "no"}
	if !r.unmarked && before.Options().Track != secretsquare.TrackCounts {
		q.Left = new(before.Squares().Len())
	}
	gone := before.Squares().Minus(after.Squares()).Len()
	switch move := move.(type) {
	case secretsquare.Found:
		q.Answer = found
	case secretsquare.Guess:
		if q.Square = cmp.Or(before.Picture(move.Cell), move.Cell.String()); move.Yes {
			q.Answer = found
		}
	case secretsquare.Ask:
		if q.Kind = untyped; move.Yes {
			q.Answer = "yes"
		}
		marked := gone > 0 || move.List.Mode != ""
		if move.Text != "" {
			reading := reader.Read(move.Text, before)
			if q.Kind = reading.Sort(); q.Kind == question.Open {
				q.Kind = question.NotKnown // the table let it stand, and answered it
			}
			// Such a question is saved with an empty list whether or not anyone looked.
			marked = gone > 0 || reading.Understood && reading.Unknown.Empty() && reading.Proposal(move.Yes, before.Squares()).Empty()
		}
		r.unmarked = r.unmarked || !marked
	default:
		return q, false
	}
	if q.Left != nil && q.Kind == question.Guess {
		q.Early = new(*q.Left >= earlyFrom)
	}
	if q.Left != nil && !r.unmarked && q.Answer != found {
		q.RuledOut = &gone
	}
	return q, true
}
