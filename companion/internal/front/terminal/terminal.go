// Package terminal shows scenes on a console, and sends what is typed there to a session.
package terminal

import (
	"cmp"
	"fmt"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/prompts"
)

// Terminal is a console, and the person or script at it.
type Terminal struct {
	*prompts.Console
	Viewer scene.Viewer
	// Share starts to share the session that is running, unless it is shared already, and
	// returns the page's address. ShareAtOnce asks for that as soon as set-up is over.
	Share       func() (url string, err error)
	ShareAtOnce bool
	// SharedBefore reports whether pages may be waiting for the session to come back.
	SharedBefore func() bool
	shared       bool
	// notices were printed just before a session, whose screen would hide them.
	notices scene.Script
}

// New makes a terminal with the usual view.
func New(c *prompts.Console) *Terminal {
	return &Terminal{Console: c, Viewer: scene.Viewer{Screen: "terminal", Spoken: c.Plain(), IsPerson: c.Attended()}}
}

var tones = [...]prompts.Tone{
	scene.Strong: prompts.Strong, scene.Good: prompts.Good, scene.Right: prompts.Right,
	scene.Refused: prompts.Refused, scene.Warning: prompts.Warning, scene.Coaching: prompts.Coaching,
}

// Print shows messages, each in as much detail as it has.
func (t *Terminal) Print(said scene.Script) {
	for _, m := range joined(said) {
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

// joined gives each message the text that a terminal prints, with any that continue it indented below.
func joined(said scene.Script) (whole scene.Script) {
	for _, m := range said {
		m.Text = cmp.Or(m.Detailed, m.Text)
		if m.Item {
			m.Text = "- " + m.Text
		}
		if m.Continues && whole != nil {
			whole[len(whole)-1].Text += "\n  " + m.Text
		} else {
			whole.Add(m)
		}
	}
	return whole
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

func toneOf(token scene.Token) prompts.Tone { return prompts.First + prompts.Tone(token.Color()) }

func (t *Terminal) spot(cell scene.Cell) prompts.Spot {
	spot, mark := prompts.Spot{Label: cell.Hint, Words: cell.Words}, ""
	switch {
	case cell.Token != scene.NoToken:
		mark, spot.Tone = cell.Token.Sign(), toneOf(cell.Token)
	case cell.Fatal:
		mark, spot.Tone = scene.FatalMark, prompts.Warning
	case cell.Legal:
		mark = scene.LegalMark
	}
	switch {
	case cell.Piece == scene.Picture:
		spot.Label, spot.Below = cell.Name, cell.Second
		if !t.ASCII() {
			spot.Sign = cell.Emoji
		}
	case cell.Piece == scene.FaceDown || cell.Piece == scene.Unnamed:
		spot.Sign = "[" + cmp.Or(mark, " ") + "]"
	case cell.Name != "":
		spot.Sign = "·"
	case cell.Piece == scene.Empty:
		spot.Sign = " " + cmp.Or(mark, "·") + " "
	}
	return spot
}
