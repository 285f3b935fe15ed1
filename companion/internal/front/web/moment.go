package web

import (
	"slices"
	"strings"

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

// moment is the scene's own, or else news that is too much to put beside the board:
// a list of things to do, or the coach's advice.
func (s *Server) moment(now scene.Scene) *moment {
	var all, coaching []string
	long := false
	for _, m := range now.News {
		for line := range strings.Lines(m.Text) {
			all = append(all, strings.TrimPrefix(strings.TrimSpace(line), bullet))
		}
		if long = long || strings.HasPrefix(m.Text, bullet); m.Tone == scene.Coaching {
			coaching = append(coaching, m.Text)
		}
	}
	m := now.Moment
	if m == nil && (long || coaching != nil) && now.Rounds > 0 && now.Marks.Open.Empty() {
		return &moment{Kind: "notice", Title: "At the table", Steps: all}
	} else if m == nil {
		return nil
	}
	shown := &moment{Kind: m.Kind, Staged: m.Staged(), Title: m.Title, Image: s.source(m.Picture, m.Emoji), Emoji: m.Emoji,
		Board: s.board(m.Grid, scene.Marks{}, false), Steps: m.Steps}
	if !shown.Staged {
		shown.Steps = slices.Concat(m.Steps, coaching)
	}
	if m.Kind == scene.Find {
		shown.Icon = "star"
	} else if slices.ContainsFunc(now.Players, func(p scene.Player) bool { return p.Winner }) {
		shown.Icon = "crown"
	}
	return shown
}
