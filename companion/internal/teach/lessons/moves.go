package lessons

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// The goals that are met by making a move.
const (
	anyMove    goalKind = "move" // of the verb named
	giveHint   goalKind = "give-hint"
	request    goalKind = "request"
	block      goalKind = "block"
	staySafe   goalKind = "stay-safe" // a move that does not lose the game
	askAllowed goalKind = "ask"
	findSquare goalKind = "find"
)

func (g goal) wantsMove() bool {
	return slices.Contains([]goalKind{anyMove, giveHint, request, block, staySafe, askAllowed, findSquare}, g.kind)
}

// poseMove finds a right answer by trying moves, so a step that has none can't be set.
func (e *exercise) poseMove() error {
	e.judge = e.judgeMove
	for _, line := range e.candidates() {
		if e.judge(line).outcome == right {
			e.answer = line
			return nil
		}
	}
	return fmt.Errorf("no move meets the goal %q", e.goal.kind)
}

func (e *exercise) candidates() []string {
	if g, ok := e.position.Game().(*secretsquare.Game); ok {
		return slices.Concat(plainQuestions(), pictureNames(g, g.Squares()), []string{notation.Move(secretsquare.Restart{})})
	}
	var lines []string
	for _, move := range e.position.Game().Legal() {
		lines = append(lines, notation.Move(move))
		switch m := move.(type) {
		case smallplot.Card:
			m.Hint.Suit = cards.Hearts
			lines = append(lines, notation.Move(m))
		case smallplot.Token:
			m.Request = smallplot.AskStop
			lines = append(lines, notation.Move(m))
		}
	}
	return lines
}

func (e *exercise) judgeMove(reply string) verdict {
	try := e.copy()
	try.play(e.withVerb(reply))
	_, unknown := errors.AsType[*notation.UnknownError](try.refusal)
	plot := e.position.Header.Game == notation.SmallPlot
	switch {
	case errors.Is(try.refusal, errNoAnswer) && e.goal.kind == askAllowed:
		return verdict{outcome: right, note: "That is allowed. I can't tell its answer, but a real Hider could."}
	case errors.Is(try.refusal, errNoAnswer):
		return e.notQuite()
	case unknown:
		return verdict{note: fmt.Sprintf("I can't read %q as a move. %s", text.Clip(reply, 30), e.hint)}
	case try.refusal != nil:
		return refusedBy(e.position, try.refusal, plot)
	case try.Last().SetAside != "":
		return verdict{note: text.Sentence(errOneMove.Error())}
	case !e.met(try.Last().Action.Move, try.Game()):
		return e.notQuite()
	}
	return verdict{outcome: right, played: try}
}

// withVerb lets a square alone stand for hiding the chip there, where that is
// the task. At the table it would be a guess.
func (e *exercise) withVerb(reply string) string {
	g, ok := e.position.Game().(*secretsquare.Game)
	if !ok || e.goal.kind != anyMove || !strings.HasSuffix(e.goal.of, string(secretsquare.Hide{}.Verb())) {
		return reply
	}
	first, _, _ := strings.Cut(text.Fold(reply), " ")
	if slices.Contains(notation.Verbs(notation.SecretSquare), strings.TrimRight(first, ".!")) || question.Spoken(reply) {
		return reply
	}
	if cells, err := notation.ParseCells(reply, notation.LayoutOf(g)); err == nil && len(cells) == 1 {
		reply = cells[0].String()
	}
	return e.goal.of + " " + reply
}

// met tests a legal move, and the game that it led to, against the goal.
func (e *exercise) met(move engine.Move, after engine.Game) bool {
	if e.goal.kind == anyMove {
		return move.Verb() == engine.Verb(e.goal.of)
	}
	if before, ok := e.position.Game().(*smallplot.Game); ok {
		switch e.goal.kind {
		case block:
			return after.(*smallplot.Game).Blocked(1 - before.Turn())
		case staySafe:
			return !before.Fatal(move)
		}
	}
	switch m := move.(type) {
	case smallplot.Card:
		return e.goal.kind == giveHint && m.Hint != smallplot.Hint{}
	case smallplot.Token:
		return e.goal.kind == request && m.Request != ""
	case secretsquare.Ask:
		return e.goal.kind == askAllowed && m.Text != ""
	case secretsquare.Guess:
		return e.goal.kind == askAllowed || e.goal.kind == findSquare && m.Yes
	}
	return false
}
