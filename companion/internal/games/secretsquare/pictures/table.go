package pictures

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/tableside.git/companion/internal/text"
)

// table is rows in columns, perhaps under titles and a row of headings.
type table struct {
	titles []row
	header row
	rows   []row
	exact  bool // from a workbook, where no separator can push a cell out of its column
}

func (t table) headed() bool { return t.header.line > 0 }

// fromTable reads a picture from each row, or says why it gives none.
func (r *reader) fromTable(t table) (*Set, error) {
	r.see(slices.Concat(t.titles, []row{t.header}, t.rows)...)
	t.rows = r.body(t)
	columns, err := t.columns()
	if err != nil || len(t.rows) == 0 {
		return nil, r.orEmpty(err)
	}
	names, err := nameColumn(columns, t.rows, r.Column)
	if err != nil {
		return nil, err
	}
	assign(columns, t.rows, names)
	r.languages = headedLanguages(columns)
	r.describe(t, columns, names)
	r.noteTitles(t.titles)
	var entries []entry
	for _, row := range t.rows {
		e := entry{named(row.cell(names)), row.line}
		switch {
		case t.overflows(row, columns):
			r.skip(row.line, "it has more cells than there are headings: put quotes around a cell that holds a separator")
		case e.Name == "":
			// Rows made ready in a spreadsheet have only their numbers or unticked boxes.
			if slices.ContainsFunc(row.cells, saysSomething) {
				r.skip(row.line, "it has no name in "+columns[names].String())
			}
		case row.size() == 1 && len(columns) > 1 && isDecoration(e.Name):
			r.noteTitle(row)
		default:
			r.fill(&e, row, columns)
			entries = append(entries, e)
		}
	}
	var own []Trait
	for _, c := range columns {
		if c.use == asTrait && !slices.Contains(catalogueTraits(), c.traits[0]) {
			own = append(own, c.traits[0])
		}
	}
	return r.set(entries, own)
}

// fill gives a picture what the other cells of its row say.
func (r *reader) fill(e *entry, row row, columns []column) {
	for _, c := range columns {
		err := c.fill(&e.Picture, row.cell(c.at), r.dir)
		if err != nil {
			r.trouble(row.line, err.Error())
		}
	}
}

// body is a table's rows without its comments, rules, total, footer and broken rows.
func (r *reader) body(t table) []row {
	width := max(t.header.size(), usualSize(withoutComments(t.rows)))
	footer := footerStart(t.rows)
	var body []row
	for i, row := range t.rows {
		switch {
		case row.count(func(cell string) bool { return strings.Trim(cell, "-=: ") != "" }) == 0:
			if row.size() == 0 {
				r.skip(row.line, "it has no words")
			}
		case isComment(row, width):
			r.skipComment(row.line, row.cell(0))
		case row.hash && strings.HasPrefix(row.cell(0), "# "):
			r.skip(row.line, "it starts with #, as a comment does")
		case len(row.cells) > 1 && slices.Equal(row.cells, t.header.cells): // as in exports that were joined
			r.skip(row.line, "it repeats the headings")
		case t.headed() && i >= footer-1 && isTotal(row):
			r.skip(row.line, "it is a total")
		case i >= footer:
			r.noteFooter(row)
		case row.unclosed:
			r.skip(row.line, unclosedQuote)
		default:
			body = append(body, row)
		}
	}
	return body
}

// isComment reports whether a row starts with # and is no row of the table. A row can be put
// out of play with "#", but "#blessed" and "#1 medal" are names.
func isComment(r row, width int) bool {
	first := r.cell(0)
	switch {
	case strings.HasPrefix(first, "##"):
		return true
	case !r.hash:
		return false
	case r.size() < width:
		return true
	case startsWith(first[1:], unicode.IsDigit), strings.HasPrefix(first, "# ") && width > 1:
		return false
	}
	return width == 1 || isPictured(first[1:])
}

// footerStart is the index of the first row of a note under a list or a table, or the number of rows.
// Such a note has one cell in each of its few rows. Any two signs mark it: a gap above it, rows
// above that have more cells, and more words than any of their first cells. So does being
// the only sentence.
func footerStart(rows []row) int {
	const mostRows = 4
	footer := len(rows)
	for start := len(rows) - 1; start > 1 && len(rows)-start <= mostRows; start-- {
		r, above, last := rows[start], rows[:start], rows[start-1]
		if r.size() > 1 || isPictured(r.first()) {
			break
		}
		words := length(r.first())
		apart := r.line > last.line+last.breaks+1
		narrower := usualSize(above) > 1 && last.size() > 1
		wordier := !slices.ContainsFunc(above, func(other row) bool { return length(other.first())+1 >= words })
		onlySentence := words > 2 && endsAsSentence(r) && !slices.ContainsFunc(above, endsAsSentence)
		if onlySentence || words > 1 && (apart && narrower || wordier && (apart || narrower)) {
			footer = start
		}
	}
	return footer
}

func endsAsSentence(r row) bool {
	return strings.HasSuffix(r.first(), "!") || strings.HasSuffix(r.first(), ".")
}

func (r *reader) noteFooter(footer row) {
	r.trouble(footer.line, quote(footer.first())+" is taken for a note at the end")
}

func isTotal(r row) bool {
	label := strings.Join(bareWords(r.first()), " ")
	numbers := r.count(func(cell string) bool { return kindOf(cell) == numberCell })
	return numbers > 0 && numbers == r.size()-1 && slices.Contains(tableWords()["totals"], label)
}

