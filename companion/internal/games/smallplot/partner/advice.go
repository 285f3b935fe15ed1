package partner

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// Advise is the card that Friendly would play, or else an Appraisal's move, with a sentence
// or two on why. The move is nil when the view's seat has none to choose.
func Advise(v View) (engine.Move, string) {
	if !v.onTurn() {
		return nil, "You have no move to choose now."
	}
	j := judge(&v, Friendly.temper())
	if v.game.Phase() == smallplot.CardPhase {
		best := j.bestCard()
		return best, j.whyCard(best) + j.whyHint(best.Hint)
	}
	appraisal := Appraise(v)
	advised := j.playOut(appraisal.Advised)
	why := j.whyHold(advised)
	token, places := advised.move.(smallplot.Token)
	if places {
		why = j.whatLiesOn(token.Cell)
	}
	switch appraisal.overruled {
	case forPoints:
		why += " Played out to the end of the round, it should bring you the most points."
	case forSafety:
		why += " Playing for points alone here could make you both lose on the grid."
	default:
		_, greedy := j.bestToken()
		why = strings.TrimSpace(why + " " + j.whyThisLine(advised, greedy))
	}
	return j.withRequest(advised), why
}

// whyHint is said with a round's first card only, as it never changes.
func (j *judgement) whyHint(hint smallplot.Hint) string {
	if hint == (smallplot.Hint{}) || j.game.InHand(j.me) < j.game.HandSize(j.game.Round()) {
		return ""
	}
	return " A true hint lets your partner take it or leave it."
}

func (j *judgement) whyCard(card smallplot.Card) string {
	suit, cell := card.Face.Suit, card.Cell
	taker, whom, rival := other(j.me), "your partner", "you"
	if j.wants[j.me].of(suit) > j.wants[taker].of(suit) {
		taker, whom, rival = j.me, "you", "your partner"
	}
	var alike grid.Set
	near := grid.Of(cell).Touching(j.game.Cards())
	for neighbour := range near.All() {
		if j.claim(taker, neighbour) > 0 {
			alike = alike.With(neighbour)
		}
	}
	worth, rivalWorth := j.wants[taker].of(suit), j.wants[other(taker)].of(suit)
	switch {
	case !alike.Empty() && worth > 0:
		return fmt.Sprintf("This %s is likely to suit %s better, like %s beside it, so one run of tokens can take them together.",
			singular(suit), whom, names(alike))
	case !alike.Empty() && worth > rivalWorth:
		return fmt.Sprintf("This %s is more likely to count against %s, so it goes beside %s, also better left to %s.",
			singular(suit), rival, names(alike), whom)
	case !near.Empty():
		return fmt.Sprintf("On %v it touches %s, and cards that lie together are easier to clear.", cell, names(near))
	case j.game.Cards().Empty():
		return "The middle of the grid leaves the most room to build on."
	}
	return fmt.Sprintf("On %v it starts a new group, as no place beside the other cards suits it better.", cell)
}

// whatLiesOn tells what is known of a card, and what that means for the score.
func (j *judgement) whatLiesOn(cell grid.Cell) string {
	var known string
	n := j.memory.at(cell)
	switch {
	case n.own != 0:
		known = fmt.Sprintf("You played a %s on %v", singular(n.own), cell)
	case n.suit != 0 || n.color != 0:
		known = fmt.Sprintf("Your partner hinted %v for %v", smallplot.Hint{Suit: n.suit, Color: n.color}, cell)
	default:
		return fmt.Sprintf("No suit or colour was hinted for %v, so it is a gamble.", cell)
	}
	return known + ", which " + j.effect(j.memory.at(cell)) + "."
}

// effect is what a card does to this seat's score, if it is what it seems.
func (j *judgement) effect(n note) string {
	card, rules := n.said(), j.game.Options().Rules
	if n.own != 0 {
		card = only(n.own)
	}
	suit := j.secret.Suit
	if !rules.HasSecrets() {
		suit = j.game.Suit(j.me)
	}
	staying, switched := card.dot(j.memory.points[suit]), 0.0
	if j.goals[j.me].of(suit.Twin()) > 0 {
		switched = card.dot(j.memory.points[suit.Twin()])
	}
	verdict := func(points float64) string {
		if points > 0 {
			return "scores for you"
		}
		return "counts against you"
	}
	switch {
	case staying == 0 && switched == 0 && n.own == 0 && n.suit == 0:
		return "on average neither gains nor costs you anything"
	case staying == 0 && switched == 0:
		return "costs you nothing"
	case n.own == 0 && n.suit == 0:
		return "on average " + verdict(staying+switched)
	case staying == 0:
		return verdict(switched) + " only if you switch to " + suit.Twin().String()
	case j.goals[j.me].of(suit.Twin()) > 0:
		return verdict(staying) + " unless you switch suit"
	}
	return verdict(staying)
}

func (j *judgement) whyHold(best line) string {
	reach := j.game.Reach(j.me)
	_, passes := best.move.(smallplot.Pass)
	switch {
	case passes:
		return "You are blocked, but passing lets your partner clear more cards."
	case reach.Empty():
		return "You are blocked, and passing would make your partner take every card in reach."
	}
	for cell := range reach.All() {
		if j.worthTo(j.me, cell) > 0 {
			return fmt.Sprintf("%v might score for you, but what would follow it is likely to cost more.", cell)
		}
	}
	return "No card in your reach is likely to score for you."
}

// whyThisLine tells what put a line ahead of the others, if it was more than its first card.
func (j *judgement) whyThisLine(best, greedy line) string {
	token, places := best.move.(smallplot.Token)
	var later grid.Set
	for cell := range best.taken[j.me].Without(token.Cell).All() {
		if places && j.worthTo(j.me, cell) > 0 {
			later = later.With(cell)
		}
	}
	switch {
	case len(j.game.Legal()) == 1:
		return "It is your only move."
	case best.ruined:
		return "No move looks sure to save you both from losing on the grid."
	case greedy.ruined:
		return "Playing for points alone here could make you both lose on the grid."
	case places && j.game.Shortfall() > 0:
		return fmt.Sprintf("The next round fits only after clearing %s.", text.Count(j.game.Shortfall(), "more card"))
	case best.heeds && !greedy.heeds:
		return fmt.Sprintf("Your partner asked you to %s.", j.memory.asked)
	case best.gain < greedy.gain:
		return "It should leave the grid clearer for the next round."
	case !later.Empty():
		return fmt.Sprintf("It also leads on to %s.", names(later))
	case places && j.worthTo(j.me, token.Cell) <= 0:
		return "Played out to the end of the round, no other move does better for the two of you."
	}
	return ""
}

func singular(suit cards.Suit) string { return strings.TrimSuffix(suit.String(), "s") }

// names lists cells, but no more than can be taken in at a glance.
func names(cells grid.Set) string {
	const most = 4
	list := strings.Fields(cells.String())
	if len(list) > most {
		list = append(list[:most-1], "others")
	}
	return text.And(list)
}
