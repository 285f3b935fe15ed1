package lab

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
)

// modelOf says how the partners of some rows play and what they forget, since the figures
// are true only of such players.
func modelOf(rows []Row) string {
	var ways, memories []string
	for _, row := range rows {
		styles := row.Partners[:]
		if row.Betrayal != nil {
			styles = append(slices.Clone(styles), row.firstPlaying(partner.Selfish).Partners[0])
		}
		for _, style := range styles {
			ways = appendNew(ways, style.Model())
			if style != partner.Random {
				memories = appendNew(memories, style.Recall().Model())
			}
		}
	}
	lead := []string{"These figures are for computer partners, not people."}
	return strings.Join(slices.Concat(lead, ways, memories), " ")
}

func appendNew(sentences []string, sentence string) []string {
	if slices.Contains(sentences, sentence) {
		return sentences
	}
	return append(sentences, sentence)
}
