package truth

import (
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Counting is how much of a pile a table reports.
type Counting int

// The ways to report a pile.
const (
	TwoCounts  Counting = iota // only the suits that score
	FourCounts                 // each suit
	EveryCard
	InOrder // a reveal
)

// Score gives the match whatever it still asks for. It ranks the ace at the scoring if the
// real game has a low one and the match was not told. how is by seat.
func (t *Teller) Score(how [2]Counting) error {
	for t.Recorded().Status() == engine.Scoring {
		due, seat := t.Recorded().Due()
		draft := notation.Draft{By: seat}
		_, secretDue := due.(smallplot.Secret)
		ace := t.Real.End.Options().Ace
		switch {
		case secretDue:
			draft.Move = smallplot.Secret{Card: t.Real.End.Shown(seat)}
		case ace != t.Recorded().Options().Ace:
			draft = notation.Draft{By: engine.Anyone, Move: smallplot.RankAce{Ace: ace}}
		default:
			draft.Move = t.counted(seat, how[seat])
		}
		err := t.Enter(draft)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Teller) counted(seat engine.Seat, how Counting) smallplot.Pile {
	whole := t.Real.Pile(seat)
	score, _ := t.Real.End.Score(seat)
	switch how {
	case TwoCounts:
		return syntax.Counted(t.Recorded(), seat, score.Own, score.Against)
	case InOrder:
		if t.Real.End.Options().Rules.HasSecrets() {
			return smallplot.Pile{Cards: t.Real.Suits(seat), InOrder: true}
		}
	case FourCounts:
		var pile smallplot.Pile
		for _, suit := range cards.Suits() {
			pile.Counts = append(pile.Counts, smallplot.Count{N: whole.Of(suit), Suit: suit})
		}
		return pile
	}
	return whole
}

// Pile is the cards that a player really has at the end.
func (g Game) Pile(seat engine.Seat) (pile smallplot.Pile) {
	for _, move := range g.Moves {
		if move.By != seat {
			continue
		}
		switch report := move.Move.(type) {
		case smallplot.Pile:
			return report
		case smallplot.Flip:
			for _, suit := range report.Suits {
				if suit.Color() == g.End.Options().Colors[seat] {
					pile.Counts = append(pile.Counts, smallplot.Count{N: 1, Suit: suit})
				}
			}
		}
	}
	return pile
}
