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
	switch l.targets = nil; {
	case width < leastWidth || height+1 < leastHeight:
		frame.Lines = l.render(scene.Script{{Text: fmt.Sprintf("This window is too small: it takes %d by %d. Make it larger, or quit and add --plain.", leastWidth, leastHeight)}}, width)
		return frame
	case l.page != nil:
		frame.Lines = l.drawPage(width, height)
		return frame
	}
	s := l.shown(typed)
	foot := l.render(scene.Script{{Tone: scene.Strong, Text: s.Task}}, width)
	const besidesRows = 7 // the heading, the letters, two players, the task and two lines of choices
	if s.Grid != nil && rowsInUse(s.Grid)+besidesRows > height {
		for i, choice := range s.Choices {
			if choice.Kind == scene.Tool {
				s.Choices[i].Label = choice.Key // there is room for no more
			}
		}
	}
	buttons, targets := l.drawChoices(s.Choices, width)
	for _, t := range targets {
		l.targets = append(l.targets, target{t.Add(image.Pt(0, height-len(buttons))), t.line})
	}
	foot = append(foot, buttons...)
	body := l.drawBody(s, width, height, height-1-len(foot))
	frame.Lines = slices.Concat([]string{l.drawHeading(s, width)}, body, foot)
	return frame
}

// shown is the scene as it is to be seen just now: with the marks that the line being
// typed would make, or held back for a moment.
func (l *live) shown(typed string) scene.Scene {
	s := l.now
	s.Task, s.Choices = cmp.Or(s.Question, s.Task), append(slices.Clone(s.Choices), scene.Choice{Kind: scene.Tool, Label: "help", Line: "help", Key: "?"})
	if !s.Marks.Open.Empty() {
		if marks, err := s.Marks.With(typed, s.Grid); err == nil {
			if s.Marks = marks; s.Round > 0 && !marks.Ticks { // a lesson's task stays as it is
				s.Task = marks.Count()
			}
		}
	}
	switch m := s.Moment; {
	case l.blocked():
		if s.Grid, s.Heading, s.Rounds = m.Grid, "", 0; m.Grid != nil {
			s.Heading = m.Title
		}
		s.Task, s.Choices = "Any key or click goes on.", nil
	case m != nil && l.revealed < len(m.Steps):
		s.Task, s.Choices, s.Players = "Any key skips ahead.", nil, nil
	}
	return s
}

func (l *live) drawHeading(s scene.Scene, width int) string {
	const mostCounted = 12
	heading := l.Paint(prompts.Strong, s.Heading)
	if done, left := "■", "□"; s.Rounds > 0 && s.Rounds <= mostCounted {
		if l.ASCII() {
			done, left = "#", "-"
		}
		heading += "  " + strings.Repeat(done, s.Round) + strings.Repeat(left, s.Rounds-s.Round)
	}
	title, _, _ := strings.Cut(s.Title, ":")
	if room := width - ansi.StringWidth(title); heading == "" || ansi.StringWidth(heading)+2 <= room {
		heading = pad(heading, room) + l.Paint(prompts.Faint, title)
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
	if across := rowLabel + size.width*columnsInUse(s.Grid); across+gap+leastPanel <= width {
		drawn := l.drawGrid(s.Grid, size, s.Marks, image.Pt(0, 1))
		body := l.drawWords(s, image.Rect(across+gap, 1, width, 1+lines), true)
		for i := range body {
			body[i] = pad(append(drawn, make([]string, lines)...)[i], across+gap) + body[i]
		}
		return body
	}
	if s.Round == 0 { // a lesson's words matter as much as its grid
		usual -= len(l.render(s.Intro, width))
	}
	size = wanted(s.Grid, min(usual-leastWords, lines-1))
	size.width = min(size.width, (width-rowLabel)/columnsInUse(s.Grid))
	drawn := l.drawGrid(s.Grid, size, s.Marks, image.Pt(0, 1))
	drawn = drawn[:min(len(drawn), lines)]
	return append(drawn, l.drawWords(s, image.Rect(0, 1+len(drawn), width, 1+lines), false)...)
}

// said is all the words that go with the scene, the most pressing first.
func (l *live) said() (said scene.Script) {
	s := l.now
	if m := s.Moment; m != nil && !l.dismissed {
		// The moment says all that the news would, and the result too.
		for _, message := range slices.Concat(l.reply, s.News, s.Notes, s.Private) {
			if told := message.Rows != nil || message.Tone == scene.Good || slices.Contains(m.Steps, message.Text); !told && l.revealed == len(m.Steps) &&
				(message.Alert || message.Tone == scene.Coaching || !slices.ContainsFunc(s.News, func(news scene.Message) bool { return news.Text == message.Text })) {
				said.Add(message)
			}
		}
		return said
	}
	if said = slices.Concat(s.Intro, s.News); l.reply != nil {
		said = slices.Concat(l.reply, s.Intro)
	} else if s.Round == 0 { // in a lesson, what came of the last step goes before the next
		said = slices.Concat(s.News, s.Intro)
	}
	if l.Viewer.Words {
		said.Draw(s.Grid)
	}
	return slices.DeleteFunc(slices.Concat(said, s.Notes, s.Private), func(m scene.Message) bool {
		return m.Grid != nil && !m.Grid.InWords && !l.Viewer.Words || m.Grid == nil && m.Rows == nil && m.Text == ""
	})
}

// drawWords fills an area with the players, the words, and as many of the last moves as fit.
func (l *live) drawWords(s scene.Scene, area image.Rectangle, beside bool) []string {
	width, room := area.Dx(), area.Dy()
	lines := l.drawPlayers(s.Players, width, beside || s.Grid == nil)
	words := l.render(l.said(), width)
	if m := s.Moment; m != nil && !l.dismissed {
		words = append(l.drawMoment(m, width, room-len(lines)-len(words), s.Grid == nil), words...)
		s.Recent = nil
	}
	part := func(more []string) {
		if len(more) > 0 && len(lines) > 0 && len(lines)+len(more) < room {
			lines = append(lines, "")
		}
		lines = append(lines, more...)
	}
	if part(words); len(lines) > room && room > 1 {
		lines[room-1] = l.Paint(prompts.Picked, " more (PgDn) ")
		l.targets = append(l.targets, target{image.Rect(area.Min.X, area.Max.Y-1, area.Max.X, area.Max.Y), moreLine})
	}
	var recent []string
	for i, move := range s.Recent {
		tone := prompts.Faint
		if i == len(s.Recent)-1 {
			tone = prompts.Normal
		}
		recent = append(recent, l.Paint(tone, l.fit(move, width)))
	}
	part(recent[len(recent)-max(0, min(len(recent), room-len(lines))):])
	return append(lines, make([]string, max(0, room))...)[:max(0, room)]
}

// render is messages as lines of a width.
func (l *live) render(said scene.Script, width int) []string {
	return l.Render(width, func(c *prompts.Console) { (&Terminal{Console: c, Viewer: l.Viewer}).Print(said) })
}
