package secretsquare

import (
	"fmt"
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

func (g *Game) tracksSquares() bool { return g.opts.Track != TrackCounts }

// label names some squares in a refusal, by their pictures where those are known.
func (g *Game) label(cells grid.Set) string {
	labels, between := make([]string, 0, cells.Len()), " "
	for cell := range cells.All() {
		// A brace could be taken for the mark of a seat.
		name := g.Picture(cell)
		if name != "" && !strings.Contains(name, "{") {
			labels, between = append(labels, fmt.Sprintf("%s (%v)", name, cell)), ", "
		} else {
			labels = append(labels, cell.String())
		}
	}
	return strings.Join(labels, between)
}

// subject is the label of one square at the start of a sentence, where a name keeps its case.
func (g *Game) subject(cell grid.Cell) string {
	label := g.label(grid.Of(cell))
	if strings.HasSuffix(label, ")") {
		return "The " + label
	}
	return cell.String()
}

// goes is the squares that a question takes off the table.
func (g *Game) goes(m Ask) grid.Set {
	switch {
	case !g.tracksSquares():
	case m.List.Mode == Keep:
		return g.squares.Minus(grid.Of(m.List.Cells...))
	case m.List.Mode == Remove:
		return g.squares.Intersect(grid.Of(m.List.Cells...))
	case m.Meaning.Kind == Place || m.Meaning.Kind == Spelling:
		return m.Meaning.RuledOut(m.Yes, g.squares)
	}
	return grid.Set{}
}

// Explicit is the same move in a form that does not depend on its wording being
// understood: a Guess if it names a square, and otherwise an Ask with a list.
func (g *Game) Explicit(m Ask) engine.Move {
	if m.Meaning.Kind == Naming {
		return Guess{m.Meaning.Cell, m.Yes}
	}
	if m.List.Mode == "" && m.Text != "" {
		gone := g.goes(m)
		m.List = List{Remove, gone.Cells()}
		left := g.squares.Minus(gone)
		if left.Len() < gone.Len() {
			m.List = List{Keep, left.Cells()}
		}
	}
	return m
}

func (g *Game) checkAsker(call *judge.Call) {
	if call.Seat == g.hider {
		call.Impossible(engine.Turn, fmt.Sprintf("%v is the Hider, and only answers.", call.Seat))
	}
}

func (g *Game) ask(call *judge.Call, m Ask) {
	g.checkAsker(call)
	call.OnBoard(g.side, m.List.Cells...)
	switch m.Meaning.Kind {
	case Open:
		call.Breaks(engine.SSYesNo, "Yes or No can't answer that. It costs nothing, and the turn stays.")
	case Naming:
		g.askByName(call, m)
		return
	}
	gone := g.goes(m)
	if g.tracksSquares() {
		g.checkRemoval(call, m, gone)
	}
	if call.Refused() {
		return
	}
	if m.List.Mode == Keep && g.tracksSquares() {
		// Only an allowed list can name squares that had gone: they are back.
		g.squares = g.squares.Union(grid.Of(m.List.Cells...).Intersect(g.full))
	}
	g.answer(call, Answered{because{engine.SSRemove}, call.Seat, m.Text, m.Yes, gone})
}

func (g *Game) askByName(call *judge.Call, m Ask) {
	call.OnBoard(g.side, m.Meaning.Cell)
	named := grid.Of(m.Meaning.Cell)
	implied := Meaning{Fits: named}.RuledOut(m.Yes, g.squares)
	gone := g.goes(m)
	if !gone.Empty() && gone != implied {
		call.Impossible(engine.SSGuess, fmt.Sprintf("That question names %v, so it is a guess and takes no list. If it meant more than one square, give just the answer and the list.", m.Meaning.Cell))
	}
	g.guess(call, Guess{m.Meaning.Cell, m.Yes})
}

func (g *Game) checkRemoval(call *judge.Call, m Ask, gone grid.Set) {
	listed := grid.Of(m.List.Cells...)
	absent := listed.Minus(g.squares)
	if !absent.Empty() {
		call.Breaks(engine.SSRemove, fmt.Sprintf("Not on the table, so not there to %s: %s.", m.List.Mode, g.label(absent)))
	}
	if gone == g.squares && (m.List.Mode != Keep || listed.Intersect(g.full).Empty()) {
		call.Impossible(engine.SSRemove, "That would remove every square, and the chip is under one of them.")
	}
	if m.Meaning.Kind == Place && m.Meaning.Doubtful.Empty() {
		want := m.Meaning.RuledOut(m.Yes, g.squares)
		if gone != want {
			differ := gone.Minus(want).Union(want.Minus(gone))
			call.Breaks(engine.SSRemove, fmt.Sprintf("The list and the answer disagree about %v. Leave the list out, and it is worked out for you.", differ))
		}
	}
	if !gone.Intersect(g.secret).Empty() {
		call.Breaks(engine.SSRemove, "That would remove the secret square, so the answer or the list is wrong.")
	}
}

func (g *Game) guess(call *judge.Call, m Guess) {
	g.checkAsker(call)
	call.OnBoard(g.side, m.Cell)
	named := grid.Of(m.Cell)
	switch {
	case !g.squares.Has(m.Cell):
		call.Breaks(engine.SSGuess, fmt.Sprintf("%s is not on the table. Only a square that is can be named.",
			g.subject(m.Cell)))
	case !m.Yes && named == g.squares:
		call.Impossible(engine.SSGuess, fmt.Sprintf("%s is the last square, so the answer can't be No.", g.subject(m.Cell)))
	case !g.secret.Empty() && m.Yes != (named == g.secret):
		call.Breaks(engine.SSGuess, fmt.Sprintf("That answer about %s does not match where the chip was hidden.",
			g.label(named)))
	}
	switch {
	case call.Refused():
	case m.Yes:
		g.pay(call)
		g.finishRound(call, named)
	default:
		gone := g.goes(Ask{List: List{Remove, []grid.Cell{m.Cell}}})
		g.answer(call, Answered{because{engine.SSGuess}, call.Seat, "", false, gone})
	}
}

func (g *Game) found(call *judge.Call) {
	g.checkAsker(call)
	if call.Refused() {
		return
	}
	square := g.secret
	if square.Empty() {
		square = g.squares
	}
	g.pay(call)
	g.finishRound(call, square)
}

func (g *Game) pay(call *judge.Call) {
	g.asked = true
	if !g.opts.Chips.Off {
		g.give(call.Seat, -1)
		g.give(g.hider, 1)
		judge.Emit(call, Paid{because{engine.SSPay}, call.Seat, g.hider})
	}
}

// answer plays out any question that does not find the square.
func (g *Game) answer(call *judge.Call, e Answered) {
	g.pay(call)
	g.squares, g.secret = g.squares.Minus(e.Removed), g.secret.Minus(e.Removed)
	judge.Emit(call, e)
	if !g.opts.Chips.Off && g.Chips(e.Asker) == 0 {
		g.give(g.hider, 1)
		g.end(call, e.Asker)
		return
	}
	g.turn = e.Asker
	if !e.Yes {
		g.turn = g.nextSeeker(e.Asker)
	}
	judge.Emit(call, TurnTaken{because{engine.SSOrder}, g.turn, g.turn == e.Asker})
}
