package pictures

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/text"
)

// reader is one reading of a file, and what there is to say about it so far.
type reader struct {
	Options
	Choices   []Choice
	dir       string       // where image paths start
	unit      string       // "Line" or "Row"; empty where there are neither
	languages Languages    // those that headings give
	seen      map[int]bool // the lines that a list or a table has been given
	notes     []string
	troubles  []trouble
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
			return append(notes, r.summary(r.troubles[most:]))
		}
		notes = append(notes, t.what)
	}
	return notes
}

// summary stands for the troubles that there is no room to spell out.
func (r *reader) summary(troubles []trouble) string {
	said := fmt.Sprintf("And %d more like these", len(troubles))
	if r.unit == "" {
		return said + "."
	}
	var runs []string
	for i := 0; i < len(troubles); i++ {
		first := troubles[i].line
		for i+1 < len(troubles) && troubles[i+1].line <= troubles[i].line+1 {
			i++
		}
		run := strconv.Itoa(first)
		last := troubles[i].line
		if last > first {
			run += "-" + strconv.Itoa(last)
		}
		runs = append(runs, run)
	}
	return fmt.Sprintf("%s: %ss %s.", said, strings.ToLower(r.unit), strings.Join(runs, ", "))
}

// see records the lines that a list or a table is about to account for.
func (r *reader) see(rows ...row) {
	if r.seen == nil {
		r.seen = map[int]bool{}
	}
	for _, row := range rows {
		for line := row.line; line <= row.line+row.breaks; line++ {
			r.seen[line] = true
		}
	}
}

// skipComments reports the lines that were taken for comments before the shape of the file was known.
func (r *reader) skipComments(content string) {
	for i, line := range strings.Split(content, "\n") {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") && !r.seen[i+1] && !isAnkiSetting(line) {
			r.skipComment(i+1, line)
		}
	}
}

// skipComment says nothing of "# a comment", but "#blessed" may have been meant for a name.
func (r *reader) skipComment(line int, start string) {
	rest := strings.TrimLeft(start, "#")
	switch {
	case isSheetError(start):
		r.skip(line, quote(start)+" is a formula's error")
	case rest != "" && rest[0] != ' ':
		r.skip(line, `it starts with #, as a comment does: put quotes around a name such as "#1 medal"`)
	}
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
		return nil, fmt.Errorf("a set holds at most %d pictures, and %s is one more: split it",
			MaxPictures, quote(entries[MaxPictures].Name))
	}
	all := make([]Picture, len(entries))
	for i, e := range entries {
		e.Synonyms = slices.DeleteFunc(slices.Clone(e.Synonyms), func(synonym string) bool {
			return key(synonym) == key(e.Name) || !r.claim(taken, synonym, e.line, "the synonym ")
		})
		// Two pictures may share a second name, as "to be" is both ser and estar.
		needless := e.Second == "" || key(e.Second) == key(e.Name)
		if needless || !r.claim(map[string]bool{}, e.Second, e.line, "the second name ") {
			e.Second = ""
		}
		all[i] = e.Picture
	}
	set := newSet(all, own, r.languages)
	r.noteDisagreements(set)
	return set, nil
}

// noteDisagreements names the pictures that the catalogue knows by only one of their two names.
func (r *reader) noteDisagreements(set *Set) {
	var pairs []string
	for _, p := range set.pictures {
		_, _, disagree := set.languages.entryFor(p)
		if disagree {
			pairs = append(pairs, quote(p.Name+" / "+p.Second))
		}
	}
	if pairs != nil {
		r.note("No art or traits are taken for " + text.And(few(pairs)) +
			", as the catalogue has no picture with both names. An emoji beside the name settles it.")
	}
}

// claim takes a name, or says why it is left out.
func (r *reader) claim(taken map[string]bool, name string, line int, kind string) bool {
	why := ""
	n := utf8.RuneCountInString(name)
	switch {
	case n > MaxName:
		why = fmt.Sprintf("it has %d characters and a name may have %d", n, MaxName)
	case n > 1 && strings.Trim(name, "? ") == "", strings.ContainsRune(name, utf8.RuneError):
		why = `its letters were lost when the file was saved: save the original as "CSV UTF-8"`
	case isSheetError(name):
		why = "it is a formula's error"
	case taken[key(name)]:
		why = "another picture has that name"
	default:
		taken[key(name)] = true
		return true
	}
	r.trouble(line, kind+quote(text.Clean(name))+" is left out, as "+why)
	return false
}
