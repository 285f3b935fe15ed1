package lessons

import (
	"maps"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// Part is a part of a move that is chosen ahead of its cell, such as a card or a hint.
type Part struct {
	Choice scene.Choice
	// Typed is the lines that stand for it.
	Typed []string
	// AddTo is a move with this part added.
	AddTo func(engine.Move) engine.Move
}

// picks is the parts that have been chosen, one of each kind.
type picks map[scene.ChoiceKind]Part

// addTo makes a whole move of one that has only its cell.
func (p picks) addTo(move engine.Move) engine.Move {
	for _, kind := range slices.Sorted(maps.Keys(p)) {
		move = p[kind].AddTo(move)
	}
	return move
}

func (p picks) has(part Part) bool { return p[part.Choice.Kind].Choice.ID == part.Choice.ID }

// typedPart finds the part that a line stands for.
func typedPart(line string, parts []Part) (Part, bool) {
	for _, part := range parts {
		if slices.ContainsFunc(part.Typed, func(typed string) bool { return strings.EqualFold(typed, line) }) {
			return part, true
		}
	}
	return Part{}, false
}
