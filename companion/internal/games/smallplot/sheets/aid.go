package sheets

import (
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// aid is one page: the tables, then the rules.
func aid(d *kit.Document, game *smallplot.Game) {
	const gap = 5.0
	o := game.Options()
	d.Page(string(o.Rules)+" rules", setUp(o))
	y := d.Body.Y
	if o.Rules.Switches() {
		y = d.Table(fmt.Sprintf("Who switches suit (aces are %s)", o.Ace), rulebook.SwitchTable(), y) + gap
	}
	y = d.Table("What each card in your pile scores", scoreTable(game), y) + gap/2
	d.Rules(game.Rules(), y)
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
			row = append(row, rulebook.Points(o.Rules.Worth(suit, card)))
		}
		rows = append(rows, row)
	}
	return rows
}
