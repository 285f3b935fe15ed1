package store

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

// Unreadable is the status of a file whose header can't be used.
const Unreadable engine.Status = "unreadable"

// Summary is a saved game in brief. Its JSON field names are a contract.
type Summary struct {
	ID       string            `json:"id"`
	File     string            `json:"file"`
	Saved    time.Time         `json:"saved"`
	Game     notation.GameName `json:"game,omitzero"`
	Rules    string            `json:"rules,omitzero"`
	Practice bool              `json:"practice"`
	Players  []string          `json:"players"`
	Status   engine.Status     `json:"status"`
	Round    int               `json:"round,omitzero"`
	Moves    int               `json:"moves"`
	Winners  []string          `json:"winners"`
	Error    *record.Problem   `json:"error,omitzero"`
	// Seated is who a finished game's result is about.
	Seated []Result `json:"-"`
}

// Result is how a game ended for one player.
type Result struct {
	Name string
	Won  bool
	// Score is the points or the chips, and nil if the game ended without either.
	Score *int
}

// Results is how a finished game ended for each player at the table.
func Results(m *match.Match) (results []Result) {
	if m.Game().Status() != engine.Finished {
		return nil
	}
	report := record.ReportOf(m)
	for _, p := range report.Players {
		if m.Header.Options.Value(notation.KeyChips) == "off" {
			p.Chips = nil
		}
		results = append(results, Result{p.Name, slices.Contains(report.Winners, p.Name), cmp.Or(p.Score, p.Chips)})
	}
	return results
}

// Summarize reads a saved game. What is wrong with it goes in the summary.
func (s Store) Summarize(f File) Summary {
	sum, _ := s.Load(f)
	return sum
}

// Load is Summarize with the game itself, which is nil if it is Unreadable.
func (s Store) Load(f File) (Summary, *match.Match) {
	sum := Summary{ID: ID(f.Path), File: f.Path, Saved: f.Changed.Truncate(time.Second), Status: Unreadable}
	sum.Players, sum.Winners = []string{}, []string{}
	raw, err := ReadFile(f.Path)
	if err != nil {
		sum.Error = record.ProblemOf(err, 0, nil)
		return sum, nil
	}
	r := record.Read(raw, s.Games)
	sum.Error = r.Problem
	if r.Match == nil {
		return sum, nil
	}
	m := r.Match
	_, err = m.Header.Saved.MarshalJSON()
	if err != nil {
		sum.Error = &record.Problem{Message: "the time after saved: does not exist. Correct it to one such as 2026-12-25T18:30:00Z"}
		return sum, nil
	}
	sum.Saved = cmp.Or(m.Header.Saved, sum.Saved)
	sum.Game, sum.Rules, sum.Practice = m.Rules.Name(), m.Header.Options.Value(notation.KeyRules), m.Header.Practice()
	sum.Players, sum.Winners = m.Seated(), record.Winners(m)
	sum.Status, sum.Round, sum.Moves = m.Game().Status(), m.Game().Round(), m.Last().N
	sum.Seated = Results(m)
	return sum, m
}

// Summaries reads every saved game, the one changed last first.
func (s Store) Summaries() ([]Summary, error) {
	return Survey(s, func(sum Summary, _ *match.Match) Summary { return sum })
}

// Survey loads every saved game, several at once, and keeps only what take makes of
// each. The one changed last comes first.
func Survey[T any](s Store, take func(Summary, *match.Match) T) ([]T, error) {
	files, err := s.Files()
	taken := make([]T, len(files))
	var next atomic.Int64
	var readers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(files); i = int(next.Add(1)) - 1 {
				taken[i] = take(s.Load(files[i]))
			}
		})
	}
	readers.Wait()
	return taken, err
}

// Unfinished lists up to limit games that can go on, the one changed last first,
// and the unreadable files that are newer than all of them.
func (s Store) Unfinished(limit int) (open, unreadable []Summary, err error) {
	files, err := s.Files()
	for i := 0; i < len(files) && len(open) < limit; i++ {
		game := s.Summarize(files[i])
		switch {
		case game.Status == engine.Playing || game.Status == engine.Scoring:
			open = append(open, game)
		case game.Status == Unreadable && open == nil:
			unreadable = append(unreadable, game)
		}
	}
	return open, unreadable, err
}
