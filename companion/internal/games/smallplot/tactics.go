package smallplot

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/games/smallplot/search"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// The goals of steps on a dealt position, besides each search.Aim with its target.
const (
	takePoint lessons.GoalKind = "point" // lay or claim a card that is sure to score
	bait      lessons.GoalKind = "bait"  // lay a card that costs the other, with a hint that it scores
)

// poseDealt labels a position where the learner, who is on turn, has real cards, and
// judges the move that its goal asks for, if any.
func poseDealt(e *lessons.Exercise, g *smallplot.Game) {
	k := knowledgeOf(e.Position, g.Turn(), e.Given)
	if e.Given != unlabeled {
		e.Label = func(shown *scene.Grid) { k.label(shown, k.Cards) }
	}
	aim := search.Aim(e.Goal.Kind)
	proved := aim == search.Gain || aim == search.Force || aim == search.Both
	if !proved && e.Goal.Kind != takePoint && e.Goal.Kind != bait {
		return
	}
	for _, card := range k.Hand.Cards() {
		e.Parts = append(e.Parts, handPart(card))
	}
	offerDeclining(e, g)
	e.MoveOn = g.Piece
	e.Reword = askForCard
	if proved {
		k.Aim = aim
		expectProof(e, k)
	} else {
		expectCard(e, k)
	}
}

func handPart(card cards.Card) lessons.Part {
	add := func(move engine.Move) engine.Move {
		placed, _ := move.(smallplot.Card)
		placed.Face = card
		return placed
	}
	return lessons.Part{
		Choice: handChoice(card), Typed: []string{card.String(), card.Rank.String() + card.Suit.Symbol()},
		AddTo: add,
	}
}

// askForCard is kinder than the referee to a learner who gave a cell and no card of their own.
func askForCard(v lessons.Verdict) lessons.Verdict {
	if v.Rule == engine.SPDraw {
		return lessons.Verdict{Note: "Pick a card from your hand, and then its cell."}
	}
	return v
}

func expectCard(e *lessons.Exercise, k *knowledge) {
	var lines []string
	for _, move := range k.Solve().Moves() {
		if card, ok := move.(smallplot.Card); ok && e.Goal.Kind == bait {
			card.Hint.Suit = k.Suits[1-k.me].List()[0]
			move = card
		}
		lines = append(lines, written(move))
	}
	if e.Goal.Kind == bait {
		offerHintParts(e)
	}
	e.ExpectMove(lines, true, func(move engine.Move, _ engine.Game) bool {
		if card, ok := move.(smallplot.Card); e.Goal.Kind == bait {
			return ok && k.Worth(1-k.me, search.Only(card.Face.Suit)) < 0 && search.Only(card.Hint.Suit) == k.Suits[1-k.me]
		}
		return k.atOnce(move) > 0
	})
}

// atOnce is the least that a move's own card is worth to the learner.
func (k *knowledge) atOnce(move engine.Move) int {
	switch m := move.(type) {
	case smallplot.Card:
		return k.Worth(k.me, search.Only(m.Face.Suit))
	case smallplot.Token:
		return k.Worth(k.me, k.Cards[m.Cell])
	}
	return 0
}

// expectProof takes every move that makes sure of the target, and answers each reply
// with the line of play that follows from it.
func expectProof(e *lessons.Exercise, k *knowledge) {
	target, _ := strconv.Atoi(e.Goal.Of)
	solver, answers := k.Solve(), []string{}
	for _, move := range solver.Moves() {
		if solver.Reaches(move, target) {
			answers = append(answers, written(move))
		}
	}
	e.ExpectMove(answers, true, func(move engine.Move, _ engine.Game) bool { return solver.Reaches(move, target) })
	e.Reword = func(v lessons.Verdict) lessons.Verdict {
		if v.Result != lessons.Right && v.Result != lessons.Missed {
			return askForCard(v)
		}
		line := solver.Follow(k.Game.Meant(v.Played.Last().Action.Move))
		n := narrate.New(e.Position, scene.Viewer{Unmarked: true})
		v.Note = k.tell(line, n.Name(1-k.me))
		if v.Result == lessons.Missed {
			v.Note = "Not quite. " + v.Note
		} else {
			v.Grid = k.ending(line, n)
		}
		return v
	}
}

