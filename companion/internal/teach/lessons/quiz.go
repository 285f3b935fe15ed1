package lessons

import (
	"fmt"
	"math/rand/v2"

	"example.com/tableside.git/engine/smallplot"
)

// topic is a kind of quiz question. A lesson names those that test it.
type topic string

// examiner makes up the positions of one quiz. It chooses what to ask; the
// answers come from the engine, as they do for any step.
type examiner struct {
	rng   *rand.Rand
	rules smallplot.RuleSet
}

func (c *Course) quiz(seed uint64) ([]*screen, error) {
	x := examiner{rand.New(rand.NewPCG(seed, 0)), c.Rules}
	var screens []*screen
	for _, lesson := range c.Lessons {
		for _, about := range lesson.quiz {
			s, err := x.ask(about)
			if err != nil {
				return nil, err
			}
			screens = append(screens, &screen{step: s, lesson: lesson, index: len(screens), inQuiz: true})
		}
	}
	for _, s := range screens {
		s.of = len(screens)
	}
	return screens, nil
}

func (x examiner) ask(about topic) (step, error) {
	switch about {
	case "allowed-question":
		return x.allowedQuestion(), nil
	case "squares-gone":
		return x.squaresGone(), nil
	case "next-asker":
		return x.nextAsker(), nil
	case "last-chip":
		return x.lastChip(), nil
	case "card-cell":
		return x.cardCell()
	case "token-cell":
		return x.tokenCell()
	case "hold-back":
		return x.holdBack()
	case "cards-kept":
		return x.cardsKept()
	case "same-suit":
		return x.switching(true), nil
	case "mixed-suits":
		return x.switching(false), nil
	case "pile":
		return x.pile(), nil
	}
	return step{}, fmt.Errorf("there is no quiz topic %q", about)
}

func (x examiner) coin() bool { return x.rng.IntN(2) == 0 }

func pick[T comparable](x examiner, among []T) T { return among[x.rng.IntN(len(among))] }
