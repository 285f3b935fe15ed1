package table

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// counting is a pile whose first count has been given, and not yet its second.
type counting struct {
	own     int
	allowed bool
	refused bool // own is kept only in case the table allows it
}

// guiding reports whether the referee is asking for secret cards and counts.
func (r *Referee) guiding() bool {
	return r.Asks && r.Opponent == nil && r.Match.Game().Status() == engine.Scoring
}

func (r *Referee) hasOwnCount() bool { return r.counting != nil && !r.counting.refused }

func (r *Referee) scoringQuestion() string {
	g := r.Match.Game().(*smallplot.Game)
	due, seat := g.Due()
	name, suit := r.Match.Players()[seat], g.Suit(seat)
	switch _, secret := due.(smallplot.Secret); {
	case secret && g.Options().Rules.Switches():
		return name + "'s secret card? (such as 7c or Kd)"
	case secret:
		return "The suit of " + name + "'s secret card? (c, d, h or s)"
	case r.hasOwnCount():
		suit = g.Options().Rules.Partner(suit)
	}
	return fmt.Sprintf("How many %v in %s's pile?", suit, name)
}

// scoringAnswer reads a line as the answer to scoringQuestion. If it is none,
// what the notation made of the line stands.
func (r *Referee) scoringAnswer(line string, parsed []notation.Statement, parseErr error) ([]notation.Statement, error) {
	g := r.Match.Game().(*smallplot.Game)
	due, seat := g.Due()
	answer := strings.TrimPrefix(strings.ToLower(text.Narrow(line)), string(due.Verb())+" ")
	var move engine.Move
	var err error
	if _, secret := due.(smallplot.Secret); secret {
		var card cards.Card
		card, err = notation.ParseSecret(answer, g.Options().Rules)
		move = smallplot.Secret{Card: card}
	} else {
		move, err = r.pileAnswer(g, seat, answer)
	}
	switch _, broken := errors.AsType[*engine.RuleError](err); {
	case move != nil && err == nil:
		return []notation.Statement{notation.Draft{By: seat, Move: move, Allowed: r.hasOwnCount() && r.counting.allowed}}, nil
	case err == nil || broken:
		return nil, err
	case parseErr == nil && strings.ContainsFunc(line, func(c rune) bool { return c >= 'A' }) && len(line) > len("c3h"), strings.Contains(line, ":"):
		return parsed, parseErr
	}
	return nil, err
}

// pileAnswer takes one count, both counts, or the whole pile. It returns no move
// while the second count is still to come.
func (r *Referee) pileAnswer(g *smallplot.Game, seat engine.Seat, answer string) (engine.Move, error) {
	suit := g.Suit(seat)
	partner := g.Options().Rules.Partner(suit)
	counts := numbersIn(answer)
	pile, err := notation.ParseCounts(answer)
	asked := suit
	if r.hasOwnCount() {
		asked = partner
	}
	if counts == nil && err != nil && !strings.Contains(answer, " ") {
		pile, err = notation.ParsePile(answer + " " + asked.String()) // "five"
	}
	switch {
	case counts != nil || err != nil:
	case len(pile.Cards) == 0 && len(pile.Counts) <= 1 && pile.Of(asked) == pile.Size():
		counts = []int{pile.Size()} // "5 clubs", "5c" or "none", when asked for clubs
	}
	switch {
	case counts == nil && r.hasOwnCount():
		return nil, fmt.Errorf("type just the number of %v, or undo to start this pile again.%s", asked, notation.Slip(answer))
	case counts == nil && err != nil:
		return nil, fmt.Errorf("type the number of %v, or the whole pile such as 5 clubs, 2 diamonds.%s", asked, notation.Slip(answer))
	case counts == nil:
		return notation.WithOthers(g, seat, pile), nil
	case len(counts) == 1 && r.hasOwnCount():
		counts = []int{r.counting.own, counts[0]}
	case len(counts) == 1:
		return nil, r.firstCount(g, seat, counts[0])
	}
	return notation.WithOthers(g, seat, smallplot.Pile{Counts: []smallplot.Count{{N: counts[0], Suit: suit}, {N: counts[1], Suit: partner}}}), nil
}

// firstCount judges the first count alone, so that only a wrong entry is asked again.
func (r *Referee) firstCount(g *smallplot.Game, seat engine.Seat, own int) error {
	draft := notation.Draft{By: seat, Move: notation.WithOthers(g, seat, smallplot.Pile{Counts: []smallplot.Count{{N: own, Suit: g.Suit(seat)}}})}
	err := r.Match.Try(draft)
	r.counting, r.refused = &counting{own: own, refused: err != nil}, nil
	if err != nil {
		r.refused = &draft
	}
	return err
}

func (r *Referee) allowCount() error {
	draft := *r.refused
	draft.Allowed = true
	err := r.Match.Try(draft)
	if err == nil {
		r.counting.allowed, r.counting.refused, r.refused = true, false, nil
	}
	return err
}

// numbersIn reads an answer that is one or two whole numbers, and nothing else.
func numbersIn(answer string) []int {
	var numbers []int
	for _, field := range strings.Fields(strings.ReplaceAll(strings.TrimRight(answer, "."), ",", " ")) {
		n, err := strconv.ParseUint(field, 10, 16)
		if err != nil || len(numbers) == 2 {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}
