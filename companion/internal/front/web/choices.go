package web

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
)

// group is the choices of one kind.
type group struct {
	Kind    scene.ChoiceKind
	Buttons []button
	// Typed adds a way to say something else.
	Typed bool
}

type button struct {
	scene.Choice
	// Face is the label without the suit that Icon stands for.
	Face, Icon, Image string
}

// icons are for someone who can't read, by a choice's line. An empty line goes on.
var icons = map[string]string{
	"": "next", "yes": "yes", "no": "no", "found": "star", "again": "again", "end": "stop", "stop": "stop", "pass": "next",
	"undo": "undo", "redo": "redo", "deal": "deal", "table": "eye", "advice": "bulb", "hint": "bulb", "show": "eye", "back": "undo", "skip": "redo",
	"hint ask stop": "stop", "hint ask continue": "next", scene.MarkVerb + " swap": "again",
	"review": "book", "choose": "plus", "whole": "deal", scene.MarkVerb + " none": "minus",
}

func buttons(choices []scene.Choice) (all []button) {
	for _, choice := range choices {
		b := button{Choice: choice, Face: choice.Label, Icon: icons[choice.Line]}
		for symbol, suit := range suits {
			if face, ends := strings.CutSuffix(choice.Label, symbol); ends || choice.Emoji == symbol {
				b.Face, b.Icon, b.Emoji = face, suit, ""
			}
		}
		all = append(all, b)
	}
	return all
}

// offer sorts the choices into their places on the page.
func (s *Server) offer(v *view, now scene.Scene) {
	for _, b := range buttons(now.Choices) {
		if b.Line == "undo" {
			v.Undo = true
			continue
		}
		if len(v.Groups) == 0 || v.Groups[len(v.Groups)-1].Kind != b.Kind {
			v.Groups = append(v.Groups, group{Kind: b.Kind, Typed: b.Kind == scene.Question})
		}
		last := &v.Groups[len(v.Groups)-1]
		if now.Marks.Ticks && b.Icon == "again" { // the line that swaps marks turns a list's page
			b.Icon = "redo"
		}
		b.Image = s.source("", b.Emoji)
		if last.Buttons = append(last.Buttons, b); b.Kind == scene.Number && v.Board == nil {
			v.Count = last.Buttons
		}
	}
	// A question can still be typed when no card is worth offering.
	guessable := now.Grid != nil && slices.ContainsFunc(now.Grid.Cells, func(c scene.Cell) bool { return c.Piece == scene.Picture && c.Line != "" })
	if guessable && v.Steady && now.Pending == (scene.Pending{Prompt: now.Prompt}) && !slices.ContainsFunc(v.Groups, func(g group) bool { return g.Typed }) {
		v.Groups = append(v.Groups, group{Kind: scene.Question, Typed: true})
	}
}
