package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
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

func (h *host) hasOwnCount() bool { return h.counting != nil && !h.counting.refused }

func (h *host) scoringQuestion() string {
	g := h.game()
	due, seat := g.Due()
	name := h.Name(seat)
	switch _, secret := due.(smallplot.Secret); {
	case secret && h.View.Drawn:
		return name + "'s secret card?"
	case secret && g.Switches():
		return name + "'s secret card? (such as 7c or Kd)"
	case secret:
		return "The suit of " + name + "'s secret card? (c, d, h or s)"
	}
	return fmt.Sprintf("How many %v in %s's pile?", h.counted(seat), name)
}

// counted is the suit that a player is being asked to count.
func (h *host) counted(seat engine.Seat) cards.Suit {
	if h.hasOwnCount() {
		return h.game().Options().Rules.Partner(h.game().Suit(seat))
	}
	return h.game().Suit(seat)
}

// scoringAnswer reads a line as the answer to scoringQuestion. If it is none,
// what the notation made of the line stands.
func (h *host) scoringAnswer(line string, parsed []notation.Statement, parseErr error) ([]notation.Statement, error) {
	g := h.game()
	due, seat := g.Due()
	answer := strings.TrimPrefix(strings.ToLower(text.Narrow(line)), string(due.Verb())+" ")
	var move engine.Move
	var err error
	if _, secret := due.(smallplot.Secret); secret {
		var card cards.Card
		card, err = syntax.ParseSecret(answer, syntax.SecretsAs(g.Options()))
		move = smallplot.Secret{Card: card}
	} else {
		move, err = h.pileAnswer(g, seat, answer)
	}
	switch _, broken := errors.AsType[*engine.RuleError](err); {
	case move != nil && err == nil:
		return []notation.Statement{notation.Draft{By: seat, Move: move, Allowed: h.hasOwnCount() && h.counting.allowed}}, nil
	case err == nil || broken:
		return nil, err
	case parseErr == nil && !slices.ContainsFunc(parsed, isShorthand), strings.Contains(line, ":"), strings.HasPrefix(answer, string(smallplot.Table{}.Verb())+" "):
		return parsed, parseErr
	}
	return nil, err
}

// isShorthand reports whether a statement is what a mistyped card or count could be
// taken for: a cell, with or without a hint, or bare suits.
func isShorthand(statement notation.Statement) bool {
	draft, isMove := statement.(notation.Draft)
	_, isCard := draft.Move.(smallplot.Card)
	return isMove && (isCard || draft.Move == nil)
}

// pileAnswer takes one count, both counts, or the whole pile. It returns no move
// while the second count is still to come.
func (h *host) pileAnswer(g *smallplot.Game, seat engine.Seat, answer string) (engine.Move, error) {
	words := notation.Lex(answer)
	counts, allNumbers := words.Numbers()
	if !allNumbers || len(counts) > 2 {
		counts = nil
	}
	pile, err := syntax.ParseCounts(answer)
	asked := h.counted(seat)
	if counts == nil && err != nil && !strings.Contains(answer, " ") {
		pile, err = syntax.ParsePile(answer + " " + asked.String()) // "five"
	}
	switch {
	case counts != nil || err != nil:
	case len(pile.Cards) == 0 && len(pile.Counts) <= 1 && pile.Of(asked) == pile.Size():
		counts = []int{pile.Size()} // "5 clubs", "5c" or "none", when asked for clubs
	}
	switch {
	case counts == nil && h.hasOwnCount():
		return nil, fmt.Errorf("type just the number of %v, or undo to start this pile again.%s", asked, syntax.Slip(answer))
	case counts == nil && err != nil:
		return nil, fmt.Errorf("type the number of %v, or the whole pile such as 5 clubs, 2 diamonds.%s", asked, syntax.Slip(answer))
	case counts == nil:
		return syntax.WithOthers(g, seat, pile), nil
	case len(counts) == 1 && h.hasOwnCount():
		counts = []int{h.counting.own, counts[0]}
	case len(counts) == 1:
		return nil, h.firstCount(g, seat, counts[0])
	}
	return syntax.Counted(g, seat, counts...), nil
}

// firstCount judges the first count alone, so that only a wrong entry is asked again.
func (h *host) firstCount(g *smallplot.Game, seat engine.Seat, own int) error {
	draft := notation.Draft{By: seat, Move: syntax.Counted(g, seat, own)}
	h.Refused = nil
	err := h.Judged(draft, h.Match.Try(draft))
	h.counting = &counting{own: own, refused: err != nil}
	return err
}

func (h *host) allowCount() error {
	draft := *h.Refused
	draft.Allowed = true
	err := h.Match.Try(draft)
	if err == nil {
		h.counting.allowed, h.counting.refused, h.Refused = true, false, nil
	}
	return err
}
