package companion

import "errors"

// LearnOptions is what to learn.
type LearnOptions struct{}

// Learn teaches a game.
func (c *Companion) Learn(LearnOptions) error { return errors.New("no lessons") }
