package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Retell prints every move, with the grid as it stood before each round closed.
func (t *Terminal) Retell(n *narrate.Narrator) {
	game := n.Match.Start()
	before := game.Clone()
	for step, events := range n.Match.Replay(game) {
		var said scene.Script
		if before.Status() == engine.Playing && (game.Round() != before.Round() || game.Status() != engine.Playing) {
			said.Draw(n.Voice.Position(before, step.N-1).Grid)
		}
		t.Print(append(said, n.Move(step, events, game)...))
		before = game.Clone()
	}
	t.Print(n.Now().Lines())
}

const replayKeys = "Enter or n: next. b: back. A number: that move. first, last, quit. play: go on from here, in a copy."

// Replay shows a game a move at a time, forwards or back. It implements scene.Session.
type Replay struct {
	scene.Hub
	Narrator *narrate.Narrator
	at       int
	news     scene.Script
	play     bool
}

// PlayFrom is the move from which the viewer has asked to go on playing, if they have.
func (r *Replay) PlayFrom() (move int, asked bool) { return r.at, r.play }

// over reports whether the move in sight finished the game.
func (r *Replay) over() bool {
	return r.at == r.Narrator.Match.Last().N && r.Narrator.Match.Game().Status() == engine.Finished
}

// Start implements scene.Session.
func (*Replay) Start(v scene.Viewer) scene.Outcome {
	return scene.Outcome{Said: scene.Script{{Text: replayKeys, Wordy: true}}.For(v), Redraw: true, Viewer: v}
}

// Submit implements scene.Session.
func (r *Replay) Submit(from scene.Viewer, _ scene.Revision, line string) (o scene.Outcome) {
	r.Lock()
	defer r.Unlock()
	word, last := strings.ToLower(text.Narrow(text.Clean(line))), r.Narrator.Match.Last().N
	switch to, known := moveNamed(word, r.at, last); {
	case word == "q" || word == "quit":
		o.Over, o.Quit = true, true
	case word == "play" && r.over():
		o.Said.Say("The game is over here. Go back to an earlier move, and then type play.")
	case word == "play":
		o.Over, r.play = true, true
	case !known:
		o.Said.Say(replayKeys)
	case to < 0 || to > last:
		o.Said.Say(fmt.Sprintf("The game runs from 0 to move %d. Type quit to leave.", last))
	case to != r.at || word == "board":
		r.at, o.Redraw = to, true
		_, o.Said = r.played()
		r.news, o.Said, o.Changed = o.Said, o.Said.For(from), true
		r.Announce()
	}
	o.Viewer, o.Revision = from, r.Revision()
	return o
}

func moveNamed(word string, at, last int) (int, bool) {
	switch word {
	case "", "n", "next", "redo":
		return at + 1, true
	case "b", "back", "p", "prev", "undo":
		return at - 1, true
	case "board":
		return at, true
	case "first", "start":
		return 0, true
	case "last", "end":
		return last, true
	}
	to, err := strconv.Atoi(word)
	return to, err == nil
}

// played is the game as far as it has been shown, and the last move of that.
func (r *Replay) played() (engine.Game, scene.Script) {
	game := r.Narrator.Match.Start()
	if r.at > 0 {
		for step, events := range r.Narrator.Match.Replay(game) {
			if step.N == r.at {
				return game, r.Narrator.Move(step, events, game)
			}
		}
	}
	return game, nil
}

// Scene implements scene.Session.
func (r *Replay) Scene(v scene.Viewer) scene.Scene {
	r.Lock()
	defer r.Unlock()
	game, _ := r.played()
	r.Narrator.View.Drawn = v.Drawn
	s := r.Narrator.Voice.Position(game, r.at)
	s.Revision, s.Prompt = r.Revision(), fmt.Sprintf("%d of %d", r.at, r.Narrator.Match.Last().N)
	if s.Title, s.News = r.Narrator.Title(), r.news; v.Drawn && r.at > 0 {
		step := r.Narrator.Match.Steps()[r.at-1]
		s.Recent = r.Narrator.Recent(step)
		for place := range r.Narrator.Voice.Cells(step).All() {
			if s.Grid != nil {
				s.Grid.At(place).Last = true
			}
		}
	}
	s.Choices = []scene.Choice{scene.Word(scene.Answer, "back"), scene.Word(scene.Answer, "next"),
		scene.Word(scene.Tool, "first"), scene.Word(scene.Tool, "last"), scene.Word(scene.Tool, "quit")}
	if !r.over() {
		s.Choices = slices.Insert(s.Choices, 4, scene.Choice{Kind: scene.Tool, Label: "from here", Line: "play", Key: "play"})
	}
	return s.For(v)
}

// Complete implements scene.Session.
func (*Replay) Complete(string) []string { return nil }

// Leave implements scene.Session.
func (*Replay) Leave() scene.Outcome { return scene.Outcome{} }
