// Package language words messages in a table's language. A message's key is its English
// text, so English needs no file and loads nothing. Each other language is one file in messages/.
package language

import (
	"fmt"
	"slices"
	"strings"

	tags "golang.org/x/text/language"

	"example.com/tableside.git/companion/internal/text"
)

// Language is the code of a language that has a file, such as "es". The zero Language is English.
type Language string

// English is the language of the source.
const English Language = ""

// All lists the languages, English first.
func All() []Language {
	all := []Language{English}
	entries, _ := files.ReadDir(folder) // it is built in
	for _, entry := range entries {
		all = append(all, Language(strings.TrimSuffix(entry.Name(), extension)))
	}
	return all
}

// Codes lists what Parse takes.
func Codes() (codes []string) {
	for _, l := range All() {
		codes = append(codes, l.Code())
	}
	return codes
}

// Parse reads a code. A region, as in es-MX or de_DE.UTF-8, makes no difference.
func Parse(typed string) (Language, error) {
	code := strings.ToLower(strings.TrimSpace(typed))
	end := strings.IndexAny(code, "-_")
	if end >= 0 {
		code = code[:end]
	}
	i := slices.Index(Codes(), code)
	if i < 0 {
		return English, fmt.Errorf("the language must be %s, not %q", text.Or(Codes()), text.Clip(typed, 30))
	}
	return All()[i], nil
}

// Accepted is the first language in an Accept-Language header that there is, or else the fallback.
func Accepted(header string, fallback Language) Language {
	wanted, _, _ := tags.ParseAcceptLanguage(header) // a bad header asks for none
	for _, tag := range wanted {
		l, err := Parse(tag.String())
		if err == nil {
			return l
		}
	}
	return fallback
}

// Code is what --lang and HTML call the language.
func (l Language) Code() string {
	if l == English {
		return "en"
	}
	return string(l)
}

// Name is what the language calls itself.
func (l Language) Name() string {
	if l == English {
		return "English"
	}
	return l.file().Name
}

// Game is a game, which may or may not have its messages in the language files.
type Game interface{ Translated() bool }

// For is the language in which a game is played: English, unless the game is translated.
func (l Language) For(game Game) Language {
	if game.Translated() {
		return l
	}
	return English
}

// T is fmt.Sprintf with the translation of a format. Where that has plural forms, the first
// int or Noun chooses among them. A format with no translation stays in English.
func (l Language) T(format string, args ...any) string {
	return fmt.Sprintf(l.form(format, args), args...)
}

// Errorf is fmt.Errorf with the translation of a format.
func (l Language) Errorf(format string, args ...any) error {
	return fmt.Errorf(l.form(format, args), args...)
}

// Text translates a fixed text that comes from data, such as a rule or a step of a course.
func (l Language) Text(english string) string { return l.form(english, nil) }

// Has reports whether a text has a translation.
func (l Language) Has(english string) bool {
	return l != English && l.file().Messages[english] != nil
}

// Count is a number with its noun, whose key is like "%d chips".
func (l Language) Count(n int, noun string) string {
	key := "%d " + noun + "s"
	if !l.Has(key) {
		return text.Count(n, noun)
	}
	return l.T(key, n)
}

// And joins items as "a, b and c".
func (l Language) And(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.T("%s and %s", strings.Join(items[:last], ", "), items[last])
}
