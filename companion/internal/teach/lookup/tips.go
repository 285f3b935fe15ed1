package lookup

import (
	"regexp"

	"example.com/tableside.git/companion/internal/text"
)

// Tip is advice on playing well, and the command whose figures it quotes.
type Tip struct{ Heading, Text, Command string }

var aboutSkill = regexp.MustCompile(`\b(strat[ae]g(y|ies)|tactics?|tips?|tricks|advice|(play|playing|get|getting) (well|better|good)|` +
	`best way to (play|win)|win more|(keep|always) los(e|ing)|should (i|we) (lie|bluff|betray)|(lying|betrayal) pay)\b`)

// AsksForTips reports whether some words ask how to play well, and the book has an answer.
func (b Book) AsksForTips(words string) bool {
	return b.Tips != nil && aboutSkill.MatchString(text.Fold(words))
}
