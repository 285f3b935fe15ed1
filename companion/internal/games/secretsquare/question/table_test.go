package question_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

func namedTable() question.Layout {
	return question.Layout{Side: 5, Squares: grid.Full(5), Names: []string{
		"owl", "cat", "fire engine", "apple", "fish",
		"dog", "orange", "bus", "tree", "bed",
		"house", "duck", "banana", "guitar", "sun",
		"hat", "boat", "bee", "pizza", "key",
		"ball", "horse", "ice cream", "clock", "éclair",
	}}
}

// example is one line of a table of questions.
type example struct {
	table                          question.Layout
	question, kind, fits, doubtful string
}

func examples(tb testing.TB, path string) []example {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	var all []example
	table := namedTable()
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		side, err := strconv.Atoi(strings.TrimPrefix(line, "side "))
		if err == nil {
			table = question.Layout{Side: side, Squares: grid.Full(side)}
		} else if line != "" && line[0] != '#' {
			fields := strings.Split(line+"|||", "|")
			for i := range fields {
				fields[i] = strings.TrimSpace(fields[i])
			}
			all = append(all, example{table, fields[0], fields[1], fields[2], fields[3]})
		}
	}
	return all
}

func cells(t *testing.T, table question.Layout, list string) grid.Set {
	t.Helper()
	rest, negated := strings.CutPrefix(list, "not ")
	if negated {
		return grid.Full(table.Side).Minus(cells(t, table, rest))
	}
	var set grid.Set
	for item := range strings.FieldsSeq(list) {
		i := slices.Index(table.Names, strings.ReplaceAll(item, "_", " "))
		if i >= 0 {
			set = set.With(grid.At(i, table.Side))
			continue
		}
		from, fromOK := grid.ParseCell(item[:2])
		to, toOK := grid.ParseCell(item[len(item)-2:])
		if !fromOK || !toOK {
			t.Fatalf("%q is neither a cell nor a picture", item)
		}
		set = set.Union(grid.Where(table.Side, func(c grid.Cell) bool {
			return from.Col <= c.Col && c.Col <= to.Col && from.Row <= c.Row && c.Row <= to.Row
		}))
	}
	return set
}

func kindOf(r question.Reading) string {
	switch {
	case r.Kind == secretsquare.Open:
		return "open"
	case r.NamesOne():
		return "one"
	case !r.Understood:
		return "unjudged"
	case r.TwoReadings:
		return "two"
	}
	return map[secretsquare.Kind]string{
		secretsquare.Unjudged: "trait", secretsquare.Naming: "naming",
		secretsquare.Place: "place", secretsquare.Spelling: "spelling",
	}[r.Kind]
}

func (e example) check(t *testing.T) {
	t.Helper()
	r := question.Read(e.question, e.table)
	right := kindOf(r) == e.kind
	switch e.kind {
	case "unjudged":
		right = right && r.Meaning == secretsquare.Meaning{} && r.Likely.Union(r.Unknown).Empty() && r.Gloss+r.Suggestion == "" && !r.TwoReadings && !r.Unplaced
	case "open":
		right = right && r.Suggestion != "" && (e.fits == "" || e.fits == r.Suggestion)
	case "naming":
		right = right && r.Cell.String() == e.fits
	case "trait":
		right = right && r.Gloss == e.fits
	default:
		right = right && r.Fits == cells(t, e.table, e.fits) && r.Doubtful == cells(t, e.table, e.doubtful)
	}
	if !right {
		t.Errorf("%s\n\twant %s | %s | %s\n\t got %s | %v | %v (%s%s)",
			e.question, e.kind, e.fits, e.doubtful, kindOf(r), r.Fits, r.Doubtful, r.Gloss, r.Suggestion)
	}
}

func TestQuestionsGetTheirExpectedReading(t *testing.T) {
	for _, path := range []string{"testdata/questions.txt", "testdata/spoken.txt"} {
		all := examples(t, path)
		for _, e := range all {
			e.check(t)
		}
		t.Logf("%s: %d questions", path, len(all))
	}
}

func TestPlacesAreMeasuredOnThePicturesLaidOut(t *testing.T) {
	short := func(n int) question.Layout {
		table := namedTable()
		table.Names = table.Names[:n]
		return table
	}
	for _, e := range []example{
		{short(15), "Is it in the bottom row?", "place", "a3-e3", ""},
		{short(15), "Is it in the middle row?", "place", "a2-e2", ""},
		{short(15), "Is it in a corner?", "place", "a1 e1 a3 e3", ""},
		{short(15), "Is it on the edge?", "place", "a1-e1 a2 e2 a3-e3", ""},
		{short(15), "Is it in the last column?", "place", "e1-e3", ""},
		{short(15), "Is it on a diagonal?", "unjudged", "", ""},
		{short(12), "Is it in row 2?", "place", "a2-e2", ""},
		{short(12), "Is it in a corner?", "two", "a1 e1 a3", "e2 b3 e3"},
	} {
		e.check(t)
	}
}
