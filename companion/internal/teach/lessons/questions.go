package lessons

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// The goals that are met by saying what a step's own moves lead to.
const (
	isLegal     goalKind = "legal"
	isOver      goalKind = "over"
	whoseTurn   goalKind = "turn"
	whoWins     goalKind = "winners"
	whoHides    goalKind = "hider"
	chipsHeld   goalKind = "chips" // of the player named
	squaresGone goalKind = "gone"
	whoSwitches goalKind = "switch"
	pileScore   goalKind = "score"     // of the player named
	pileSize    goalKind = "collected" // of the player named
	handSize    goalKind = "hand"
	cardsLeft   goalKind = "cards"
	emptyCells  goalKind = "empty"
)

// poseQuestion reads the right answer off the game.
func (e *exercise) poseQuestion() error {
	if e.goal.of != "" && e.subject() == engine.Anyone {
		return fmt.Errorf("%s is not playing", e.goal.of)
	}
	switch game := e.sequel.Game(); e.goal.kind {
	case isLegal:
		e.expectYes(e.sequel.refusal == nil)
	case isOver:
		e.expectYes(game.Status() == engine.Finished)
	case whoseTurn:
		e.expectPlayers(game.Turn())
	case whoWins:
		e.expectPlayers(game.Winners()...)
	default:
		switch g := game.(type) {
		case *secretsquare.Game:
			e.poseSquareQuestion(g)
		case *smallplot.Game:
			e.posePlotQuestion(g)
		}
	}
	if e.judge == nil {
		return fmt.Errorf("this game has no goal %q", e.goal.kind)
	}
	return nil
}

func (e *exercise) poseSquareQuestion(g *secretsquare.Game) {
	switch e.goal.kind {
	case whoHides:
		e.expectPlayers(g.Hider())
	case chipsHeld:
		e.expectNumber(g.Chips(e.subject()))
	case squaresGone:
		e.expectGone(g)
	}
}

func (e *exercise) posePlotQuestion(g *smallplot.Game) {
	switch side := g.Options().Board; e.goal.kind {
	case whoSwitches:
		s, _ := g.Switch()
		e.expectSwitch(s)
	case pileScore:
		score, _ := g.Score(e.subject())
		e.expectNumber(score.Points)
	case pileSize:
		e.expectNumber(g.Collected(e.subject()))
	case handSize:
		e.expectNumber(g.HandSize(g.Round()))
	case cardsLeft:
		e.expectNumber(g.Cards().Len())
	case emptyCells:
		e.expectNumber(side*side - g.Cards().Len())
	}
}

// subject is the player that the goal names, or Anyone.
func (e *exercise) subject() engine.Seat {
	return engine.Seat(slices.Index(e.position.Players(), e.goal.of))
}

// settle is the verdict on a reply that could be read. Where the step's own move
// is refused, the referee explains, whichever way the learner answered.
func (e *exercise) settle(correct bool) verdict {
	v := verdict{outcome: right, played: e.sequel}
	if !correct {
		v = e.notQuite()
	}
	switch {
	case e.sequel.refusal != nil:
		reason, lead := refusedBy(e.position, e.sequel.refusal, false), "Not quite. "
		if correct {
			lead = "That is not allowed. "
		}
		v.note, v.rule = lead+reason.note, reason.rule
	case correct && e.goal.kind == isLegal:
		v.note = "That is allowed."
	}
	return v
}

func (e *exercise) expectYes(want bool) {
	if e.answer = "no"; want {
		e.answer = "yes"
	}
	e.judge = func(reply string) verdict {
		if yes, ok := readYes(reply); ok {
			return e.settle(yes == want)
		}
		return verdict{note: "Answer yes or no."}
	}
}

func (e *exercise) expectNumber(want int) {
	e.answer = strconv.Itoa(want)
	e.judge = func(reply string) verdict {
		if n, ok := readNumber(reply); ok {
			return e.settle(n == want)
		}
		return verdict{note: "Answer with one number."}
	}
}

func (e *exercise) expectPlayers(want ...engine.Seat) {
	players := e.position.Players()
	e.answer = writePlayers(want, players)
	e.judge = func(reply string) verdict {
		if seats, ok := readPlayers(reply, players); ok {
			return e.settle(slices.Equal(seats, want))
		}
		return verdict{note: "Answer with a name, such as " + players[0] + "."}
	}
}

func (e *exercise) expectSwitch(s smallplot.Switch) {
	players := e.position.Players()
	var want []engine.Seat
	if e.answer = writePlayers(nil, players); s.Seat != engine.Anyone {
		want, e.answer = []engine.Seat{s.Seat}, players[s.Seat]+" "+s.Suits[s.Seat].String()
	}
	e.judge = func(reply string) verdict {
		seats, named := readPlayers(reply, players)
		switch suit := readSuit(reply); {
		case !named && suit == 0:
			return verdict{note: "Answer with a name and a suit, or nobody."}
		case named && !slices.Equal(seats, want):
			return e.settle(false)
		case want == nil:
			return e.settle(named)
		case suit == 0:
			return verdict{note: "Yes, " + players[s.Seat] + ". To which suit?"}
		default:
			return e.settle(suit == s.Suits[s.Seat])
		}
	}
}

func (e *exercise) expectGone(after *secretsquare.Game) {
	before := e.position.Game().(*secretsquare.Game)
	want := before.Squares().Minus(after.Squares())
	e.answer = cmp.Or(notation.Names(pictureNames(before, want)), "none")
	e.judge = func(reply string) verdict {
		gone, err := readSquares(reply, before)
		if err != nil {
			return refusedBy(e.position, err, false)
		}
		switch extra := gone.Minus(want); {
		case !extra.Empty():
			return verdict{outcome: missed, note: "Not quite. The " + pictureNames(before, extra)[0] + " fits the answer, so it stays."}
		case gone != want:
			return verdict{outcome: missed, note: fmt.Sprintf("Not quite. You have %d of the %d that go. Name them all on one line.", gone.Len(), want.Len())}
		}
		return e.settle(true)
	}
}
