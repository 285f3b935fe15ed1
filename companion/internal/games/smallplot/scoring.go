package smallplot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// counting is a pile whose first count has been given, and not yet its second.
type counting struct {
	// queried is a second count that no deck could give, and that stands if it is given again.
	queried *int
	own     int
	// allowed means that the table let that count stand against the rules.
	allowed bool
}

func (h *host) countAllowed() bool { return h.counting != nil && h.counting.allowed }

// report enters a player's secret card or pile.
func (h *host) report(seat engine.Seat, move engine.Move) error {
	return h.Perform(notation.Draft{By: seat, Move: move, Allowed: h.countAllowed()})
}

// pendingScoring asks for the next secret card or count.
func (h *host) pendingScoring() scene.Pending {
	g := h.game()
	due, seat := g.Due()
	name := h.Name(seat)
	if _, secretDue := due.(smallplot.Secret); secretDue {
		pending := scene.Pending{Question: "The suit of " + name + "'s secret card?"}
		pending.DetailedQuestion = "The suit of " + name + "'s secret card? (c, d, h or s)"
		if g.Switches() {
			pending.Question = name + "'s secret card?"
			pending.DetailedQuestion = name + "'s secret card? (such as 7c or Kd)"
		}
		return pending
	}
	pending := h.askCount(seat, h.counted(seat))
	if h.counting != nil {
		pending.Begun = strconv.Itoa(h.counting.own)
		if h.counting.queried != nil {
			pending.Begun += " " + strconv.Itoa(*h.counting.queried)
		}
	} else if h.revealable() != nil {
		pending.DetailedQuestion = pending.Question + " (or reveal, if the order was kept)"
	}
	return pending
}

func (h *host) askCount(seat engine.Seat, suit cards.Suit) scene.Pending {
	return scene.Pending{Question: fmt.Sprintf("How many %v in %s's pile?", suit, h.Name(seat)), Counting: suit}
}

// answerSecret takes a line that is half of a secret card: its suit, and then its rank. It
// comes before the commands, so that q is a queen.
func (h *host) answerSecret(line string) (taken bool, err error) {
	due, seat := h.game().Due()
	_, secretDue := due.(smallplot.Secret)
	if !secretDue || !h.voice().guiding() || line == "" {
		return false, nil
	}
	soFar, begun := h.partial.(smallplot.Secret)
	suit := cmp.Or(soFar.Card.Suit, cards.Hearts)
	card, notRank := syntax.ParseSecret(line+" of "+suit.String(), smallplot.Standard)
	switch {
	case notRank == nil && begun:
		return true, h.report(seat, smallplot.Secret{Card: card})
	case notRank == nil && card.Rank == cards.Queen:
		return true, errors.New("a queen needs its suit too, as in Qh. To leave, type quit")
	}
	card, notSuit := syntax.ParseSecret(line, smallplot.Family)
	if notSuit == nil && card.Rank == 0 && h.game().Switches() {
		return true, h.begin(smallplot.Secret{Card: card})
	}
	return false, nil
}

// counted is the suit that a player is being asked to count.
func (h *host) counted(seat engine.Seat) cards.Suit {
	if h.counting != nil {
		return h.game().Options().Rules.Partner(h.game().Suit(seat))
	}
	return h.game().Suit(seat)
}

// scoringAnswer reads a line as the answer to what pendingScoring asks. If it is no such
// answer, it returns what the notation made of the line: parsed and parseErr.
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
	_, broken := errors.AsType[*engine.RuleError](err)
	namesItsMove := strings.Contains(line, ":") || strings.HasPrefix(answer, string(smallplot.Table{}.Verb())+" ")
	switch {
	case move != nil && err == nil:
		return []notation.Statement{notation.Draft{By: seat, Move: move, Allowed: h.countAllowed()}}, nil
	case err == nil || broken:
		return nil, err
	case parseErr == nil && !slices.ContainsFunc(parsed, isShorthand), namesItsMove:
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
// for one count, which it has dealt with.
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
	case counts == nil && h.counting != nil:
		return nil, fmt.Errorf("type just the number of %v, or undo to start this pile again.%s", asked, syntax.Slip(answer))
	case counts == nil && err != nil:
		return nil, fmt.Errorf("type the number of %v, or the whole pile such as 5 clubs, 2 diamonds.%s",
			asked, syntax.Slip(answer))
	case counts == nil:
		return syntax.WithOthers(g, seat, pile), nil
	case len(counts) == 1:
		return nil, h.count(seat, counts[0])
	}
	return syntax.Counted(g, seat, counts...), nil
}

// pileWith is the pile as far as it would be counted, with one more count.
func (h *host) pileWith(seat engine.Seat, n int) engine.Move {
	if h.counting == nil {
		return syntax.Counted(h.game(), seat, n)
	}
	return syntax.Counted(h.game(), seat, h.counting.own, n)
}

// count takes the count that was asked for.
func (h *host) count(seat engine.Seat, n int) error {
	if h.counting == nil {
		return h.firstCount(seat, n)
	}
	pile := h.pileWith(seat, n)
	insisted := h.counting.queried != nil && *h.counting.queried == n
	if h.View.IsPerson && !insisted && h.wouldBeMiscounted(seat, pile) {
		h.counting.queried = &n
		h.Tell(scene.Warning, fmt.Sprintf("%s Undo goes back to an earlier count. If all are right, give %d again.",
			miscounted, n))
		return nil
	}
	return h.report(seat, pile)
}

func (h *host) wouldBeMiscounted(seat engine.Seat, pile engine.Move) bool {
	after := h.game().Clone().(*smallplot.Game)
	_, err := after.Apply(engine.Action{By: seat, Move: pile})
	return err == nil && after.Miscounted()
}

// firstCount judges the first count alone, so that only a wrong entry is asked again.
func (h *host) firstCount(seat engine.Seat, own int) error {
	draft := notation.Draft{By: seat, Move: h.pileWith(seat, own)}
	h.Refused = nil
	err := h.Judged(draft, h.Match.Try(draft))
	if err == nil {
		h.takeFirstCount(seat, counting{own: own})
	}
	if h.Refused != nil {
		h.Refused.LetStand = func() error { return h.allowFirstCount(draft, own) }
	}
	return err
}

func (h *host) allowFirstCount(draft notation.Draft, own int) error {
	draft.Allowed = true
	err := h.Match.Try(draft)
	if err != nil {
		return err
	}
	h.Refused = nil
	h.takeFirstCount(draft.By, counting{own: own, allowed: true})
	return nil
}

func (h *host) takeFirstCount(seat engine.Seat, first counting) {
	h.counting = &first
	h.Say(fmt.Sprintf("%s has %s.", h.Name(seat), syntax.CountOf(first.own, h.game().Suit(seat))))
}
