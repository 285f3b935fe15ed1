// Package sheets draws The Small Plot's paper kit.
package sheets

import (
	"fmt"

	"codeberg.org/go-pdf/fpdf"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// A playing card, and the room around it in a cell.
const (
	cardWidth  = 63.0
	cardHeight = 88.0
	cardSlack  = 4.0
)

// Make is a PDF of the rule set's aid, the tokens and the mat.
func Make(o smallplot.Options, paper kit.Paper) ([]byte, error) {
	game, err := smallplot.New(o)
	if err != nil {
		return nil, err
	}
	d := kit.New("The Small Plot", paper)
	side := game.Options().Board
	aid(d, game)
	// A blocked player can leave the other nearly the whole grid (sp-blocked).
	tokens(d, side*side)
	d.Mat("mat", side, side, cardWidth+cardSlack, cardHeight+cardSlack)
	return d.Finish()
}

func tokens(d *kit.Document, each int) {
	const pitch, gap = 27.0, 1.0
	newPage := func() {
		d.Page("tokens", fmt.Sprintf("Cut out %d each: solid red circles for one player, striped blue triangles for the other.",
			each))
		d.Ruler()
	}
	for i, slot := range d.Slots(2*each, pitch, newPage) {
		if i < each {
			circleToken(d, slot.Inset(gap))
		} else {
			triangleToken(d, slot.Inset(gap/2))
		}
	}
}

func circleToken(d *kit.Document, b kit.Box) {
	x, y := b.Centre()
	d.Pen(kit.Black, kit.Thin)
	d.Fill(kit.Red)
	d.PDF.Circle(x, y, b.W/2, kit.FilledAndOutlined)
}

func triangleToken(d *kit.Document, b kit.Box) {
	const stripe = 1.2
	x, _ := b.Centre()
	top, bottom := b.Y+1, b.Bottom()-1
	corners := []fpdf.PointType{{X: x, Y: top}, {X: b.Right(), Y: bottom}, {X: b.X, Y: bottom}}
	d.Fill(kit.Blue)
	d.PDF.ClipPolygon(corners, false)
	for y := bottom - stripe; y > top-stripe; y -= 2 * stripe {
		d.Rect(kit.At(b.X, y, b.W, stripe), kit.Filled)
	}
	d.PDF.ClipEnd()
	d.Pen(kit.Blue, kit.Thick)
	d.PDF.Polygon(corners, kit.Outlined)
}

// aid is one page: the tables, then the rules.
func aid(d *kit.Document, game *smallplot.Game) {
	const gap = 5.0
	o := game.Options()
	d.Page(string(o.Rules)+" rules", setUp(o))
	y := d.Body.Y
	if game.Switches() {
		y = d.Table(fmt.Sprintf("Who switches suit (aces are %s)", o.Ace), rulebook.SwitchTable(game), y) + gap
	}
	title := "What each card in your pile scores"
	if o.House.Penalty != nil {
		title += " (house rule)"
	}
	y = d.Table(title, scoreTable(game), y) + gap/2
	d.Rules(game.Rules(), y)
}

func setUp(o smallplot.Options) string {
	house := syntax.FormatHouse(o.House)
	if house != "" {
		return "House rules: " + house + "." // the rules below say how to set up
	}
	s := fmt.Sprintf("This kit is for two players, a deck of %d, a %d×%d grid and hands of %d. ",
		cards.DeckSize, o.Board, o.Board, o.Hand)
	if o.Rules.HasSecrets() {
		return s + "Before play, each draws a secret card."
	}
	return s + "Before play, one picks red and the other black."
}

func suitName(s cards.Suit) string { return s.Symbol() + " " + s.String() }

// scoreTable has a row for each suit that a player can end up scoring.
func scoreTable(game *smallplot.Game) [][]string {
	o, suits := game.Options(), cards.Suits()
	own, name, corner := suits[:], suitName, "your suit"
	if !o.Rules.HasSecrets() {
		own, corner = []cards.Suit{game.Suit(0), game.Suit(1)}, "your colour"
		name = func(s cards.Suit) string { return s.Color().String() }
	}
	rows := [][]string{{corner}}
	for _, card := range suits {
		rows[0] = append(rows[0], suitName(card))
	}
	for _, suit := range own {
		row := []string{name(suit)}
		for _, card := range suits {
			row = append(row, rulebook.Points(game.Worth(suit, card)))
		}
		rows = append(rows, row)
	}
	return rows
}
