package web

import (
	"example.com/tableside.git/companion/internal/scene"
)

// group is the choices of one kind.
type group struct {
	Kind scene.ChoiceKind
	// Name is what a screen reader calls them, and Caption what is written beside them.
	Name, Caption string
	Buttons       []button
}

var groupNames = map[scene.ChoiceKind]string{
	scene.Answer: "Answers", scene.Hand: "Your hand", scene.Suit: "Suits", scene.Rank: "Ranks",
	scene.Number: "Numbers", scene.Hint: "Hints", scene.Question: "Questions to ask", scene.Tool: "More",
}

type button struct {
	scene.Choice
	// Face is what is written on it, and Symbol the icon or the suit that is drawn on it.
	Face, Symbol string
	Image        string
}

func (t *table) button(choice scene.Choice) button {
	b := button{Choice: choice, Face: choice.Label, Symbol: string(choice.Icon)}
	b.Image = t.source(scene.Image{Emoji: choice.Emoji})
	if choice.Card.Suit != 0 {
		b.Symbol = choice.Card.Suit.String()
	}
	if choice.Card.Rank != 0 {
		b.Face = choice.Card.Rank.String()
	}
	return b
}

func (t *table) buttons(choices []scene.Choice) (all []button) {
	for _, choice := range choices {
		all = append(all, t.button(choice))
	}
	return all
}

// offer sorts the choices into their places on the page. Those of cells are on the board.
func (t *table) offer(v *view, now scene.Scene) {
	groupOf := map[scene.ChoiceKind]int{}
	for _, choice := range now.Choices {
		switch {
		case choice.Kind == scene.Place:
		case choice.ID == scene.Undo:
			v.Undo = true
		case choice.Rare:
			v.Menu = append(v.Menu, t.button(choice))
		default:
			i, begun := groupOf[choice.Kind]
			if !begun {
				i = len(v.Groups)
				groupOf[choice.Kind] = i
				v.Groups = append(v.Groups, group{Kind: choice.Kind, Name: groupNames[choice.Kind]})
			}
			v.Groups[i].Buttons = append(v.Groups[i].Buttons, t.button(choice))
		}
	}
	if i, hasHints := groupOf[scene.Hint]; hasHints {
		v.Groups[i].Caption = now.HintsFor
	}
}