const unclosedQuote = `a quotation mark (") opens and is not closed`

func (t *table) columns() ([]column, error) {
	// R writes no heading over its row numbers.
	numbered := count(t.rows, func(r row) bool { return r.width == t.header.width+1 && isNumber(r.cell(0)) })
	allNumbered := numbered > 1 && numbered == len(t.rows)
	if t.headed() && allNumbered && readHeading(t.header.cell(0)) != notesHeading && !t.exact {
		t.header = newRow(t.header.line, append([]string{""}, t.header.cells...))
	}
	width := len(t.header.cells)
	for _, r := range t.rows {
		width = max(width, len(r.cells))
	}
	if width > MaxColumns {
		return nil, fmt.Errorf("a table has at most %d columns, and this has %d: delete some", MaxColumns, width)
	}
	columns := make([]column, width)
	for at := range columns {
		title := t.header.cell(at)
		rows := t.rows
		// Spanish, French and German have their own letter for yes, which is one only beside an n.
		if isInitials(rows, at) {
			for _, r := range rows {
				cell := r.cell(at)
				if cell != "" && !strings.EqualFold(cell, "n") {
					r.cells[at] = "y"
				}
			}
		}
		columns[at] = column{at: at, title: title, heading: readHeading(title), tally: tallyOf(rows, at)}
	}
	return columns, nil
}

func isInitials(rows []row, at int) bool {
	are := func(letter string) int {
		return count(rows, func(r row) bool { return strings.EqualFold(r.cell(at), letter) })
	}
	no := are("n")
	return no > 0 && len(rows) > 2 && no+are("")+max(are("s"), are("o"), are("j")) == len(rows)
}

// overflows reports whether a separator inside a cell has pushed later ones out
// of their columns. That does no harm in a last column that is not used.
func (t table) overflows(r row, columns []column) bool {
	last := t.header.width - 1
	return t.headed() && !t.exact && len(r.cells) > t.header.width && 2*columns[last+1].filled <= len(t.rows) &&
		(columns[last].use != unused || slices.ContainsFunc(columns[1:last+1], func(c column) bool {
			_, readable := readTruth(r.cell(c.at))
			return c.use == asTrait && !readable
		}))
}

func saysSomething(cell string) bool {
	truth, readable := readTruth(cell)
	return (!readable || truth > No) && !isNumber(cell)
}

// describe says which columns were taken, unless their headings leave no doubt.
func (r *reader) describe(t table, columns []column, names int) {
	var left []string
	second := ""
	for _, c := range columns {
		switch {
		case c.use == asSecond:
			second = ", and second names from " + c.String()
		case c.use == unused && c.filled > 0 && (c.at < t.header.width || !t.headed() || t.exact || 2*c.filled > c.rows):
			left = append(left, c.String())
		}
	}
	chosen := columns[names]
	sure := chosen.heading.saysName() || r.Column != ""
	var said []string
	if !sure && t.headed() && (chosen.heading == "" || len(columns) == 1) {
		said = append(said, r.at(t.header.line)+" is taken for headings.")
	}
	if !sure || second != "" || left != nil {
		said = append(said, "Names come from "+chosen.String()+second+".")
	}
	if left != nil {
		said = append(said, "Left out: "+text.And(few(left))+".")
	}
	if !sure {
		said = append(said, "To read it another way, give --column a heading, a number or all.")
		r.offer(t.rows, columns, strconv.Itoa(names+1))
	}
	if said != nil {
		r.note(strings.Join(said, " "))
	}
}

// offer lists the ways to read a file that has several columns of words, the one taken first.
func (r *reader) offer(rows []row, columns []column, taken string) {
	const shown = 4
	var every []string
	for _, row := range rows[:min(len(rows), shown)] {
		every = append(every, row.filled()...)
	}
	var choices []Choice
	for _, c := range columns {
		choice := Choice{Column: strconv.Itoa(c.at + 1), Label: c.String()}
		for _, row := range rows {
			cell := row.cell(c.at)
			if cell != "" && len(choice.Sample) < shown {
				choice.Sample = append(choice.Sample, cell)
			}
		}
		if c.couldName() || choice.Column == taken {
			choices = append(choices, choice)
		}
	}
	if len(choices) < 2 {
		return
	}
	choices = append(choices, Choice{Column: EveryCell, Label: "every cell", Sample: every[:min(len(every), shown)]})
	at := slices.IndexFunc(choices, func(c Choice) bool { return c.Column == taken })
	r.Choices = slices.Concat(choices[at:at+1], choices[:at], choices[at+1:])
}

func (r *reader) noteTitles(titles []row) {
	for _, title := range titles {
		r.noteTitle(title)
	}
}

// noteTitle reports a row that is taken for a title, unless it is a comment or only a line.
func (r *reader) noteTitle(title row) {
	switch {
	case title.hash:
		r.skipComment(title.line, title.first())
	case strings.Trim(strings.Join(title.cells, ""), "-=_*: ") != "":
		r.trouble(title.line, quote(title.first())+" is taken for a title")
	}
}

// few cuts a long list short, for a message.
func few(items []string) []string {
	const most = 8
	if len(items) > most+1 {
		return append(items[:most:most], fmt.Sprintf("%d more", len(items)-most))
	}
	return items
}
