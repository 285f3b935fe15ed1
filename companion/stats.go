package companion

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// stats is the JSON of the stats command. Its field names are a contract.
type stats struct {
	Finished   int            `json:"finished"`
	Unfinished int            `json:"unfinished"`
	Practice   int            `json:"practice"`
	Unreadable []string       `json:"unreadable"`
	Players    []*playerStats `json:"players"`
}

type playerStats struct {
	Name string `json:"name"`
	tally
	Games map[notation.GameName]tally `json:"games"`
}

type tally struct {
	Played int `json:"played"`
	Wins   int `json:"wins"`
}

func (t tally) with(won bool) tally {
	if t.Played++; won {
		t.Wins++
	}
	return t
}

// Stats counts each player's wins in each game. Practice games are left out.
func (c *Companion) Stats(asJSON bool) error {
	games, err := c.store.Summaries()
	if err != nil {
		return err
	}
	s := count(games)
	if asJSON {
		return record.Encoder(c.out).Encode(s)
	}
	var rows [][]string
	for _, p := range s.Players {
		for _, game := range slices.Sorted(maps.Keys(p.Games)) {
			rows = append(rows, []string{p.Name, string(game), strconv.Itoa(p.Games[game].Played), strconv.Itoa(p.Games[game].Wins)})
		}
	}
	if rows != nil {
		c.out.Table([]string{"player", "game", "played", "wins"}, rows)
	}
	c.say(fmt.Sprintf("%s. Not counted: %d unfinished, %d practice.", text.Count(s.Finished, "finished game"), s.Unfinished, s.Practice))
	for _, id := range s.Unreadable {
		c.out.Alert(prompts.Warning, id+` is damaged or unreadable, and is not counted. "tableside games" says why.`)
	}
	return nil
}

// count treats names that differ only in letter case as one player, spelled as
// in the latest game.
func count(games []store.Summary) stats {
	s := stats{Unreadable: []string{}, Players: []*playerStats{}}
	byName := map[string]*playerStats{}
	for _, game := range games {
		switch {
		case game.Error != nil:
			s.Unreadable = append(s.Unreadable, game.ID)
		case game.Practice:
			s.Practice++
		case game.Status != engine.Finished:
			s.Unfinished++
		default:
			s.Finished++
			for _, name := range game.Players {
				p := byName[text.Caseless(name)]
				if p == nil {
					p = &playerStats{Name: name, Games: map[notation.GameName]tally{}}
					byName[text.Caseless(name)], s.Players = p, append(s.Players, p)
				}
				won := slices.Contains(game.Winners, name)
				p.tally, p.Games[game.Game] = p.with(won), p.Games[game.Game].with(won)
			}
		}
	}
	slices.SortFunc(s.Players, func(a, b *playerStats) int { return cmp.Or(b.Wins-a.Wins, cmp.Compare(a.Name, b.Name)) })
	return s
}