// tell is a line of play and what it comes to.
func (k *knowledge) tell(line search.Line, other string) string {
	var laid, placed []string
	alone := false
	for i, action := range line.Moves {
		who, blocked, verbs := other+" ", "you are blocked", map[engine.Verb]string{"end": "ends", "pass": "passes"}
		if action.By == k.me {
			who, blocked, verbs = "you ", other+" is blocked", nil
		}
		// Two moves running mean that the other was skipped.
		again := i > 0 && line.Moves[i-1].By == action.By
		if again && alone {
			who = ""
		} else if again {
			placed, alone = append(placed, blocked), true
		}
		switch m := action.Move.(type) {
		case smallplot.Card:
			laid = append(laid, text.Squeeze(fmt.Sprint(who, m.Face, " ", m.Cell)))
		case smallplot.Token:
			placed = append(placed, who+m.Cell.String())
		default:
			placed = append(placed, who+cmp.Or(verbs[m.Verb()], string(m.Verb())))
		}
	}
	told := "Best play: " + strings.Join(placed, ", ") + ". "
	if laid != nil {
		told = "Cards: " + strings.Join(laid, ", ") + ". Tokens: " + strings.Join(placed, ", ") + ". "
	}
	switch {
	case line.Outcome == search.Ruin:
		return told + "The next round has no room: you both lose."
	case k.Aim == search.Force:
		return told + other + " gets " + rulebook.Points(-line.Outcome) + "."
	case k.Aim == search.Both:
		return told + "The lower score is " + rulebook.Points(line.Outcome) + "."
	}
	return told + "That leaves you " + rulebook.Points(line.Outcome) + "."
}

// ending is the grid as a line leaves it, with the tokens still down.
func (k *knowledge) ending(line search.Line, n *narrate.Narrator) *scene.Grid {
	shown := n.GridNow()
	for _, action := range line.Moves {
		switch m := action.Move.(type) {
		case smallplot.Card:
			*shown.At(m.Cell) = scene.Cell{Piece: scene.FaceDown, Words: "card"}
		case smallplot.Token:
			*shown.At(m.Cell) = voice{n}.claimed(action.By)
		}
	}
	k.label(shown, line.Cards)
	return shown
}

// switches counts the other's possible secret cards that would make one switch, and says to what.
func switches(secret cards.Card, ace smallplot.Ace) (count int, to cards.Suit) {
	for _, other := range slices.DeleteFunc(cards.Deck(), func(c cards.Card) bool { return c == secret }) {
		s := smallplot.SettleSwitch([2]cards.Card{secret, other}, ace)
		if s.Seat == 0 {
			count, to = count+1, s.Suits[0]
		}
	}
	return count, to
}

// expectNewSuit asks which suit the secret card that has been shown may switch to, if any.
func expectNewSuit(e *lessons.Exercise, g *smallplot.Game) {
	count, to := switches(g.Shown(e.Subject()), g.Options().Ace)
	e.Answer = "none"
	odds := "No card that the other may hold makes it switch."
	if count > 0 {
		e.Answer = to.String()
		odds = fmt.Sprintf("Of the %d cards that the other may hold, %d turn it into %v.", cards.DeckSize-1, count, to)
	}
	verdictOn := func(suit cards.Suit) lessons.Verdict {
		if suit != to {
			return e.NotQuite()
		}
		return lessons.Verdict{Result: lessons.Right, Note: odds}
	}
	for _, suit := range cards.Suits() {
		e.Offer(suitChoice(suit), func() lessons.Verdict { return verdictOn(suit) })
	}
	e.Offer(scene.Word(scene.Answer, "none", "", nil), func() lessons.Verdict { return verdictOn(0) })
	e.Judge = func(reply string) lessons.Verdict {
		suit := readSuit(reply)
		_, none := lessons.ReadPlayers(reply, nil)
		if suit == 0 && !none {
			return lessons.Verdict{Note: "Answer with a suit, or none."}
		}
		return verdictOn(suit)
	}
}
