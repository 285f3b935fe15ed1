package repair

import (
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// An override states only the grid, and the engine guesses the rest from what has come and
// gone. To end with the hands, round and turn that the table gives, several may be needed
// in a row, and the latest moves may have to go first.

// route is some overrides, made after the first so many moves of the record.
type route struct {
	game    smallplot.Game
	kept    int
	actions []engine.Action
}

// outline is the facts of a game that an override can set.
type outline [len(facts)]Answer

func outlineOf(g *smallplot.Game) (o outline) {
	for i, fact := range facts {
		switch fact.Topic {
		case Hand, Turn, Stopped, Round:
			o[i], _ = fact.In(g)
		}
	}
	return o
}

// position is what tells two routes apart.
type position struct {
	table       Table
	outline     outline
	phase       smallplot.Phase
	status      engine.Status
	countsPiles bool
}

// overrides is a plan for each way that a game with this grid could stand. Each keeps as
// much of the record as it can.
func overrides(m *match.Match, table Table) (plans []Plan) {
	seen := map[position]bool{}
	planned := map[outline]bool{}
	for step := m.Last(); step != nil; step = step.Before() {
		queue := []route{{game: *step.State().(*smallplot.Game), kept: step.N}}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, r := range queue[0].onward(table) {
				g := &r.game
				at := position{Of(g), outlineOf(g), g.Phase(), g.Status(), g.CountsPiles()}
				if seen[at] {
					continue
				}
				seen[at] = true
				queue = append(queue, r)
				if at.table == table && endsTrue(g) && !planned[at.outline] {
					planned[at.outline] = true
					plans = append(plans, r.plan(m.Last().N))
				}
			}
		}
	}
	return plans
}

// endsTrue reports whether an overridden game will come to the true result. Once a
// round of first-day is over, cards may have been collected that nobody reported.
func endsTrue(g *smallplot.Game) bool {
	return g.CountsPiles() || g.Round() == 1 && g.Status() != engine.Finished || g.Lost()
}

// onward is the routes that are one action longer.
func (r route) onward(table Table) (routes []route) {
	for _, action := range r.choices(table) {
		next := r
		_, err := next.game.Apply(action)
		if err == nil {
			next.actions = append(slices.Clip(r.actions), action)
			routes = append(routes, next)
		}
	}
	return routes
}

// choices is the actions that may bring a game nearer to the table.
func (r route) choices(table Table) (actions []engine.Action) {
	g := &r.game
	state := func(move smallplot.Table) {
		actions = append(actions, engine.Action{By: engine.Anyone, Move: move})
	}
	state(table.Move())
	switch {
	case g.Meant(smallplot.Table{}).(smallplot.Table).Tokens == nil:
		// Between rounds, say how many cards were left over. The rest are this round's.
		cells := table.Cards.Cells()
		for played := range min(len(cells), 2*g.HandSize(g.Round())) + 1 {
			state(smallplot.Table{Cells: cells[:len(cells)-played]})
		}
		// Or pass over this round, which takes a token to pick up.
		corner := grid.Of(grid.Cell{})
		state(Table{Cards: corner, Tokens: [2]grid.Set{corner}}.Move())
	case Of(g).free() != g.Cards():
		state(Of(g).collected().Move())
	}
	// The turn is settled by who placed the last token, so state all but one and place that.
	for seat, tokens := range table.Tokens {
		for cell := range tokens.All() {
			short := table
			short.Tokens[seat] = tokens.Without(cell)
			if Of(g) == table {
				state(short.Move())
			}
			if Of(g) == short && r.actions != nil {
				last := smallplot.Token{Cell: cell}
				actions = append(actions, engine.Action{By: engine.Seat(seat), Move: last, Allowed: true})
			}
		}
	}
	if g.Phase() != smallplot.TokenPhase || Of(g) != table || r.actions == nil {
		return actions
	}
	// A stop or a pass leaves no piece to see.
	if !g.Options().Rules.Switches() {
		for seat := range engine.Seat(2) {
			actions = append(actions, engine.Action{By: seat, Move: smallplot.Stop{}, Allowed: true})
		}
		return actions
	}
	return append(actions, engine.Action{By: engine.Anyone, Move: smallplot.Pass{}, Allowed: true})
}

// plan is the route as a change to a record of so many moves.
func (r route) plan(moves int) Plan {
	plan := Plan{After: r.game, Override: true, Loses: Loss{Moves: moves - r.kept}}
	if r.kept == moves && len(r.actions) == 1 {
		plan.Change = notation.DraftOf(r.actions[0])
		return plan
	}
	var edits notation.Correction
	for n := r.kept + 1; n <= moves; n++ {
		edits = append(edits, notation.Edit{Op: notation.Drop, N: n})
	}
	for _, action := range r.actions {
		edits = append(edits, notation.Edit{Op: notation.Insert, N: moves + 1, Draft: notation.DraftOf(action)})
	}
	plan.Change = edits
	return plan
}
