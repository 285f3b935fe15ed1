package lab

// unit is what a measure counts.
type unit uint8

const (
	ofGames  unit = iota // a share
	gapOfTwo             // a difference between shares
	perGame              // a mean that is never negative
	scorePoints
)

// measure is one figure of a result, as the CSV and the text show it.
type measure struct {
	field    string // as in JSON
	label    string
	unit     unit
	count    int // of games, for a share
	estimate *Estimate
}

// measures lists the figures in the order of the CSV's columns.
func (r *Result) measures() []measure {
	share := func(field, label string, s Share) measure {
		return measure{field, label, ofGames, s.Count, &s.Estimate}
	}
	return []measure{
		share("both_win", "Both win", r.BothWin),
		share("one_wins", "One wins", r.OneWins),
		share("neither_wins", "Neither wins", r.NeitherWins),
		share("grid_full", "Grid runs out", r.GridFull),
		share(blockedField, "Blocked loss", r.Blocked),
		share("first_wins", "First wins", r.FirstWins),
		share("second_wins", "Second wins", r.SecondWins),
		{"starter_advantage", "Starter's edge", gapOfTwo, 0, &r.StarterAdvantage},
		{"moves", "Moves a game", perGame, 0, r.Moves},
		{"first_score", "First's score", scorePoints, 0, r.FirstScore},
		{"second_score", "Second's score", scorePoints, 0, r.SecondScore},
	}
}

// blockedField is the measure that only a rule set with fm-blocked has a use for.
const blockedField = "blocked"
