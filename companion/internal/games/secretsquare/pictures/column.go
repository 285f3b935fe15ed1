package pictures

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// use is what a column gives to its pictures.
type use uint8

const (
	unused use = iota
	asName
	asSecond
	asEmoji
	asSynonyms
	asImage
	asTrait
)

// column is one of a table's columns.
type column struct {
	at      int
	title   string
	heading heading
	tally
	use use
	// traits is the one that it is headed with, and the catalogue's that this translates.
	traits []Trait
}

func (c column) String() string {
	if c.title == "" {
		return "column " + strconv.Itoa(c.at+1)
	}
	return fmt.Sprintf("column %d (%s)", c.at+1, quote(c.title))
}

// nameColumn is the one that was asked for, or else the likeliest.
func nameColumn(columns []column, rows []row, wanted string) (int, error) {
	if wanted != "" {
		return wantedColumn(columns, wanted)
	}
	for _, h := range []heading{nameHeading, wordHeading, foreignHeading} {
		at := slices.IndexFunc(columns, func(c column) bool {
			// A "name" that is the same in many rows is the pupil's.
			pupils := h == nameHeading && c.repeats()
			return c.heading == h && c.filled > 0 && !pupils && !c.holdsAnswers()
		})
		if at >= 0 {
			return at, nil
		}
	}
	best, bestScore := 0, -1
	for at, c := range columns {
		score := 0
		// Each of these outweighs all that follow it, and the leftmost wins a tie.
		for _, good := range []bool{
			c.filled > 0,
			!c.holdsAnswers(),
			c.mostly(c.kinds[wordCell]),
			!c.heading.is(notesHeading, emojiHeading, synonymsHeading, imageHeading),
			c.couldName(),
			2*c.filled > c.rows,
			c.heading.is(termHeading, thingHeading),
			!c.heading.is(secondHeading, backHeading),
			!definesAnother(columns, rows, c),
		} {
			score *= 2
			if good {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = at, score
		}
	}
	return best, nil
}

// explainsAnother reports whether a column is clearly wordier than another of
// names, as on cards that have the definition on the front.
func explainsAnother(columns []column, rows []row, c column) bool {
	return slices.ContainsFunc(columns, func(other column) bool {
		gap := c.meanLength() - other.meanLength()
		return other.couldName() && (gap >= 2 || gap >= 1 && pictured(rows, other.at) > 0.5 && c.mostly(c.latin))
	})
}

func wantedColumn(columns []column, wanted string) (int, error) {
	n, err := strconv.Atoi(wanted)
	if err != nil || n < 1 || n > len(columns) {
		n = 1 + slices.IndexFunc(columns, func(c column) bool { return sameTitle(c.title, wanted) })
	}
	if n > 0 && columns[n-1].filled > 0 {
		return n - 1, nil
	}
	var choices []string
	for _, c := range columns {
		if c.filled > 0 {
			choices = append(choices, strings.TrimPrefix(c.String(), "column "))
		}
	}
	return 0, fmt.Errorf("there is no column %s with anything in it: for --column give %s",
		quote(wanted), text.Or(append(few(choices), "all")))
}

// assign finds a use for each column beside the names.
func assign(columns []column, rows []row, names int) {
	columns[names].use = asName
	for at := range columns {
		c := &columns[at]
		use, trait := c.likelyUse(), traitHeaded(c.title)
		taken := slices.ContainsFunc(columns, func(other column) bool {
			return other.use == use && (use != asTrait || other.traits[0] == trait)
		})
		if at == names || taken {
			continue
		}
		c.use, c.traits = use, []Trait{trait}
		same, found := translated(c.title)
		if found && use == asTrait {
			c.traits = append(c.traits, same)
		}
	}
	assignSecond(columns, rows, columns[names])
}

// assignSecond picks the column of second names, if any, by the surest sign that one has.
func assignSecond(columns []column, rows []row, names column) {
	signs := []func(c column) bool{
		func(c column) bool { return c.heading == secondHeading },
		func(c column) bool { return c.heading == languageHeading && c.couldName() },
		func(c column) bool {
			same, different := likeness(rows, names.at, c.at)
			return c.couldName() && c.heading != notesHeading && same > different
		},
		func(c column) bool {
			// Beside a heading that says "name", a column has to say what it is, too.
			plain := c.heading == "" && !names.heading.saysName() && (c.title == "" || names.heading == "")
			saysSo := c.heading.saysName() || c.heading.is(backHeading, termHeading, thingHeading)
			short := c.meanNameLength() < max(1, names.meanNameLength()-0.25)+0.5
			return c.couldName() && short && (plain || saysSo)
		},
	}
	for _, sign := range signs {
		at := slices.IndexFunc(columns, func(c column) bool { return c.use == unused && c.filled > 0 && sign(c) })
		if at >= 0 {
			columns[at].use = asSecond
			return
		}
	}
}

// headedLanguages is the languages that the headings of the names and second names give.
func headedLanguages(columns []column) Languages {
	var l Languages
	for _, c := range columns {
		if c.use == asName {
			l.Names = languageHeaded(c.title)
		}
		if c.use == asSecond {
			l.Seconds = languageHeaded(c.title)
		}
	}
	return l
}

func (c column) likelyUse() use {
	switch {
	case c.heading == emojiHeading, c.mostly(c.kinds[emojiCell]) && c.heading != notesHeading:
		return asEmoji
	case c.heading == synonymsHeading:
		return asSynonyms
	case c.heading == imageHeading, c.mostly(c.kinds[fileCell]) && (c.heading == pictureHeading || c.title == ""):
		return asImage
	case traitHeaded(c.title) == "" || c.heading == notesHeading && c.answersByChance():
		return unused
	case c.answersQuestion(), c.answers > c.digits && slices.Contains(catalogueTraits(), traitHeaded(c.title)):
		return asTrait
	}
	return unused
}

// answersByChance reports whether the cells that look like answers are only levels, counts or initials.
func (c column) answersByChance() bool {
	amongOthers := c.answers < c.filled && c.digits+c.letters == c.answers
	return amongOthers || c.digits > 0 && c.distinct == 1
}

// fill gives a picture what its cell says, or reports why it can't.
func (c column) fill(p *Picture, cell, dir string) error {
	if c.use == asTrait {
		return c.fillTrait(p, cell)
	}
	if isPlaceholder(cell) {
		return nil
	}
	switch c.use {
	case asSecond:
		p.Second = named(cell).Name
	case asSynonyms:
		p.Synonyms = splitSynonyms(cell)
	case asImage:
		if strings.Contains(cell, "://") {
			return fmt.Errorf("%s is a link, so it is left out: save the image beside the file, and give its name",
				quote(cell))
		}
		p.Image = imagePath(cell, dir)
	case asEmoji:
		if !isEmoji(cell) {
			return fmt.Errorf("%s is not one emoji, so it is left out", quote(cell))
		}
		p.Emoji = cell
	}
	return nil
}

func (c column) fillTrait(p *Picture, cell string) error {
	truth, readable := readTruth(cell)
	switch {
	case !readable:
		return fmt.Errorf("%s under %s is not an answer, so it is left out: write yes, no or depends",
			quote(cell), quote(c.title))
	case cell == "" && max(c.ticks, c.crosses) == c.filled: // a column of nothing but ticks
		truth = No
	case strings.EqualFold(cell, "x") && c.ticks > 0:
		truth = No
	}
	for _, trait := range c.traits {
		if truth != Unknown {
			p.Traits[trait] = truth
		}
	}
	return nil
}

// definesAnother reports whether a column holds the definitions of another's names.
func definesAnother(columns []column, rows []row, c column) bool {
	if c.meanLength() < 2 || pictured(rows, c.at) > 0.25 || c.heading == languageHeading {
		return false
	}
	return explainsAnother(columns, rows, c)
}
