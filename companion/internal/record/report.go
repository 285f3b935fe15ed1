package record

import (
	"encoding/json"
	"io"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// Reporter is a game that can put itself in a report.
type Reporter interface {
	// Report fills in the fields that belong to the game.
	Report(engine.Game, *Report)
}

// Report is the JSON of check and export. Its field names are a contract. A nil
// slice is left out, and an empty one is written as [].
type Report struct {
	Game       notation.GameName `json:"game,omitzero"`
	Rules      string            `json:"rules,omitzero"`
	House      string            `json:"house,omitzero"`
	Status     engine.Status     `json:"status,omitzero"`
	Round      int               `json:"round,omitzero"`
	RoundsDone *int              `json:"rounds_done,omitzero"`
	Turn       string            `json:"turn,omitzero"`
	Hider      string            `json:"hider,omitzero"`
	Phase      string            `json:"phase,omitzero"`
	Cards      []grid.Cell       `json:"cards,omitzero"`
	OnGrid     *int              `json:"on_grid,omitzero"`
	Squares    []grid.Cell       `json:"squares,omitzero"`
	Lost       *bool             `json:"lost,omitzero"`
	Winners    []string          `json:"winners,omitzero"`
	Players    []Player          `json:"players,omitzero"`
	Overrides  []Override        `json:"overrides,omitzero"`
	Moves      []Move            `json:"moves,omitzero"`
	Torn       string            `json:"torn,omitzero"`
	Error      *Problem          `json:"error,omitzero"`
}

// Player is one player's part of a Report.
type Player struct {
	Name      string      `json:"name"`
	Tokens    []grid.Cell `json:"tokens,omitzero"`
	Collected *int        `json:"collected,omitzero"`
	Chips     *int        `json:"chips,omitzero"`
	Suit      string      `json:"suit,omitzero"`
	Switched  *bool       `json:"switched,omitzero"`
	Score     *int        `json:"score,omitzero"`
}

// Hints is how many of a player's hints were held against their cards, and how many of those were true.
type Hints struct {
	Checked int `json:"checked"`
	True    int `json:"true"`
}

// Override is a rule that the table set aside.
type Override struct {
	Line int           `json:"line"`
	Rule engine.RuleID `json:"rule"`
}

// Move is one move of an export.
type Move struct {
	N        int           `json:"n"`
	Player   string        `json:"player,omitzero"`
	Member   string        `json:"member,omitzero"` // who spoke for a team
	Move     string        `json:"move"`
	Text     string        `json:"text,omitzero"` // a question or a hint, as given
	Override engine.RuleID `json:"override,omitzero"`
}

// Report is where the record stands after its last legal move.
func (r *Record) Report() Report {
	var report Report
	if r.Match != nil {
		report = ReportOf(r.Match)
	}
	report.Error, report.Torn = r.Problem, r.Torn
	return report
}

// ReportOf is where a match stands.
func ReportOf(m *match.Match) Report {
	game, names := m.Game(), m.Players()
	r := Report{
		Game: m.Rules.Name(), Rules: m.Header.Options.Value(notation.KeyRules),
		Status: game.Status(), Round: game.Round(), Winners: Winners(m), Overrides: []Override{},
	}
	if game.Status() == engine.Playing {
		r.Turn = names[game.Turn()]
	}
	for _, step := range m.Overrides() {
		r.Overrides = append(r.Overrides, Override{step.Line, step.SetAside})
	}
	for _, name := range m.Seated() {
		r.Players = append(r.Players, Player{Name: name})
	}
	m.Rules.(Reporter).Report(game, &r)
	return r
}

// Winners is the winners' names in seating order. It is never nil.
func Winners(m *match.Match) []string {
	winners := []string{}
	for _, seat := range m.Game().Winners() {
		winners = append(winners, m.Players()[seat])
	}
	return winners
}

// MovesOf lists the moves that stand. It is never nil.
func MovesOf(m *match.Match) []Move {
	moves := []Move{}
	for _, step := range m.Steps() {
		written := m.Parser().Named(m.Rules.FormatMove(step.Action.Move))
		move := Move{N: step.N, Member: step.Member, Move: written, Text: m.Words(step), Override: step.SetAside}
		if step.Seat != engine.Anyone {
			move.Player = m.Players()[step.Seat]
		}
		moves = append(moves, move)
	}
	return moves
}

// Encoder writes JSON as every command does: indented, with text left as text.
func Encoder(w io.Writer) *json.Encoder {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	e.SetIndent("", "  ")
	return e
}
