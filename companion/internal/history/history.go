// Package history counts the results of saved games: for each player, for each pair,
// and for the table that has just finished one. It knows no game.
package history

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Stats is the JSON of the stats command. Its field names are a contract.
type Stats struct {
	Finished   int       `json:"finished"`
	Unfinished int       `json:"unfinished"`
	Practice   int       `json:"practice"`
	Unreadable []string  `json:"unreadable"`
	Players    []*Player `json:"players"`
	Pairs      []*Pair   `json:"pairs"`
}

// Player is one player's results in all, and by game.
type Player struct {
	Name string `json:"name"`
	Wins
	Games map[notation.GameName]*Figures `json:"games"`
}

// Wins counts finished games.
type Wins struct {
	Played int     `json:"played"`
	Won    int     `json:"wins"`
	Rate   float64 `json:"win_rate"`
	// Streak is the wins in a row up to the latest game.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

func (w *Wins) add(won bool) {
	w.Played++
	if won {
		w.Won, w.Streak = w.Won+1, w.Streak+1
	} else {
		w.Streak = 0
	}
	w.Rate, w.BestStreak = *Mean(float64(w.Won), w.Played), max(w.BestStreak, w.Streak)
}

// Figures is one player's results in one game. Scores of different games don't add up.
type Figures struct {
	Wins
	// Scored is how many of the games ended with a score.
	Scored    int      `json:"scored"`
	MeanScore *float64 `json:"mean_score"`
	BestScore *int     `json:"best_score"`
	// Hints is nil until a reveal has checked one of the player's hints.
	Hints *record.Hints `json:"hints,omitzero"`
	total int
}

// AddHints counts the hints that one game has checked.
func (f *Figures) AddHints(more record.Hints) {
	if more.Checked == 0 {
		return
	}
	if f.Hints == nil {
		f.Hints = &record.Hints{}
	}
	f.Hints.Checked += more.Checked
	f.Hints.True += more.True
}

// Add counts a result that is later than those before it.
func (f *Figures) Add(r store.Result) {
	f.add(r.Won)
	if r.Score == nil {
		return
	}
	f.Scored, f.total = f.Scored+1, f.total+*r.Score
	f.MeanScore, f.BestScore = Mean(float64(f.total), f.Scored), new(max(*r.Score, *cmp.Or(f.BestScore, r.Score)))
}

// Mean is a total shared out, to three places, or nil if there is nothing to share it among.
func Mean(total float64, count int) *float64 {
	if count == 0 {
		return nil
	}
	return new(math.Round(1000*total/float64(count)) / 1000)
}

// Pair is how two players have done at the same table, in one game.
type Pair struct {
	Players [2]string         `json:"players"`
	Game    notation.GameName `json:"game"`
	Played  int               `json:"played"`
	Both    int               `json:"both_won"`
	// Only is the games that each won and the other did not.
	Only    [2]int `json:"only_won"`
	Neither int    `json:"neither_won"`
}

func (p *Pair) add(first, second bool) {
	p.Played++
	switch {
	case first && second:
		p.Both++
	case first:
		p.Only[0]++
	case second:
		p.Only[1]++
	default:
		p.Neither++
	}
}

// AddHints counts a finished game's hints, which are by seat. The game must have been counted.
func (s Stats) AddHints(game store.Summary, hints []record.Hints) {
	for seat, checked := range hints {
		wanted := text.Caseless(game.Seated[seat].Name)
		i := slices.IndexFunc(s.Players, func(p *Player) bool { return text.Caseless(p.Name) == wanted })
		s.Players[i].Games[game.Game].AddHints(checked)
	}
}

// Count takes games in the store's order. Names that differ only in letter case are
// one player, spelled as in the latest game.
func Count(games []store.Summary) Stats {
	s := Stats{Unreadable: []string{}}
	players := map[string]*Player{}
	var finished []store.Summary
	for _, game := range games {
		switch {
		case game.Error != nil:
			s.Unreadable = append(s.Unreadable, game.ID)
		case game.Practice:
			s.Practice++
		case game.Status != engine.Finished:
			s.Unfinished++
		default:
			finished = append(finished, game)
			for _, r := range game.Seated {
				key := text.Caseless(r.Name)
				if players[key] == nil {
					players[key] = &Player{Name: r.Name, Games: map[notation.GameName]*Figures{}}
				}
			}
		}
	}
	s.Finished = len(finished)
	pairs := map[Pair]*Pair{} // by the pair before any game
	for _, game := range InOrder(finished, func(game store.Summary) time.Time { return game.Saved }) {
		var before []store.Result
		for _, r := range game.Seated {
			p := players[text.Caseless(r.Name)]
			p.Add(game.Game, r)
			r.Name = p.Name
			for _, other := range before {
				meet(pairs, game.Game, r, other)
			}
			before = append(before, r)
		}
	}
	s.Players = slices.AppendSeq([]*Player{}, maps.Values(players))
	s.Pairs = slices.AppendSeq([]*Pair{}, maps.Values(pairs))
	slices.SortFunc(s.Players, func(a, b *Player) int { return cmp.Or(b.Won-a.Won, cmp.Compare(a.Name, b.Name)) })
	slices.SortFunc(s.Pairs, func(a, b *Pair) int {
		return cmp.Or(b.Played-a.Played, slices.Compare(a.Players[:], b.Players[:]), cmp.Compare(a.Game, b.Game))
	})
	return s
}

// Add counts a result that is later than those before it.
func (p *Player) Add(game notation.GameName, r store.Result) {
	if p.Games[game] == nil {
		p.Games[game] = &Figures{}
	}
	p.add(r.Won)
	p.Games[game].Add(r)
}

func meet(pairs map[Pair]*Pair, game notation.GameName, a, b store.Result) {
	if b.Name < a.Name {
		a, b = b, a
	}
	key := Pair{Players: [2]string{a.Name, b.Name}, Game: game}
	if pairs[key] == nil {
		pairs[key] = new(key)
	}
	pairs[key].add(a.Won, b.Won)
}

// InOrder turns the store's order into that in which the games began. A file's own
// date only settles ties, since copying a folder changes it.
func InOrder[T any](games []T, began func(T) time.Time) []T {
	slices.Reverse(games)
	slices.SortStableFunc(games, func(a, b T) int { return began(a).Compare(began(b)) })
	return games
}

// ParseSince reads the first day to count, in local time. None is the zero time.
func ParseSince(typed string, now time.Time) (time.Time, error) {
	date := text.Fold(text.Narrow(text.Clean(typed)))
	switch date {
	case "":
		return time.Time{}, nil
	case "today":
		date = now.Format(time.DateOnly)
	}
	for _, layout := range []string{"2006-1-2", "2006/1/2", "2006-1", "2006"} {
		since, err := time.ParseInLocation(layout, date, now.Location())
		if err == nil {
			return since, nil
		}
	}
	return time.Time{}, fmt.Errorf("--since takes a date with the year first, such as %s or %s, or today, not %q",
		now.Format(time.DateOnly), now.Format("2006-01"), text.Clip(date, 30))
}
