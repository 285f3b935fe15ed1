package terminal

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/prompts"
)

// The smallest window that the live screen fits.
const leastWidth, leastHeight = 40, 16

// draw lays the screen out: the heading, the grid with the words beside it or under
// it, and at the foot the task and the choices.
func (l *live) draw(width, height int, typed string) prompts.Frame {
	frame := prompts.Frame{Prompt: l.now.Prompt + "> "}
	l.targets = nil
	switch {
	case width < leastWidth || height+1 < leastHeight:
		tooSmall := fmt.Sprintf("This window is too small: it takes %d by %d. Make it larger, or quit and add --plain.",
			leastWidth, leastHeight)
		frame.Lines = l.render(scene.Script{{Text: tooSmall}}, width)
		return frame
	case l.page != nil:
		frame.Lines = l.drawPage(width, height)
		return frame
	}
	s, choices := l.shown(typed)
	const besidesRows = 7 // the heading, the letters, two players, the task and two lines of choices
	cramped := s.Grid != nil && rowsInUse(s.Grid)+besidesRows > height
	for i, choice := range choices {
		if cramped && choice.Kind == scene.Tool && choice.Key != "" {
			choices[i].Label = string(choice.Key)
		}
	}
	buttons, targets := l.drawChoices(choices, width)
	for _, t := range targets {
		l.targets = append(l.targets, target{t.Add(image.Pt(0, height-len(buttons))), t.id})
	}
	foot := append(l.render(scene.Script{{Tone: scene.Strong, Text: s.Task}}, width), buttons...)
	body := l.drawBody(s, width, height, height-1-len(foot))
	frame.Lines = slices.Concat([]string{l.drawHeading(s, width)}, body, foot)
	return frame
}

// shown is the scene and the buttons as they are to be seen just now: with the marks that
// the line being typed would make, or held back for a moment.
func (l *live) shown(typed string) (s scene.Scene, buttons []scene.Choice) {
	s = l.now
	s.Task = cmp.Or(s.Question, s.Task)
	if s.Marks.Active() {
		marks, err := s.Marks.With(typed, s.Grid)
		if err == nil {
			s.Marks = marks
		}
	}
	if s.Marks.Active() && s.Kind == scene.Game && !s.Marks.Ticks {
		s.Task = s.Marks.Count(s.Language)
	}
	moment := s.Moment
	switch {
	case l.blocked():
		s = scene.Scene{
			Kind: s.Kind, Title: s.Title, Players: s.Players, Grid: moment.Grid, Moment: moment,
			Language: s.Language, Task: s.Language.T("Any key or click goes on."),
		}
		if moment.Grid != nil {
			s.Heading = moment.Title
		}
		return s, nil
	case moment != nil && l.revealed < len(moment.Steps):
		s.Task = s.Language.T("Any key skips ahead.")
		s.Players = nil
		return s, nil
	case s.Kind == scene.Menu || s.Kind == scene.Checklist:
		return s, l.buttons()
	}
	return s, append(l.buttons(), scene.Choice{ID: helpButton, Kind: scene.Tool, Label: s.Language.T("help"), Key: "?"})
}

func (l *live) drawHeading(s scene.Scene, width int) string {
	const mostCounted = 12
	heading := l.Paint(prompts.Strong, s.Heading)
	done, left := "■", "□"
	if s.Rounds > 0 && s.Rounds <= mostCounted {
		if l.ASCII() {
			done, left = "#", "-"
		}
		heading += "  " + strings.Repeat(done, s.Round) + strings.Repeat(left, s.Rounds-s.Round)
	}
	room := width - ansi.StringWidth(s.Title)
	if heading == "" || ansi.StringWidth(heading)+2 <= room {
		heading = pad(heading, room) + l.Paint(prompts.Faint, s.Title)
	}
	return heading
}

