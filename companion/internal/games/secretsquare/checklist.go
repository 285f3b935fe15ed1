package secretsquare

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/grid"
)

// perPage is as many pictures as can be told apart on a phone, or in 80 columns.
const perPage = 25

// checklist is pictures being ticked, a page at a time: those of a round, or those in a box.
type checklist struct {
	// words names the pictures in the table's language.
	words   interpreter
	offered []string // in alphabetical order
	ticked  []string // in the order given
	// takesAnyName lets a name that is not on offer be typed in as a new picture.
	takesAnyName bool

	sought string // narrows the pages to the names that have it
	page   int
}

func newChecklist(words interpreter, offered, ticked []string) *checklist {
	l := &checklist{words: words, ticked: ticked}
	// A ticked name keeps its own spelling.
	l.offered = slices.DeleteFunc(offered, l.isTicked)
	l.offered = words.alphabetical(append(l.offered, ticked...))
	return l
}

// alphabetical sorts pictures by what the table calls them, as a dictionary would: árbol before avión.
func (i interpreter) alphabetical(names []string) []string {
	dictionary := collate.New(language.Und, collate.IgnoreCase)
	names = slices.Clone(names)
	slices.SortFunc(names, func(a, b string) int { return dictionary.CompareString(i.name(a), i.name(b)) })
	return slices.CompactFunc(names, text.Same)
}

func (l *checklist) isTicked(name string) bool {
	return text.Among(l.ticked, name)
}

func (l *checklist) tick(name string) {
	if !l.isTicked(name) {
		l.ticked = append(l.ticked, name)
	}
}

func (l *checklist) untick(name string) {
	l.ticked = slices.DeleteFunc(l.ticked, func(other string) bool { return text.Same(other, name) })
}

// found is the names that the pages run through.
func (l *checklist) found() []string {
	if l.sought == "" {
		return l.offered
	}
	pattern := search.New(language.Und, search.Loose).CompileString(l.sought)
	return slices.DeleteFunc(slices.Clone(l.offered), func(name string) bool {
		start, _ := pattern.IndexString(l.words.name(name))
		return start < 0
	})
}

func (l *checklist) pages() int { return max(1, (len(l.found())+perPage-1)/perPage) }

func (l *checklist) turn(by int) { l.page = (l.page + by + l.pages()) % l.pages() }

// seek narrows the pages to the names that have some letters. With none, it shows all again.
func (l *checklist) seek(letters string) error {
	before := l.sought
	l.sought = letters
	if len(l.found()) == 0 {
		l.sought = before
		return l.words.Errorf("no picture's name has %q in it.%s", text.Clip(letters, text.MaxName), l.didYouMean(letters))
	}
	l.page = 0
	return nil
}

// didYouMean asks about the offered name that is most like some typed words, if any is.
func (l *checklist) didYouMean(typed string) string {
	var seen []string
	for _, name := range l.offered {
		seen = append(seen, l.words.name(name))
	}
	meant, alike := text.Closest(typed, seen)
	if !alike {
		return ""
	}
	return " " + l.words.T(`Did you mean "%s"?`, meant)
}

// shown is the page as a grid, and its ticks as the squares that stay.
func (l *checklist) shown() (*scene.Grid, scene.Marks) {
	side := max(grid.MinSide, columnsFor(min(len(l.offered), perPage)))
	g := &scene.Grid{Side: side, Cells: make([]scene.Cell, side*side), Placeless: true}
	marks := scene.Marks{Stay: true, Ticks: true}
	names := l.found()[l.page*perPage:]
	for i, name := range names[:min(len(names), perPage)] {
		place := grid.At(i, side)
		g.Cells[i] = l.words.cell(name)
		marks.Open = marks.Open.With(place)
		if l.isTicked(name) {
			marks.Marked = marks.Marked.With(place)
		}
	}
	return g, marks
}

// nameAt is the picture at a place on the page, as the record calls it.
func (l *checklist) nameAt(place grid.Cell, side int) string {
	return l.found()[l.page*perPage+place.Index(side)]
}

