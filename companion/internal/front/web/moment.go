package web

import (
	"slices"

	"example.com/tableside.git/companion/internal/scene"
)

// moment is what takes the whole screen until it is tapped away.
type moment struct {
	Kind               scene.MomentKind
	Staged             bool
	Title              string
	Image, Emoji, Icon string
	Board              *board
	Steps              []string
}

func isCoaching(m scene.Message) bool { return m.Tone == scene.Coaching }

func textsOf(said scene.Script) (texts []string) {
	for _, m := range forPage(said) {
		if m.Text != "" {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

// moment is the scene's own, or else news that is too much to put beside the board:
// a list of things to do, or the coach's advice.
func (t *table) moment(now scene.Scene) *moment {
	m := now.Moment
	if m == nil {
		tooMuch := slices.ContainsFunc(forPage(now.News), func(m scene.Message) bool { return m.Item || isCoaching(m) })
		if !tooMuch || now.Kind != scene.Game || now.Marks.Active() {
			return nil
		}
		return &moment{Kind: "notice", Title: "At the table", Steps: textsOf(now.News)}
	}
	shown := &moment{
		Kind: m.Kind, Staged: m.Staged(), Title: m.Title, Steps: m.Steps,
		Image: t.source(m.Found), Emoji: m.Found.Emoji, Board: t.figure(m.Grid),
	}
	if !shown.Staged {
		shown.Steps = slices.Concat(m.Steps, textsOf(now.News.Only(isCoaching)))
	}
	if m.Kind == scene.Find || m.Kind == scene.Passed {
		shown.Icon = "star"
	} else if slices.ContainsFunc(now.Players, func(p scene.Player) bool { return p.Winner }) {
		shown.Icon = "crown"
	}
	return shown
}
