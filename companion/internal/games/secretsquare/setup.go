package secretsquare

import (
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/secretsquare"
)

// Setup implements game.Definition.
func (Definition) Setup() []game.Step {
	return []game.Step{
		game.AskPlayers("Names, clockwise, with commas:"),
		game.AskFirst("Who is youngest?", "The youngest is the first Hider."),
		askTrack,
	}
}

func askTrack(a game.Answers) *game.Question {
	if a.Value(notation.KeyTrack) != "" {
		return nil
	}
	names := a.With(notation.KeyTrack, string(secretsquare.TrackNames))
	q := &game.Question{
		Text: "What shall I track?",
		Help: "With names, you can mix the squares between rounds and type nothing. With squares, I work out questions of place too. Chips, turns and rounds are always tracked.",
	}
	q.Offer("names: which pictures are left, wherever they lie", names)
	q.Offer("squares: where each picture lies, too", a.With(notation.KeyTrack, string(secretsquare.TrackSquares)))
	q.Offer("counts only: no grid, just y, n or f", a.With(notation.KeyTrack, string(secretsquare.TrackCounts)))
	if a.Value(notation.KeyChips) == "" {
		q.Offer("no chips: names, turns and rounds", names.With(notation.KeyChips, "off"))
	}
	return q
}
