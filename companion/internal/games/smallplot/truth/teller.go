package truth

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// Teller is a table that enters a real game in a match, and repairs it when a move is refused.
type Teller struct {
	Match *match.Match
	Real  Game
	Rand  *rand.Rand
	// Overrides makes the table turn every story down, and override instead.
	Overrides bool
	// GivesUp makes the table stop tracking at the first refusal, and go to the scoring.
	GivesUp bool

	// Repairs, Questions and Overridden count what it came to.
	Repairs, Questions, Overridden int
	// Slowest is the longest that a marked grid took to be answered.
	Slowest time.Duration
	// Saved is the lines that a saved game would have.
	Saved []string
}

// Recorded is the game as the match has it.
func (t *Teller) Recorded() *smallplot.Game { return t.Match.Game().(*smallplot.Game) }

// Enter makes a change to the match.
func (t *Teller) Enter(statement notation.Statement) error {
	change, err := t.Match.Enter(statement, match.Source{ToSave: true})
	if err == nil {
		t.Saved = append(t.Saved, change.Line)
	}
	return err
}

// Play enters every move up to the scoring, but forgets or mistypes so many. The table
// accepts the first plan that it is offered, so one that is not true is an error.
func (t *Teller) Play(slips int) error {
	moves := t.Real.Moves
	if t.Real.End.Options().Rules.HasSecrets() {
		moves = moves[:len(moves)-4] // the secret cards and the piles
	}
	slipped := t.pickSlips(slips, len(moves))
	for i, move := range moves {
		told := t.asTold(move.Move)
		if slipped[i] {
			told = t.garbled(told)
		}
		if told == nil || t.Enter(notation.Draft{By: engine.Anyone, Move: told}) == nil {
			continue
		}
		if t.GivesUp {
			return t.Enter(notation.Draft{By: engine.Anyone, Move: smallplot.ScoreNow{}})
		}
		err := t.mend(i, told)
		if err != nil {
			return fmt.Errorf("at move %d: %w", i+1, err)
		}
	}
	// Whatever was never refused shows when the game ends on the table and not on the screen.
	last := len(moves) - 1
	if t.compare(moves[last].After) == nil {
		return nil
	}
	if t.Recorded().Status() == engine.Finished && !t.Recorded().Lost() {
		must(t.Enter(notation.Undo{N: 1}))
	}
	return t.mend(last, nil)
}

// pickSlips favours slips that come close together, as when nobody watches the screen.
func (t *Teller) pickSlips(slips, moves int) map[int]bool {
	picked := map[int]bool{}
	at := t.Rand.IntN(moves)
	for len(picked) < slips {
		picked[at] = true
		gap := 1
		if t.Rand.IntN(2) == 0 {
			gap += t.Rand.IntN(moves)
		}
		at = (at + gap) % moves
	}
	return picked
}

// asTold hides a card's face. A cell alone is taken for the piece that the record needs.
func (t *Teller) asTold(move engine.Move) engine.Move {
	card, _ := move.(smallplot.Card)
	cell, isPiece := repair.CellOf(move)
	switch {
	case card.Hint != smallplot.Hint{}:
		return smallplot.Card{Cell: cell, Hint: card.Hint}
	case isPiece:
		return t.Recorded().Piece(cell)
	}
	return move
}

// garbled is nil for a move that is forgotten, or else the same piece on another cell.
func (t *Teller) garbled(move engine.Move) engine.Move {
	cell, isPiece := repair.CellOf(move)
	others := t.Recorded().Choices().Cells.Without(cell).Cells()
	if !isPiece || len(others) == 0 || t.Rand.IntN(3) > 0 {
		return nil
	}
	cell = others[t.Rand.IntN(len(others))]
	card, isCard := move.(smallplot.Card)
	if isCard {
		card.Cell = cell
		return card
	}
	return smallplot.Token{Cell: cell}
}

// mend repairs the match after the real move i, and checks that it is then true.
func (t *Teller) mend(i int, refused engine.Move) error {
	t.Repairs++
	_, flipping := refused.(smallplot.Flip)
	seen := t.Real.Moves[i].After
	if flipping {
		// Nobody goes on before their suits are accepted.
		seen = t.Real.Moves[i-1].After
	}
	start := time.Now()
	plan, err := t.inquire(repair.Begin(t.Match, repair.Of(seen), refused), seen)
	t.Slowest = max(t.Slowest, time.Since(start))
	if err != nil {
		return err
	}
	if plan.Override {
		t.Overridden++
	}
	if plan.Change != nil {
		err = t.Enter(plan.Change)
	}
	if err == nil && flipping {
		err = t.reportSuits(i)
	}
	if err != nil {
		return err
	}
	return t.compare(t.Real.Moves[i].After)
}

func (t *Teller) inquire(q *repair.Inquiry, seen *smallplot.Game) (*repair.Plan, error) {
	for {
		question, plan := q.Next()
		switch {
		case question != nil:
			t.Questions++
			q.Answer(question.Fact, t.answer(question.Fact, seen))
		case plan == nil:
			return nil, errors.New("the true answers fit no plan")
		case t.Overrides && !plan.Override:
			q.Decline()
		default:
			return plan, nil
		}
	}
}

// answer is what the table sees. A player who has picked up still knows how many they took.
func (t *Teller) answer(fact repair.Fact, seen *smallplot.Game) repair.Answer {
	answer, known := fact.In(seen)
	if known || fact.Topic != repair.Taken {
		return answer
	}
	i := slices.IndexFunc(t.Real.Moves, func(m Move) bool { return m.After == seen })
	return t.answer(fact, t.Real.Moves[i-1].After)
}

// reportSuits gives the flips that the match asks for, up to the real move i.
func (t *Teller) reportSuits(i int) error {
	for _, move := range t.Real.Moves[i-1 : i+1] {
		due, seat := t.Recorded().Due()
		_, isDue := due.(smallplot.Flip)
		_, isFlip := move.Move.(smallplot.Flip)
		if !isDue || !isFlip || seat != move.By {
			continue
		}
		err := t.Enter(notation.Draft{By: engine.Anyone, Move: move.Move})
		if err != nil {
			return err
		}
	}
	return nil
}

// standing is everything that decides how a game goes on.
type standing struct {
	Table   repair.Table
	Round   int
	Phase   smallplot.Phase
	Turn    engine.Seat
	Lost    bool
	Hands   [2]int
	Stopped [2]bool
	Piles   [2]int
	Scores  [2]smallplot.Score
}

// standingOf leaves out what the match says that it does not know.
func (t *Teller) standingOf(g *smallplot.Game) standing {
	s := standing{Table: repair.Of(g), Round: g.Round(), Phase: g.Phase(), Turn: g.Turn(), Lost: g.Lost()}
	for seat := range engine.Seat(2) {
		s.Hands[seat], s.Stopped[seat] = g.InHand(seat), g.HasStopped(seat)
		if t.Recorded().Tracked() {
			s.Piles[seat] = g.Collected(seat)
		}
		if !t.Recorded().CountsPiles() {
			s.Scores[seat], _ = g.Score(seat)
		}
	}
	return s
}

func (t *Teller) compare(actual *smallplot.Game) error {
	got, want := t.standingOf(t.Recorded()), t.standingOf(actual)
	if got != want {
		return fmt.Errorf("the record has\n%+v, and the table\n%+v", got, want)
	}
	return nil
}
