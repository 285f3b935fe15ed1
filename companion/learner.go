package companion

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// askLearner finds out whose progress to go on with. Someone who has named their course
// is not asked while there is nobody else's progress to mix theirs with.
func (c *Companion) askLearner(courseNamed bool) (lessons.Learner, error) {
	nameless, names := lessons.Learner{Store: *c.store}, lessons.Learners(*c.store)
	if names == nil && !nameless.Begun() {
		if courseNamed {
			return nameless, nil
		}
		return c.askName(false)
	}
	q := prompts.Question{Text: "Who is learning?", Help: "Each name has its own place in the lessons.", Options: append(names, "Go on without a name", "Type a name")}
	for {
		i, err := c.choose(q)
		switch {
		case err != nil || i == len(names):
			return nameless, err
		case i < len(names):
			return lessons.NewLearner(*c.store, names[i])
		}
		learner, err := c.askName(true)
		if err == nil && names == nil && learner.Name != "" {
			err = c.offerProgress(learner)
		}
		if !errors.Is(err, prompts.ErrBack) {
			return learner, err
		}
	}
}

func (c *Companion) askName(canGoBack bool) (lessons.Learner, error) {
	for {
		typed, err := c.out.Input(prompts.Question{Text: "Your name, to keep your place (or just Enter):", Help: "Each name has its own place in the lessons."})
		if errors.Is(err, prompts.ErrBack) && !canGoBack {
			continue
		} else if err != nil {
			return lessons.Learner{}, err
		}
		learner, err := lessons.NewLearner(*c.store, typed)
		if err == nil {
			return learner, nil
		}
		c.out.Alert(prompts.Refused, text.Sentence(err.Error()))
	}
}

// offerProgress lets the first to give a name keep what they did without one.
func (c *Companion) offerProgress(learner lessons.Learner) error {
	i, err := c.out.Select(prompts.Question{Text: "Were the lessons so far " + learner.Name + "'s?", Options: []string{"No: start from the beginning", "Yes: go on from there"}})
	if err != nil || i == 0 {
		return err
	}
	if err := learner.Inherit(); err != nil {
		c.out.Alert(prompts.Warning, fmt.Sprintf("That progress can't be copied in %s: %v.", c.store.Dir, store.Cause(err)))
	}
	return nil
}
