package groups

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/companion/internal/text/codepage"
)

// MaxList is the most bytes that a list of names may have.
const MaxList = 12 << 10

// ErrLongList refuses a list past MaxList.
var ErrLongList = fmt.Errorf("a list of names can have %d KiB at most: keep only the names in it", MaxList>>10)

// headings are the words over a column of names, the most telling first.
var headings = []string{
	"first name", "first names", "firstname", "given name", "forename", "name", "names", "full name",
	"pupil", "pupils", "student", "students", "student name", "pupil name", "child", "children",
}

// notAName matches a spreadsheet's setting or total, a comment, and a Markdown fence or rule.
var notAName = text.Pattern("(?i)^(sep=|totals?:?$|# |```|---)")

// documentStarts is how the files of Office, PDF and rich text begin.
var documentStarts = []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF", `{\rtf`}

var listMark = text.Pattern(`^(\d+[.)]|[-*•])\s+`)

// ReadNames reads a pasted or saved list: a name to a line, names with commas between them,
// or a table whose heading says which column has the names. title is the group's own name,
// which may stand above them.
func ReadNames(raw []byte, title string) ([]string, error) {
	switch {
	case slices.ContainsFunc(documentStarts, func(start string) bool { return bytes.HasPrefix(raw, []byte(start)) }):
		return nil, errors.New("that is a workbook or a document: paste its column of names, or save it as CSV or plain text")
	case len(raw) > MaxList:
		return nil, ErrLongList
	}
	content, _, err := codepage.Detect(raw, func(string) bool { return false })
	if err != nil {
		return nil, errors.New("the file's accented letters can be read in more than one way: paste the names, or save it as UTF-8")
	}
	rows, err := readRows(content)
	if err != nil {
		return nil, err
	}
	if len(rows) > 1 && isTitle(rows, title) {
		rows = rows[1:]
	}
	names, err := namesIn(rows)
	if err != nil {
		return nil, err
	}
	return names, check(names)
}

// readRows leaves out the rows that are empty, or that name nobody.
func readRows(content string) (rows [][]string, err error) {
	content = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content)
	reader := csv.NewReader(strings.NewReader(content))
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	for _, separator := range ";\t" {
		if strings.ContainsRune(content, separator) {
			reader.Comma = separator
		}
	}
	all, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("the list can't be read: %w. Give one name to a line", err)
	}
	for _, row := range all {
		for i, cell := range row {
			row[i] = tidy(cell)
		}
		if filled(row) != nil && !notAName().MatchString(row[0]) {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func filled(row []string) (cells []string) {
	for _, cell := range row {
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// isTitle reports whether the first row only says what the list is.
func isTitle(rows [][]string, title string) bool {
	first := filled(rows[0])
	if len(first) > 1 {
		return false
	}
	return text.Same(first[0], tidy(title)) || strings.HasSuffix(first[0], ":") || namesColumn(rows[1]) >= 0
}

// namesColumn is the column that a row of headings gives to the names, or -1.
func namesColumn(row []string) int {
	for _, heading := range headings {
		column := slices.IndexFunc(row, func(cell string) bool {
			return text.Same(strings.ReplaceAll(cell, "_", " "), heading)
		})
		if column >= 0 {
			return column
		}
	}
	return -1
}

func namesIn(rows [][]string) (names []string, err error) {
	if rows == nil {
		return nil, nil
	}
	column := namesColumn(rows[0])
	if column >= 0 {
		for _, row := range rows[1:] {
			if column >= len(row) || row[column] == "" {
				return nil, fmt.Errorf("the row %q has nothing under %q: give it a name, or take it out",
					strings.Join(filled(row), ", "), rows[0][column])
			}
			names = append(names, row[column])
		}
		return withSurnames(names, rows), nil
	}
	for _, row := range rows {
		cells := filled(row)
		if len(cells) > 1 && len(rows) > 1 {
			const advice = "Give one name to a line, or all on one line, or put the heading Name over their column"
			return nil, fmt.Errorf("%q could be one person or several. %s", strings.Join(cells, ", "), advice)
		}
		for _, cell := range cells {
			names = append(names, listMark().ReplaceAllString(cell, ""))
		}
	}
	return names, nil
}

// withSurnames tells those who share a first name apart, if the table has their surnames.
func withSurnames(names []string, table [][]string) []string {
	isSurname := func(cell string) bool {
		return text.Same(cell, "last name") || text.Same(cell, "surname") || text.Same(cell, "family name")
	}
	column := slices.IndexFunc(table[0], isSurname)
	told := slices.Clone(names)
	for i, name := range names {
		row := table[i+1]
		others := Group{Members: slices.Concat(names[:i], names[i+1:])}
		if column >= 0 && column < len(row) && others.Has(name) {
			told[i] = tidy(name + " " + row[column])
		}
	}
	return told
}

func check(names []string) error {
	switch {
	case names == nil:
		return errors.New("the list has no names: give one to a line, or with commas between them")
	case len(names) > MaxMembers:
		return fmt.Errorf("a group can have %d names, and this one has %d: split it", MaxMembers, len(names))
	}
	for i, name := range names {
		err := notation.CheckName(name, names[:i])
		if err != nil {
			return err
		}
	}
	return nil
}
