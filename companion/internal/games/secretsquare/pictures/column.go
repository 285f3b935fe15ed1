package pictures

import (
	"fmt"
	"slices"
	"strings"
)

// MaxColumns is the most columns that a table may have.
const MaxColumns = 200

// column is one of a table's columns that says something about its pictures.
type column struct {
	heading heading
	at      int
	blank   Truth // No in a column of nothing but ticks, otherwise Unknown
	cross   Truth // an x is a tick, unless the column has real ticks too
}

func (c column) isTrait() bool {
	return !slices.Contains([]heading{nameColumn, emojiColumn, synonymsColumn, imageColumn}, c.heading)
}

// columns leaves out those that hold notes, row numbers or nothing.
func (t table) columns() ([]column, error) {
	if t.header.unclosed {
		return nil, t.header.quoteError()
	}
	if len(t.header.cells) > MaxColumns {
		return nil, fmt.Errorf("line %d: a table has at most %d columns: delete some", t.header.line, MaxColumns)
	}
	var columns []column
	for at, title := range t.header.cells {
		count := t.tally(at)
		c := column{heading: readHeading(title), at: at, cross: Yes}
		known := !c.isTrait() || slices.Contains(catalogueTraits(), Trait(c.heading))
		if c.heading == "" || !known && !count.answersQuestion() {
			continue
		}
		if i := slices.IndexFunc(columns, func(other column) bool { return other.heading == c.heading }); i >= 0 {
			return nil, fmt.Errorf("line %d: columns %d and %d are both headed %s: delete or rename one",
				t.header.line, columns[i].at+1, at+1, quote(title))
		}
		if count.ticks > 0 {
			c.cross = No
		}
		if count.filled > 0 && max(count.ticks, count.crosses) == count.filled {
			c.blank = No
		}
		columns = append(columns, c)
	}
	return columns, nil
}

// tally counts the kinds of cell in a column.
type tally struct {
	filled, answers, digits, ticks, crosses int
}

func (t table) tally(at int) tally {
	var count tally
	for _, r := range t.rows {
		cell := r.cell(at)
		truth, readable := readTruth(cell)
		if readable && truth == Unknown {
			continue
		}
		count.filled++
		if !readable {
			continue
		}
		count.answers++
		switch {
		case isNumber(cell):
			count.digits++
		case strings.EqualFold(cell, "x"):
			count.crosses++
		case strings.ContainsAny(cell, "✓✔✅☑"):
			count.ticks++
		}
	}
	return count
}

// answersQuestion tells a trait, perhaps with a typo, from notes or row numbers.
func (c tally) answersQuestion() bool {
	return c.filled > 0 && (c.answers == c.filled || 2*(c.answers-c.digits) >= c.filled)
}

func (c column) fill(p *Picture, cell, dir string) error {
	switch c.heading {
	case nameColumn:
	case synonymsColumn:
		if !isPlaceholder(cell) {
			p.Synonyms = splitSynonyms(cell)
		}
	case imageColumn:
		if !isPlaceholder(cell) {
			p.Image = imagePath(cell, dir)
		}
	case emojiColumn:
		if isEmoji(cell) {
			p.Emoji = cell
		} else if !isPlaceholder(cell) {
			return fmt.Errorf(`%s is not one emoji: give one or leave the cell empty, and save the file as "CSV UTF-8"`, quote(cell))
		}
	default:
		return c.fillTrait(p, cell)
	}
	return nil
}

func (c column) fillTrait(p *Picture, cell string) error {
	truth, readable := readTruth(cell)
	switch {
	case !readable:
		return fmt.Errorf("%s under %s is not an answer: write yes, no or depends, or leave the cell empty", quote(cell), quote(string(c.heading)))
	case cell == "":
		truth = c.blank
	case strings.EqualFold(cell, "x"):
		truth = c.cross
	}
	if truth != Unknown {
		p.Traits[Trait(c.heading)] = truth
	}
	return nil
}

// isPlaceholder reports whether a cell stands for nothing. Saving as
// Windows-1252 turns each emoji into question marks.
func isPlaceholder(cell string) bool {
	truth, readable := readTruth(cell)
	return readable && truth == Unknown || strings.Trim(cell, "?") == ""
}
