package store

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"example.com/tableside.git/companion/internal/record"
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
}

// Summarize reads a saved game. What is wrong with it goes in the summary.
func (s Store) Summarize(f File) Summary {
	sum := Summary{ID: ID(f.Path), File: f.Path, Saved: f.Changed.Truncate(time.Second), Status: Unreadable, Players: []string{}, Winners: []string{}}
	raw, err := ReadFile(f.Path)
	if err != nil {
		sum.Error = record.ProblemOf(err, 0, nil)
		return sum
	}
	r := record.Read(raw, s.Games)
	if sum.Error = r.Problem; r.Match == nil {
		return sum
	}
	m := r.Match
	if _, err := m.Header.Saved.MarshalJSON(); err != nil {
		sum.Error = &record.Problem{Message: "the time after saved: does not exist. Correct it to one such as 2026-12-25T18:30:00Z"}
		return sum
	}
	sum.Saved, sum.Game, sum.Rules, sum.Practice = cmp.Or(m.Header.Saved, sum.Saved), m.Rules.Name(), m.Header.Options.Value(notation.KeyRules), m.Header.Practice()
	sum.Players, sum.Winners = m.Players(), record.Winners(m)
	sum.Status, sum.Round, sum.Moves = m.Game().Status(), m.Game().Round(), m.Last().N
	return sum
}

// Summaries reads every saved game, the one changed last first.
func (s Store) Summaries() ([]Summary, error) {
	files, err := s.Files()
	summaries := make([]Summary, len(files))
	var next atomic.Int64
	var readers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(files); i = int(next.Add(1)) - 1 {
				summaries[i] = s.Summarize(files[i])
			}
		})
	}
	readers.Wait()
	return summaries, err
}

// Unfinished lists up to limit games that can go on, the one changed last first,
// and the unreadable files that are newer than all of them.
func (s Store) Unfinished(limit int) (open, unreadable []Summary, err error) {
	files, err := s.Files()
	for i := 0; i < len(files) && len(open) < limit; i++ {
		switch game := s.Summarize(files[i]); {
		case game.Status == engine.Playing || game.Status == engine.Scoring:
			open = append(open, game)
		case game.Status == Unreadable && open == nil:
			unreadable = append(unreadable, game)
		}
	}
	return open, unreadable, err
}
