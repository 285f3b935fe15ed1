package pictures

import (
	"slices"
	"strings"
	"unicode"

	"example.com/tableside.git/companion/internal/text"
)

// findHeader looks for a table's row of headings: the one that has the column
// asked for, one that says "name", or a top row that is unlike those below it.
func findHeader(all []row, wanted string) (table, bool) {
	rows := withoutComments(all)
	top := len(rows) - len(headless(rows).rows)
	at := slices.IndexFunc(rows[:min(len(rows), top+1)], func(r row) bool {
		isWanted := func(cell string) bool { return sameTitle(cell, wanted) }
		return wanted != "" && !isNumber(wanted) && slices.ContainsFunc(r.cells, isWanted)
	})
	const deepest = 100
	for i := 0; at < 0 && i < min(len(rows), deepest); i++ {
		if headsNames(rows, i, top) {
			at = i
		}
	}
	if at < 0 && top < len(rows) && headsByLook(rows[top], rows[top+1:]) {
		at = top
	}
	if at < 0 {
		return table{}, false
	}
	t := table{header: rows[at], titles: rows[:at]}
	t.rows = slices.DeleteFunc(slices.Clone(all), func(r row) bool { return r.line <= t.header.line })
	return t, true
}

func sameTitle(a, b string) bool {
	words := bareWords(a)
	return text.Fold(a) == text.Fold(b) || len(words) > 0 && slices.Equal(words, bareWords(b))
}

// headless is rows as a table without headings, below any titles and the blanks of a worksheet.
func headless(rows []row) table {
	const mostTitles = 8
	usual := usualSize(rows)
	top := 0
	for i, r := range rows[:min(len(rows), mostTitles)] {
		below := rows[i+1:]
		narrow := r.size() == 1 && usual > 1 && !overIndex(r, below)
		titled := r.hash || narrow || isForm(r) || groupsHeadings(r, below)
		if i == top && titled || r.size() < usual && standsApart(r, below) {
			top = i + 1
		}
	}
	return table{titles: rows[:top], rows: rows[top:]}
}

// standsApart reports whether a gap follows a row, and no gap parts the next two.
func standsApart(r row, below []row) bool {
	return len(below) > 1 && below[0].line > r.line+r.breaks+1 && below[1].line == below[0].line+1
}

// groupsHeadings reports whether a row is merged cells over the headings.
func groupsHeadings(r row, below []row) bool {
	if len(below) == 0 || r.size() >= min(below[0].size(), len(r.cells)) {
		return false
	}
	return readsAsHeadings(below[0]) && !readsAsHeadings(r)
}

// readsAsHeadings reports whether most of a row is known headings, of more than one kind.
func readsAsHeadings(r row) bool {
	kinds, known := map[heading]bool{}, 0
	for _, cell := range r.cells[:min(len(r.cells), MaxColumns)] {
		h := readHeading(cell)
		if h != "" {
			kinds[h], known = true, known+1
		}
	}
	return len(kinds) > 1 && 2*known > r.size()
}

// overIndex reports whether a row has a gap over the row numbers that a program added.
func overIndex(r row, below []row) bool {
	numbered := len(below) > 1 && isNumber(below[0].cell(0)) && isNumber(below[1].cell(0))
	return numbered && r.cell(0) == "" && len(r.cells) == len(below[0].cells)
}

// usualSize is the commonest number of filled cells in a row.
func usualSize(rows []row) int {
	usual, often := 0, map[int]int{}
	for _, r := range rows {
		n := r.size()
		often[n]++
		if often[n] > often[usual] || often[n] == often[usual] && n > usual {
			usual = n
		}
	}
	return usual
}

// isForm reports whether a row is like "Name: ____" or "Class:, 3B".
func isForm(r row) bool {
	if r.count(func(cell string) bool { return strings.Contains(cell, "___") }) > 0 {
		return isBlanks(strings.Join(r.cells, " "))
	}
	labels := r.count(func(cell string) bool { return strings.HasSuffix(cell, ":") })
	dated := slices.ContainsFunc(r.cells, func(cell string) bool { return sameTitle(cell, "date") })
	return strings.HasSuffix(r.first(), ":") && (r.size() == 1 || labels < r.size() || dated)
}

// isBlanks tells "Name ____ Date: ____" from a sentence with a gap, such as "The ___ says moo".
func isBlanks(line string) bool {
	for label := range strings.SplitSeq(line, "_") {
		words := strings.Join(bareWords(label), " ")
		labelled := strings.HasSuffix(strings.TrimSpace(label), ":")
		if words != "" && !labelled && !slices.Contains(tableWords()["blanks"], words) {
			return false
		}
	}
	return true
}

