package secretsquare

import (
	"cmp"
	"strconv"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/secretsquare"
)

// Setup implements game.Definition.
func (Definition) Setup() game.Setup {
	askHider := game.AskFirst("Who hides first?", "%s hides first", "By the rules, the youngest does.")
	return game.Setup{
		FewestPlayers: 2, MostPlayers: secretsquare.MaxPlayers,
		Way: askBoxOrScreen, Settings: []game.Step{askHider, askBoard, askRounds, askChips},
	}
}

func askBoxOrScreen(a game.Answers, _ bool) *game.Question {
	if a.Value(notation.KeyTrack) != "" {
		return nil
	}
	tracking := func(track secretsquare.Track) game.Answers { return a.With(notation.KeyTrack, string(track)) }
	onScreen := tracking(secretsquare.TrackSquares)
	onScreen.SetOut = a.Language.T("The Hider picks one picture in secret. The others ask questions to find it.")
	if onScreen.Pictures == nil {
		onScreen.Pictures = dealtFromCatalogue{}
	}
	q := &game.Question{
		Text: a.Language.T("With a real box, or on the screen?"),
		Help: a.Language.T("I always count chips, turns and rounds. If I know a box's pictures, I can also say which ones go."),
	}
	q.Offer(a.Language.T("On the screen: I deal the pictures"), onScreen)
	if a.Pictures == nil {
		q.Offer(a.Language.T("A real box: just count chips and turns"), tracking(secretsquare.TrackCounts))
	}
	q.Offer(a.Language.T("A real box: follow its pictures too"), tracking(secretsquare.TrackNames))
	q.Offer(a.Language.T("A real box: follow where each picture lies"), tracking(secretsquare.TrackSquares))
	return q
}

// dealtFromCatalogue is the game.PictureSet of a game on the screen.
type dealtFromCatalogue struct{}

func (dealtFromCatalogue) Remember(string, notation.Header) error { return nil }

func (dealtFromCatalogue) Use(*match.Match) {}

func (dealtFromCatalogue) Opening(r *game.Referee) notation.Draft {
	return inPlay{r}.firstDeal()
}

// optionsFor is the options that some answers lead to, with every default filled in.
func optionsFor(a game.Answers) secretsquare.Options {
	h, _ := a.Header(game.List(Definition{})) // set-up goes on only with answers that can be played
	g, _ := h.NewGame()
	return g.(*secretsquare.Game).Options()
}

func askBoard(a game.Answers) *game.Question {
	grid := func(side int) string { return a.Language.T("%d by %d", side, side) }
	q := &game.Question{Text: a.Language.T("How large a grid?"), Help: a.Language.T("A small one suits a young child.")}
	q.Standing = a.Language.T("Grid: %s", grid(optionsFor(a).Board))
	q.Usual = a.Value(notation.KeyBoard) == ""
	for _, side := range []int{3, 4, 5, 6} {
		q.Offer(grid(side), a.With(notation.KeyBoard, strconv.Itoa(side)))
	}
	return q
}

func askRounds(a game.Answers) *game.Question {
	q := &game.Question{
		Text:     a.Language.T("How many rounds?"),
		Standing: a.Language.T("Rounds: %s", strconv.Itoa(optionsFor(a).Rounds)),
	}
	q.Usual = a.Value(notation.KeyRounds) == ""
	for _, rounds := range []int{1, 2, 3, 4, 6, 8} {
		q.Offer(a.Language.Count(rounds, "round"), a.With(notation.KeyRounds, strconv.Itoa(rounds)))
	}
	return q
}

func askChips(a game.Answers) *game.Question {
	q := &game.Question{Text: a.Language.T("Play for chips?"), Help: a.Language.T("Without chips, nobody wins or loses.")}
	q.Standing = a.Language.T("Chips: %s", cmp.Or(a.Value(notation.KeyChips), a.Language.T("as usual")))
	q.Usual = a.Value(notation.KeyChips) == ""
	q.Offer(a.Language.T("With chips, as usual"), a.With(notation.KeyChips, ""))
	q.Offer(a.Language.T("No chips"), a.With(notation.KeyChips, "off"))
	return q
}
