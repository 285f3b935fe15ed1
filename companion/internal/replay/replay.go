// Package replay shows a game again: all at once, or a move at a time.
package replay

import (
	"errors"
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Retell is every move, with the grid as it stood before each round closed.
func Retell(n *narrate.Narrator) (said scene.Script) {
	game := n.Match.Start()
	before := game.Clone()
	for step, events := range n.Match.Replay(game) {
		roundClosed := game.Round() != before.Round() || game.Status() != engine.Playing
		if before.Status() == engine.Playing && roundClosed {
			said.Draw(n.Voice.Position(before, step.N-1).Grid)
		}
		said.Add(n.Move(step, events, game)...)
		before = game.Clone()
	}
	return append(said, n.Now().Lines()...)
}

const keys = "Enter or n: next. b: back. A number: that move. first, last, quit. play: go on from here, in a copy."

// Replay shows a game a move at a time, forwards or back. It is a session.Activity.
type Replay struct {
	session.Base
	match *match.Match
	// playFrom opens a copy of the game after so many moves.
	playFrom func(move int) (session.Activity, error)
	at       int
	news     scene.Script
}

// New makes a replay that stands before the first move.
func New(m *match.Match, playFrom func(move int) (session.Activity, error)) *Replay {
	return &Replay{match: m, playFrom: playFrom}
}

// narrator tells of the game with its hints, to someone who is only looking.
func (r *Replay) narrator(v scene.Viewer) *narrate.Narrator {
	v.Hints = true
	v.IsPerson = false
	return narrate.New(r.match, v)
}

// About implements session.Activity.
func (r *Replay) About() session.About { return session.About{Match: r.match} }

// Begin implements session.Activity.
func (r *Replay) Begin() error {
	r.Reply.Said.Restate(scene.Message{Text: keys})
	r.Reply.Redraw = true
	return nil
}

// atEnd reports whether the move in sight finished the game.
func (r *Replay) atEnd() bool {
	return r.at == r.match.Last().N && r.match.Game().Status() == engine.Finished
}

// Commands implements session.Activity.
func (r *Replay) Commands() session.Commands {
	last := r.match.Last().N
	to := func(move int) func(string) error { return func(string) error { return r.goTo(move) } }
	quit := session.Quit(r.Reply)
	quit.Button = &scene.Choice{Key: "q"}
	return session.Commands{
		{
			Name: "back", ShortForms: []string{"b", "p", "prev", "undo"}, Run: to(r.at - 1),
			Button: &scene.Choice{Icon: scene.BackIcon, Key: "b", Illegal: r.at == 0},
		},
		{Name: "next", ShortForms: []string{"n", "redo"}, Run: to(r.at + 1)},
		{Name: "first", ShortForms: []string{"start"}, Run: to(0), Button: &scene.Choice{Key: "f"}},
		{Name: "last", ShortForms: []string{"end"}, Run: to(last), Button: &scene.Choice{Key: "l"}},
		{Name: "play", Run: r.play, Button: session.ButtonIf(!r.atEnd(), scene.Choice{Label: "from here", Key: "play"})},
		{Name: "board", Run: func(string) error { return r.show() }},
		quit,
	}
}

// Read implements session.Activity.
func (r *Replay) Read(line string) error {
	command, rest := r.Commands().Find(line)
	move, notNumber := strconv.Atoi(text.Narrow(line))
	switch {
	case command != nil:
		return session.Run(r.Reply, command, rest)
	case line == "":
		return r.goTo(r.at + 1)
	case notNumber == nil:
		return r.goTo(move)
	}
	r.Reply.Said.Typing(keys)
	return nil
}

func (r *Replay) goTo(move int) error {
	last := r.match.Last().N
	if move < 0 || move > last {
		r.Reply.Said.Say(fmt.Sprintf("The game runs from 0 to move %d.", last))
		r.Reply.Said.Add(scene.Message{Text: "Type quit to leave.", AboutTyping: true, Continues: true})
		return nil
	}
	if move == r.at {
		return nil
	}
	r.at = move
	return r.show()
}

func (r *Replay) show() error {
	_, r.news = r.played(r.narrator(r.Reply.Viewer))
	r.Reply.Said.Add(r.news...)
	r.Reply.Redraw = true
	r.Reply.Changed = true
	return nil
}

func (r *Replay) play(string) (err error) {
	if r.atEnd() {
		return errors.New("the game is over here. Go back to an earlier move to play on from it")
	}
	r.Reply.Next, err = r.playFrom(r.at)
	return err
}

// played is the game as far as it has been shown, and the last move of that.
func (r *Replay) played(n *narrate.Narrator) (engine.Game, scene.Script) {
	game := r.match.Start()
	if r.at == 0 {
		return game, nil
	}
	for step, events := range r.match.Replay(game) {
		if step.N == r.at {
			return game, n.Move(step, events, game)
		}
	}
	return game, nil
}

// Scene implements session.Activity.
func (r *Replay) Scene(v scene.Viewer) scene.Scene {
	n := r.narrator(v)
	game, _ := r.played(n)
	s := n.Voice.Position(game, r.at)
	s.Kind = scene.Replay
	s.Title = n.GameTitle()
	s.Prompt = fmt.Sprintf("%d of %d", r.at, r.match.Last().N)
	s.News = r.news
	if !v.WantsChoices {
		return s
	}
	next := scene.Word(scene.Answer, "next", scene.NextIcon, func() error { return r.goTo(r.at + 1) })
	next.Illegal = r.at == r.match.Last().N
	s.Offer(next)
	s.Offer(r.Commands().Buttons(v)...)
	if r.at == 0 {
		return s
	}
	step := r.match.Steps()[r.at-1]
	s.Recent = n.Recent(step)
	for place := range n.Voice.Cells(step).All() {
		if s.Grid != nil {
			s.Grid.At(place).Last = true
		}
	}
	return s
}
