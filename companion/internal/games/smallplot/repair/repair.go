// Package repair brings a record back to the game that is on the table. It looks for the
// missed or mistyped moves that explain the grid, asks what anyone can see wherever the
// grid could have come about in more than one way, and falls back on an override. It
// changes nothing itself, and every move that it tries is judged by the engine.
package repair

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

const (
	// mostSlips is as many as are looked for, besides the move that was refused.
	mostSlips = 5
	// usualSlips are always looked for, even if fewer would explain the grid.
	usualSlips = 2
)

// Slip is one way in which the record went wrong.
type Slip struct {
	// Typed is nil for a move that was missed, and Made for one that never happened.
	// A Made that is an empty Flip stands for suits that were never reported.
	Typed, Made engine.Move
	Seat        engine.Seat
	Round       int
}

// Loss is what a plan gives up.
type Loss struct {
	// Moves is how many of the latest moves an override takes out of the record.
	Moves int
	// PileSizes means that piles can no longer be checked, nor hints in the review.
	PileSizes bool
	// RunningScore means that first-day's piles will have to be counted at the end.
	RunningScore bool
}

// Plan is one way to put the record right. It is for the table to accept.
type Plan struct {
	// Change is to be entered in the match. It is nil if the record is right as it is.
	Change notation.Statement
	// After is the game once it has been.
	After smallplot.Game
	// Slips is the likeliest story of what went wrong. An Override has none.
	Slips []Slip
	// Refused is the move that was refused, if the plan makes it.
	Refused  *Slip
	Override bool
	Loses    Loss
}

// Inquiry is one repair, from the marked grid to a plan. The match must not change during it.
type Inquiry struct {
	match   *match.Match
	table   Table
	search  *search
	answers given
	// plans is those that the answers allow, the likeliest first.
	plans []Plan
	// doubtful means that the likeliest story is checked even if it has no rival, as there
	// were too many to try them all.
	doubtful bool
}

// Begin compares a match with its table. refused is the move that showed the difference
// up, which the table may have made all the same, or nil.
func Begin(m *match.Match, table Table, refused engine.Move) *Inquiry {
	q := &Inquiry{match: m, table: table, search: newSearch(m, table, refused), answers: given{}}
	q.explain()
	return q
}

// explain finds the fewest slips that fit the grid and the answers. The fewest need not
// be what happened, so stories with one more are kept too.
func (q *Inquiry) explain() {
	for slips := 0; slips <= mostSlips; slips++ {
		found, finished := q.search.within(slips)
		if !finished {
			break
		}
		q.plans = q.answers.allow(found)
		if len(q.plans) == 0 {
			continue
		}
		wider, finished := q.search.within(max(slips+1, usualSlips))
		q.doubtful = !finished
		if finished {
			q.plans = q.answers.allow(wider)
		}
		return
	}
	q.override()
}

// override gives up on finding out what happened.
func (q *Inquiry) override() {
	q.search, q.doubtful = nil, false
	q.plans = q.answers.allow(overrides(q.match, q.table))
}

// Next is the question that has to be answered, or else the plan to offer. Both are nil
// if no game by the rules has this grid and these answers.
func (q *Inquiry) Next() (*Question, *Plan) {
	if len(q.plans) == 0 {
		return nil, nil
	}
	for _, fact := range facts {
		if q.isOpen(fact) {
			return fact.question(&q.plans[0].After), nil
		}
	}
	plan := q.plans[0]
	// A score that the answers have borne out is better than counting again.
	kept := slices.IndexFunc(q.plans, func(p Plan) bool { return !p.After.CountsPiles() })
	if kept >= 0 {
		plan = q.plans[kept]
	}
	record := q.match.Game().(*smallplot.Game)
	plan.Loses.PileSizes = record.Tracked() && !plan.After.Tracked()
	plan.Loses.RunningScore = !record.CountsPiles() && plan.After.CountsPiles()
	return nil, &plan
}

// isOpen reports whether a fact has to be asked for.
func (q *Inquiry) isOpen(fact Fact) bool {
	_, answered := q.answers[fact]
	expected := fact.answersOf(q.plans)
	switch {
	case answered || len(expected) == 0:
		return false
	case len(expected) > 1:
		return true
	case fact.Topic == Pile && !fact.knownIn(q.plans):
		return true
	}
	// With the grid, these three leave no room for the other hand and pile to be wrong.
	return q.doubtful && slices.Contains([]Fact{{Hand, 0}, {Turn, engine.Anyone}, {Pile, 0}}, fact)
}

// Answer takes the answer to a question.
func (q *Inquiry) Answer(fact Fact, answer Answer) {
	q.answers[fact] = answer
	if q.search == nil {
		q.plans = q.answers.allow(q.plans)
		return
	}
	q.explain()
}

// Decline takes a no to the plan. After a story it goes on to an override, with its
// questions asked afresh. After an override nothing is left to offer.
func (q *Inquiry) Decline() {
	if q.search == nil {
		q.plans = nil
		return
	}
	clear(q.answers)
	q.override()
}
