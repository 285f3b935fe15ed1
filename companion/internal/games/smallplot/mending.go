package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// mending is the table saying how it really looks: first marking its pieces, then
// answering what they leave open, and last accepting a plan.
type mending struct {
	table repair.Table
	// inquiry is nil while pieces are being marked. After that it has a question or a plan.
	inquiry  *repair.Inquiry
	question *repair.Question
	plan     *repair.Plan
}

// mayMend reports whether there is a real grid for the record to differ from.
func (h *host) mayMend() bool {
	return !h.game().Dealt() && h.Opening == nil && (h.game().Status() != engine.Finished || h.game().Lost())
}

// onBoard reports whether a table could be real: if not, the engine says why.
func (h *host) onBoard(table smallplot.Table) bool {
	return h.Match.Start().(*smallplot.Game).Try(table)
}

func (h *host) beginMending(table repair.Table) {
	h.counting, h.partial, h.mending = nil, nil, &mending{table: table}
}

// mend takes a line while the table is being marked, or asked about.
func (h *host) mend(line string, command *game.Command) (taken bool, err error) {
	m, words := h.mending, notation.Lex(line)
	switch {
	case command != nil && command.Looks:
		return false, nil
	case words.Word(0) == "undo" || words.Word(0) == "cancel":
		h.leaveMending("Nothing has changed.")
	case m.question != nil:
		err = h.answerMending(line)
	case m.plan != nil:
		err = h.decideMending(line)
	case line == "" || words.Word(0) == "done":
		h.inquire()
	default:
		m.table, err = h.marked(m.table, words)
		if err == nil {
			h.Spell(scene.Message{Grid: h.sketch()})
		}
	}
	return true, err
}

func (h *host) leaveMending(why string) {
	h.mending, h.Redraw = nil, true
	h.Say(why)
}

// inquire compares the record with the table as it has been marked.
func (h *host) inquire() {
	h.mending.inquiry = repair.Begin(h.Match, h.mending.table, h.stumbled)
	h.advanceMending()
}

// advanceMending goes on to the inquiry's next question, or to its plan.
func (h *host) advanceMending() {
	m := h.mending
	m.question, m.plan = m.inquiry.Next()
	switch {
	case m.question != nil:
	case m.plan == nil:
		m.inquiry = nil
		h.Say("No game by the rules has that grid and those answers. Nothing has changed. Check the grid once more.")
	case m.plan.Change == nil:
		h.leaveMending("The record already matches the table.")
	default:
		for _, sentence := range h.voice().plan(m.plan) {
			h.Say(sentence)
		}
	}
}

func (h *host) answerMending(line string) error {
	m := h.mending
	for _, answer := range m.question.Answers {
		label := h.voice().answer(m.question.Topic, answer)
		if text.Caseless(line) == text.Caseless(label) || line == answerKey(m.question.Topic, answer) {
			m.inquiry.Answer(m.question.Fact, answer)
			h.advanceMending()
			return nil
		}
	}
	return errors.New("the answer is " + h.voice().answers(m.question))
}

// answerKey is the shortest line that gives an answer.
func answerKey(topic repair.Topic, answer repair.Answer) string {
	switch {
	case topic == repair.Stopped && answer == repair.Yes:
		return "y"
	case topic == repair.Stopped:
		return "n"
	case topic == repair.Turn:
		return strconv.Itoa(int(answer) + 1)
	}
	return strconv.Itoa(int(answer))
}

// decideMending takes a yes or a no to the plan. Enter alone is no yes to losing something.
func (h *host) decideMending(line string) error {
	m, word := h.mending, text.Fold(line)
	harmless := !m.plan.Override && m.plan.Loses == repair.Loss{}
	switch {
	case word == "y" || word == "yes" || word == "" && harmless:
		err := h.quietly(m.plan.Change)
		if err == nil {
			h.Say("The record now matches the table.")
		}
		return err
	case word != "n" && word != "no":
		return errors.New("the answer is yes or no")
	case m.plan.Override:
		h.leaveMending("Nothing has changed.")
	default:
		m.inquiry.Decline()
		h.advanceMending()
	}
	return nil
}

// marked is a table after a line such as "b3 c3", "b3 none" or "b3 Ana". A cell alone
// gains a card or loses it.
func (h *host) marked(table repair.Table, words notation.Words) (repair.Table, error) {
	was, side := table, h.game().Options().Board
	for words.More() {
		var cells grid.Set
		for cell, ok := words.TakeCell(); ok; cell, ok = words.TakeCell() {
			if !cell.On(side) {
				return was, fmt.Errorf("there is no %v on this grid", cell)
			}
			cells = cells.With(cell)
		}
		seat := syntax.TakeOwner(&words, h.Match.Players())
		switch others := table.Cards.Minus(cells); {
		case cells.Empty():
			return was, errors.New("a mark is a cell and what is on it: a card, none, or the name of the token's owner")
		case seat != engine.Anyone || words.Take("card"):
			table.Cards = others.Union(cells)
		case words.Take("none", "empty"):
			table.Cards = others
		default:
			table.Cards = others.Union(cells.Minus(table.Cards))
		}
		if table.Tokens = [2]grid.Set{table.Tokens[0].Minus(cells), table.Tokens[1].Minus(cells)}; seat != engine.Anyone {
			table.Tokens[seat] = table.Tokens[seat].Union(cells)
		}
	}
	return table, nil
}