// drawBody fills so many lines. The grid's size depends on the window's alone, so
// that no cell moves from under the pointer.
func (l *live) drawBody(s scene.Scene, width, height, lines int) []string {
	const gap, leastPanel, leastWords, roomy = 2, 26, 3, 72
	if s.Grid == nil || l.Viewer.Words {
		return l.drawWords(s, image.Rect(0, 1, width, 1+lines), false)
	}
	usual := height - 3 // less the heading, the task and the choices
	if width < roomy {
		usual--
	}
	size := wanted(s.Grid, min(usual, lines))
	across := rowLabel + size.width*columnsInUse(s.Grid)
	if across+gap+leastPanel <= width {
		drawn := l.drawGrid(s, size, image.Pt(0, 1))
		body := l.drawWords(s, image.Rect(across+gap, 1, width, 1+lines), true)
		for i := range body {
			body[i] = pad(append(drawn, make([]string, lines)...)[i], across+gap) + body[i]
		}
		return body
	}
	if s.Kind == scene.Lesson { // whose words matter as much as its grid
		usual -= len(l.render(s.Intro.Brief(), width))
	}
	size = wanted(s.Grid, min(usual-leastWords, lines-1))
	size.width = min(size.width, (width-rowLabel)/columnsInUse(s.Grid))
	drawn := l.drawGrid(s, size, image.Pt(0, 1))
	drawn = drawn[:min(len(drawn), lines)]
	return append(drawn, l.drawWords(s, image.Rect(0, 1+len(drawn), width, 1+lines), false)...)
}

// said is all the words that go with the scene, the most pressing first.
func (l *live) said() scene.Script {
	s := l.now
	if s.Moment != nil && !l.dismissed {
		return l.besidesMoment()
	}
	var said scene.Script
	switch {
	case l.reply != nil:
		said = slices.Concat(l.reply, s.Intro)
	case s.Kind == scene.Lesson: // what came of the last step goes before the next
		said = slices.Concat(s.News, s.Intro)
	default:
		said = slices.Concat(s.Intro, s.News)
	}
	if l.leadsWithAnswer() {
		answer := scene.Message{Tone: scene.Strong, Text: s.Recent[len(s.Recent)-1].Text}
		said = slices.Insert(said, 0, answer)
	}
	if l.Viewer.Words {
		said.Draw(s.Grid)
	}
	return slices.Concat(said, s.Result, s.Notes, s.Private).Brief().Only(func(m scene.Message) bool {
		if m.Grid != nil {
			return m.Grid.InWords || l.Viewer.Words
		}
		return m.Rows != nil || m.Text != ""
	})
}

// leadsWithAnswer reports whether the latest move, which has the program's Yes or No, comes first
// among the words, and not last among the recent moves.
func (l *live) leadsWithAnswer() bool {
	return l.now.Reply != nil && l.reply == nil && len(l.now.Recent) > 0
}

// besidesMoment is the words that a moment does not say. It tells the news, and the result too.
func (l *live) besidesMoment() scene.Script {
	s := l.now
	if l.revealed < len(s.Moment.Steps) {
		return nil
	}
	pressing := s.News.Only(func(m scene.Message) bool { return m.Alert || m.Tone == scene.Coaching })
	return slices.Concat(l.reply, pressing, s.Notes, s.Private).Brief()
}

// drawWords fills an area with the players, the words, and as many of the last moves as fit.
func (l *live) drawWords(s scene.Scene, area image.Rectangle, beside bool) []string {
	width, room := area.Dx(), area.Dy()
	lines := l.drawPlayers(s.Players, width, beside || s.Grid == nil)
	words := l.render(l.said(), width)
	m := s.Moment
	if m != nil && !l.dismissed {
		words = append(l.drawMoment(m, width, room-len(lines)-len(words), s.Grid == nil), words...)
		s.Recent = nil
	}
	if l.leadsWithAnswer() && s.Recent != nil {
		s.Recent = s.Recent[:len(s.Recent)-1]
	}
	if s.Kind == scene.Lesson && len(lines)+len(words) > room {
		lines = nil // a lesson's words matter more than its players
	}
	part := func(more []string) {
		if len(more) > 0 && len(lines) > 0 && len(lines)+len(more) < room {
			lines = append(lines, "")
		}
		lines = append(lines, more...)
	}
	part(words)
	if len(lines) > room && room > 1 {
		lines[room-1] = l.Paint(prompts.Picked, " more (PgDn) ")
		l.targets = append(l.targets, target{image.Rect(area.Min.X, area.Max.Y-1, area.Max.X, area.Max.Y), moreButton})
	}
	var recent []string
	for i, move := range s.Recent {
		tone := prompts.Faint
		if i == len(s.Recent)-1 {
			tone = prompts.Normal
		}
		recent = append(recent, l.Paint(tone, l.fit(cmp.Or(move.Detailed, move.Text), width)))
	}
	part(recent[len(recent)-max(0, min(len(recent), room-len(lines))):])
	return append(lines, make([]string, max(0, room))...)[:max(0, room)]
}

// render is messages as lines of a width.
func (l *live) render(said scene.Script, width int) []string {
	return l.Render(width, func(c *prompts.Console) { (&Terminal{Console: c, Viewer: l.Viewer}).Print(said) })
}
