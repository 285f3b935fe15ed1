package repair

import (
	"slices"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Topic is a kind of thing that anyone at the table can see.
type Topic int

// The topics, each with what its Answer is.
const (
	Hand    Topic = iota // how many cards the seat holds
	Turn                 // the seat on turn, or Nobody
	Stopped              // Yes if the seat's stop still holds, or No
	Round                // the round, counted from 1
	Taken                // how many cards the seat has to turn up in this round of first-day
	Pile                 // how many cards the seat's pile has
	OwnSuit              // how many cards of the seat's own suit its face-up pile has, in first-day
)

// Answer is a number, a seat or one of the constants, as its Topic says.
type Answer int

// The answers that are not numbers or seats.
const (
	No  Answer = 0
	Yes Answer = 1
	// Nobody is on turn once the round's last token is down.
	Nobody = Answer(engine.Anyone)
)

// Fact is one thing that can be asked. Seat is Anyone for the turn and the round.
type Fact struct {
	Topic Topic
	Seat  engine.Seat
}

// facts is in the order of asking: the easiest to see comes first.
var facts = [...]Fact{
	{Hand, 0}, {Hand, 1}, {Round, engine.Anyone}, {Turn, engine.Anyone}, {Stopped, 0}, {Stopped, 1},
	{Taken, 0}, {Taken, 1}, {Pile, 0}, {Pile, 1}, {OwnSuit, 0}, {OwnSuit, 1},
}

// Question asks for a fact.
type Question struct {
	Fact
	// Answers is every answer that is taken, in rising order. It has more than those
	// that are expected, so that nobody is led to a wrong one.
	Answers []Answer
}

// In is the fact as a game has it, and whether the game knows.
func (f Fact) In(g *smallplot.Game) (answer Answer, known bool) {
	switch f.Topic {
	case Hand:
		return Answer(g.InHand(f.Seat)), true
	case Turn:
		if g.Phase() == smallplot.FlipPhase {
			return Nobody, true
		}
		return Answer(g.Turn()), true
	case Stopped:
		if g.HasStopped(f.Seat) {
			return Yes, true
		}
		return No, true
	case Round:
		return Answer(g.Round()), true
	case Taken:
		tokens := g.Tokens(f.Seat).Len()
		return Answer(tokens), g.Phase() == smallplot.FlipPhase && tokens > 0
	case Pile:
		return Answer(g.Collected(f.Seat)), g.Tracked()
	}
	score, _ := g.Score(f.Seat)
	return Answer(score.Own), !g.CountsPiles()
}

// question offers every answer that a game of these options could have.
func (f Fact) question(g *smallplot.Game) *Question {
	var least, most Answer
	switch f.Topic {
	case Hand:
		most = Answer(g.Options().Hand)
	case Turn:
		least, most = Nobody, 1
	case Stopped:
		least, most = No, Yes
	case Round:
		least, most = 1, Answer(g.Rounds())
	case Taken:
		least, most = 1, Answer(g.Options().Board*g.Options().Board)
	case Pile:
		most = cards.DeckSize
	case OwnSuit:
		most = cards.SuitSize
	}
	q := &Question{Fact: f}
	for answer := least; answer <= most; answer++ {
		q.Answers = append(q.Answers, answer)
	}
	return q
}

// answersOf is the different answers that some plans would give.
func (f Fact) answersOf(plans []Plan) (answers []Answer) {
	for i := range plans {
		answer, known := f.In(&plans[i].After)
		if known && !slices.Contains(answers, answer) {
			answers = append(answers, answer)
		}
	}
	return answers
}

// knownIn reports whether all of some plans know the fact.
func (f Fact) knownIn(plans []Plan) bool {
	return !slices.ContainsFunc(plans, func(p Plan) bool {
		_, known := f.In(&p.After)
		return !known
	})
}

// given is what the table has answered.
type given map[Fact]Answer

// allow is the plans that no answer contradicts.
func (answers given) allow(plans []Plan) []Plan {
	return slices.DeleteFunc(slices.Clone(plans), func(p Plan) bool {
		for fact, answer := range answers {
			expected, known := fact.In(&p.After)
			if known && expected != answer {
				return true
			}
		}
		return false
	})
}
