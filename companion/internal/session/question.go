package session

import (
	"errors"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// Question is one step of a menu or a set-up. It is an Activity, and so is whatever each
// of its answers leads to.
type Question struct {
	Base
	// Title is what the questions are for, such as the game being set up.
	Title      string
	Text, Help string
	// Said comes before the question.
	Said    scene.Script
	Options []Option
	// Typed, if set, takes an answer that is none of the options. TypedLabel names that way to answer.
	Typed      func(answer string) (Activity, error)
	TypedLabel string

	before *Question
}

// Option is one answer to a question.
type Option struct {
	Label string
	Icon  scene.Icon
	// Chosen marks one that has been picked already, where several can be.
	Chosen bool
	// Finishes marks the one that goes on, once several have been picked.
	Finishes bool
	// StartsAnew marks one that starts another game or course, after one has ended.
	StartsAnew bool
	// NeedsComputer keeps it from other devices.
	NeedsComputer bool
	// Then is what follows. With no activity and no error, the session is over.
	Then func() (Activity, error)
}

// Offer adds an option.
func (q *Question) Offer(label string, then func() (Activity, error)) {
	q.OfferPictured("", label, then)
}

// OfferPictured adds an option that a child can pick by its picture.
func (q *Question) OfferPictured(icon scene.Icon, label string, then func() (Activity, error)) {
	q.Options = append(q.Options, Option{Label: label, Icon: icon, Then: then})
}

// Stop is the Then of an option after which nothing follows.
func Stop() (Activity, error) { return nil, nil }

var errFirstQuestion = errors.New("this is the first question")

// Begin implements Activity.
func (q *Question) Begin() error {
	q.Reply.Said.Add(q.Said...)
	return nil
}

// Scene implements Activity.
func (q *Question) Scene(v scene.Viewer) scene.Scene {
	s := scene.Scene{Kind: scene.Menu, Title: q.Title, Task: q.Text, Help: q.Help, News: q.Said}
	for i, option := range q.optionsFor(v) {
		number := strconv.Itoa(i + 1)
		choice := scene.Choice{
			ID: scene.ID("option", number), Kind: scene.Answer, Label: option.Label, Icon: option.Icon,
			Key: scene.Key(number),
		}
		choice.Chosen = option.Chosen
		if option.Finishes {
			choice.Key = scene.EnterKey
		}
		if option.StartsAnew {
			choice.Kind = scene.Tool
		}
		choice.Do = func() error { return q.follow(option.Then()) }
		s.Offer(choice)
	}
	if q.Typed != nil {
		s.Offer(scene.Choice{
			ID: "typed", Kind: scene.Answer, Label: q.TypedLabel, Icon: scene.KeysIcon, Prompt: q.Text,
			Fill: func(answer string) error { return q.follow(q.Typed(answer)) },
		})
	}
	if q.before != nil {
		s.Offer(scene.Choice{
			ID: scene.Undo, Kind: scene.Tool, Label: v.Language.T("Go back"), Icon: scene.BackIcon, Key: "back",
			Do: q.goBack,
		})
	}
	return s
}

func (q *Question) optionsFor(v scene.Viewer) []Option {
	return slices.DeleteFunc(slices.Clone(q.Options), func(o Option) bool { return o.NeedsComputer && v.Remote })
}

// Commands implements Activity.
func (q *Question) Commands() Commands {
	quit := Quit(q.Reply)
	quit.ShortForms = nil // a player may be called Q
	back := Command{Name: "back", ShortForms: []string{"undo"}, Run: func(string) error { return q.goBack() }}
	return Commands{back, quit}
}

// Read implements Activity. It takes an option's number or its label, or else a typed answer.
func (q *Question) Read(line string) error {
	command, rest := q.Commands().Find(line)
	if command != nil {
		return Run(q.Reply, command, rest)
	}
	options := q.optionsFor(q.Reply.Viewer)
	for i, option := range options {
		if line == strconv.Itoa(i+1) || text.Fold(line) == text.Fold(option.Label) {
			return q.follow(option.Then())
		}
	}
	if q.Typed != nil {
		return q.follow(q.Typed(line))
	}
	return q.Reply.Viewer.Language.Errorf("choose with a number from 1 to %d", len(options))
}

// follow goes on with what an answer led to. After an error the question stands.
func (q *Question) follow(next Activity, err error) error {
	if err != nil {
		return err
	}
	asked, isQuestion := next.(*Question)
	if isQuestion {
		asked.before = q
	}
	q.Reply.Next = next
	q.Reply.Over = next == nil
	q.Reply.Changed = true
	return nil
}

func (q *Question) goBack() error {
	if q.before == nil {
		return errFirstQuestion
	}
	q.Reply.Next = q.before
	return nil
}
