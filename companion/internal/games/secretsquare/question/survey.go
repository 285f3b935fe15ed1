package question

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine/grid"
)

// Answers is how a question is read against all of a set. The names are in the
// set's order, and all are Unsure when the question is not understood.
type Answers struct {
	Kind            Sort
	Gloss           string
	Suggestion      string // for an open question, a yes/no version of it
	Yes, No, Unsure []string
}

// Survey reads a question against every picture of a set, of any size. The
// pictures have no places.
func Survey(question string, set *pictures.Set) Answers {
	all := set.All()
	boards := boardsFor(question, all, set)
	readings := readAll(question, boards)
	// "A fish" names no one picture if there is a shark on any of the boards.
	if slices.ContainsFunc(readings, func(r Reading) bool { return r.Gloss != readings[0].Gloss }) {
		for _, b := range boards {
			b.partial = true
		}
		readings = readAll(question, boards)
	}
	truths := make(map[string]pictures.Truth, len(all))
	for i, r := range readings {
		for _, s := range boards[i].squares {
			if r.Understood && !r.Doubtful.Has(s.cell) {
				truths[s.name] = truth(r.Fits.Has(s.cell))
			}
		}
	}
	first := readings[0]
	a := Answers{Kind: first.Sort(), Gloss: first.Gloss, Suggestion: first.Suggestion}
	a.Yes, a.No, a.Unsure = []string{}, []string{}, []string{}
	for _, p := range all {
		switch truths[p.Name] {
		case pictures.Yes:
			a.Yes = append(a.Yes, p.Name)
		case pictures.No:
			a.No = append(a.No, p.Name)
		case pictures.Depends, pictures.Unknown:
			a.Unsure = append(a.Unsure, p.Name)
		}
	}
	return a
}

func readAll(question string, boards []*board) []Reading {
	readings := make([]Reading, len(boards))
	for i, b := range boards {
		readings[i] = b.read(question)
	}
	return readings
}

// boardsFor spreads pictures over as many boards as they need. Those that the
// question may name are on every board, so that it reads the same on each.
func boardsFor(question string, all []pictures.Picture, set *pictures.Set) []*board {
	const cells = grid.MaxSide * grid.MaxSide
	words := split(question)
	words = words[:min(len(words), longestQuestion)]
	var named, rest []string
	for _, picture := range all {
		p := parser{board: &board{squares: []square{newSquare(grid.Cell{}, picture.Name, set)}}, words: words}
		mentioned := false
		for ; !p.done() && !mentioned; p.at++ {
			mentioned = !p.takeName(definite).Empty()
		}
		if mentioned && len(named) < cells/2 {
			named = append(named, picture.Name)
		} else {
			rest = append(rest, picture.Name)
		}
	}
	var boards []*board
	for len(rest) > 0 || boards == nil {
		n := min(len(rest), cells-len(named))
		b := newBoard(Layout{Side: grid.MaxSide, Names: slices.Concat(named, rest[:n]), Set: set, Placeless: true})
		b.Squares = b.laid()
		boards = append(boards, b)
		rest = rest[n:]
	}
	return boards
}
