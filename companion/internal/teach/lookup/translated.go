package lookup

import (
	"strings"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// byOwnWords is the rule of a translated book that has most of some words. One in its title counts for more.
func (b Book) byOwnWords(words string) (best engine.Rule, found bool) {
	const shortest, stemLength, inTitle = 4, 5, 3
	if b.Language == language.English {
		return best, false
	}
	most := 0
	for _, rule := range b.Rules {
		title := " " + language.Bare(rule.Title)
		body := " " + language.Bare(rule.Text+" "+strings.Join(text.Strings(rule.Rulings), " "))
		score := 0
		for _, word := range strings.Fields(language.Bare(words)) {
			stem := " " + word[:min(len(word), stemLength)]
			switch {
			case len(word) < shortest:
			case strings.Contains(title, stem):
				score += inTitle
			case strings.Contains(body, stem):
				score++
			}
		}
		if score > most {
			best = rule
			most = score
		}
	}
	return best, most > 0
}
