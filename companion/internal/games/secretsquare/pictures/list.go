package pictures

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// readList reads names given one to a line, or several to a line.
func readList(content string, separators []rune) ([]entry, error) {
	rows, err := listRows(content, separators)
	if err != nil {
		return nil, err
	}
	if err := refuseTitle(rows); err != nil {
		return nil, err
	}
	if err := dropRowNumbers(rows); err != nil {
		return nil, err
	}
	var entries []entry
	for _, r := range rows {
		if len(rows) > 1 && len(r.cells) > 1 {
			if i := slices.IndexFunc(r.cells, belongsInTable); i >= 0 {
				return nil, fmt.Errorf(`line %d: %s looks like part of a table, but no column is headed "name": start with a row of headings such as name,emoji,flies or write one name on each line`,
					r.line, quote(r.cells[i]))
			}
		}
		for _, cell := range r.cells {
			if p := named(cell); p.Name != "" {
				entries = append(entries, entry{p, r.line})
			}
		}
	}
	return entries, nil
}

// listRows cuts the lines into names, and leaves out headings such as "Animals:".
func listRows(content string, separators []rune) ([]row, error) {
	var rows []row
	for i, line := range strings.Split(withoutComments(content), "\n") {
		if line == "" {
			continue
		}
		var r row
		if cut := readRows(withCommas(line, separators), ','); len(cut) > 0 {
			r = row{line: i + 1, cells: cut[0].filled(), unclosed: cut[0].unclosed}
		}
		switch {
		case r.unclosed:
			return nil, r.quoteError()
		case len(r.cells) == 0, len(r.cells) == 1 && isDecoration(r.cells[0]):
		default:
			rows = append(rows, r)
		}
	}
	return rows, nil
}

// withCommas turns every separator outside quotes into a comma, as a typed list
// may mix them.
func withCommas(line string, separators []rune) string {
	quoted := false
	return strings.Map(func(r rune) rune {
		quoted = quoted != (r == '"')
		if !quoted && slices.Contains(separators, r) {
			return ','
		}
		return r
	}, line)
}

func isDecoration(cell string) bool {
	return strings.HasSuffix(cell, ":") || strings.Trim(cell, "-=_* ") == ""
}

// refuseTitle stops at an opening line that stands apart from the list, since
// nothing tells a title from a picture.
func refuseTitle(rows []row) error {
	if len(rows) < 2 || len(rows[0].cells) > 1 {
		return nil
	}
	first := rows[0].cells[0]
	if _, known := Catalogue().Find(named(first).Name); known || withoutMarker(first) != first {
		return nil
	}
	apart := len(rows[1].cells) > 1 || withoutMarker(rows[1].cells[0]) != rows[1].cells[0]
	if len(rows) > 2 && rows[1].line > rows[0].line+1 && rows[2].line == rows[1].line+1 {
		apart = true
	}
	if !apart {
		return nil
	}
	return fmt.Errorf("line %d: %s could be a title or a picture: start a title with #, or lay this line out like the others",
		rows[0].line, quote(first))
}

// dropRowNumbers takes off a first column that counts 1, 2, 3. Without a
// separator, "2 dogs" may be what the picture shows.
func dropRowNumbers(rows []row) error {
	if len(rows) < 2 {
		return nil
	}
	column, prefix := true, true
	for i, r := range rows {
		number := strconv.Itoa(i + 1)
		column = column && len(r.cells) == 2 && r.cells[0] == number
		prefix = prefix && strings.HasPrefix(r.cells[0], number+" ") && withoutMarker(r.cells[0]) == r.cells[0]
	}
	if prefix {
		return fmt.Errorf(`line %d: the number in %s could count the lines or be part of the name: write "1." to count lines, or put the heading "name" on top to keep the numbers`,
			rows[0].line, quote(rows[0].cells[0]))
	}
	for i := 0; column && i < len(rows); i++ {
		rows[i].cells = rows[i].cells[1:]
	}
	return nil
}

func belongsInTable(cell string) bool {
	cell = strings.ToLower(cell)
	return slices.Contains([]string{"yes", "no", "true", "false", "depends", "emoji", "synonyms"}, cell) ||
		slices.Contains([]string{".png", ".jpg", ".jpeg"}, path.Ext(cell)) || isEmoji(cell) && withoutMarker(cell) != ""
}
