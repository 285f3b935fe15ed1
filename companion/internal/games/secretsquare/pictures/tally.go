package pictures

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// sample is how many rows are enough to tell the shape of a file.
const sample = 60

// cellKind is what a cell seems to hold, whatever its heading says.
type cellKind uint8

const (
	wordCell cellKind = iota
	answerCell
	numberCell // also a date or a time
	emojiCell
	fileCell // also a link
	cellKinds
)

func kindOf(cell string) cellKind {
	_, answer := readTruth(cell)
	switch {
	case strings.Trim(cell, "0123456789.,:/-%() ") == "" && strings.ContainsAny(cell, "0123456789"):
		return numberCell
	case answer:
		return answerCell
	case isImage(cell), strings.HasSuffix(cell, ".mp3"), strings.Contains(cell, "://"):
		return fileCell
	case !startsWith(cell, unicode.IsLetter) && isEmoji(cell):
		return emojiCell
	}
	return wordCell
}

// isCode reports whether a cell is like "Unit 3", "w001", "der", "m", "adj." or "/kaʊ/".
func isCode(cell string) bool {
	stem := strings.TrimRight(cell, "0123456789")
	isPrefix := func() bool {
		return len(stem) <= len("ID-") || strings.HasSuffix(stem, "_") || readHeading(stem) == notesHeading
	}
	numbered := stem != cell && isPrefix()
	abbreviated := len(cell) <= len("prep.") && strings.HasSuffix(cell, ".")
	phonetic := cell[0] == '/' || cell[0] == '['
	return numbered || abbreviated || phonetic || isArticle(cell) || len(cell) == 1
}

// tally counts the kinds of cell in a column.
type tally struct {
	rows, filled, distinct int
	kinds                  [cellKinds]int
	words, long            int     // in all its cells; cells too long for a name
	nameWords              float64 // in all its cells, counting a cell that lists names as one of them
	codes                  int
	latin                  int
	// The cells that can be read as answers, and some sorts of them.
	answers, digits, letters, ticks, crosses int
}

func tallyOf(rows []row, at int) tally {
	t, seen := tally{rows: len(rows)}, map[string]bool{}
	for _, r := range rows {
		cell := r.cell(at)
		if isPlaceholder(cell) {
			continue
		}
		seen[cell] = true
		_, answer := readTruth(cell)
		t.filled++
		t.kinds[kindOf(cell)]++
		t.words += length(cell)
		t.nameWords += nameLength(cell)
		for counter, counts := range map[*int]bool{
			&t.long:    utf8.RuneCountInString(cell) > MaxName,
			&t.codes:   isCode(cell),
			&t.latin:   strings.ContainsFunc(cell, func(r rune) bool { return unicode.Is(unicode.Latin, r) }),
			&t.answers: answer,
			&t.digits:  answer && isNumber(cell),
			&t.letters: answer && len(cell) == 1 && !isNumber(cell),
			&t.crosses: strings.EqualFold(cell, "x"),
			&t.ticks:   answer && strings.ContainsAny(cell, "✓✔✅☑"),
		} {
			if counts {
				*counter++
			}
		}
	}
	t.distinct = len(seen)
	return t
}

func (t tally) mostly(n int) bool { return 2*n > t.filled }

func (t tally) meanLength() float64 { return float64(t.words) / float64(max(t.filled, 1)) }

func (t tally) meanNameLength() float64 { return t.nameWords / float64(max(t.filled, 1)) }

// holdsAnswers reports whether a column has nothing but yes, no and the like.
func (t tally) holdsAnswers() bool { return t.answersQuestion() && t.mostly(t.answers) }

// isWordless reports whether a column has no words, and is more than one stray number.
func (t tally) isWordless() bool {
	return t.kinds[wordCell] == 0 && (t.filled > 1 || t.kinds[numberCell] == 0)
}

// repeats reports whether a column sorts its rows into a few groups.
func (t tally) repeats() bool { return t.filled > 2 && 2*t.distinct <= t.filled }

// couldName reports whether a column's cells are like the names of pictures.
func (t tally) couldName() bool {
	return t.mostly(t.kinds[wordCell]) && !t.mostly(t.long) && !t.mostly(t.codes) && !t.repeats()
}

// answersQuestion tells a trait, perhaps with a typo, from notes, row numbers or initial sounds.
func (t tally) answersQuestion() bool {
	sure := t.answers - t.digits
	return t.filled > 0 && (t.answers == t.filled || 2*sure >= t.filled && (sure > t.letters || 4*sure >= 3*t.filled))
}
