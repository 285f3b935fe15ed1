package pictures

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/text"
)

// reader is one reading of a file, and what there is to say about it so far.
type reader struct {
	Options
	Choices  []Choice
	dir      string // where image paths start
	unit     string // "Line" or "Row"; empty where there are neither
	notes    []string
	troubles []trouble
}

// trouble is what was wrong on one line.
type trouble struct {
	line int
	what string
}

// entry is a picture and the line that gave it.
type entry struct {
	Picture
	line int
}

func (r *reader) at(line int) string { return fmt.Sprintf("%s %d", r.unit, line) }

func (r *reader) note(sentence string) { r.notes = append(r.notes, sentence) }

func (r *reader) trouble(line int, what string) {
	if r.unit != "" {
		what = r.at(line) + ": " + what
	}
	r.troubles = append(r.troubles, trouble{line, what + "."})
}

func (r *reader) skip(line int, why string) { r.trouble(line, "left out, as "+why) }

// report is the notes, and then the first troubles in the order of the file.
func (r *reader) report() []string {
	const most = 12
	slices.SortStableFunc(r.troubles, func(a, b trouble) int { return cmp.Compare(a.line, b.line) })
	notes := r.notes
	for i, t := range r.troubles {
		if i == most {
			return append(notes, fmt.Sprintf("And %d more like these.", len(r.troubles)-most))
		}
		notes = append(notes, t.what)
	}
	return notes
}

// orEmpty is an error, or else the one for a file that gave no pictures.
func (r *reader) orEmpty(err error) error {
	if len(r.troubles) > 0 {
		return cmp.Or(err, errors.New("there are no pictures in it. "+r.troubles[0].what))
	}
	return cmp.Or(err, errors.New(`there are no pictures in it: write one name on each line, or rows under a "name" heading`))
}

// set leaves out whatever would keep a name from picking out one picture.
func (r *reader) set(entries []entry, own []Trait) (*Set, error) {
	taken := map[string]bool{}
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		return len(taken) > MaxPictures || !r.claim(taken, e.Name, e.line, "")
	})
	switch {
	case len(entries) == 0:
		return nil, r.orEmpty(nil)
	case len(entries) > MaxPictures:
		return nil, fmt.Errorf("a set holds at most %d pictures, and %s is one more: split it", MaxPictures, quote(entries[MaxPictures].Name))
	}
	all := make([]Picture, len(entries))
	for i, e := range entries {
		e.Synonyms = slices.DeleteFunc(slices.Clone(e.Synonyms), func(synonym string) bool {
			return key(synonym) == key(e.Name) || !r.claim(taken, synonym, e.line, "the synonym ")
		})
		// Two pictures may share a second name, as "to be" is both ser and estar.
		if key(e.Second) == key(e.Name) || e.Second != "" && !r.claim(map[string]bool{}, e.Second, e.line, "the second name ") {
			e.Second = ""
		}
		all[i] = e.Picture
	}
	return newSet(all, own), nil
}

// claim takes a name, or says why it is left out.
func (r *reader) claim(taken map[string]bool, name string, line int, kind string) bool {
	why := ""
	switch n := utf8.RuneCountInString(name); {
	case n > MaxName:
		why = fmt.Sprintf("it has %d characters and a name may have %d", n, MaxName)
	case n > 1 && strings.Trim(name, "? ") == "", strings.ContainsRune(name, utf8.RuneError):
		why = `its letters were lost when the file was saved: save the original as "CSV UTF-8"`
	case taken[key(name)]:
		why = "another picture has that name"
	default:
		taken[key(name)] = true
		return true
	}
	r.trouble(line, kind+quote(text.Clean(name))+" is left out, as "+why)
	return false
}
