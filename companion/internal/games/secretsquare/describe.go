package secretsquare

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

// describe is a table of what a set knows about each picture, less any column that is empty.
func describe(set *pictures.Set, emoji bool) (header []string, rows [][]string) {
	header = []string{"name", "second name", "art", "also called", "traits"}
	for _, p := range set.All() {
		synonyms := strings.Join(p.Synonyms, ", ")
		rows = append(rows, []string{p.Name, p.Second, drawing(p, emoji), synonyms, traits(p, set.OwnTraits())})
	}
	for at := len(header) - 1; at > 0; at-- {
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[at] != "" }) {
			header = slices.Delete(header, at, at+1)
			for i := range rows {
				rows[i] = slices.Delete(rows[i], at, at+1)
			}
		}
	}
	return header, rows
}

func drawing(p pictures.Picture, emoji bool) string {
	_, drawn := p.Art()
	switch {
	case p.Image != "":
		return strings.ToLower(strings.TrimPrefix(filepath.Ext(p.Image), "."))
	case emoji && p.Emoji != "":
		return p.Emoji
	case drawn:
		return "yes"
	}
	return "none"
}

// traits spells out a set's own, and only says whether the catalogue's many are known.
func traits(p pictures.Picture, own []pictures.Trait) string {
	const few = 6
	var words []string
	others := len(p.Traits)
	for _, trait := range own {
		answer, known := answerWords[p.Traits[trait]]
		if known {
			words, others = append(words, string(trait)+": "+answer), others-1
		}
	}
	switch {
	case others > few+len(own):
		words = append(words, "the catalogue's")
	case others > 0:
		words = append(words, "a few of the catalogue's")
	}
	return cmp.Or(strings.Join(words, "; "), "none known")
}

var answerWords = map[pictures.Truth]string{pictures.Yes: "yes", pictures.No: "no", pictures.Depends: "depends"}
