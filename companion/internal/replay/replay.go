// Package replay shows a game again: all at once, or a move at a time.
package replay

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// Print tells every move, with the grid as it stood before each round closed.
func Print(n *narrate.Narrator) {
	game := n.Match.Start()
	before := game.Clone()
	for step, events := range n.Match.Replay(game) {
		if before.Status() == engine.Playing && (game.Round() != before.Round() || game.Status() != engine.Playing) {
			n.GridAt(before, step.N-1)
		}
		n.Move(step, events, game)
		before = game.Clone()
	}
	n.Position()
}

const keys = "Enter or n: next. b: back. A number: that move. first, last, quit."

// Step shows one move at a time, forwards or back.
func Step(n *narrate.Narrator) {
	last := n.Match.Last().N
	n.Out.Say(prompts.Normal, keys)
	for at, shown := 0, -1; ; {
		if at != shown {
			show(n, at)
		}
		line, err := n.Out.ReadLine(fmt.Sprintf("%d of %d> ", at, last), nil)
		word := strings.ToLower(text.Narrow(text.Clean(line)))
		if err != nil || word == "q" || word == "quit" {
			return
		}
		shown = at
		switch to, known := target(word, at, last); {
		case word == "board":
			shown = -1
		case !known:
			n.Out.Say(prompts.Normal, keys)
		case to < 0 || to > last:
			n.Out.Say(prompts.Normal, fmt.Sprintf("The game runs from 0 to move %d. Type quit to leave.", last))
		default:
			at = to
		}
	}
}

func target(word string, at, last int) (int, bool) {
	switch word {
	case "", "n", "next", "redo":
		return at + 1, true
	case "b", "back", "p", "prev", "undo":
		return at - 1, true
	case "first", "start":
		return 0, true
	case "last", "end":
		return last, true
	}
	to, err := strconv.Atoi(word)
	return to, err == nil
}

func show(n *narrate.Narrator, at int) {
	game := n.Match.Start()
	if at > 0 {
		for step, events := range n.Match.Replay(game) {
			if step.N == at {
				n.Move(step, events, game)
				break
			}
		}
	}
	n.PositionAt(game, at)
}
