// Package terminal shows scenes on a console, and sends what is typed there to a session.
package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// Terminal is a console, and the person or script at it.
type Terminal struct {
	*prompts.Console
	Viewer scene.Viewer
	// Share starts to share a session that has started, unless it is shared already, and
	// returns the page's address. Sharing asks for that from the first.
	Share   func(scene.Session) (url string, err error)
	Sharing bool
}

// New makes a terminal with the usual view.
func New(c *prompts.Console) *Terminal {
	return &Terminal{Console: c, Viewer: scene.Viewer{Spoken: c.Plain(), Asks: c.Attended()}}
}

// Narrator tells of a match to someone who is only looking at it.
func (t *Terminal) Narrator(m *match.Match) *narrate.Narrator {
	n := narrate.New(m, t.Viewer)
	n.View.Asks = false
	return n
}

// Print shows messages.
func (t *Terminal) Print(said scene.Script) {
	tones := [...]prompts.Tone{scene.Strong: prompts.Strong, scene.Good: prompts.Good, scene.Right: prompts.Right,
		scene.Refused: prompts.Refused, scene.Warning: prompts.Warning, scene.Coaching: prompts.Coaching}
	for _, m := range said {
		switch {
		case m.Grid != nil && (m.Grid.InWords || t.Viewer.Words):
			t.Describe(t.board(m.Grid))
		case m.Grid != nil:
			t.Draw(t.board(m.Grid))
		case m.Rows != nil:
			t.Table(m.Header, m.Rows)
		case m.Literal:
			_, _ = fmt.Fprintln(t, m.Text) // the console keeps a write error for Close to report
		case m.Alert:
			t.Alert(tones[m.Tone], m.Text)
		default:
			t.Say(tones[m.Tone], m.Text)
		}
	}
}

// board is how a grid looks in characters.
func (t *Terminal) board(g *scene.Grid) prompts.Board {
	b := prompts.Board{Side: g.Side, Flipped: t.Viewer.Flipped}
	for _, cell := range g.Cells {
		spot, mark := prompts.Spot{Label: cell.Hint, Words: cell.Words}, ""
		switch {
		case cell.Token:
			mark, spot.Tone = scene.TokenSign(cell.Owner), prompts.First+prompts.Tone(cell.Owner)
		case cell.Fatal:
			mark, spot.Tone = scene.FatalMark, prompts.Warning
		case cell.Legal:
			mark = scene.LegalMark
		}
		switch {
		case cell.Piece == scene.Picture:
			if spot.Label = cell.Name; !t.ASCII() {
				spot.Sign = cell.Emoji
			}
		case cell.Piece == scene.FaceDown:
			spot.Sign = "[" + cmp.Or(mark, " ") + "]"
		case cell.Name != "":
			spot.Sign = "·"
		case cell.Piece == scene.Empty:
			spot.Sign = " " + cmp.Or(mark, "·") + " "
		}
		b.Spots, b.Labels = append(b.Spots, spot), append(b.Labels, cell.Name)
	}
	return b
}

// Run shows a session until it is over or the input ends, and returns the last outcome.
func (t *Terminal) Run(s scene.Session) scene.Outcome {
	outcome := s.Start(t.Viewer)
	for {
		t.Viewer = outcome.Viewer
		t.Print(outcome.Said)
		if t.Share != nil && (t.Sharing || outcome.Share) {
			if url, err := t.Share(s); err != nil {
				t.Alert(prompts.Warning, text.Sentence(err.Error()))
			} else {
				_, _ = fmt.Fprintln(t, "Share: "+url)
			}
			t.Sharing = false
		}
		now := s.Scene(t.Viewer)
		if outcome.Redraw {
			t.Print(now.Lines())
		}
		if outcome.Over {
			break
		}
		line, err := t.read(s, now)
		if err != nil {
			break
		}
		t.Viewer.Ahead = t.Attended() && t.Waiting()
		outcome = s.Submit(t.Viewer, scene.Latest, line)
	}
	t.rescue(s)
	t.Print(s.Leave().Said)
	return outcome
}

func (t *Terminal) read(s scene.Session, now scene.Scene) (string, error) {
	if !now.Marks.Open.Empty() {
		return t.pick(s, now)
	}
	if now.Question != "" {
		t.Say(prompts.Strong, now.Question)
	}
	return t.ReadLine(now.Prompt+"> ", s.Complete)
}

// pick lets squares be marked, and returns any other text that was typed there.
func (t *Terminal) pick(s scene.Session, now scene.Scene) (string, error) {
	read := func(typed string, p prompts.Picker) (prompts.Picker, error) {
		marks, err := scene.Marks{Open: p.Open, Marked: p.Marked, Stay: p.Stay}.With(typed, now.Grid)
		p.Marked, p.Stay = marks.Marked, marks.Stay
		return p, err
	}
	p, typed, err := t.Pick(prompts.Picker{Board: t.board(now.Grid), Open: now.Marks.Open, Marked: now.Marks.Going(), Read: read})
	if errors.Is(err, prompts.ErrBack) {
		return "undo", nil
	}
	t.Viewer.Hurried = p.Pasted
	s.Submit(t.Viewer, scene.Latest, scene.MarkVerb+" remove "+cmp.Or(p.Going().String(), "none"))
	return typed, err
}

// rescue asks for another folder for as long as a game that is being left is not saved.
func (t *Terminal) rescue(s scene.Session) {
	game, ok := s.(*referee.Referee)
	for ok && t.Attended() {
		outcome, unsaved := game.Unsaved()
		if t.Print(outcome.Said); !unsaved {
			return
		}
		place, err := t.Input(prompts.Question{Text: "Folder to save in (Enter prints the game):"})
		if ok = err == nil && strings.TrimSpace(place) != ""; ok {
			t.Print(game.Submit(t.Viewer, scene.Latest, "save "+place).Said)
		}
	}
}
