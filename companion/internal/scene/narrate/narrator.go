// Package narrate puts any game into words and scenes: what happened, what to do
// with one's hands, how things stand and who won. Each game lends it a Voice.
package narrate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// Speaker is a game that can be told of.
type Speaker interface {
	// Voice is the game's part in telling of the narrator's match.
	Voice(*Narrator) Voice
}

// Voice is one game's own sentences and scenes.
type Voice interface {
	// SetOut is the steps for laying out a new game.
	SetOut() scene.Script
	// SetOutAgain is all that a table needs to hear before a rematch.
	SetOutAgain() string
	// Echo tells of a move in plain words and, in detail, as it was read. after is the game
	// as the move left it. hints says whether the move's hint may be repeated.
	Echo(step *match.Step, after engine.Game, hints bool) scene.Message
	// Sentence is what an event asks of the table, or "" if the move says it all.
	// One that should start a line of its own begins with a newline.
	Sentence(event engine.Event, after engine.Game) string
	// Unasked says what has just come about by itself, for why, or is "" for another event.
	Unasked(engine.Event) string
	// Position is a state that the first so many moves led to: whose move, or the result.
	Position(game engine.Game, moves int) scene.Scene
	// Grid is just the grid of such a state.
	Grid(game engine.Game, moves int) *scene.Grid
	// Choices says what is legal now, in one sentence. broken is the rule that a
	// move has just been refused by, if any.
	Choices(broken engine.RuleID) string
	// Reword puts a refusal, which comes in English, into the table's language.
	Reword(refusal string) string
	// Cells is the cells that a move was made on, or took away.
	Cells(*match.Step) grid.Set
	// Moment is what to stop for after a move, or nil. The match is as the move left it.
	Moment(events []engine.Event, before engine.Game) *scene.Moment
	// Chores is what to move so that a table that stood as from matches the game now.
	// passed is what was undone or redone in between.
	Chores(from engine.Game, passed []match.Entry) []string
	// Cues lists the rules that bear on a state, the most pressing first.
	Cues(engine.Game) []engine.RuleID
	// Book is the rules, with this game's own numbers.
	Book() lookup.Book
}

// Narrator tells of one match.
type Narrator struct {
	Voice Voice
	Match *match.Match
	View  scene.Viewer
	// Opening is a first move that nobody typed, if there is one. It is no decision
	// of the table's, so it is not listed as an override, and undo leaves it alone.
	Opening *match.Step
}

// New makes a narrator for a match.
func New(m *match.Match, view scene.Viewer) *Narrator {
	view.Language = view.Language.For(m.Rules)
	n := &Narrator{Match: m, View: view}
	n.Voice = m.Rules.(Speaker).Voice(n)
	return n
}

// Name is what a player is called now.
func (n *Narrator) Name(seat engine.Seat) string { return n.Match.Players()[seat] }

// Token is a player's tokens, in a game for two that has them. They go by the order of the
// names and not of the seats, so that nobody has to change colour when the other starts.
func (n *Narrator) Token(seat engine.Seat) scene.Token {
	names := n.Match.Header.Players
	if text.Caseless(names[seat]) < text.Caseless(names[1-seat]) {
		return scene.RedDisc
	}
	return scene.BlueTriangle
}

// Title is the game, its rule set and its players.
func (n *Narrator) Title() string { return n.GameTitle() + ": " + n.And(n.Match.Seated()) }

// GameTitle is the game and its rule set.
func (n *Narrator) GameTitle() string {
	title := n.Match.Rules.Title()
	rules := n.Match.Header.Options.Value(notation.KeyRules)
	if rules != "" {
		title += ", " + rules + " rules"
	}
	house := n.Match.Header.Options.Value(notation.KeyHouse)
	if house != "" {
		title += " (house: " + house + ")"
	}
	return title
}

// Now is the position as it is now.
func (n *Narrator) Now() scene.Scene { return n.Voice.Position(n.Match.Game(), n.Match.Last().N) }

// Recent is the last few of the moves up to a step.
func (n *Narrator) Recent(step *match.Step) (moves scene.Script) {
	const few = 6
	for ; step.N > 0 && step != n.Opening && len(moves) < few; step = step.Before() {
		moves.Add(n.echo(step, step.State()))
	}
	slices.Reverse(moves)
	return moves
}

// echo tells of a move. Its hint is shown once, since forgetting is the point.
func (n *Narrator) echo(step *match.Step, after engine.Game) scene.Message {
	return n.Voice.Echo(step, after, n.View.Hints || step == n.Match.Last())
}

// GridNow is the grid as it is now.
func (n *Narrator) GridNow() *scene.Grid { return n.Voice.Grid(n.Match.Game(), n.Match.Last().N) }

// Move repeats a move as it was read, and says what follows from it.
func (n *Narrator) Move(step *match.Step, events []engine.Event, after engine.Game) (said scene.Script) {
	echo := n.echo(step, after)
	said.Restate(scene.Message{Text: strconv.Itoa(step.N) + ". " + cmp.Or(echo.Detailed, echo.Text)})
	return append(said, n.Consequences(events, after)...)
}

