package narrate

import (
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// The marks on a cell where the next piece may go.
const (
	legalMark = "+"
	fatalMark = "!"
)

func tokenSign(seat engine.Seat) string { return [...]string{"●", "▲"}[seat] }

// fatalCells is where the next piece would make both players lose.
func fatalCells(g *smallplot.Game) grid.Set {
	var fatal grid.Set
	for cell := range g.Choices().Cells.All() {
		if g.Fatal(g.Piece(cell)) {
			fatal = fatal.With(cell)
		}
	}
	return fatal
}

func (n *Narrator) plotBoard(g *smallplot.Game, moves int) prompts.Board {
	side := g.Options().Board
	b := prompts.Board{Side: side, Flipped: n.View.Flipped}
	var legal, fatal grid.Set
	if !n.View.Unmarked {
		legal, fatal = g.Choices().Cells, fatalCells(g)
	}
	for cell := range grid.Full(side).All() {
		spot, mark := prompts.Spot{}, "·"
		if g.Cards().Has(cell) {
			mark, spot.Words = " ", "card"
		}
		switch {
		case fatal.Has(cell):
			mark, spot.Tone = fatalMark, prompts.Warning
		case legal.Has(cell):
			mark = legalMark
		}
		for seat, tone := range [...]prompts.Tone{prompts.First, prompts.Second} {
			if seat := engine.Seat(seat); g.Tokens(seat).Has(cell) {
				mark, spot.Tone, spot.Words = tokenSign(seat), tone, n.name(seat)+"'s token"
			}
		}
		if spot.Sign = " " + mark + " "; g.Cards().Has(cell) {
			spot.Sign = "[" + mark + "]"
		}
		b.Spots = append(b.Spots, spot)
	}
	for _, placed := range n.hints(g, moves) {
		spot := &b.Spots[placed.Cell.Index(side)]
		spot.Label = shortHint(placed.Hint) + tokenSign(placed.Seat)
		spot.Words += ", " + n.name(placed.Seat) + " hinted " + placed.Hint.String()
	}
	return b
}

func shortHint(h smallplot.Hint) string {
	switch {
	case h.Suit != 0:
		return h.Suit.Symbol()
	case h.Color != 0:
		return h.Color.String()[:1]
	}
	return `"`
}

// hints is the hinted cards still on the grid, if the view remembers them.
func (n *Narrator) hints(g *smallplot.Game, moves int) []smallplot.CardPlaced {
	if !n.View.Hints {
		return nil
	}
	latest := map[grid.Cell]smallplot.CardPlaced{}
	for step, events := range n.Match.Replay(n.Match.Start()) {
		if step.N > moves {
			break
		}
		for _, event := range events {
			switch e := event.(type) {
			case smallplot.CardPlaced:
				latest[e.Cell] = e
			case smallplot.Collected:
				for cell := range e.Cells.All() {
					delete(latest, cell)
				}
			}
		}
	}
	var hinted []smallplot.CardPlaced
	for cell := range g.Cards().All() {
		if placed := latest[cell]; placed.Hint != (smallplot.Hint{}) {
			hinted = append(hinted, placed)
		}
	}
	return hinted
}

// hintList spells the remembered hints out, by who gave them.
func (n *Narrator) hintList(g *smallplot.Game, moves int) {
	if n.View.Words {
		return
	}
	var given [2][]string
	for _, placed := range n.hints(g, moves) {
		given[placed.Seat] = append(given[placed.Seat], placed.Cell.String()+" "+placed.Hint.String())
	}
	for seat, hints := range given {
		if hints != nil {
			n.say(n.name(engine.Seat(seat)) + " hinted: " + strings.Join(hints, ", "))
		}
	}
}
