package companion

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/text"
)

// PuzzleOptions is which puzzles to set. The zero PuzzleOptions sets new ones of every kind.
type PuzzleOptions struct {
	// Words is a kind of puzzle, which may follow the game's name.
	Words []string
	Seed  Seed
	Share string // as in Sitting
}

// Puzzle sets puzzles until the solver leaves.
func (c *Companion) Puzzle(o PuzzleOptions) (err error) {
	course := puzzleCourse()
	words := strings.ReplaceAll(text.Fold(text.Clean(strings.Join(o.Words, " "))), " ", "-")
	var kind lessons.Topic
	if words = strings.Trim(strings.TrimPrefix(words, string(course.Game.Name())), "-"); words != "" {
		if kind, err = notation.Choose("the kind of puzzle", words, course.Puzzles...); err != nil {
			return err
		}
	}
	seed := seedOr(o.Seed)
	if o.Seed == nil {
		seed %= 100_000 // it heads the screen, and is short enough to tell a friend
	}
	stop, err := c.shareCourse("puzzles", LearnOptions{Share: o.Share})
	if err != nil {
		return err
	}
	defer stop()
	if last := c.out.Run(lessons.NewPuzzles(course, kind, seed)); last.Over && !last.Quit {
		return last.Refusal
	}
	return nil
}

func puzzleCourse() *lessons.Course {
	courses, _ := coursesOf(games) // puzzles need none of the lessons
	return courses[slices.IndexFunc(courses, func(course *lessons.Course) bool { return course.Puzzles != nil })]
}

// PuzzleKinds lists the kinds of puzzle, for shell completion.
func PuzzleKinds() []string { return text.Strings(puzzleCourse().Puzzles) }