// Consequences says what a move's events ask of the table.
func (n *Narrator) Consequences(events []engine.Event, after engine.Game) (said scene.Script) {
	var sentences []string
	for _, event := range events {
		if override, ok := event.(engine.Overridden); ok {
			detailed := n.T("Override: the table sets aside [%s].", string(override.SetAside))
			said.Add(scene.Message{Text: n.T("The table lets it stand."), Detailed: detailed})
		} else if sentence := n.Voice.Sentence(event, after); sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	if sentences != nil {
		said.Say(strings.ReplaceAll(strings.TrimPrefix(strings.Join(sentences, " "), "\n"), " \n", "\n"))
	}
	return said
}

// Difference is the chores that undo, redo, a correction or a restart leaves, in a sentence.
func (n *Narrator) Difference(from engine.Game, passed ...match.Entry) string {
	todo := n.Voice.Chores(from, passed)
	if todo != nil {
		return strings.Join(todo, "; ") + "."
	}
	return n.T("nothing moves.")
}

// Legal says what can be done now.
func (n *Narrator) Legal() string {
	if n.Match.Game().Status() == engine.Finished {
		return n.T("The game is over. undo takes back the last move.")
	}
	return n.Voice.Choices("")
}

// Reason says why a line was refused, and by which rule, if one was broken.
func (n *Narrator) Reason(err error) (string, engine.RuleID) {
	message := text.Sentence(n.Explain(err))
	if refusal, broken := errors.AsType[*engine.RuleError](err); broken {
		return message, refusal.Rule
	}
	return message, ""
}

// Refusal is Reason and, if a rule was broken, what is legal.
func (n *Narrator) Refusal(err error) scene.Message {
	reason, rule := n.Reason(err)
	m := scene.Message{Tone: scene.Refused, Alert: true, Text: reason}
	instead := ""
	switch _, conflict := errors.AsType[*match.Conflict](err); {
	case rule == "":
		return m
	case conflict:
		instead = n.T(`Corrections on one line, with ";" between, are judged together.`)
	case rule == engine.GameOver:
		instead = n.T("undo takes back the last move.")
	default:
		instead = n.Voice.Choices(rule)
	}
	m.Detailed = reason + " [" + string(rule) + "]\n  " + instead
	if instead != n.Legal() { // which the scene shows
		m.Text += "\n  " + instead
	}
	return m
}

// Log lists some moves with their numbers.
func (n *Narrator) Log(steps []*match.Step) (said scene.Script) {
	if len(steps) == 0 {
		said.Say(n.T("No moves yet."))
	}
	for _, step := range steps {
		line := fmt.Sprintf("%3d. %s", step.N, n.Match.PublicText(step, n.View.Hints))
		plain := fmt.Sprintf("%d. %s", step.N, n.Voice.Echo(step, step.State(), n.View.Hints).Text)
		if step.SetAside != "" {
			line += " (override of " + string(step.SetAside) + ")"
			plain += " " + n.T("The table let it stand.")
		}
		said.Add(scene.Message{Text: plain, Detailed: n.Notation(line)})
	}
	return said
}

// Verdict ends a result with what decided it and what the table overrode.
func (n *Narrator) Verdict(game engine.Game) (said scene.Script) {
	for _, ruling := range game.Rulings() {
		for _, rule := range engine.Rules(game.Scope()) {
			if slices.Contains(rule.Rulings, ruling) {
				said.Cite(scene.Normal, n.T("Our ruling decided this: %s", n.View.Language.Text(string(ruling))), rule.ID)
			}
		}
	}
	return append(said, n.Overrides()...)
}

// Overrides lists the rules that the table set aside, if any.
func (n *Narrator) Overrides() (said scene.Script) {
	var listed []string
	for _, step := range n.Match.Overrides() {
		if step != n.Opening {
			listed = append(listed, n.T("move %d, %s [%s]", step.N, step.Action.Move.Verb(), step.SetAside))
		}
	}
	if listed != nil {
		said.Add(scene.Message{
			Text:     n.T("The table set a rule aside %s.", n.Count(len(listed), "time")),
			Detailed: n.T("Overrides by the table: %s.", strings.Join(listed, "; ")),
		})
	}
	return said
}

// Marker is the step of setting out that makes a1 the same cell for everyone.
func (n *Narrator) Marker() scene.Message {
	step := n.T("Put a marker beside the top left cell: that is a1 for everyone.")
	flip := n.T("From the far side, view flip turns the drawing round.")
	return scene.Message{Item: true, Text: step, Detailed: step + " " + flip}
}

// List collects the items that apply.
type List[T ~string] []T

// When adds items if they apply.
func (l *List[T]) When(applies bool, items ...T) {
	if applies {
		*l = append(*l, items...)
	}
}
