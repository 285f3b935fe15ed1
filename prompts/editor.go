package prompts

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"example.com/tableside.git/prompts/internal/keys"
	"example.com/tableside.git/prompts/internal/layout"
)

// editor is the move prompt: x/term's Terminal, fed only the keys it copes with.
type editor struct {
	console  *Console
	terminal *term.Terminal
	complete Completer
}

func (c *Console) edit(prompt string, complete Completer) (string, error) {
	if c.editor == nil {
		c.editor = &editor{console: c}
		c.editor.terminal = term.NewTerminal(c.editor, "")
		c.editor.terminal.AutoCompleteCallback = c.editor.onKey
	}
	e := c.editor
	e.complete = complete
	e.terminal.SetPrompt(c.paint(Strong, prompt))
	_ = e.terminal.SetSize(c.size())
	line, err := e.terminal.ReadLine()
	if err != nil {
		c.print("\n")
		c.editor = nil // it still holds the half-typed line
		return "", ErrQuit
	}
	if utf8.RuneCountInString(line) >= maxLine {
		line += " " // Terminal stops taking keys here, without a word
	}
	return line, nil
}

// Read gives Terminal one key. It never sees Ctrl-C, after which it would stop
// for good, or a sequence that it does not know, which would eat the next key.
func (e *editor) Read(p []byte) (int, error) {
	for {
		key, err := e.console.nextKey()
		switch {
		case err != nil:
			return 0, err
		case key == keys.Tab && e.console.keys.Waiting():
			return copy(p, " "), nil // pasted, not pressed
		case key[0] != keys.Escape[0] && (len(key) == 1 || key.Printable()), navigates(key):
			return copy(p, key), nil
		}
	}
}

func navigates(key keys.Key) bool {
	switch key {
	case keys.Up, keys.Down, keys.Left, keys.Right, keys.Home, keys.End, keys.Delete:
		return true
	}
	return false
}

func (e *editor) Write(p []byte) (int, error) {
	n, err := e.console.Write(p)
	e.console.flush()
	return n, err
}

// onKey completes on Tab as far as all candidates agree, and lists them if that
// adds nothing.
func (e *editor) onKey(line string, pos int, key rune) (string, int, bool) {
	if key != '\t' || e.complete == nil {
		return "", 0, false
	}
	typed := line[:pos]
	candidates := e.complete(typed)
	if len(candidates) == 0 {
		return "", 0, false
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
		return layout.Safe(common) + line[pos:], len(layout.Safe(common)), true
	}
	settled := strings.LastIndexByte(common, ' ') + 1
	for i, candidate := range candidates {
		candidates[i] = candidate[settled:]
	}
	_, _ = e.terminal.Write([]byte(e.console.wrap(Normal, strings.Join(candidates, ", "), false)))
	return "", 0, false
}
