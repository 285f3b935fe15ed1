// Package narrate puts a game into words and pictures: what happened, what to do
// with one's hands, how things stand and who won.
package narrate

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// View is how the table wants the game shown.
type View struct {
	Flipped bool // from the far side
	Words   bool // the grid in words
	Hints   bool // hints stay on the grid and in the log
	// Unmarked leaves the legal cells unmarked, where that would give an answer away.
	Unmarked bool
}

// Narrator tells of one match.
type Narrator struct {
	Out   *prompts.Console
	Match *match.Match
	View  View
	// Opening is a first move that nobody typed, if there is one. It is no decision
	// of the table's, so it is not listed as an override, and undo leaves it alone.
	Opening *match.Step
}

func (n *Narrator) name(seat engine.Seat) string { return n.Match.Players()[seat] }

func (n *Narrator) say(s string) { n.Out.Say(prompts.Normal, s) }

// Title is the game, its rule set and its players.
func (n *Narrator) Title() string {
	title := n.Match.Header.Game.Title()
	if g, ok := n.Match.Game().(*smallplot.Game); ok {
		title += ", " + string(g.Options().Rules) + " rules"
	}
	return title + ": " + text.And(n.Match.Players())
}

// Move repeats a move as it was read, and says what follows from it. after is
// the game as the move left it.
func (n *Narrator) Move(step *match.Step, events []engine.Event, after engine.Game) {
	echo := step.Veiled(n.Match.Players(), true)
	if g, ok := after.(*secretsquare.Game); ok {
		echo = n.squareEcho(step, g)
	}
	n.say(strconv.Itoa(step.N) + ". " + echo)
	n.Consequences(events, after)
}

// Consequences says what a move's events ask of the table.
func (n *Narrator) Consequences(events []engine.Event, after engine.Game) {
	var sentences []string
	for _, event := range events {
		if sentence := n.Sentence(event, after); sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	if sentences != nil {
		n.say(strings.ReplaceAll(strings.TrimPrefix(strings.Join(sentences, " "), "\n"), " \n", "\n"))
	}
}

// Sentence is what an event asks of the table, or "" if the move says it all.
// One that should start a line of its own begins with a newline.
func (n *Narrator) Sentence(event engine.Event, after engine.Game) string {
	if override, ok := event.(engine.Overridden); ok {
		return "Override: the table sets aside [" + string(override.SetAside) + "]."
	}
	if g, ok := after.(*smallplot.Game); ok {
		return n.plotSentence(event, g)
	}
	return n.squareSentence(event, after.(*secretsquare.Game))
}

// Position shows how the match stands: the grid and whose move it is, or the result.
func (n *Narrator) Position() { n.PositionAt(n.Match.Game(), n.Match.Last().N) }

// PositionAt is Position for the state that the first so many moves led to.
func (n *Narrator) PositionAt(game engine.Game, moves int) {
	n.say("")
	switch g := game.(type) {
	case *smallplot.Game:
		n.plotPosition(g, moves)
	case *secretsquare.Game:
		n.squarePosition(g)
	}
}

// Grid shows just the grid as it is now, drawn or in words.
func (n *Narrator) Grid() { n.draw(n.Board()) }

// GridAt is Grid for the state that the first so many moves led to.
func (n *Narrator) GridAt(game engine.Game, moves int) {
	if g, ok := game.(*secretsquare.Game); !ok || g.Options().Track == secretsquare.TrackSquares {
		n.draw(n.boardAt(game, moves))
	}
}

// Board is the grid as it is now.
func (n *Narrator) Board() prompts.Board { return n.boardAt(n.Match.Game(), n.Match.Last().N) }

func (n *Narrator) boardAt(game engine.Game, moves int) prompts.Board {
	if g, ok := game.(*smallplot.Game); ok {
		return n.plotBoard(g, moves)
	}
	return n.squareBoard(game.(*secretsquare.Game))
}

func (n *Narrator) draw(b prompts.Board) {
	if n.View.Words {
		n.Out.Describe(b)
	} else {
		n.Out.Draw(b)
	}
}

// Choices says what is legal now, in one sentence.
func (n *Narrator) Choices() string {
	if n.Match.Game().Status() == engine.Finished {
		return "The game is over. undo takes back the last move."
	}
	if g, ok := n.Match.Game().(*smallplot.Game); ok {
		return n.plotChoices(g)
	}
	return n.squareChoices(n.Match.Game().(*secretsquare.Game))
}

// Refusal says why a line was refused and, if a rule was broken, what is legal.
func (n *Narrator) Refusal(err error) string {
	message := text.Sentence(n.Match.Explain(err))
	refusal, broken := errors.AsType[*engine.RuleError](err)
	if !broken {
		return message
	}
	message += " [" + string(refusal.Rule) + "]"
	if _, ok := errors.AsType[*match.Conflict](err); ok {
		return message + "\n  " + `Corrections on one line, with ";" between, are judged together.`
	}
	if g, ok := n.Match.Game().(*secretsquare.Game); ok && g.Status() == engine.Playing && refusal.Rule == engine.SSGuess {
		return message + "\n  On the table: " + n.squareList(g, g.Squares()) + "."
	}
	if refusal.Rule == engine.GameOver {
		return message + "\n  undo takes back the last move."
	}
	return message + "\n  " + n.Choices()
}

// Log lists the last moves with their numbers.
func (n *Narrator) Log(last int) {
	steps := n.Match.Steps()
	if len(steps) == 0 {
		n.say("No moves yet.")
	}
	for _, step := range steps[max(0, len(steps)-last):] {
		line := fmt.Sprintf("%3d. %s", step.N, step.Veiled(n.Match.Players(), n.View.Hints))
		if step.SetAside != "" {
			line += " (override of " + string(step.SetAside) + ")"
		}
		n.say(line)
	}
}

// Entry names something that undo or redo passed over.
func (n *Narrator) Entry(e match.Entry) string {
	if e.Other != nil {
		return notation.Line(e.Other, e.Players)
	}
	return "move " + strconv.Itoa(e.Step.N) + ", " + e.Step.Veiled(e.Players, n.View.Hints)
}

// verdict ends a result with what decided it and what the table overrode.
func (n *Narrator) verdict(game engine.Game) {
	for _, ruling := range game.Rulings() {
		n.say("Our ruling decided this: " + string(ruling) + " [" + string(ruleOf(ruling, game.Scope())) + "]")
	}
	n.Overrides()
}

// Overrides lists the rules that the table set aside, if any.
func (n *Narrator) Overrides() {
	var listed []string
	for _, step := range n.Match.Overrides() {
		if step != n.Opening {
			listed = append(listed, fmt.Sprintf("move %d, %s [%s]", step.N, step.Action.Move.Verb(), step.SetAside))
		}
	}
	if listed != nil {
		n.say("Overrides by the table: " + strings.Join(listed, "; ") + ".")
	}
}
