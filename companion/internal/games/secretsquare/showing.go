package secretsquare

import (
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// playerPicture tells a player from the others, for a child who can't read their names.
func playerPicture(m *match.Match, seat engine.Seat) scene.Icon {
	if seat == programSeat(optionsOf(m).Role) {
		return scene.RobotIcon
	}
	return scene.Portraits(m.Players())[seat]
}

// programsReply is what the program, as Hider, said to the latest move. It is nil if that
// was no question, and after a find, which has its own moment.
func programsReply(m *match.Match, g *secretsquare.Game, moves int) *scene.Reply {
	last := m.Last()
	if moves != last.N || !g.Asked() || g.Hider() != programSeat(optionsOf(m).Role) {
		return nil
	}
	switch move := last.Action.Move.(type) {
	case secretsquare.Ask:
		if move.Yes {
			return &scene.Reply{Move: last.N, Icon: scene.YesIcon}
		}
		return &scene.Reply{Move: last.N, Icon: scene.NoIcon}
	case secretsquare.Guess:
		return &scene.Reply{Move: last.N, Icon: scene.NoIcon}
	}
	return nil
}
