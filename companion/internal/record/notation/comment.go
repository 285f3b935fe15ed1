package notation

import (
	"slices"
	"strconv"
	"strings"
)

// A line's notes are written after it as comments, which any release passes over:
//
//	guess a1 no # asked "Is it the owl?" # card
//
// The words come first, one text for each move of the line. A flag is for the first
// move, unless the number of another follows it: "# card 2".

const wordsMark = "# " + Asked

// flag is a note that is either there or not.
type flag struct {
	name string
	of   func(*Draft) *bool
}

var flags = []flag{
	{"card", func(d *Draft) *bool { return &d.Card }},
	{"none go", func(d *Draft) *bool { return &d.NoneGo }},
	{"no list", func(d *Draft) *bool { return &d.Unlisted }},
}

// on is the flag as it is written for one of a line's moves, counted from zero.
func (f flag) on(move int) string {
	if move == 0 {
		return f.name
	}
	return f.name + " " + strconv.Itoa(move+1)
}

// notesComment is the end of a line that holds these moves, or "" if none has a note.
func notesComment(drafts ...Draft) string {
	comment := ""
	if slices.ContainsFunc(drafts, func(d Draft) bool { return d.Words != "" }) {
		comment = " " + wordsMark
		for _, d := range drafts {
			comment += " " + Quote(d.Words)
		}
	}
	for i := range drafts {
		for _, f := range flags {
			if *f.of(&drafts[i]) {
				comment += " # " + f.on(i)
			}
		}
	}
	return comment
}

// Signature is a player's name for the comment that ends a line, where it must not be taken for a flag.
func Signature(name string) string {
	said := remarks("# " + name)
	if slices.ContainsFunc(flags, func(f flag) bool { return slices.Contains(said, f.name) }) {
		return Quote(name)
	}
	return name
}

// remarks is the unquoted words after each # of a comment.
func remarks(comment string) []string {
	var said []string
	for _, t := range lex(comment, false).tokens {
		last := len(said) - 1
		switch {
		case t.Kind == Word && t.Text == "#":
			said = append(said, "")
		case t.Kind == Word && last >= 0:
			said[last] = strings.TrimSpace(said[last] + " " + t.Text)
		}
	}
	return said
}

// readNotes gives a line's first move, or each of its edits, the notes in its comment.
func readNotes(comment string, statement Statement) Statement {
	if !strings.HasPrefix(comment, "#") {
		return statement
	}
	var words Words
	quoted, hasWords := strings.CutPrefix(comment, wordsMark)
	if hasWords {
		words = lex(quoted, false)
	}
	said := remarks(comment)
	give := func(d *Draft, move int) {
		if words.At(0).Kind == Quoted {
			d.Words = words.At(0).Text
			words.Skip(1)
		}
		for _, f := range flags {
			*f.of(d) = slices.Contains(said, f.on(move))
		}
	}
	switch s := statement.(type) {
	case Draft:
		give(&s, 0)
		return s
	case Correction:
		for i := range s {
			give(&s[i].Draft, i)
		}
	}
	return statement
}

// comment is what follows the last token of a whole line, from its #.
func (w *Words) comment() string {
	rest := w.line[w.At(w.Len()-1).to:]
	return rest[max(0, strings.IndexByte(rest, '#')):]
}
