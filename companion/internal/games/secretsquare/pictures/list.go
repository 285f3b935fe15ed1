package pictures

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// listRows cuts text at every separator outside quotes, as a typed list may mix them.
func listRows(content, possible string) []row {
	quoted := false
	return readRows(strings.Map(func(r rune) rune {
		quoted = quoted != (r == '"') && r != '\n'
		if !quoted && strings.ContainsRune(possible+"、，", r) {
			return ','
		}
		return r
	}, content), ',')
}

// fromList reads names given one to a line, or several to a line.
func (r *reader) fromList(all []row) (*Set, error) {
	r.see(all...)
	var rows []row
	for _, row := range all {
		first := row.first()
		switch {
		case row.hash, row.size() == 1 && isDecoration(first), strings.Contains(first, ": ___"):
			r.noteTitle(row)
		case row.unclosed:
			r.skip(row.line, unclosedQuote)
		default:
			rows = append(rows, row)
		}
	}
	if r.Column == "" {
		if opensWithTitle(rows) {
			r.noteTitles(rows[:1])
			rows = rows[1:]
		}
		footer := footerStart(rows)
		for _, row := range rows[footer:] {
			r.noteFooter(row)
		}
		rows = rows[:footer]
		err := dropRowNumbers(rows)
		if err != nil {
			return nil, err
		}
		r.doubtList(rows)
	}
	var entries []entry
	for _, row := range rows {
		cells := row.filled()
		label, rest, found := strings.Cut(withoutMarker(cells[0]), ": ")
		if found && len(cells) > 1 && !isPictured(label) {
			cells[0] = rest // "Farm: cow, pig"
		}
		for _, cell := range cells {
			p := named(cell)
			if p.Name != "" {
				entries = append(entries, entry{p, row.line})
			}
			if len(entries) > MaxLines {
				return nil, fmt.Errorf("it has over %d names, and a set holds at most %d pictures: split it",
					MaxLines, MaxPictures)
			}
		}
	}
	return r.set(entries, nil)
}

// doubtList says so when a list has the shape of a table, and its words do not settle it.
func (r *reader) doubtList(rows []row) {
	t := table{rows: slices.Clone(rows)}
	usual := usualSize(rows)
	regular := 4*count(rows, func(r row) bool { return r.size() == usual }) >= 3*len(rows)
	if len(rows) < 2 || usual < 2 || !regular || usual > 2 && isPlainList(rows) {
		return
	}
	r.note("Every cell is read as a picture. If this is a table, --column 1 takes its first column.")
	columns, err := t.columns()
	if err == nil {
		r.offer(rows, columns, EveryCell)
	}
}

// opensWithTitle reports whether the first line stands apart from the list.
func opensWithTitle(rows []row) bool {
	if len(rows) < 2 || rows[0].size() > 1 {
		return false
	}
	first, next := rows[0].first(), rows[1].first()
	if isPictured(first) || withoutMarker(first) != first {
		return false
	}
	unlikeNext := rows[1].size() > 1 || withoutMarker(next) != next
	return soundsLikeTitle(first) && !soundsLikeTitle(next) || unlikeNext || standsApart(rows[0], rows[1:])
}

func soundsLikeTitle(cell string) bool {
	words := bareWords(cell)
	isTitleWord := func(word string) bool { return slices.Contains(tableWords()["titles"], word) }
	return len(words) > 1 && slices.ContainsFunc(words, isTitleWord)
}

// dropRowNumbers takes off a first column that counts 1, 2, 3. Without a
// separator, "2 dogs" may be what the picture shows.
func dropRowNumbers(rows []row) error {
	if len(rows) < 2 {
		return nil
	}
	column, prefix := true, true
	for i, r := range rows {
		number, first := strconv.Itoa(i+1), r.cell(0)
		column = column && len(r.cells) > 1 && first == number
		prefix = prefix && strings.HasPrefix(first, number+" ") && withoutMarker(first) == first
	}
	if prefix {
		return fmt.Errorf(`line %d: the number in %s could count the lines or be part of the name: write "1." to count lines, or put the heading "name" on top to keep the numbers`,
			rows[0].line, quote(rows[0].cells[0]))
	}
	for i := 0; column && i < len(rows); i++ {
		rows[i].cells[0] = ""
	}
	return nil
}
