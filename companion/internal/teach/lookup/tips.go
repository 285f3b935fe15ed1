package lookup

import (
	"example.com/tableside.git/companion/internal/text"
)

// Tip is a piece of advice, and a command that shows or backs it.
type Tip struct{ Heading, Text, Command string }

var aboutSkill = text.Pattern(`\b(strat[ae]g(y|ies)|tactics?|tips?|tricks|advice|(play|playing|get|getting) (well|better|good)|` +
	`best way to (play|win)|win more|(keep|always) los(e|ing)|should (i|we) (lie|bluff|betray)|(lying|betrayal) pay)\b`)

var aboutHouse = text.Pattern(`\b(house ?rules?|(own|custom|different) rules?|(change|changing|alter|adjust) (the |a )?(rules?|penalty|target)|variants?)\b`)

// Page is the tips that some words ask for: on playing well, or on changing the rules.
// It is nil if they ask for neither, or the book has none.
func (b Book) Page(words string) []Tip {
	words = text.Fold(words)
	switch {
	case aboutHouse().MatchString(words):
		return b.House
	case aboutSkill().MatchString(words):
		return b.Tips
	}
	return nil
}
