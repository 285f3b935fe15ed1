package engine

import "strings"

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
