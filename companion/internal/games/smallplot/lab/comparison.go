package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// comparison sets the rows against each other, naming each by what sets it apart.
func (p *page) comparison(r Report) {
	shared, names := distinguish(r.Rows)
	p.say(title(shared), fmt.Sprintf("%s a row, seed %d, with 95%% intervals", games(r.Games), r.Seed))

	var played []Row
	labels := []string{""}
	for i, row := range r.Rows {
		if row.Result != nil {
			played, labels = append(played, row), append(labels, names[i])
		}
	}
	if len(played) > 0 {
		p.compare(played, labels)
		p.notes(played)
	}
	for i, row := range r.Rows {
		if row.Result == nil {
			p.say("", fmt.Sprintf("%s can't be played: %s.", names[i], row.Unplayable))
		}
	}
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
		names = append(names, cmp.Or(strings.Join(parts, " "), fmt.Sprint("row ", n+1)))
	}
	return shared, names
}

// compare lays the measures out in as many tables as the width calls for. Where
// not even two fit side by side, each row gets a block of its own.
func (p *page) compare(rows []Row, labels []string) {
	const gutter = 2 // between the columns of a printed table
	columns := measureColumns(rows)
	broadest := 0
	for _, column := range columns {
		broadest = max(broadest, widthOf(column))
	}
	if abreast := (p.width - widthOf(labels)) / (gutter + broadest); abreast >= 2 {
		for some := range slices.Chunk(columns, abreast) {
			p.say("")
			p.table(labels, some...)
		}
		return
	}
	for i, row := range rows {
		p.say("", labels[i+1])
		p.figures(row)
	}
}

// measureColumns is a column for each measure: its label, then a cell for each row.
func measureColumns(rows []Row) [][]string {
	var columns [][]string
	for i, m := range rows[0].measures() {
		if m.field == blockedField && !slices.ContainsFunc(rows, canBlock) {
			continue
		}
		var values, intervals []string
		for _, row := range rows {
			value, interval := row.measures()[i].text()
			values, intervals = append(values, value), append(intervals, strings.Replace(interval, " to ", "..", 1))
		}
		column, width := []string{m.label}, widthOf(intervals)
		for n, value := range values {
			column = append(column, fmt.Sprintf("%s %*s", value, width, intervals[n]))
		}
		columns = append(columns, column)
	}
	return columns
}
