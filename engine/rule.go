package engine

import (
	"slices"
	"strings"
)

// RuleID names a rule in errors, lessons and lookup.
type RuleID string

// Scope is a set of games and rule sets.
type Scope uint8

// The places where a rule can be in force.
const (
	InSecretSquare Scope = 1 << iota
	InStandard
	InFirstDay
	InFamily

	InSmallPlot = InStandard | InFirstDay | InFamily
	InEveryGame = InSecretSquare | InSmallPlot
)

// Ruling is our decision where the published rules are silent or unclear.
type Ruling string

// Rule is one entry of the rule table, the only source of rule text.
type Rule struct {
	ID      RuleID
	Scope   Scope
	Title   string
	Text    string
	Rulings []Ruling
}

// Rules lists the rules in force anywhere in the scope, in the order of play.
// Their text has the usual numbers; a game's Rules method gives its own.
func Rules(scope Scope) []Rule {
	all := slices.Concat(secretSquareRules, smallPlotRules, sharedRules)
	return slices.DeleteFunc(all, func(r Rule) bool { return r.Scope&scope == 0 })
}

// Lookup finds a rule by its id.
func Lookup(id RuleID) (Rule, bool) {
	for _, rule := range Rules(InEveryGame) {
		if rule.ID == id {
			return rule, true
		}
	}
	return Rule{}, false
}

// The rules that both games share. When several apply to one move, the first
// listed here is reported, and a game's own rule comes last.
const (
	GameOver RuleID = "game-over"
	Turn     RuleID = "turn"
	Phase    RuleID = "phase"
	OffBoard RuleID = "off-board"
)

var sharedRules = []Rule{
	{ID: Turn, Scope: InEveryGame, Title: "Taking turns",
		Text: "Only the player whose turn it is may move."},
	{ID: Phase, Scope: InEveryGame, Title: "The right kind of move",
		Text: "Each kind of move belongs to its own part of the game, and can't be made in another."},
	{ID: OffBoard, Scope: InEveryGame, Title: "Naming cells",
		Text: "A cell is a column letter, counted from the left, and a row number, counted from the top. Moves stay inside the grid."},
	{ID: GameOver, Scope: InEveryGame, Title: "After the end",
		Text: "A game that has ended takes no more moves."},
}

// RuleError is a refused move.
type RuleError struct {
	Rule RuleID
	// Reason says what was wrong. It refers to players by seat; see Explain.
	Reason string
	// Legal is what may be done instead.
	Legal []Move
}

// Explain is the reason with the players' names, given in seating order.
func (e *RuleError) Explain(names []string) string {
	pairs := make([]string, 0, 2*len(names))
	for seat, name := range names {
		pairs = append(pairs, Seat(seat).String(), name)
	}
	return strings.NewReplacer(pairs...).Replace(e.Reason)
}

func (e *RuleError) Error() string {
	return strings.NewReplacer("{", "", "}", "").Replace(e.Reason) + " [" + string(e.Rule) + "]"
}