// pending asks for the ticks. question says what they are for.
func (l *checklist) pending(question string) scene.Pending {
	typing := l.words.T("Type names to tick, with commas; -name to clear one; or none. Enter alone is done, and undo gives up.")
	_, marks := l.shown()
	return scene.Pending{
		Prompt: l.words.T("pictures"), Marks: marks, Begun: fmt.Sprint(l.ticked, l.page, l.sought),
		Question:         l.words.T("%s %d ticked.", question, len(l.ticked)),
		DetailedQuestion: l.words.T("Ticked: %s.", cmp.Or(l.words.names(l.ticked), l.words.T("none"))) + "\n" + typing,
	}
}

// offer puts the page and its choices in a scene. changed is called after each of them, but done.
func (l *checklist) offer(s *scene.Scene, done scene.Choice, changed func()) {
	changing := func(change func()) func() error {
		return func() error {
			change()
			changed()
			return nil
		}
	}
	shown, marks := l.shown()
	s.Grid = shown
	s.Offer(done)
	if l.pages() > 1 {
		next := l.words.T("next (%d of %d)", l.page+1, l.pages())
		s.Offer(
			scene.Choice{
				ID: "previous-page", Kind: scene.Tool, Label: l.words.T("previous"), Icon: scene.BackIcon,
				Key: "<", Do: changing(func() { l.turn(-1) }),
			},
			scene.Choice{
				ID: "next-page", Kind: scene.Tool, Label: next, Icon: scene.ForwardIcon, Key: scene.TabKey,
				Do: changing(func() { l.turn(1) }),
			},
		)
	}
	if l.sought != "" {
		s.Offer(scene.Choice{
			ID: "all", Kind: scene.Tool, Label: l.words.T("show all"), Icon: scene.PicturesIcon, Key: "find",
			Do: changing(func() { _ = l.seek("") }),
		})
	}
	if len(l.offered) > perPage {
		seek := func(letters string) error {
			changed()
			return l.seek(letters)
		}
		s.Offer(scene.Choice{
			ID: "find", Kind: scene.Tool, Label: l.words.T("find"), Icon: scene.LookIcon,
			Prompt: l.words.T("A few letters of its name"), Fill: seek,
		})
		s.Notes.Typing(l.words.T("Type names, or find and a few letters."))
	}
	s.Offer(scene.Choice{
		ID: "none", Kind: scene.Tool, Label: l.words.T("none"), Icon: scene.RemoveIcon, Key: "none",
		Do: changing(func() { l.ticked = nil }),
	})
	for place := range marks.Open.All() {
		name := l.nameAt(place, shown.Side)
		toggle := func() { l.tick(name) }
		if marks.Marked.Has(place) {
			toggle = func() { l.untick(name) }
		}
		choice := scene.CellChoice(place, changing(toggle))
		choice.ID = scene.ID("tick", name)
		choice.Label = l.words.name(name)
		choice.Chosen = marks.Marked.Has(place)
		s.Offer(choice)
	}
}

// read takes a typed line that is not empty. Its remarks are on names that were taken, or passed over.
func (l *checklist) read(line string) (remarks []string, err error) {
	line = strings.TrimPrefix(line, scene.MarkVerb+" ")
	first, rest, _ := strings.Cut(text.Fold(line), " ")
	page, notNumber := strconv.Atoi(strings.TrimPrefix(text.Fold(line), "page "))
	_, isName := l.named(line)
	switch {
	case isName:
	case first == "find":
		return nil, l.seek(rest)
	case first == "swap" && rest == "":
		l.turn(1)
		return nil, nil
	case first == "none" && rest == "":
		l.ticked = nil
		return nil, nil
	case notNumber == nil && page >= 1 && page <= l.pages() && (first == "page" || !l.takesAnyName):
		l.page = page - 1
		return nil, nil
	}
	if l.takesAnyName {
		return l.readAnyNames(line), nil
	}
	return nil, l.readOffered(line)
}

// named is the offered name that some typed words stand for.
func (l *checklist) named(typed string) (name string, found bool) {
	known, _ := l.words.set.Find(typed)
	for _, wanted := range []string{typed, known.Name} {
		i := slices.IndexFunc(l.offered, func(offered string) bool {
			return text.Same(l.words.name(offered), wanted) || text.Same(offered, wanted)
		})
		if i >= 0 {
			return l.offered[i], true
		}
	}
	return "", false
}

