package secretsquare

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/rulebook"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

//go:embed courses/secret-square.txt
var course string

// Courses is the game's lessons.
func (d Definition) Courses() []*lessons.Course {
	tutorIn := func(l language.Language) lessons.Tutor { return tutor{l} }
	return []*lessons.Course{{Name: lessons.Name(d.Name()), Game: d, Source: course, Tutor: tutor{}, TutorIn: tutorIn}}
}

// The goals of this game's steps. The first two are met by making a move.
const (
	askAllowed  lessons.GoalKind = "ask"
	findSquare  lessons.GoalKind = "find"
	whoHides    lessons.GoalKind = "hider"
	chipsHeld   lessons.GoalKind = "chips" // of the player named
	squaresGone lessons.GoalKind = "gone"
)

// tutor implements lessons.Tutor.
type tutor struct{ language language.Language }

func written(move engine.Move) string { return Definition{}.FormatMove(move) }

func (t tutor) Book() lookup.Book { return rulebook.Usual(t.language) }

func (t tutor) Parse(m *match.Match, line string) ([]notation.Statement, error) {
	words := interpreter{t.language, setOf(m)}
	restart := written(secretsquare.Restart{})
	_, restarts := words.Meant(line, "restart", "restart the round")
	if restarts && t.language != language.English {
		line = restart
	}
	return parse(m, words.inEnglish(m.Game().(*secretsquare.Game), line), true)
}

// Respond does the Hider's part: it answers a question that came without an answer,
// and takes away the squares that the answer rules out.
func (tutor) Respond(m *match.Match, draft notation.Draft) (notation.Draft, error) {
	draft, err := draft.Resolve(m.Game())
	if err != nil {
		return draft, err
	}
	draft.Move, err = interpreter{}.asHider(m, draft.Move, draft.Unanswered)
	return notation.DraftOf(draft.Action()), err
}

func (tutor) Describe(n *narrate.Narrator) string {
	g := voice{n}.game()
	switch move := n.Match.Last().Action.Move.(type) {
	case secretsquare.Ask:
		return interpreterFor(n).question(g, move.Text)
	case secretsquare.Guess:
		return interpreterFor(n).the(n.Match.Last().Before().State().(*secretsquare.Game).Picture(move.Cell)).String()
	case secretsquare.Hide, secretsquare.Rehide:
		secret, _ := g.Secret()
		return interpreterFor(n).the(g.Picture(secret)).String()
	}
	return n.T("restart the round")
}

func (tutor) Pose(e *lessons.Exercise) {
	g := e.Sequel.Game().(*secretsquare.Game)
	switch e.Goal.Kind {
	case lessons.AnyMove, askAllowed, findSquare:
		expectMove(e, e.Position.Game().(*secretsquare.Game))
	case whoHides:
		e.ExpectPlayers(g.Hider())
	case chipsHeld:
		e.ExpectChips(g.Chips(e.Subject()))
	case squaresGone:
		expectGone(e, g)
	}
}

func expectMove(e *lessons.Exercise, g *secretsquare.Game) {
	candidates := slices.Concat(plainQuestions(), pictureNames(g, g.Squares()), []string{written(secretsquare.Restart{})})
	offerMove := func(choice scene.Choice, move engine.Move) {
		e.Offer(choice, func() lessons.Verdict { return e.JudgeMove(move) })
	}
	for i, card := range deck[:fewHints] {
		choice := card.choice()
		choice.Label = e.Language.Text(choice.Label)
		choice.Key = scene.Key(strconv.Itoa(i + 1))
		if e.Goal.Kind == askAllowed {
			offerMove(choice, secretsquare.Ask{Text: card.question})
		}
	}
	if engine.Verb(e.Goal.Of) == (secretsquare.Restart{}).Verb() {
		offerMove(scene.Word(scene.Answer, "restart", scene.AgainIcon, nil), secretsquare.Restart{})
	}
	e.MoveOn = func(place grid.Cell) engine.Move { return moveOn(e.Goal, place) }
	e.ExpectMove(candidates, false, func(move engine.Move, _ engine.Game) bool {
		ask, _ := move.(secretsquare.Ask)
		guess, isGuess := move.(secretsquare.Guess)
		return e.Goal.Kind == askAllowed && (isGuess || ask.Text != "") || e.Goal.Kind == findSquare && guess.Yes
	})
	asMove := e.Judge
	e.Judge = func(reply string) lessons.Verdict { return asMove(withVerb(e, g, reply)) }
	e.Reword = func(verdict lessons.Verdict) lessons.Verdict {
		refusal := verdict.Played.Refusal
		switch {
		case !errors.Is(refusal, errNotUnderstood) && !errors.Is(refusal, errDepends):
			return verdict
		case e.Goal.Kind == askAllowed:
			return lessons.Verdict{
				Result: lessons.Right,
				Note:   e.Language.T("That is allowed. I can't tell its answer, but a real Hider could."),
			}
		}
		return e.NotQuite()
	}
}

// moveOn is what a tap on a square means: hiding the chip there, where that is the task, and otherwise a guess.
func moveOn(goal lessons.Goal, place grid.Cell) engine.Move {
	switch engine.Verb(goal.Of) {
	case secretsquare.Hide{}.Verb():
		return secretsquare.Hide{Cell: place}
	case secretsquare.Rehide{}.Verb():
		return secretsquare.Rehide{Cell: place, Told: true}
	}
	return secretsquare.Guess{Cell: place}
}

