package lab

import (
	"encoding/json"
	"io"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/engine/smallplot"
)

// Report is what a plan found. Scripts depend on its JSON names: add to them,
// but never rename or drop one.
type Report struct {
	Games int    `json:"games"` // for each row
	Seed  uint64 `json:"seed"`
	Rows  []Row  `json:"rows"`
	// Model says in words how the partners play and what they forget.
	Model string `json:"model"`
}

// Row is one combination. It has either a Result or the reason it is Unplayable.
type Row struct {
	Setup
	Unplayable string `json:"unplayable,omitempty"`
	*Result
	Betrayal *Betrayal `json:"betrayal,omitempty"`
}

// Setup is what a row's games have in common.
type Setup struct {
	Rules    smallplot.RuleSet `json:"rules"`
	Board    int               `json:"board"`
	Hand     int               `json:"hand"`
	Partners [2]partner.Style  `json:"partners"`      // the first starts the first round
	Ace      smallplot.Ace     `json:"ace,omitempty"` // only if the plan gave one
	House    string            `json:"house"`         // as in a record, and empty for none
}

// Result is how a row's games came out. A mean of fewer than two games is nil.
type Result struct {
	BothWin     Share `json:"both_win"`
	OneWins     Share `json:"one_wins"`
	NeitherWins Share `json:"neither_wins"` // includes GridFull and Blocked
	GridFull    Share `json:"grid_full"`    // sp-no-room
	Blocked     Share `json:"blocked"`      // fm-blocked
	FirstWins   Share `json:"first_wins"`
	SecondWins  Share `json:"second_wins"`
	// StarterAdvantage is FirstWins less SecondWins.
	StarterAdvantage Estimate  `json:"starter_advantage"`
	Moves            *Estimate `json:"moves"`
	// The scores leave out games that were lost on the grid.
	FirstScore  *Estimate `json:"first_score"`
	SecondScore *Estimate `json:"second_score"`
	Histogram   []Bin     `json:"histogram"`
}

// Estimate is a figure with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Share is a number of games, and the fraction of all games that it stands for.
type Share struct {
	Count int `json:"count"`
	Estimate
}

// Bin is how many games each seat finished with one score.
type Bin struct {
	Score  int `json:"score"`
	First  int `json:"first"`
	Second int `json:"second"`
}

// WriteJSON writes the report as one object.
func (r Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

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
