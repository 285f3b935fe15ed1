package prompts

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/tableside.git/prompts/internal/layout"
)

// editor is the line being typed, with history and completion.
type editor struct {
	textinput.Model
	history  *[]string
	recalled int // how far back in history the line is from
	complete Completer
	listed   []string // the completions that the last Tab could not choose between
}

func newEditor(history *[]string, complete Completer) editor {
	e := editor{Model: textinput.New(), history: history, complete: complete}
	e.CharLimit = maxLine + 1 // enough for the caller to see that it is too long
	e.KeyMap.Paste.SetEnabled(false)
	e.SetVirtualCursor(false)
	e.Focus()
	return e
}

func (e *editor) remember(line string) {
	e.recalled, e.listed = 0, nil
	if strings.TrimSpace(line) != "" {
		*e.history = append(*e.history, line)
	}
}

func (e *editor) press(key tea.KeyPressMsg) {
	e.listed = nil
	switch key.String() {
	case "up", "ctrl+p":
		e.recall(e.recalled + 1)
	case "down", "ctrl+n":
		e.recall(e.recalled - 1)
	case "tab":
		e.finishWord()
	default:
		e.Model, _ = e.Update(key)
	}
}

func (e *editor) paste(text tea.PasteMsg) {
	e.listed = nil
	e.Model, _ = e.Update(text)
}

func (e *editor) recall(back int) {
	if back < 0 || back > len(*e.history) {
		return
	}
	e.Reset()
	e.recalled = back
	if back > 0 {
		e.SetValue((*e.history)[len(*e.history)-back])
	}
}

// halves is the line before the cursor and after it.
func (e *editor) halves() (before, after string) {
	line := []rune(e.Value())
	return string(line[:e.Position()]), string(line[e.Position():])
}

// finishWord completes as far as all candidates agree, and lists them if that adds nothing.
func (e *editor) finishWord() {
	typed, rest := e.halves()
	var candidates []string
	if e.complete != nil {
		candidates = e.complete(typed)
	}
	if len(candidates) == 0 {
		return
	}
	common := candidates[0]
	for _, candidate := range candidates {
		for !strings.HasPrefix(candidate, common) {
			common = layout.DropLast(common)
		}
	}
	if len(candidates) == 1 {
		common += " "
	}
	if len(common) > len(typed) {
		e.SetValue(common + rest)
		e.SetCursor(len([]rune(common)))
		return
	}
	for _, candidate := range candidates {
		e.listed = append(e.listed, candidate[strings.LastIndexByte(common, ' ')+1:])
	}
}

func (e *editor) list(c *Console) {
	if e.listed != nil {
		c.Say(Normal, strings.Join(e.listed, ", "))
	}
}

// view is the line after its prompt, moved along to keep the cursor in sight, and the cursor's column.
func (e *editor) view(prompt string, width int) (line string, column int) {
	before, after := e.halves()
	before, lead := layout.Safe(before), ansi.StringWidth(prompt)
	over := lead + layout.Width(before) + 1 - width
	if over > 0 {
		_, before = layout.Split(before, over+1)
	}
	column = lead + layout.Width(before)
	after, _ = layout.Split(layout.Safe(after), width-column)
	return prompt + before + after, column
}
