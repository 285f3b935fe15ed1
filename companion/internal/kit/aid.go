package kit

import (
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// table is a titled grid of text whose first row and column are headings.
type table struct {
	title string
	rows  [][]string
}

// aid is one page: the tables, then the rules.
func (d *document) aid(game *smallplot.Game) {
	const gap = 5.0
	o := game.Options()
	d.page(string(o.Rules)+" rules", setUp(o))
	y := d.body.y
	if o.Rules.Switches() {
		y = d.table(table{fmt.Sprintf("Who switches suit (aces are %s)", o.Ace), rulebook.SwitchTable()}, y) + gap
	}
	y = d.table(scoreTable(game), y) + gap/2
	d.ruleColumns(sheetRules(game.Rules()), box{d.body.x, y, d.body.w, d.body.bottom() - y})
}

func setUp(o smallplot.Options) string {
	s := fmt.Sprintf("This kit is for two players, a deck of %d, a %d×%d grid and hands of %d. ", cards.DeckSize, o.Board, o.Board, o.Hand)
	if o.Rules.HasSecrets() {
		return s + "Before play, each draws a secret card."
	}
	return s + "Before play, one picks red and the other black."
}

func suitName(s cards.Suit) string { return s.Symbol() + " " + s.String() }

// scoreTable has a row for each suit that a player can end up scoring.
func scoreTable(game *smallplot.Game) table {
	o, suits := game.Options(), cards.Suits()
	own, name, corner := suits[:], suitName, "your suit"
	if !o.Rules.HasSecrets() {
		own, corner = []cards.Suit{game.Suit(0), game.Suit(1)}, "your colour"
		name = func(s cards.Suit) string { return s.Color().String() }
	}
	t := table{title: "What each card in your pile scores", rows: [][]string{{corner}}}
	for _, card := range suits {
		t.rows[0] = append(t.rows[0], suitName(card))
	}
	for _, suit := range own {
		row := []string{name(suit)}
		for _, card := range suits {
			row = append(row, signed(o.Rules.Worth(suit, card)))
		}
		t.rows = append(t.rows, row)
	}
	return t
}

func signed(n int) string {
	switch {
	case n > 0:
		return "+" + strconv.Itoa(n)
	case n < 0:
		return "−" + strconv.Itoa(-n)
	}
	return "0"
}

// table draws a table across the page from y down, and returns where it ends.
func (d *document) table(t table, y float64) float64 {
	const rowHeight = 5.0
	d.style(bold, 10, black)
	d.pdf.Text(d.body.x, y+3, t.title)
	y += rowHeight
	width := d.body.w / float64(len(t.rows[0]))
	d.pen(grey, thin)
	for r, row := range t.rows {
		for c, content := range row {
			paper, face := white, regular
			if r == 0 || c == 0 {
				paper, face = shade, bold
			}
			cell := box{d.body.x + float64(c)*width, y, width, rowHeight}
			d.fill(paper)
			d.rect(cell, filledAndOutlined)
			d.style(face, 9, black)
			d.centred(cell, content)
		}
		y += rowHeight
	}
	return y
}
