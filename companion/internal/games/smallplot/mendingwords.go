package smallplot

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// question asks for something that anyone at the table can see.
func (n voice) question(fact repair.Fact) string {
	switch fact.Topic {
	case repair.Hand:
		return fmt.Sprintf("How many cards has %s left to play in this round?", n.Name(fact.Seat))
	case repair.Turn:
		return fmt.Sprintf("Whose turn is it: %s's, %s's, or nobody's as the round is over?", n.Name(0), n.Name(1))
	case repair.Stopped:
		if n.game().Options().Rules == smallplot.Family {
			return fmt.Sprintf("Did %s's last turn go by without a token?", n.Name(fact.Seat))
		}
		return fmt.Sprintf("Has %s stopped for this round, by choice or by being blocked?", n.Name(fact.Seat))
	case repair.Round:
		return fmt.Sprintf("Which round is it, from 1 to %d?", n.game().Rounds())
	case repair.Taken:
		return fmt.Sprintf("How many cards were under %s's tokens in this round?", n.Name(fact.Seat))
	case repair.Pile:
		return fmt.Sprintf("How many cards are in %s's pile?", n.Name(fact.Seat))
	}
	return fmt.Sprintf("How many %v are in %s's pile?", n.game().Suit(fact.Seat), n.Name(fact.Seat))
}

// answer is the label of one answer to a question.
func (n voice) answer(topic repair.Topic, answer repair.Answer) string {
	switch {
	case topic == repair.Turn && answer == repair.Nobody:
		return "nobody"
	case topic == repair.Turn:
		return n.Name(engine.Seat(answer))
	case topic == repair.Stopped && answer == repair.Yes:
		return "yes"
	case topic == repair.Stopped:
		return "no"
	}
	return strconv.Itoa(int(answer))
}

// answers sums up the answers that a question takes.
func (n voice) answers(q *repair.Question) string {
	switch q.Topic {
	case repair.Turn:
		return text.Or([]string{n.Name(0), n.Name(1), "nobody"})
	case repair.Stopped:
		return "yes or no"
	}
	return fmt.Sprintf("a number from %d to %d", q.Answers[0], q.Answers[len(q.Answers)-1])
}

// plan says what a repair takes to have happened, and how the game would stand.
func (n voice) plan(p *repair.Plan) []string { return []string{n.story(p), n.outlook(&p.After)} }

// consent asks for a yes to a repair. What it would lose is part of the question, so that no screen can hide it.
func consent(p *repair.Plan) string {
	var sentences []string
	if p.Loses.Moves > 0 {
		sentences = append(sentences, "The record would lose its last "+text.Count(p.Loses.Moves, "move")+".")
	}
	if p.Loses.RunningScore {
		sentences = append(sentences, "The suits of some collected cards are not known, so the piles would be counted at the end.")
	}
	if p.Loses.PileSizes {
		sentences = append(sentences, "Pile sizes would no longer be checked, and the review could not check the hints.")
	} else if len(p.Slips) > 0 {
		sentences = append(sentences, "The review would leave out what rests on the moves so far, such as false hints.")
	}
	question := "Is that how the game stands?"
	if p.Override {
		question = "Take the table as it is?"
	}
	return strings.Join(append(sentences, question), " ")
}

// story puts a plan's slips in words, with no move numbers.
func (n voice) story(p *repair.Plan) string {
	if p.Override {
		return "The table can be taken as it is, as an override, without knowing what went wrong."
	}
	var parts []string
	for _, slip := range p.Slips {
		part := n.slip(slip)
		if slip.Round < p.After.Round() {
			part += fmt.Sprintf(" in round %d", slip.Round)
		}
		parts = append(parts, part)
	}
	if p.Refused != nil {
		parts = append(parts, fmt.Sprintf("%s's %s stands", n.Name(p.Refused.Seat), pieceInWords(p.Refused.Made)))
	}
	return "Most likely, " + strings.Join(parts, "; ") + "."
}

func (n voice) slip(slip repair.Slip) string {
	if slip.Seat == engine.Anyone {
		return "some suits were not reported"
	}
	owner := n.Name(slip.Seat) + "'s "
	switch {
	case slip.Typed == nil:
		return owner + pieceInWords(slip.Made) + " was missed"
	case slip.Made == nil:
		return owner + pieceInWords(slip.Typed) + " never happened"
	}
	return owner + pieceInWords(slip.Made) + " was entered as " + pieceInWords(slip.Typed)
}

func pieceInWords(move engine.Move) string {
	cell, isPiece := repair.CellOf(move)
	if isPiece {
		return fmt.Sprintf("%s on %v", move.Verb(), cell)
	}
	return string(move.Verb())
}

// outlook is what the table should see if a plan is true.
func (n voice) outlook(g *smallplot.Game) string {
	round := fmt.Sprintf("It would be round %d, ", g.Round())
	switch {
	case g.Lost():
		return "Both players would have lost on the grid."
	case g.Status() != engine.Playing:
		return "The last round would be over."
	case g.Phase() == smallplot.FlipPhase:
		return round + "with " + n.Name(g.Turn()) + "'s suits to be reported."
	case g.Phase() == smallplot.TokenPhase:
		return round + "with both hands empty, and " + n.Name(g.Turn()) + "'s turn."
	}
	hands := fmt.Sprintf("%s holding %s and %s %d", n.Name(0), text.Count(g.InHand(0), "card"), n.Name(1), g.InHand(1))
	return round + "with " + hands + ", and " + n.Name(g.Turn()) + "'s turn."
}
