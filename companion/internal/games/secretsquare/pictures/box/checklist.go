package box

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

const columnWidth = 19

// checklist is the screen of names to tick. What is being typed narrows it down.
type checklist struct {
	*contents
	console *prompts.Console
	name    string
	typing  string
	shown   []string
	cursor  int
	steered bool // the cursor has been moved since the last letter, so Enter means it
	// The layout of the last frame, for keys and clicks.
	across, rows, firstRow, top int
}

func (l *checklist) screen() prompts.Screen {
	return prompts.Screen{Draw: l.draw, Handle: l.handle, Complete: l.complete}
}

// narrow shows the names that have a word which starts as typed.
func (l *checklist) narrow(typed string) {
	if _, start := lastName(typed); start != l.typing {
		l.typing, l.cursor, l.steered = start, 0, false
	}
	start := " " + text.Fold(l.typing)
	l.shown = slices.DeleteFunc(slices.Clone(l.offered), func(name string) bool { return !strings.Contains(" "+text.Fold(name), start) })
	l.cursor = max(0, min(l.cursor, len(l.shown)-1))
}

func (l *checklist) draw(width, height int, typed string) prompts.Frame {
	const footLines = 4
	l.narrow(typed)
	lines := l.console.Render(width, func(c *prompts.Console) {
		c.Say(prompts.Strong, "Which pictures are in "+l.name+"?")
		if height > 3*footLines {
			c.Say(prompts.Faint, "Type names and Enter (Tab completes), or tick with the arrows and Space, or a click. Enter on an empty line keeps the set.")
		}
	})
	foot := l.console.Render(width, func(c *prompts.Console) {
		for _, remark := range l.remarks {
			c.Say(prompts.Warning, remark)
		}
		latest := slices.Clone(l.ticked)
		slices.Reverse(latest)
		c.Say(prompts.Normal, strings.TrimSuffix(text.Count(len(latest), "picture")+": "+strings.Join(latest, ", "), ": "))
	})
	footHeight := min(footLines, height/3)
	l.top, l.across, l.rows = len(lines), max(1, width/columnWidth), max(1, height-len(lines)-footHeight)
	l.firstRow = max(min(l.firstRow, l.cursor/l.across), l.cursor/l.across-l.rows+1)
	for row := l.firstRow; row < l.firstRow+l.rows; row++ {
		var line strings.Builder
		for i := row * l.across; i < min((row+1)*l.across, len(l.shown)); i++ {
			line.WriteString(l.item(i))
		}
		lines = append(lines, line.String())
	}
	return prompts.Frame{Lines: append(lines, foot[:min(len(foot), footHeight)]...), Prompt: "> "}
}

func (l *checklist) item(i int) string {
	pointer, mark, tone := " ", "[ ] ", prompts.Normal
	if index(l.ticked, l.shown[i]) >= 0 {
		mark, tone = "[x] ", prompts.Picked
	}
	if i == l.cursor && (l.steered || l.typing == "") {
		pointer = ">"
	}
	item := []rune(pointer + mark + l.shown[i])
	for uniseg.StringWidth(string(item)) > columnWidth {
		item = item[:len(item)-1]
	}
	return l.console.Paint(tone, string(item)) + strings.Repeat(" ", columnWidth-uniseg.StringWidth(string(item)))
}

func (l *checklist) handle(e prompts.Event) prompts.Response {
	l.narrow(e.Line)
	switch e.Kind {
	case prompts.Entered:
		return l.enter(e)
	case prompts.Clicked:
		row, column := e.Y-l.top, e.X/columnWidth
		if i := (l.firstRow+row)*l.across + column; row >= 0 && row < l.rows && column < l.across && i < len(l.shown) {
			l.cursor = i
			l.toggle(l.shown[i])
		}
		return prompts.Handled
	case prompts.Pressed:
		return l.press(e)
	}
	return prompts.Ignored
}

func (l *checklist) enter(e prompts.Event) prompts.Response {
	switch before, _ := lastName(e.Line); {
	case text.Fold(e.Line) == "quit":
		l.ticked = nil
		return prompts.Done
	case strings.TrimSpace(e.Line) == "" && !e.Ahead: // a pasted list may have blank lines
		return prompts.Done
	case l.steered && l.typing != "" && len(l.shown) > 0:
		l.take(before + l.shown[l.cursor])
	default:
		l.take(e.Line)
	}
	return prompts.Handled
}

func (l *checklist) press(e prompts.Event) prompts.Response {
	page := l.across * l.rows
	step, moves := map[prompts.Key]int{"up": -l.across, "down": l.across, "left": -1, "right": 1,
		"pgup": -page, "pgdown": page, "wheelup": -3 * l.across, "wheeldown": 3 * l.across}[e.Key]
	switch {
	case e.Key == "space" && e.Line == "" && len(l.shown) > 0:
		l.toggle(l.shown[l.cursor])
	case !moves, e.Line != "" && !l.steered && (e.Key == "left" || e.Key == "right"):
		return prompts.Ignored
	case l.steered || l.typing == "":
		l.cursor = max(0, min(l.cursor+step, len(l.shown)-1))
		fallthrough
	default:
		l.steered = true
	}
	return prompts.Handled
}