// withVerb lets a square alone stand for hiding the chip there, where that is
// the task. At the table it would be a guess.
func withVerb(e *lessons.Exercise, g *secretsquare.Game, reply string) string {
	words := notation.Lex(reply)
	hiding := strings.HasSuffix(e.Goal.Of, string(secretsquare.Hide{}.Verb()))
	if !hiding || slices.Contains(e.Position.Parser().Verbs(), words.Word(0)) || question.Spoken(reply) {
		return reply
	}
	cells, err := interpreter{Language: e.Language}.layout(g).Cells(words)
	if err == nil && len(cells) == 1 {
		reply = cells[0].String()
	}
	return e.Goal.Of + " " + reply
}

func expectGone(e *lessons.Exercise, after *secretsquare.Game) {
	before := e.Position.Game().(*secretsquare.Game)
	want := before.Squares().Minus(after.Squares())
	words := interpreter{Language: e.Language}
	e.Markable = before.Squares()
	e.Answer = cmp.Or(notation.Names(pictureNames(before, want)), "none")
	e.InWords = words.names(pictureNames(before, want))
	e.JudgeSquares = func(gone grid.Set) lessons.Verdict {
		extra := gone.Minus(want)
		switch {
		case !extra.Empty():
			return lessons.Verdict{
				Result: lessons.Missed,
				Note:   e.Language.T("Not quite. The %s fits the answer, so it stays.", words.name(pictureNames(before, extra)[0])),
			}
		case gone != want:
			return lessons.Verdict{
				Result: lessons.Missed,
				Note:   e.Language.T("Not quite. You have %d of the %d that go. Give them all at once.", gone.Len(), want.Len()),
			}
		}
		verdict := e.Settle(true)
		verdict.After = narrate.New(e.Sequel.Match, scene.Viewer{Language: e.Language}).GridNow()
		return verdict
	}
	e.Judge = func(reply string) lessons.Verdict {
		gone, err := readSquares(reply, before, words)
		if err != nil {
			return e.RefusedBy(err, false)
		}
		return e.JudgeSquares(gone)
	}
}

// readSquares reads the squares to take away, and has the referee check that
// they are on the table and are not all that is left.
func readSquares(reply string, g *secretsquare.Game, words interpreter) (grid.Set, error) {
	first, rest, _ := strings.Cut(text.Fold(reply), " ")
	mode := syntax.ListModeOf(first)
	if mode == "" {
		mode, rest = secretsquare.Remove, reply
	}
	cells, err := notation.ParseCells(rest, words.layout(g))
	if err != nil {
		return grid.Set{}, err
	}
	after := g.Clone().(*secretsquare.Game)
	_, err = after.Apply(engine.Action{
		By: engine.Anyone, Move: secretsquare.Ask{List: secretsquare.List{Mode: mode, Cells: cells}},
	})
	return g.Squares().Minus(after.Squares()), err
}

func pictureNames(g *secretsquare.Game, cells grid.Set) []string {
	var names []string
	for cell := range cells.All() {
		names = append(names, g.Picture(cell))
	}
	return names
}

func (tutor) Figure(_ *lessons.Exercise, n *narrate.Narrator) (said scene.Script) {
	var held []string
	g := voice{n}.game()
	for _, seat := range g.Seated() {
		name := n.Name(seat)
		if seat == g.Hider() {
			name += " (" + n.T("Hider") + ")"
		}
		held = append(held, fmt.Sprintf("%s %d", name, g.Chips(seat)))
	}
	said.Restate(scene.Message{Text: n.T("Chips: %s", strings.Join(held, ", "))})
	return said
}

func (tutor) Tell(e *lessons.Exercise, n *narrate.Narrator, events []engine.Event) (said scene.Script) {
	g := voice{n}.game()
	for _, event := range events {
		switch event := event.(type) {
		case secretsquare.Hidden:
			secret, _ := g.Secret()
			said.Say(n.T("The chip is under %s. Shh, don't tell!", interpreterFor(n).the(g.Picture(secret))))
			return said
		case secretsquare.Answered:
			if e.Goal.Kind == askAllowed {
				said.Say(n.T("%s says %s. These pictures are left:", n.Name(g.Hider()), interpreterFor(n).answer(event.Yes)))
				said.Draw(n.GridNow())
				return said
			}
		}
	}
	return n.Consequences(slices.DeleteFunc(slices.Clone(events), func(event engine.Event) bool {
		return !bearsOn(e.Goal.Kind, event)
	}), g)
}

// bearsOn keeps a child's feedback to the one idea of the step.
func bearsOn(goal lessons.GoalKind, event engine.Event) bool {
	switch event := event.(type) {
	case secretsquare.Paid:
		return goal == chipsHeld || goal == lessons.IsOver
	case secretsquare.Answered:
		return goal == squaresGone
	case secretsquare.TurnTaken:
		return goal == lessons.WhoseTurn
	case secretsquare.RoundBegan:
		return event.Restarted || goal == whoHides
	case secretsquare.SquareFound:
		return goal != whoHides
	}
	return true
}
