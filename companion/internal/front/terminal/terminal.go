// Package terminal shows scenes on a console, and sends what is typed there to a session.
package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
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
	// notices were printed just before a session, whose screen would hide them.
	notices scene.Script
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

// Notice prints something that the table must see, even if a live screen follows.
func (t *Terminal) Notice(m scene.Message) {
	t.Print(scene.Script{m})
	t.notices.Add(m)
}

// board is how a grid looks in characters.
func (t *Terminal) board(g *scene.Grid) prompts.Board {
	b := prompts.Board{Side: g.Side, Flipped: t.Viewer.Flipped}
	for _, cell := range g.Cells {
		b.Spots, b.Labels = append(b.Spots, t.spot(cell)), append(b.Labels, cell.Name)
	}
	return b
}

func (t *Terminal) spot(cell scene.Cell) prompts.Spot {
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
		if spot.Label, spot.Below = cell.Name, cell.Second; !t.ASCII() {
			spot.Sign = cell.Emoji
		}
	case cell.Piece == scene.FaceDown:
		spot.Sign = "[" + cmp.Or(mark, " ") + "]"
	case cell.Name != "":
		spot.Sign = "·"
	case cell.Piece == scene.Empty:
		spot.Sign = " " + cmp.Or(mark, "·") + " "
	}
	return spot
}

// Run shows a session until it is over or the input ends, and returns the last outcome.
func (t *Terminal) Run(s scene.Session) scene.Outcome {
	if !t.Live() {
		return t.RunInLines(s)
	}
	defer t.leave(s)
	t.Viewer.Drawn = true
	start := s.Start(t.Viewer)
	if t.Sharing {
		// For a script, and to be there in the scrollback.
		said, _ := t.share(s)
		t.Print(said)
		start.Share = true
	}
	return t.runLive(s, start)
}

// RunInLines is Run with no live screen: each scene is printed under the last.
func (t *Terminal) RunInLines(s scene.Session) scene.Outcome {
	defer t.leave(s)
	for outcome := s.Start(t.Viewer); ; {
		t.Viewer = outcome.Viewer
		if t.Print(outcome.Said); outcome.Share || t.Sharing {
			said, code := t.share(s)
			if t.Print(said); code != nil {
				t.Print(scene.Script{{Text: strings.Join(code, "\n"), Literal: true}})
			}
		}
		changed := s.Changed()
		now := s.Scene(t.Viewer)
		if now.Revision > outcome.Revision && outcome.Revision != scene.Latest {
			// Another screen has moved.
			t.Print(now.News)
			outcome.Redraw, outcome.Over = !now.Over && now.Marks.Open.Empty(), outcome.Over || now.Over
		}
		if outcome.Redraw {
			t.Print(now.Lines())
		}
		if outcome.Over {
			return outcome
		}
		switch line, woken, err := t.read(s, now, changed); {
		case err != nil:
			return outcome
		case woken:
			outcome = scene.Outcome{Viewer: t.Viewer, Revision: now.Revision}
		default:
			t.Viewer.Ahead = t.Attended() && t.Waiting()
			outcome = s.Submit(t.Viewer, scene.Latest, line)
		}
	}
}

// read puts whatever is pending, and waits for a line or for another screen's move.
func (t *Terminal) read(s scene.Session, now scene.Scene, changed <-chan struct{}) (line string, woken bool, err error) {
	if !now.Marks.Open.Empty() && t.Attended() {
		var marked []string
		for cell := range now.Marks.Going().All() {
			marked = append(marked, strings.TrimSpace(now.Grid.At(cell).Name+" "+cell.String()))
		}
		t.Say(prompts.Strong, "Which squares go? Enter takes: "+cmp.Or(strings.Join(marked, ", "), "none")+".")
		t.Say(prompts.Normal, "Or type more squares, or not and some to spare, or remove or keep and a whole list.")
		now.Prompt = "squares"
	}
	if now.Question != "" {
		t.Say(prompts.Strong, now.Question)
	}
	if t.Live() {
		line, err = t.ReadLine(now.Prompt+"> ", s.Complete)
		return line, false, err
	}
	return t.Listen(now.Prompt+"> ", changed)
}

func (t *Terminal) leave(s scene.Session) {
	t.rescue(s)
	t.Print(s.Leave().Said)
	t.notices = nil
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