// sketch is the table as it has been marked. A click moves a cell on, from empty to
// a card, to each player's token and back.
func (h *host) sketch() *scene.Grid {
	table := h.mending.table
	shown, changed := &scene.Grid{Side: h.game().Options().Board}, table.Differences(repair.Of(h.game()))
	for place := range grid.Full(shown.Side).All() {
		cell, next := scene.Cell{Piece: scene.Empty, Last: changed.Has(place)}, "card"
		if table.Cards.Has(place) {
			cell.Piece, cell.Words, next = scene.FaceDown, "card", syntax.Owners[0]
		}
		for seat, after := range []string{syntax.Owners[1], "none"} {
			if table.Tokens[seat].Has(place) {
				cell.Token, cell.Owner, cell.Words, next = true, engine.Seat(seat), h.Name(engine.Seat(seat))+"'s token", after
			}
		}
		if h.mending.inquiry == nil {
			cell.Line = place.String() + " " + next
		}
		shown.Cells = append(shown.Cells, cell)
	}
	return shown
}

func (h *host) pendingMending() scene.Pending {
	m := h.mending
	// The pieces are spelled out so that every mark is a change that other screens hear of.
	pending := scene.Pending{Prompt: "table", SoFar: written(m.table.Move())}
	switch {
	case m.question != nil:
		pending.Question = h.voice().question(m.question.Fact)
	case m.plan != nil && m.plan.Override:
		pending.Question = "Take the table as it is?"
	case m.plan != nil:
		pending.Question = "Is that how the game stands?"
	case h.View.Drawn:
		pending.Question = "Pick each cell that differs, until the grid looks like the table."
	default:
		pending.Question = "Which cell differs, and what is on it: a card, none, or whose token? Or done?"
	}
	return pending
}

func (h *host) offerMending(s *scene.Scene) {
	m := h.mending
	s.Grid, s.Notes, s.Moment, s.Choices = h.sketch(), nil, nil, nil
	switch {
	case m.question != nil:
		kind := scene.Number
		if m.question.Topic == repair.Turn || m.question.Topic == repair.Stopped {
			kind = scene.Answer
		}
		for _, answer := range m.question.Answers {
			label, key := h.voice().answer(m.question.Topic, answer), answerKey(m.question.Topic, answer)
			s.Choices = append(s.Choices, scene.Choice{Kind: kind, Label: label, Line: key, Key: key})
		}
	case m.plan != nil:
		s.Choices = []scene.Choice{scene.Word(scene.Answer, "yes"), scene.Word(scene.Answer, "no")}
	default:
		s.Choices = []scene.Choice{{Kind: scene.Answer, Label: "done", Key: "Enter"}}
	}
}

// quietly enters a correction that is none to the table, since no piece has to move.
// Only what went wrong in saving it is said.
func (h *host) quietly(correction notation.Statement) error {
	told := len(h.Script)
	err := h.Enter(correction)
	h.Script = append(h.Script[:told], slices.DeleteFunc(h.Script[told:], func(m scene.Message) bool { return !m.Alert })...)
	return err
}

// byCell puts a move's number for the cell in "fix d4 e4" or "drop d4": that of the
// latest move on it.
func (h *host) byCell(line string) (string, error) {
	words := notation.Lex(line)
	verb := words.Word(0)
	if !words.Take(string(notation.Fix), string(notation.Drop)) {
		return line, nil
	}
	cell, isCell := words.TakeCell()
	if !isCell {
		return line, nil
	}
	words.Take("to", "->", "→")
	for step := h.Match.Last(); step.N > 0; step = step.Before() {
		if h.Voice.Cells(step).Has(cell) {
			return fmt.Sprintf("%s %d %s", verb, step.N, words.Raw()), nil
		}
	}
	return "", fmt.Errorf("no move has been made on %v. %s takes the cell that was entered, as in \"fix d4 e4\"", cell, verb)
}

// MoveFormat implements match.NewerMoves: format 1 states the table only between rounds,
// and the ace's rank only in the header.
func (Definition) MoveFormat(_ engine.Game, kept notation.Draft) int {
	table, _ := kept.Move.(smallplot.Table)
	if _, ranksAce := kept.Move.(smallplot.RankAce); ranksAce || table.Tokens != nil {
		return notation.Format2
	}
	return notation.Format1
}