// readOffered ticks a list or, after a minus, clears it. Nothing changes unless all of it can be read.
func (l *checklist) readOffered(line string) error {
	list, clearing := strings.CutPrefix(line, "-")
	var names []string
	for _, part := range notation.SplitNames(list) {
		more, err := l.meant(part)
		if err != nil {
			return err
		}
		names = append(names, more...)
	}
	for _, name := range names {
		if clearing {
			l.untick(name)
		} else {
			l.tick(name)
		}
	}
	return nil
}

// meant reads what stands between two commas: a name from any page, several with spaces
// between, or else cells, rows and columns of this page.
func (l *checklist) meant(part string) ([]string, error) {
	name, found := l.named(part)
	if found {
		return []string{name}, nil
	}
	var names []string
	words := strings.Fields(part)
	for _, word := range words {
		name, found := l.named(word)
		if found {
			names = append(names, name)
		}
	}
	if len(names) == len(words) {
		return names, nil
	}
	shown, marks := l.shown()
	marks, err := scene.Marks{Open: marks.Open}.With(part, shown)
	if err != nil {
		return nil, l.words.Errorf("%q is not in the set.%s Tick its pictures, and add any other afterwards with correct",
			text.Clip(part, text.MaxName), l.didYouMean(part))
	}
	names = nil
	for place := range marks.Marked.All() {
		names = append(names, l.nameAt(place, shown.Side))
	}
	return names, nil
}

// readAnyNames ticks each name on a line, whether it is on offer or not, and clears those that have a minus.
func (l *checklist) readAnyNames(line string) (remarks []string) {
	bareBefore := l.bare()
	spellings := l.offered
	remark := func(format string, values ...any) { remarks = append(remarks, fmt.Sprintf(format, values...)) }
	isSeparator := func(r rune) bool { return r == ',' || r == ';' }
	for typed := range strings.FieldsFuncSeq(text.Narrow(line), isSeparator) {
		name, clearing := strings.CutPrefix(text.Squeeze(typed), "-")
		name = strings.TrimSpace(name)
		switch {
		case name == "":
		case utf8.RuneCountInString(name) > pictures.MaxName:
			remark(`"%s" is too long: a name may have %d characters. Put commas between names.`,
				text.Clip(name, pictures.MaxName), pictures.MaxName)
		case clearing && !l.isTicked(name):
			remark(`"%s" is not in the set.%s`, name, text.DidYouMean(name, l.ticked))
		case clearing:
			l.untick(name)
		case l.isTicked(name):
			remark(`"%s" is in the set already.`, name)
		case len(l.ticked) == pictures.MaxPictures:
			remark("A set holds at most %d pictures, so %q is left out.", pictures.MaxPictures, name)
		default:
			l.tick(name)
		}
	}
	l.offered = l.words.alphabetical(slices.Concat(l.offered, l.ticked))
	return append(remarks, l.remarksOnArt(bareBefore, spellings)...)
}

// bare lists the ticked pictures that would be kept with no art or traits.
func (l *checklist) bare() []string {
	set, err := l.words.set.Only(l.ticked)
	if err != nil { // it is empty
		return nil
	}
	var names []string
	for _, p := range set.All() {
		if p.Emoji == "" && p.Image == "" && len(p.Traits) == 0 {
			names = append(names, p.Name)
		}
	}
	return names
}

// remarksOnArt tells which pictures have come to be without art, and which have it after all.
// That follows the language of the whole set, so one line can change it for earlier names.
func (l *checklist) remarksOnArt(bareBefore, spellings []string) (remarks []string) {
	bare := l.bare()
	for _, name := range l.ticked {
		was := slices.Contains(bareBefore, name)
		is := slices.Contains(bare, name)
		_, inSomeLanguage := pictures.Catalogue().Find(name)
		switch {
		case is && !was && inSomeLanguage:
			remarks = append(remarks, fmt.Sprintf(`"%s" is not in the language of the other names, so it has no art or traits. -%[1]s takes it out.`, name))
		case is && !was:
			const unknown = `"%s" is not in the catalogue, so it has no art or traits.%s -%[1]s takes it out.`
			remarks = append(remarks, fmt.Sprintf(unknown, name, text.DidYouMean(name, spellings)))
		case was && !is:
			remarks = append(remarks, fmt.Sprintf(`"%s" has art and traits now, as the other names show its language.`, name))
		}
	}
	return remarks
}
