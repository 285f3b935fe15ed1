package narrate

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

func (n *Narrator) squareBoard(g *secretsquare.Game) prompts.Board {
	side, named := g.Options().Board, g.Pictures() != nil
	b := prompts.Board{Side: side, Flipped: n.View.Flipped, Labels: g.Pictures()}
	for cell := range grid.Full(side).All() {
		var spot prompts.Spot
		switch name, present := g.Picture(cell), g.Squares().Has(cell); {
		case !named && present:
			spot = prompts.Spot{Sign: "[ ]", Words: "square"}
		case !named:
			spot.Sign = " · "
		case present:
			spot = prompts.Spot{Sign: n.emoji(name), Label: name, Words: name}
		case name != "":
			spot.Sign = "·"
		}
		b.Spots = append(b.Spots, spot)
	}
	return b
}

func (n *Narrator) emoji(name string) string {
	if n.Out.ASCII() {
		return ""
	}
	picture, _ := n.Match.Pictures.Find(name)
	return picture.Emoji
}

func (n *Narrator) squarePosition(g *secretsquare.Game) {
	if g.Status() == engine.Finished {
		n.squareResult(g)
		return
	}
	heading := fmt.Sprintf("Round %d of %d, %s hiding", g.Round(), g.Options().Rounds, n.name(g.Hider()))
	if g.Options().Track == secretsquare.TrackCounts {
		n.Out.Say(prompts.Strong, heading)
	} else {
		n.Out.Say(prompts.Strong, heading+", "+text.Count(g.Squares().Len(), "square")+" left")
		n.draw(n.squareBoard(g))
	}
	if !g.Options().Chips.Off {
		n.say("Chips: " + n.chips(g) + ", and 1 hidden")
		if g.Chips(g.Turn()) == 1 {
			n.Out.Say(prompts.Warning, n.name(g.Turn())+"'s last chip: unless it finds the square, the game ends.")
		}
	}
	n.Out.Say(prompts.Strong, n.squareChoices(g))
}

func (n *Narrator) chips(g *secretsquare.Game) string {
	var held []string
	for seat, name := range n.Match.Players() {
		held = append(held, fmt.Sprintf("%s %d", name, g.Chips(engine.Seat(seat))))
	}
	return strings.Join(held, ", ")
}

func (n *Narrator) squareChoices(g *secretsquare.Game) string {
	asker := n.name(g.Turn())
	switch {
	case n.Match.Header.Practice():
		return asker + " asks."
	case g.Options().Track == secretsquare.TrackCounts:
		return asker + " asks. Answer: yes, no or found (y, n, f)"
	case g.Squares().Len() == 1:
		return asker + " must still name the last square. Answer: yes, no or found (y, n, f)"
	}
	return asker + " asks. Type the question, or just yes, no or found (y, n, f)"
}

func (n *Narrator) squareResult(g *secretsquare.Game) {
	n.Out.Say(prompts.Strong, "Game over, with "+text.Count(g.RoundsDone(), "square")+" found.")
	if !g.Options().Chips.Off {
		n.say("Chips: " + n.chips(g))
	}
	var winners []string
	for _, seat := range g.Winners() {
		winners = append(winners, n.name(seat))
	}
	if len(winners) == 1 {
		n.Out.Say(prompts.Good, winners[0]+" wins!")
	} else {
		n.Out.Say(prompts.Good, text.And(winners)+" share the win!")
	}
	n.verdict(g)
}
