package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// comparison sets the rows against each other in one table, naming each by what sets it apart.
func (p *page) comparison(r Report) {
	shared, names := distinguish(r.Rows)
	p.say(title(shared), fmt.Sprintf("%s a row, seed %d", games(r.Games), r.Seed))
	var played []named
	for i, row := range r.Rows {
		if row.Result != nil {
			played = append(played, named{names[i], row})
		}
	}
	switch {
	case len(played) == 0:
	case played[0].Betrayal != nil:
		p.betrayals(played)
	default:
		p.outcomes(played)
	}
	for i, row := range r.Rows {
		if row.Result == nil {
			p.say("", fmt.Sprintf("%s can't be played: %s.", names[i], row.Unplayable))
		}
	}
}

type named struct {
	name string
	Row
}

// distinguish splits the rows' descriptions into what all share, and a name for each.
func distinguish(rows []Row) (shared, names []string) {
	own := make([][]string, len(rows))
	for i, part := range rows[0].describe() {
		if !slices.ContainsFunc(rows, func(row Row) bool { return row.describe()[i] != part }) {
			shared = append(shared, part)
			continue
		}
		for n, row := range rows {
			own[n] = append(own[n], row.describe()[i])
		}
	}
	for n, parts := range own {
		// A row may stand apart only by lacking the others' house rules.
		names = append(names, cmp.Or(joined(parts), rows[n].House, "no house rules"))
	}
	return shared, names
}

// view is one column of a comparison: a measure's value, or its interval.
type view struct {
	heading, field string
	interval       bool
}

func (p *page) outcomes(rows []named) {
	views := []view{
		{heading: "Both win", field: "both_win"},
		{heading: "95%", field: "both_win", interval: true},
		{heading: "Grid out", field: "grid_full"},
		{heading: "Moves", field: "moves"},
	}
	if slices.ContainsFunc(rows, func(row named) bool { return canBlock(row.Row) }) {
		views = append(views, view{heading: "Blocked", field: blockedField})
	}
	p.sorted(rows, "both_win", append(views,
		view{heading: "1st wins", field: "first_wins"},
		view{heading: "2nd wins", field: "second_wins"},
		view{heading: "Neither", field: "neither_wins"},
		view{heading: "1st score", field: "first_score"},
		view{heading: "2nd score", field: "second_score"}))
	p.say("", `Sorted by how often both win, with its 95% interval. "Moves" is the mean length of a game. `+
		`"Grid out" is both losing for lack of room. --csv and --json have every figure and interval.`)
}

func (p *page) betrayals(rows []named) {
	p.sorted(rows, "lie_gain", []view{
		{heading: "Gain", field: "lie_gain"},
		{heading: "95%", field: "lie_gain", interval: true},
		{heading: "Honest", field: "honest_wins"},
		{heading: "Lying", field: "first_wins"},
		{heading: "Other", field: "lie_other"},
		{heading: "Score", field: "lie_points"},
		{heading: "Moves", field: "moves"},
	})
	p.say("", "The first player plays each deck twice: honest (selfish) and lying (sly). "+
		"Gain is how much more often it wins by lying, in percentage points, with its 95% interval. "+
		"Other is the same for the second player, and Score is the change in the liar's. "+
		"Moves is the mean length of a game with lies.")
}

// sorted is one table, from the highest value of a field down. It leaves out the
// last columns where the page is too narrow for them.
func (p *page) sorted(rows []named, field string, views []view) {
	const gutter, fewest = 2, 2
	slices.SortStableFunc(rows, func(a, b named) int {
		return cmp.Compare(b.measure(field).estimate.Value, a.measure(field).estimate.Value)
	})
	labels := []string{""}
	for _, row := range rows {
		labels = append(labels, row.name)
	}
	var columns [][]string
	width := widthOf(labels)
	for _, v := range views {
		column := []string{v.heading}
		for _, row := range rows {
			cell, interval := row.measure(v.field).text()
			if v.interval {
				cell = strings.Replace(interval, " to ", "..", 1)
			}
			column = append(column, cell)
		}
		width += gutter + widthOf(column)
		if width > p.width && len(columns) >= fewest {
			break
		}
		columns = append(columns, column)
	}
	p.say("")
	p.table(labels, columns...)
}

func (r Row) measure(field string) measure {
	all := slices.Concat(r.measures(), cmp.Or(r.Betrayal, &Betrayal{}).measures())
	return all[slices.IndexFunc(all, func(m measure) bool { return m.field == field })]
}
