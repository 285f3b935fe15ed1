package language

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Filling is what stands for each %s of a format in a text, if the text has that form. It is for
// sentences that come ready made in English: the engine's, and the questions in a record.
func Filling(format, text string) (fillings []string, fits bool) {
	fixed := strings.Split(format, "%s")
	last := len(fixed) - 1
	if last == 0 {
		return nil, format == text
	}
	rest, starts := strings.CutPrefix(text, fixed[0])
	rest, ends := strings.CutSuffix(rest, fixed[last])
	if !starts || !ends {
		return nil, false
	}
	for _, between := range fixed[1:last] {
		filling, after, found := strings.Cut(rest, between)
		if !found {
			return nil, false
		}
		fillings = append(fillings, filling)
		rest = after
	}
	return append(fillings, rest), true
}

// Refill translates a ready-made text that has one of some formats. each rewords what fills a
// placeholder. Any other text is translated if it is a message itself, and otherwise stays.
func (l Language) Refill(text string, formats []string, each func(string) string) string {
	if l == English || l.Has(text) {
		return l.Text(text)
	}
	for _, format := range formats {
		fillings, fits := Filling(format, text)
		if !fits {
			continue
		}
		var args []any
		for _, filling := range fillings {
			args = append(args, each(filling))
		}
		return l.T(format, args...)
	}
	return text
}

// Meant is the one among some English texts whose translation was typed.
func (l Language) Meant(typed string, among ...string) (english string, found bool) {
	bare := Bare(typed)
	for _, english := range among {
		if Bare(l.Text(english)) == bare || english == bare {
			return english, true
		}
	}
	return "", false
}

// Bare is some words without the capitals, accents and punctuation that people leave out as they type.
func Bare(words string) string {
	letters := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsPunct(r):
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(words))
	return strings.Join(strings.Fields(strings.ReplaceAll(letters, "ß", "ss")), " ")
}