// headsNames reports whether a row has the heading "name" or "word", and not a
// picture that is called so.
func headsNames(rows []row, at, top int) bool {
	r := rows[at]
	names := r.count(func(cell string) bool {
		h := readHeading(cell)
		return h.is(nameHeading, wordHeading) || h == foreignHeading && (at <= top || r.size() > 1)
	})
	if names == 0 || isForm(r) {
		return false
	}
	if r.size() == 1 {
		// Over a wider table it is a title. In a list, only a gap or a title tells it from a picture.
		above := rows[:at]
		return usualSize(rows[at:]) == 1 && (at == 0 || above[at-1].line < r.line-1 ||
			count(above, func(r row) bool { return isForm(r) || isTitle(r.first()) }) == at)
	}
	others := r.count(func(cell string) bool { return readHeading(cell) != "" && !readHeading(cell).saysName() })
	pictured := r.count(func(cell string) bool { return readHeading(cell) == "" && isPictured(cell) })
	below := rows[at+1:]
	switch {
	case typedBelow(r, below):
		return true
	case pictured > 1 && len(below) == 0, pictured > 0 && isGrid(below):
		return false
	}
	if at <= top {
		return true
	}
	mostlyHeadings := others > 0 && 2*(names+others) > r.size()
	underNarrower := rows[at-1].size() < r.size() && others+names == r.size()
	return mostlyHeadings || underNarrower
}

// isTitle reports whether a cell is a capitalised phrase that names no picture.
func isTitle(cell string) bool {
	return startsWith(cell, unicode.IsUpper) && strings.Contains(cell, " ") && !isPictured(cell)
}

// headsByLook reports whether a top row is headings, whatever they are called.
func headsByLook(top row, below []row) bool {
	below = below[:min(len(below), sample)]
	if len(below) == 0 || top.unclosed {
		return !top.unclosed && readsAsHeadings(top) && top.count(isPictured) == 0
	}
	if usualSize(below) == 1 && top.size() == 1 {
		return headsList(top.first(), below)
	}
	known := top.count(func(cell string) bool { return readHeading(cell) != "" })
	plain := top.count(func(cell string) bool { return readHeading(cell).is(termHeading, languageHeading, secondHeading) })
	pictured := top.count(func(cell string) bool { return readHeading(cell) == "" && isPictured(cell) })
	phrases := top.count(func(cell string) bool { return length(cell) > 1 })
	switch {
	case typedBelow(top, below), overIndex(top, below),
		top.cell(0) == "0" && top.cell(1) == "1" && below[0].count(isNumber) == 0: // a program's numbers for its columns
		return true
	case pictured > 0 || top.count(isNumber) > 0 || 2*count(below, isAllHeadings) > len(below):
		return false
	case plain > 0 || known == top.size() || known > 1 && 2*known >= top.size():
		return true
	case top.size() < 2 || isPlainList(below) || top.size() > 2 && phrases == 0 && !isTable(below, false):
		return false
	}
	showing := count(below, func(r row) bool { return r.count(isPictured) > 0 })
	switch {
	case top.first() == top.filled()[1]: // a person's name is the same in both languages
		return false
	case top.count(isLabel) == top.size():
		return !slices.ContainsFunc(below, func(r row) bool { return isLabel(r.first()) })
	case known > 0 && top.size() <= 3 && showing == len(below):
		return true
	}
	// A German noun has its capital in any row, so the capitals must be the top row's alone.
	withCapital := count(below, func(r row) bool {
		return r.count(func(cell string) bool { return startsWith(cell, unicode.IsUpper) }) > 0
	})
	return isCapitalised(top) && len(below) > 1 && 5*withCapital <= len(below)
}

// isLabel reports whether a cell is like "col1" or "source_text".
func isLabel(cell string) bool { return strings.Contains(cell, "_") || endsInNumber(cell) }

func endsInNumber(cell string) bool { return strings.TrimRight(cell, "0123456789") != cell }

// isAllHeadings spots a list of languages, or of words such as front and back.
func isAllHeadings(r row) bool { return readHeading(r.first()) != "" }

// headsList reports whether the first line of a single column is its heading.
func headsList(title string, below []row) bool {
	if 3*count(below, isAllHeadings) > len(below) {
		return false
	}
	h := readHeading(title)
	showing := count(below, func(r row) bool { return isPictured(r.first()) })
	couldHead := h.is(languageHeading, topicHeading, thingHeading) && !isPictured(title)
	return h == termHeading || couldHead && 2*showing > len(below)
}

// typedBelow reports whether a row has words over a column of answers, numbers,
// emoji, files, codes or sentences.
func typedBelow(top row, below []row) bool {
	below, found := below[:min(len(below), sample)], false
	for at, title := range top.cells[:min(len(top.cells), MaxColumns)] {
		c, kind := tallyOf(below, at), kindOf(title)
		switch {
		case title == "" || c.filled == 0:
		case kind != wordCell && (c.kinds[kind] > 0 || readHeading(title) == ""):
			// The top cell is an answer or a number like those below, and not a heading such as "No.".
			return false
		case c.kinds[wordCell] == 0, c.isUnlike(title):
			found = true
		}
	}
	return found && len(top.cells) > 1
}

// isGrid reports whether rows are a list with three or more names to a line.
func isGrid(rows []row) bool {
	return len(rows) > 1 && usualSize(rows[:min(len(rows), sample)]) > 2 && !isTable(rows, false)
}

// isUnlike reports whether a column is all codes or all sentences, and its title is neither.
func (t tally) isUnlike(title string) bool {
	sentences := t.long == t.filled && length(title) == 1
	return t.filled > 2 && !isCode(title) && (t.codes == t.filled || sentences)
}
