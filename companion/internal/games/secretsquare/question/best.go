package question

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// The questions that Best asks with a row, a column, a letter or a number filled in.
const (
	inRow          = "Is it in row %s?"
	inColumn       = "Is it in column %s?"
	inTopRows      = "Is it in the top %s rows?"
	inFirstColumns = "Is it in the first %s columns?"
	startsWith     = "Does its name start with %s?"
	hasLetter      = "Does its name have the letter %s?"
	longerThan     = "Does its name have more than %s letters?"
)

// PlaceForms is the questions about where a square is, each with one blank.
var PlaceForms = []string{inRow, inColumn, inTopRows, inFirstColumns}

// SpellingForms is the questions about a picture's name, each with one blank.
var SpellingForms = []string{startsWith, hasLetter, longerThan, "Does it start with %s?"}

var aboutTheRim = []string{"Is it on the edge?", "Is it in a corner?"}

// Usual is the questions with a fixed wording that Best and Hints choose among.
func Usual() []string {
	return slices.Concat(basics().asked, aboutTheRim)
}

// Best is the question that splits the remaining squares most evenly. It prefers
// a trait that splits them about as well, never asks what has a doubtful answer
// for one of them, and names a square once three or fewer are left.
func Best(t Layout) string {
	const fewEnoughToName = 3
	b := newBoard(t)
	left := t.Squares.Intersect(b.full)
	if left.Empty() {
		return "Is it a1?"
	}
	if left.Len() <= fewEnoughToName {
		return b.guessAt(left.Cells()[0])
	}
	// A trait may leave this many more squares than an even split and still be asked.
	even, slack := (left.Len()+1)/2, left.Len()/6
	best, worst := b.evenest(b.traitQuestions(), left)
	if worst <= even+slack {
		return best
	}
	other, otherWorst := b.evenest(append(b.spellingQuestions(), b.placeQuestions(left)...), left)
	if best == "" && other == "" {
		return b.guessAt(left.Cells()[0])
	}
	if worst <= otherWorst+slack {
		return best
	}
	return other
}

// evenest is the first question whose worse answer leaves the fewest squares,
// and that number. Each is judged by reading it, as its answer will be.
func (b *board) evenest(questions []string, left grid.Set) (best string, worst int) {
	worst = 2 * left.Len()
	for _, q := range questions {
		r := b.read(q)
		if !r.Understood || r.Kind == secretsquare.Naming || !r.Doubtful.Intersect(left).Empty() {
			continue
		}
		yes := r.Fits.Intersect(left).Len()
		larger := max(yes, left.Len()-yes)
		if larger < min(worst, left.Len()) {
			best, worst = q, larger
		}
		if worst == (left.Len()+1)/2 {
			break
		}
	}
	return best, worst
}

// guessAt names a square by its picture, unless that could be misread.
func (b *board) guessAt(cell grid.Cell) string {
	for _, s := range b.squares {
		if s.cell == cell {
			q := "Is it the " + s.name + "?"
			r := b.read(q)
			if b.Placeless || r.Kind == secretsquare.Naming && r.Cell == cell {
				return q
			}
		}
	}
	return fmt.Sprintf("Is it %v?", cell)
}

func (b *board) traitQuestions() []string {
	if len(b.squares) == 0 {
		return nil
	}
	var questions []string
	// A heading may be a noun, a verb or an adjective, so no verb is put before it.
	for _, heading := range b.Set.OwnTraits() {
		questions = append(questions, "Yes or no: "+string(heading)+"?")
	}
	return append(questions, basics().asked...)
}

func (b *board) spellingQuestions() []string {
	if len(b.squares) == 0 {
		return nil
	}
	var questions []string
	const shortName, longName = 3, 8 // beyond these, a length seldom splits the names evenly
	for n := shortName; n <= longName; n++ {
		questions = append(questions, fmt.Sprintf(longerThan, strconv.Itoa(n)))
	}
	for _, form := range [...]string{startsWith, hasLetter} {
		for _, letter := range strings.ToUpper(alphabet) {
			questions = append(questions, fmt.Sprintf(form, string(letter)))
		}
	}
	return questions
}

// placeQuestions ends with a list of half the cells, which always splits evenly
// but is dull to hear, so it is offered only when it is short.
func (b *board) placeQuestions(left grid.Set) []string {
	const longestList = 3
	questions := slices.Clone(aboutTheRim)
	for line := range b.Side {
		questions = append(questions, fmt.Sprintf(inRow, lineName(rows, line)))
		questions = append(questions, fmt.Sprintf(inColumn, lineName(columns, line)))
	}
	for n := 2; n < b.Side; n++ {
		questions = append(questions, fmt.Sprintf(inTopRows, strconv.Itoa(n)))
		questions = append(questions, fmt.Sprintf(inFirstColumns, strconv.Itoa(n)))
	}
	half := left.Len() / 2
	if half <= longestList {
		cells := strings.Fields(grid.Of(left.Cells()[:half]...).String())
		if b.Placeless {
			for i, cell := range left.Cells()[:half] {
				cells[i] = "the " + b.label(cell)
			}
		}
		questions = append(questions, "Is it "+strings.Join(cells, " or ")+"?")
	}
	return questions
}
