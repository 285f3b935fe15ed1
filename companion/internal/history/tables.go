package history

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// Unknown stands in a table for a figure that the record does not give.
const Unknown = "-"

// Percent writes a share for people.
func Percent(share *float64) string {
	if share == nil {
		return Unknown
	}
	return fmt.Sprintf("%.0f%%", 100**share)
}

// Decimal writes a mean for people.
func Decimal(mean *float64) string {
	if mean == nil {
		return Unknown
	}
	return strings.Replace(fmt.Sprintf("%.1f", *mean), "-0.0", "0.0", 1)
}

// Whole writes a count for people.
func Whole(n *int) string {
	if n == nil {
		return Unknown
	}
	return strconv.Itoa(*n)
}

// Tables is the players' figures, and those of the pairs who have met most.
func (s Stats) Tables() scene.Script {
	return append(PlayerTable(s.Players...), PairTable(s.Pairs)...)
}

// PlayerTable has a row for each player and game.
func PlayerTable(players ...*Player) (said scene.Script) {
	var rows [][]string
	for _, p := range players {
		for _, game := range slices.Sorted(maps.Keys(p.Games)) {
			f := p.Games[game]
			won := fmt.Sprintf("%d of %d", f.Won, f.Played)
			rows = append(rows, []string{p.Name, string(game), won, Decimal(f.MeanScore), Whole(f.BestScore), Whole(&f.Streak)})
		}
	}
	if rows != nil {
		said.Table([]string{"player", "game", "won", "mean", "best", "streak"}, rows)
		said.Say("Mean and best are scores or chips. Streak is wins in a row.\n")
	}
	return append(said, hintLines(players)...)
}

// hintLines has a line for each player whose hints a reveal has checked.
func hintLines(players []*Player) (said scene.Script) {
	for _, p := range players {
		for _, game := range slices.Sorted(maps.Keys(p.Games)) {
			hints := p.Games[game].Hints
			if hints != nil {
				said.Say(fmt.Sprintf("%s's hints, where the cards were revealed: %d of %d true.",
					p.Name, hints.True, hints.Checked))
			}
		}
	}
	if said != nil {
		said.Say("")
	}
	return said
}

// PairTable stops short, as a class of thirty makes hundreds of pairs.
func PairTable(pairs []*Pair) (said scene.Script) {
	const mostShown = 10
	var rows [][]string
	for _, p := range pairs[:min(len(pairs), mostShown)] {
		only := fmt.Sprintf("%d and %d", p.Only[0], p.Only[1])
		rows = append(rows, []string{
			text.And(p.Players[:]), string(p.Game), Whole(&p.Played), Whole(&p.Both), only, Whole(&p.Neither),
		})
	}
	if rows == nil {
		return nil
	}
	said.Table([]string{"pair", "game", "played", "both won", "only one", "neither"}, rows)
	more := len(pairs) - mostShown
	if more > 0 {
		said.Say("--json has " + text.Count(more, "more pair") + ".")
	}
	said.Say("")
	return said
}

// Sheet has a row for each player and game, and then one for each pair and game.
func (s Stats) Sheet() Sheet {
	sheet := Sheet{Columns: strings.Fields(`row player game played wins win_rate mean_score best_score streak best_streak
		partner both_won only_player_won only_partner_won neither_won hints_checked hints_true`)}
	for _, p := range s.Players {
		for _, game := range slices.Sorted(maps.Keys(p.Games)) {
			f := p.Games[game]
			row := Row{"row": "player", "player": p.Name, "game": game,
				"played": f.Played, "wins": f.Won, "win_rate": f.Rate,
				"mean_score": f.MeanScore, "best_score": f.BestScore, "streak": f.Streak, "best_streak": f.BestStreak}
			if f.Hints != nil {
				row["hints_checked"] = f.Hints.Checked
				row["hints_true"] = f.Hints.True
			}
			sheet.Add(row)
		}
	}
	for _, p := range s.Pairs {
		sheet.Add(Row{"row": "pair", "player": p.Players[0], "partner": p.Players[1], "game": p.Game, "played": p.Played,
			"both_won": p.Both, "only_player_won": p.Only[0], "only_partner_won": p.Only[1], "neither_won": p.Neither})
	}
	return sheet
}
