package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// mostOffered is how many explanations are worth choosing between.
const mostOffered = 3

// mending is the table saying how it really looks: first marking its pieces, and then
// choosing among the slips that would explain them.
type mending struct {
	table   repair.Table
	offered []repair.Explanation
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
	_, table.Flipping = h.stumbled.(smallplot.Flip)
	h.counting, h.partial, h.mending = nil, nil, &mending{table: table}
}

// mend takes a line while the table is being marked, or an explanation chosen.
func (h *host) mend(line string, command *game.Command) (taken bool, err error) {
	m, words := h.mending, notation.Lex(line)
	choice, _ := notation.Number(words.Word(0))
	switch word := words.Word(0); {
	case command != nil && command.Looks:
		return false, nil
	case word == "undo":
		h.mending, h.Redraw = nil, true
		h.Say("Nothing has changed.")
	case m.offered == nil && (line == "" || word == "done"):
		err = h.explain()
	case m.offered == nil:
		if m.table, err = h.marked(m.table, words); err == nil {
			h.Spell(scene.Message{Grid: h.sketch()})
		}
	case words.Len() == 1 && choice >= 1 && choice <= len(m.offered), len(m.offered) == 1 && (word == "y" || word == "yes" || line == ""):
		chosen := m.offered[max(choice, 1)-1]
		if err = h.quietly(chosen.Correction); err == nil {
			h.Say("Put right: " + h.slips(chosen) + ".")
		}
	case word == "n" || word == "no" || word == "none":
		err = h.takeTablesWord()
	default:
		err = errors.New("first say what happened: give its number, no to take the table as it is, or undo")
	}
	return true, err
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
			return was, errors.New(`name a cell and what is on it: "b3 card", "b3 none" or "b3 ` + h.Name(0) + `" for a token. Enter alone finishes, and undo leaves`)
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

// explain offers the slips that would account for the table, or else takes its word.
func (h *host) explain() error {
	m, next := h.mending, engine.Move(nil)
	same := m.table.Differences(repair.Of(h.game())).Empty()
	if same {
		next = h.stumbled // a stop or an end leaves no piece to see, but it can be why a move is refused
	}
	if !same || next != nil {
		m.offered = repair.Explain(h.Match, m.table, next)
	}
	switch {
	case same && m.offered == nil:
		h.mending, h.Redraw = nil, true
		h.Say("The record already matches the table.")
		return nil
	case m.offered == nil || len(m.offered) > mostOffered && !same:
		return h.takeTablesWord()
	}
	m.offered = m.offered[:min(len(m.offered), mostOffered)]
	for i, explanation := range m.offered {
		if said := h.slips(explanation) + "."; len(m.offered) == 1 {
			h.Say(said)
		} else {
			h.Say(fmt.Sprintf("%d: %s", i+1, said))
		}
	}
	return nil
}

func (h *host) takeTablesWord() error {
	table := h.mending.table
	move := smallplot.Table{Cells: table.Cards.Cells()}
	// Between rounds, cards that are only more are the new round's. Otherwise they are all left over.
	between := h.game().Meant(move).(smallplot.Table).Tokens == nil
	if leftOver := between && table.Tokens == [2]grid.Set{} && !h.game().Cards().Minus(table.Cards).Empty(); !table.CardsOnly && !leftOver {
		move.Tokens = &[2][]grid.Cell{table.Tokens[0].Cells(), table.Tokens[1].Cells()}
	}
	// The record's last move may have ended a game that goes on at the table.
	over := func() bool {
		return h.game().Lost() || h.game().Status() == engine.Scoring && table.Tokens != [2]grid.Set{}
	}
	for over() {
		if err := h.quietly(notation.Undo{N: 1}); err != nil {
			return err
		}
	}
	return h.Enter(notation.Draft{By: engine.Anyone, Move: move})
}

// slips puts an explanation in words, with no move numbers.
func (h *host) slips(e repair.Explanation) string {
	named := func(move engine.Move) string {
		if cell, isPiece := repair.CellOf(move); isPiece {
			return fmt.Sprintf("%s on %v", move.Verb(), cell)
		}
		return string(move.Verb())
	}
	var parts []string
	for _, slip := range e.Slips {
		part := h.Name(slip.Seat) + "'s "
		switch {
		case slip.Typed == nil:
			part += named(slip.Made) + " was missed"
		case slip.Made == nil:
			part += named(slip.Typed) + " never happened"
		default:
			part += named(slip.Made) + " was entered as a " + named(slip.Typed)
		}
		if slip.Round < h.game().Round() || slip.Round < e.Slips[len(e.Slips)-1].Round {
			part += fmt.Sprintf(" in round %d", slip.Round)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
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
		if h.mending.offered == nil {
			cell.Line = place.String() + " " + next
		}
		shown.Cells = append(shown.Cells, cell)
	}
	return shown
}

func (h *host) pendingMending() scene.Pending {
	m := h.mending
	// The pieces are spelled out so that every mark is a change that other screens hear of.
	pending := scene.Pending{Prompt: "table", SoFar: written(smallplot.Table{Cells: m.table.Cards.Cells(), Tokens: &[2][]grid.Cell{m.table.Tokens[0].Cells(), m.table.Tokens[1].Cells()}})}
	switch {
	case len(m.offered) == 1:
		pending.Question = "Is that what happened? (y or n)"
	case m.offered != nil:
		pending.Question = "Which happened? (its number, or none)"
	case h.View.Drawn:
		pending.Question = "Pick each cell that differs, until the grid looks like the table."
	default:
		pending.Question = `What differs? Type "b3 card", "b3 none" or "b3 ` + h.Name(0) + `" for a token, and then Enter alone.`
	}
	return pending
}

func (h *host) offerMending(s *scene.Scene) {
	s.Grid, s.Notes, s.Moment = h.sketch(), nil, nil
	switch n := len(h.mending.offered); n {
	case 0:
		s.Choices = []scene.Choice{{Kind: scene.Answer, Label: "done", Key: "Enter"}}
	case 1:
		s.Choices = []scene.Choice{scene.Word(scene.Answer, "yes"), {Kind: scene.Answer, Label: "no, take the table as it is", Line: "no", Key: "n"}}
	default:
		for _, choice := range scene.Numbers(1, n) {
			choice.Kind = scene.Answer
			s.Choices = append(s.Choices, choice)
		}
		s.Choices = append(s.Choices, scene.Choice{Kind: scene.Answer, Label: "none: take the table as it is", Line: "no", Key: "n"})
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
