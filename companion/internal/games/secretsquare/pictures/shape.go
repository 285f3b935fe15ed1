package pictures

import (
	"slices"
	"strings"
	"unicode"
)

// likeness compares the first two columns of words: in how many rows they name
// one picture, and in how many two different ones.
func likeness(rows []row, a, b int) (same, different int) {
	for _, r := range rows[:min(len(rows), sample)] {
		first, second := depicts(r.cell(a)), depicts(r.cell(b))
		switch {
		case r.cell(a) == "":
		case key(r.cell(a)) == key(r.cell(b)), first != "" && first == second:
			same++
		case first != "" && second != "":
			different++
		}
	}
	return same, different
}

// pictured is the share of a column's cells that the catalogue knows.
func pictured(rows []row, at int) float64 {
	rows = rows[:min(len(rows), sample)]
	return float64(count(rows, func(r row) bool { return isPictured(r.cell(at)) })) /
		float64(max(1, count(rows, func(r row) bool { return r.cell(at) != "" })))
}

// isPlainList reports whether rows hold, for the most part, pictures that are
// known and all different, as neither translations nor notes would be.
func isPlainList(rows []row) bool {
	cells, seen := 0, map[string]bool{"": true}
	for _, r := range rows[:min(len(rows), sample)] {
		for _, cell := range r.filled()[:min(r.size(), sample)] {
			cells++
			seen[depicts(cell)] = true
		}
	}
	return 4*(len(seen)-1) > 3*cells
}

// isTable tells a table without headings from a list with several names on a
// line. Only a list that was typed has a space after each comma.
func isTable(rows []row, typed bool) bool {
	rows = withoutComments(rows[:min(len(rows), sample)])
	if len(rows) < 2 || 2*count(rows, isLabelled) > len(rows) {
		return false
	}
	var wordy []int
	var tallies []tally
	others, width := 0, 0
	for _, r := range rows {
		width = max(width, min(len(r.cells), sample))
	}
	for at := range width {
		t := tallyOf(rows, at)
		switch {
		case t.filled == 0:
		case t.isWordless(), t.repeats(), t.mostly(t.codes) && 2*t.filled > len(rows):
			others++
		case 2*t.filled > len(rows):
			wordy, tallies = append(wordy, at), append(tallies, t)
		}
	}
	if len(wordy) == 0 || len(wordy) == 1 && others == 0 {
		return false
	}
	if others > 0 {
		// Five rows of five may be numbered, or end with a stray "yes".
		return len(wordy) < 3 || !listsPictures(rows, wordy)
	}
	for _, at := range wordy[1:] {
		same, different := likeness(rows, wordy[0], at)
		if same > different {
			return true
		}
	}
	if listsPictures(rows, wordy) {
		return false
	}
	first, usual := tallies[0], usualSize(rows)
	if slices.ContainsFunc(tallies[1:], func(t tally) bool {
		gap := t.meanLength() - first.meanLength()
		return max(gap, -gap) >= 1.5 || t.mostly(t.long) || t.mostly(t.latin) != first.mostly(first.latin)
	}) {
		return true
	}
	// A list of two or three to a line is rare, unless it is short and typed.
	regular := 10*count(rows, func(r row) bool { return r.size() == usual }) >= 7*len(rows)
	gap := pictured(rows, wordy[0]) - pictured(rows, wordy[1])
	return regular && usual > 1 && usual <= 3 && (!typed && (usual == 2 || len(rows) > 4) ||
		usual == 2 && len(rows) > 3 && 2*count(rows, isCapitalised) < len(rows) || len(rows) > 2 && max(gap, -gap) > 0.7)
}

// isCapitalised reports whether every cell starts with a capital, as headings and people do.
func isCapitalised(r row) bool {
	return r.count(func(cell string) bool { return startsWith(cell, unicode.IsUpper) }) == r.size()
}

// isLabelled reports whether a row is like "Farm: cow, pig, hen".
func isLabelled(r row) bool { return strings.Contains(r.cell(0), ": ") && r.size() > 1 }

// listsPictures reports whether every column of words has its share of pictures, and its own.
func listsPictures(rows []row, wordy []int) bool {
	same, different := likeness(rows, wordy[0], wordy[1])
	return different > same && 2*count(wordy, func(at int) bool { return pictured(rows, at) >= 0.4 }) > len(wordy)
}

// findTable tries each separator. Headings win, the earliest and then the widest.
// Without them it is the separator that cuts the most lines.
func findTable(content, possible, wanted string) (t table, found bool) {
	var cut []row
	var typed bool
	several := func(r row) bool { return r.width > 1 && !r.hash }
	for _, separator := range possible {
		if !strings.ContainsRune(content, separator) && !strings.HasSuffix(possible, string(separator)) {
			continue
		}
		rows := readRows(content, separator)
		headed, ok := findHeader(rows, wanted)
		if ok && (!found || isBetterHeader(headed.header, t.header)) {
			t, found = headed, true
		}
		if cut == nil || 2*count(rows, several) > 3*count(cut, several) {
			cut, typed = rows, separator == ',' && strings.Count(content, ", ")*2 > strings.Count(content, ",")
		}
	}
	// Under the wrong separator every line is one cell, and a title looks like a heading.
	oneColumn := usualSize(withoutComments(cut)) == 1 || usualSize(t.rows) == 1 && possible != separators
	if found && (t.header.width > 1 || oneColumn) {
		return t, true
	}
	t, found = typedPairs(content)
	if found {
		return t, true
	}
	t = headless(withoutMarkup(cut))
	return t, wanted != "" || isTable(t.rows, typed)
}

// isBetterHeader compares the rows of headings that two separators give.
func isBetterHeader(header, other row) bool {
	earlier := header.line < other.line && header.width > 1
	wider := header.line == other.line && len(header.cells) > len(other.cells)
	return earlier || wider || other.width == 1 && header.size() > 1
}
