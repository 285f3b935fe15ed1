package question

import (
	"slices"

	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// Hint is a question worth asking, and how it splits the remaining squares.
type Hint struct {
	Question        string
	Yes, No, Unsure grid.Set
}

// worst is how many squares the less helpful answer leaves.
func (h Hint) worst() int { return max(h.Yes.Len(), h.No.Len()) + h.Unsure.Len() }

// resembles reports whether two questions part the squares in nearly the same way.
func (h Hint) resembles(other Hint) bool {
	alike := h.Yes.Intersect(other.Yes).Len() + h.No.Intersect(other.No).Len()
	opposed := h.Yes.Intersect(other.No).Len() + h.No.Intersect(other.Yes).Len()
	return min(alike, opposed) <= (alike+opposed)/8
}

// Hints is up to n good questions that are understood and differ from each other.
// Questions about the thing come first. With one square left, it is the guess.
func Hints(t Layout, n int) []Hint {
	b := newBoard(t)
	left := t.Squares.Intersect(b.full)
	if left.Len() == 1 && n > 0 {
		return []Hint{{Question: b.guessAt(left.Cells()[0]), Yes: left}}
	}
	traits := b.ranked(b.traitQuestions(), left)
	places := b.ranked(b.placeQuestions(left), left)
	spellings := b.ranked(b.spellingQuestions(), left)
	var hints []Hint
	for range n {
		for _, from := range [...][]Hint{traits, traits, places, spellings} {
			fresh := slices.IndexFunc(from, func(h Hint) bool { return !slices.ContainsFunc(hints, h.resembles) })
			if fresh >= 0 && len(hints) < n {
				hints = append(hints, from[fresh])
			}
		}
	}
	return hints
}

// ranked is the questions that rule something out with either answer, the most even first.
func (b *board) ranked(questions []string, left grid.Set) []Hint {
	var hints []Hint
	for _, q := range questions {
		r := b.read(q)
		h := Hint{Question: q, Yes: r.Fits.Intersect(left), No: r.RuledOut(true, left), Unsure: r.Doubtful.Intersect(left)}
		if r.Understood && r.Kind != secretsquare.Naming && !h.Yes.Empty() && !h.No.Empty() {
			hints = append(hints, h)
		}
	}
	slices.SortStableFunc(hints, func(a, b Hint) int { return a.worst() + a.Unsure.Len() - b.worst() - b.Unsure.Len() })
	return hints
}
