package lessons

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/grid"
)

// picks is the parts of a move that have been chosen ahead of its cell, as lines.
type picks struct{ card, hint string }

// take reports whether a line is such a part, and keeps it.
func (p *picks) take(line string, choices []scene.Choice) bool {
	for _, choice := range choices {
		part := map[scene.ChoiceKind]*string{scene.Hand: &p.card, scene.Hint: &p.hint}[choice.Kind]
		if part != nil && (strings.EqualFold(line, choice.Line) || strings.EqualFold(line, choice.Label)) {
			*part = choice.Line
			return true
		}
	}
	return false
}

// around makes a whole move of a bare cell. Any other reply stands as it is.
func (p picks) around(reply string) string {
	if _, isCell := grid.ParseCell(reply); !isCell {
		return reply
	}
	return strings.TrimSpace(p.card + " " + reply + " " + p.hint)
}

// among is the choices, with those that have been picked marked.
func (p picks) among(choices []scene.Choice) []scene.Choice {
	choices = slices.Clone(choices)
	for i, choice := range choices {
		choices[i].Chosen = choice.Line != "" && (choice.Line == p.card || choice.Line == p.hint)
	}
	return choices
}
