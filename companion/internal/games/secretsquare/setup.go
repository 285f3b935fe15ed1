package secretsquare

import (
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
)

// Setup implements game.Definition.
func (Definition) Setup() []game.Step {
	return []game.Step{game.AskPlayers("Names, clockwise, with commas:"), game.AskFirst("Who is youngest?", "The youngest is the first Hider."), askTrack}
}

func askTrack(a game.Answers) *game.Question {
	if a[notation.KeyTrack] != "" {
		return nil
	}
	names := a.With(notation.KeyTrack, "names")
	q := &game.Question{Text: "What shall I track?", Options: []game.Option{
		{Label: "names: which pictures are left, wherever they lie", Answers: names},
		{Label: "squares: where each picture lies, too", Answers: a.With(notation.KeyTrack, "squares")},
		{Label: "counts only: no grid, just y, n or f", Answers: a.With(notation.KeyTrack, "counts")},
	}, Help: "With names, you can mix the squares between rounds and type nothing. With squares, I work out questions of place too. Chips, turns and rounds are always tracked."}
	if a[notation.KeyChips] == "" {
		q.Options = append(q.Options, game.Option{Label: "no chips: names, turns and rounds", Answers: names.With(notation.KeyChips, "off")})
	}
	return q
}
