package pictures

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// heading is a column's title, in the form in which titles are compared.
type heading string

// The columns that are not traits.
const (
	nameColumn     heading = "name"
	emojiColumn    heading = "emoji"
	synonymsColumn heading = "synonyms"
	imageColumn    heading = "image"
)

func readHeading(cell string) heading {
	title := text.Fold(strings.Trim(strings.ReplaceAll(cell, "_", " "), "?:* "))
	switch title {
	case "names", "picture name", "word", "words":
		return nameColumn
	case "emojis":
		return emojiColumn
	case "synonym", "other names":
		return synonymsColumn
	case "images", "image file", "image path", "photo":
		return imageColumn
	case "gray":
		return "grey"
	}
	return heading(title)
}

// table is a row of headings and the rows below it.
type table struct {
	header row
	rows   []row
}

// findTable looks for a row with the heading "name", under each separator. The
// earliest wins, then the widest.
func findTable(content string, separators []rune) (table, bool, error) {
	var best table
	var above []row
	content = withoutComments(content)
	for _, separator := range separators {
		rows := readRows(content, separator)
		i := slices.IndexFunc(rows, func(r row) bool {
			// A lone "Name:" is a worksheet's blank for the pupil.
			return slices.ContainsFunc(r.cells, func(cell string) bool {
				return readHeading(cell) == nameColumn && (len(r.cells) > 1 || !strings.HasSuffix(cell, ":"))
			})
		})
		if i < 0 {
			continue
		}
		if r := rows[i]; best.header.line == 0 || r.line < best.header.line ||
			r.line == best.header.line && len(r.cells) > len(best.header.cells) {
			best, above = table{header: r, rows: rows[i+1:]}, rows[:i]
		}
	}
	// In a single column, only a gap tells the lines above from pictures.
	if n := len(above); n > 0 && len(best.header.filled()) == 1 && above[n-1].line == best.header.line-1 {
		return best, false, fmt.Errorf(`line %d: %s could be a heading or a picture: leave a blank line above a heading, or start the file with the heading "name"`,
			best.header.line, quote(best.header.filled()[0]))
	}
	return best, best.header.line > 0, nil
}

// entries reads the pictures, and lists the traits that the catalogue lacks.
func (t table) entries(dir string) ([]entry, []Trait, error) {
	// Joined exports repeat their headings.
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool { return len(r.cells) > 1 && slices.Equal(r.cells, t.header.cells) })
	columns, err := t.columns()
	if err != nil {
		return nil, nil, err
	}
	nameAt := slices.IndexFunc(columns, func(c column) bool { return c.heading == nameColumn })
	var entries []entry
	for _, r := range t.rows {
		if err := t.checkShape(r, columns[nameAt].at); err != nil {
			return nil, nil, err
		}
		e := entry{named(r.cell(columns[nameAt].at)), r.line}
		for _, c := range columns {
			if err := c.fill(&e.Picture, r.cell(c.at), dir); err != nil {
				return nil, nil, fmt.Errorf("line %d: %w", r.line, err)
			}
		}
		// Rows made ready in a spreadsheet have only their numbers or unticked boxes.
		switch {
		case e.Name != "":
			if entries = append(entries, e); len(entries) > MaxPictures {
				return entries, nil, nil
			}
		case slices.ContainsFunc(r.cells, saysSomething):
			return nil, nil, fmt.Errorf("line %d: this row has no name: give it one, or delete the row", r.line)
		}
	}
	var own []Trait
	for _, c := range columns {
		if trait := Trait(c.heading); c.isTrait() && !slices.Contains(catalogueTraits(), trait) {
			own = append(own, trait)
		}
	}
	return entries, own, nil
}

func saysSomething(cell string) bool {
	truth, readable := readTruth(cell)
	return (!readable || truth > No) && !isNumber(cell)
}

func (t table) checkShape(r row, nameAt int) error {
	if r.unclosed {
		return r.quoteError()
	}
	for i := nameAt; i < len(r.cells); i++ {
		if r.cells[i] != "" && t.header.cell(i) == "" {
			return fmt.Errorf("line %d: %s is in column %d, which has no heading: add one on line %d, or put quotes around a cell that holds a separator",
				r.line, quote(r.cells[i]), i+1, t.header.line)
		}
	}
	return nil
}

func imagePath(cell, dir string) string {
	path := filepath.FromSlash(strings.ReplaceAll(strings.Trim(cell, `"`), `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
