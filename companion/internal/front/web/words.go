package web

import (
	"strings"

	"example.com/tableside.git/companion/internal/scene"
)

// paragraph is a message with its class, and its grid ready to draw.
type paragraph struct {
	scene.Message
	Class string
	Board *board
}

// remark is what only the sender of an action is told, and what they can do about it.
type remark struct {
	Said    []paragraph
	Buttons []button
}

var toneClasses = map[scene.Tone]string{
	scene.Strong: "strong", scene.Good: "good", scene.Right: "right",
	scene.Refused: "refused", scene.Warning: "warning", scene.Coaching: "coaching",
}

// forPage is some messages in plain words, with no advice on typing.
func forPage(said scene.Script) scene.Script {
	return said.Brief().Only(func(m scene.Message) bool { return !m.AboutTyping })
}

func (t *table) paragraphs(said scene.Script) (all []paragraph) {
	for _, m := range forPage(said) {
		class := toneClasses[m.Tone]
		if m.Item {
			class += " item"
		}
		m.Text = strings.TrimSpace(m.Text)
		if m.Text != "" || m.Rows != nil || m.Grid != nil {
			all = append(all, paragraph{m, class, t.figure(m.Grid)})
		}
	}
	return all
}
