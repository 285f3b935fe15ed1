// Package box is a set of pictures at the terminal: what is in it, and typing or
// ticking the pictures in a real box.
package box

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// contents is a set as it is being entered.
type contents struct {
	from    *pictures.Set // what is known of the pictures; nil for the catalogue
	offered []string      // in alphabetical order
	ticked  []string      // in the order given
	unknown []string      // those that have no art or traits, as the table was last told
	remarks []string      // on the latest line
}

// Ask has a person enter the pictures of a set, starting from those that it has, if any.
func Ask(c *prompts.Console, name string, from *pictures.Set) (*pictures.Set, error) {
	b := newContents(from)
	var err error
	if c.Live() {
		err = c.Show((&checklist{contents: b, console: c, name: name}).screen())
	} else {
		err = b.askLines(c, name)
	}
	if err == nil && len(b.ticked) == 0 {
		err = prompts.ErrQuit
	}
	if err != nil {
		return nil, err
	}
	return from.Only(b.ticked)
}

func newContents(from *pictures.Set) *contents {
	b := &contents{from: from}
	if from != nil {
		for _, p := range from.All() {
			b.toggle(p.Name)
		}
		b.unknown = b.bare()
	}
	for _, p := range pictures.Catalogue().All() {
		b.offer(p.Name)
	}
	return b
}

func (b *contents) askLines(c *prompts.Console, name string) error {
	c.Say(prompts.Strong, "Which pictures are in "+name+"?")
	c.Say(prompts.Normal, "Type their names, with commas. -NAME takes one out. An empty line keeps the set.")
	for {
		c.Say(prompts.Normal, b.summary())
		line, err := c.ReadLine("> ", b.complete)
		if err != nil || strings.TrimSpace(line) == "" {
			return err
		}
		if text.Fold(line) == "quit" {
			return prompts.ErrQuit
		}
		b.take(line)
		for _, remark := range b.remarks {
			c.Say(prompts.Warning, remark)
		}
	}
}

func (b *contents) summary() string {
	return strings.TrimSuffix(text.Count(len(b.ticked), "picture")+": "+strings.Join(b.ticked, ", "), ": ")
}

func index(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func (b *contents) offer(name string) {
	byFolded := func(x, y string) int { return strings.Compare(text.Fold(x), text.Fold(y)) }
	at, found := slices.BinarySearchFunc(b.offered, name, byFolded)
	if !found {
		b.offered = slices.Insert(b.offered, at, name)
	}
}

func (b *contents) toggle(name string) {
	if at := index(b.ticked, name); at >= 0 {
		b.ticked = slices.Delete(b.ticked, at, at+1)
		return
	}
	b.ticked = append(b.ticked, name)
	b.offer(name)
}

// take adds the names on a line, and takes out those that have a minus.
func (b *contents) take(line string) {
	b.remarks = nil
	defer b.remarkOnArt(slices.Clone(b.offered))
	parts := func(r rune) bool { return strings.ContainsRune(",;\t", r) }
	for typed := range strings.FieldsFuncSeq(text.Narrow(line), parts) {
		name, out := strings.CutPrefix(text.Squeeze(text.Clean(typed)), "-")
		name = strings.TrimSpace(name)
		switch there := index(b.ticked, name) >= 0; {
		case name == "":
		case utf8.RuneCountInString(name) > pictures.MaxName:
			b.remark(`"%s" is too long: a name may have %d characters. Put commas between names.`,
				text.Clip(name, pictures.MaxName), pictures.MaxName)
		case out && !there:
			b.remark(`"%s" is not in the set.%s`, name, text.DidYouMean(name, b.ticked))
		case there && !out:
			b.remark(`"%s" is in the set already.`, name)
		case !there && len(b.ticked) == pictures.MaxPictures:
			b.remark("A set holds at most %d pictures.", pictures.MaxPictures)
			return
		default:
			b.toggle(name)
		}
	}
}

// bare lists the pictures that would be kept with no art or traits.
func (b *contents) bare() []string {
	set, err := b.from.Only(b.ticked)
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

// remarkOnArt tells which pictures have come to be without art, and which have it after all.
// That follows the language of the whole set, so one line can change it for earlier names.
func (b *contents) remarkOnArt(spellings []string) {
	before := b.unknown
	b.unknown = b.bare()
	for _, name := range b.ticked {
		was, is := slices.Contains(before, name), slices.Contains(b.unknown, name)
		switch {
		case is && !was:
			b.remark(`"%s" %s, so it has no art or traits.%s -%[1]s takes it out.`,
				name, whyBare(name), text.DidYouMean(name, spellings))
		case was && !is:
			b.remark(`"%s" has art and traits now, as the other names show its language.`, name)
		}
	}
}

func whyBare(name string) string {
	_, inSomeLanguage := pictures.Catalogue().Find(name)
	if inSomeLanguage {
		return "is not in the language of the other names"
	}
	return "is not in the catalogue"
}

func (b *contents) remark(format string, values ...any) {
	b.remarks = append(b.remarks, fmt.Sprintf(format, values...))
}

// lastName splits a line before the name that is being typed.
func lastName(typed string) (before, name string) {
	name = strings.TrimLeft(typed[strings.LastIndex(typed, ",")+1:], " -")
	return strings.TrimSuffix(typed, name), name
}

func (b *contents) complete(typed string) []string {
	before, start := lastName(typed)
	names := b.offered
	if strings.HasSuffix(before, "-") {
		names = b.ticked
	}
	var lines []string
	for _, name := range names {
		if start != "" && strings.HasPrefix(text.Fold(name), text.Fold(start)) {
			lines = append(lines, before+name)
		}
	}
	return lines
}
