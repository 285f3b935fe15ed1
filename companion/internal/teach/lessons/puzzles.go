package lessons

import (
	"fmt"
	"math/rand/v2"

	"example.com/tableside.git/companion/internal/scene"
)

// NewPuzzles sets out a course's puzzles of one kind or, if none is named, of each in
// turn. They are numbered on from the seed, never run out, and leave no progress behind.
func NewPuzzles(course *Course, kind Topic, seed uint64) *Class {
	puzzles := *course
	puzzles.Title = course.Game.Title() + ": puzzles"
	c := &Class{course: &puzzles, seed: seed, puzzles: course.Puzzles}
	if kind != "" {
		c.puzzles = []Topic{kind}
	}
	return c
}

// puzzle is the number and the kind of the one at a place. They alone decide its
// position, so that any puzzle can be had again.
func (c *Class) puzzle(at int) (uint64, Topic) {
	number := c.seed + uint64(at)
	return number, c.puzzles[number%uint64(len(c.puzzles))]
}

func (c *Class) addPuzzle() error {
	number, kind := c.puzzle(len(c.screens))
	step, err := c.course.Tutor.Ask(kind, rand.New(rand.NewPCG(number, 0)))
	if err == nil {
		c.screens = append(c.screens, &screen{Step: step, lesson: &Lesson{Name: Name(kind)}, inQuiz: true})
	}
	return err
}

// tally says how the puzzles went, and how to go on from here.
func (c *Class) tally() {
	right, tried := 0, 0
	for _, s := range c.screens {
		if s.solved || s.slipped {
			tried++
		}
		if s.rightFirstTime() {
			right++
		}
	}
	if tried > 0 {
		c.Reply.Said.Tell(scene.Strong, fmt.Sprintf("Puzzles: %d of %d right first time.", right, tried))
	}
	at := c.at
	command := "tableside puzzle"
	if c.paused {
		at++
	}
	number, kind := c.puzzle(at)
	if len(c.puzzles) == 1 {
		command += " " + string(kind)
	}
	c.Reply.Said.Command("To go on from here:", fmt.Sprintf("%s --seed %d", command, number))
}
