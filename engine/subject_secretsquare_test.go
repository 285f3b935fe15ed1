package engine_test

import (
	"pgregory.net/rapid"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	ss "example.com/tableside.git/engine/secretsquare"
)

type squareSubject struct{ opts ss.Options }

func squareSubjects() *rapid.Generator[subject] {
	return rapid.Custom(func(t *rapid.T) subject {
		return squareSubject{ss.Options{
			Players: rapid.IntRange(ss.MinPlayers, ss.MaxPlayers).Draw(t, "players"),
			Board:   rapid.IntRange(grid.MinSide, grid.MaxSide).Draw(t, "board"),
			Rounds:  rapid.IntRange(1, 12).Draw(t, "rounds"),
			Track:   rapid.SampledFrom([]ss.Track{ss.TrackSquares, ss.TrackNames, ss.TrackCounts}).Draw(t, "track"),
			Hosted:  sometimes(t),
			Chips: ss.Chips{
				Hider:  rapid.IntRange(1, ss.MaxChips).Draw(t, "hider"),
				Seeker: rapid.IntRange(1, ss.MaxChips).Draw(t, "seeker"),
				Off:    sometimes(t),
			},
		}}
	})
}

func asSquare(g engine.Game) *ss.Game {
	s, _ := g.(*ss.Game)
	return s
}

func (s squareSubject) start(t *rapid.T) engine.Game {
	g, err := ss.New(s.opts)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// next mixes legal moves with wild ones that turn out to be accepted. A game
// without chips ends only by finds, so each move has a fair chance of being one.
func (s squareSubject) next(t *rapid.T, g engine.Game) engine.Action {
	switch rapid.IntRange(0, 5).Draw(t, "kind") {
	case 0:
		return anyone(ss.Found{})
	case 1, 2:
		a := anyone(s.wild(t, g))
		events, err := g.Clone().Apply(a)
		if err == nil && len(eventsOf[engine.Overridden](events)) == 0 {
			return a
		}
	}
	legal := g.Legal()
	return anyone(legal[rapid.IntRange(0, len(legal)-1).Draw(t, "move")])
}

func (s squareSubject) wild(t *rapid.T, _ engine.Game) engine.Move {
	at, answer := wildCell(t, s.opts.Board), rapid.Bool().Draw(t, "answer")
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0, 1, 2:
		m := ss.Ask{Yes: answer, Meaning: ss.Meaning{
			Kind: rapid.SampledFrom([]ss.Kind{ss.Unjudged, ss.Open, ss.Naming, ss.Place, ss.Spelling}).Draw(t, "meaning"),
			Fits: grid.Of(wildCells(t, s.opts.Board)...),
			Cell: at,
		}}
		m.List.Mode = rapid.SampledFrom([]ss.ListMode{"", ss.Keep, ss.Remove}).Draw(t, "mode")
		if m.List.Mode != "" {
			m.List.Cells = wildCells(t, s.opts.Board)
		}
		return m
	case 3, 4:
		return ss.Guess{Cell: at, Yes: answer}
	case 5:
		return ss.Hide{Cell: at}
	case 6:
		return ss.Rehide{Cell: at, Told: answer}
	case 7:
		return ss.Squares{Names: rapid.SliceOfN(rapid.SampledFrom([]string{"", "owl", "bus", "key", "fox"}), 0, 6).Draw(t, "names")}
	case 8:
		return ss.Restart{}
	}
	return ss.ScoreNow{Chips: rapid.SliceOfN(rapid.IntRange(-1, 20), 0, 3).Draw(t, "chips")}
}

func (s squareSubject) conceivable(engine.Game) (listed, made []engine.Move) {
	moves := []engine.Move{yes, no, ss.Found{}, ss.Restart{}, ss.Rehide{}, ss.Skip{}}
	for i := range s.opts.Board*s.opts.Board + 1 {
		at := grid.At(i, s.opts.Board)
		moves = append(moves, ss.Guess{Cell: at, Yes: true}, ss.Guess{Cell: at})
	}
	return moves, moves
}

func (s squareSubject) pieces(g engine.Game, _ []engine.Event) (found, want int) {
	for seat := range engine.Seat(s.opts.Players) {
		found += max(0, asSquare(g).Chips(seat)) // so that a debt shows as a chip too many
	}
	if s.opts.Chips.Off {
		return found, 0
	}
	if g.Status() != engine.Finished {
		found++ // the hidden chip
	}
	return found, s.opts.Chips.Hider + s.opts.Chips.Seeker*(s.opts.Players-1)
}
