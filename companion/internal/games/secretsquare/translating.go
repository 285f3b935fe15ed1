package secretsquare

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// interpreter stands between a table and its record, whose pictures and questions are in English.
type interpreter struct {
	language.Language
	set *pictures.Set
}

func interpreterFor(n *narrate.Narrator) interpreter {
	return interpreter{n.View.Language, setOf(n.Match)}
}

func (n voice) words() interpreter { return interpreterFor(n.Narrator) }

func (p inPlay) words() interpreter { return interpreterFor(p.Narrator) }

// name is what the table calls a picture.
func (i interpreter) name(picture string) string {
	translated, found := i.set.Translated(picture, i.Column())
	if !found {
		return picture
	}
	return translated
}

// names lists some pictures.
func (i interpreter) names(all []string) string {
	var names []string
	for _, picture := range all {
		names = append(names, i.name(picture))
	}
	return strings.Join(names, ", ")
}

// the is a picture's name with its article.
func (i interpreter) the(picture string) language.Noun {
	translated, found := i.set.Translated(picture, i.Column())
	if !found {
		return i.The("", picture)
	}
	return i.The(picture, translated)
}

// square is a cell, with its picture if that is known.
func (i interpreter) square(g *secretsquare.Game, cell grid.Cell) string {
	name := i.name(g.Picture(cell))
	switch {
	case name == "":
		return cell.String()
	case g.Placeless():
		return name
	}
	return name + " (" + cell.String() + ")"
}

// squareList names squares by their pictures when that stays short.
func (i interpreter) squareList(g *secretsquare.Game, cells grid.Set) string {
	const mostNamed = 12
	if g.Pictures() == nil || cells.Len() > mostNamed && !g.Placeless() {
		return cells.String()
	}
	var names []string
	for cell := range cells.All() {
		names = append(names, i.square(g, cell))
	}
	return strings.Join(names, ", ")
}

// answer is the Hider's Yes or No.
func (i interpreter) answer(yes bool) string { return i.Text(answer(yes)) }

// question is one of the program's own questions in the table's language. Any other stays as it was typed.
func (i interpreter) question(g *secretsquare.Game, asked string) string {
	if slices.Contains(spellingCards(), asked) { // which was asked of the English names
		return asked
	}
	if i.Language == language.English || i.Has(asked) && strings.HasSuffix(asked, "?") {
		return i.Text(asked)
	}
	for _, form := range question.PlaceForms {
		fillings, fits := language.Filling(form, asked)
		if fits && len(fillings[0]) == 1 {
			return i.T(form, fillings[0])
		}
	}
	fillings, fits := language.Filling("Is it %s?", asked)
	if !fits {
		return asked
	}
	var guessed []language.Noun
	for part := range strings.SplitSeq(fillings[0], " or ") {
		_, isCell := grid.ParseCell(part)
		picture := strings.TrimPrefix(part, "the ")
		if !isCell && !slices.Contains(g.Pictures(), picture) {
			return asked
		}
		guessed = append(guessed, i.the(picture))
	}
	if len(guessed) == 1 {
		return i.T("Is it %s?", guessed[0])
	}
	either := guessed[0].String()
	for _, other := range guessed[1:] {
		either = i.T("%s or %s", either, other.String())
	}
	return i.T("Is it %s?", either)
}

// refusalForms is the refusals that come ready made in English, from the engine and the notation.
var refusalForms = []string{
	`"%s" is not a move. Did you mean "%s"?`,
	`"%s" is not a move. Type y, n or f (found), or the question and its answer: can it fly? y`,
	`"%s" is not a move. %s`,
	`join takes one name: "join Dev" to sit last, or "join Dev after Ana"`,
	"%s is the Hider, and only answers.",
	"Not on the table, so not there to remove: %s.",
	"Not on the table, so not there to keep: %s.",
	"The list and the answer disagree about %s. Leave the list out, and it is worked out for you.",
	"%s is not on the table. Only a square that is can be named.",
	"%s is the last square, so the answer can't be No.",
	"That answer about %s does not match where the chip was hidden.",
	"%s has no square to hide the chip under.",
	"%s is not on the table. The chip goes under a square that is.",
	"%s is not at the table.",
	"%s is at the table already. A newcomer needs another name.",
	"The table is full with %s. Someone has to leave first, or two can play as a team.",
	"%s hides in every round, and so has to stay.",
	"That move is %s's to make, not %s's.",
	"There is no %s: the grid runs from a1 to %s.",
	"That is %s pictures, and the grid has room for %s.",
	"%s and %s have the same picture. Give each its own name.",
	"Give each of the %s players' chips, in seating order.",
	"%s is not on the table",
	"the question needs its answer: add yes or no after it",
	"the answer must be yes, no or found, not %s",
	"the quote at %s is never closed",
	"expected a cell, letter first, such as c3, and found %s",
	`expected a cell or one of the pictures, and found %s. Did you mean "%s"?`,
	"expected a cell or one of the pictures, and found %s.",
	"two players are called %s: add an initial to tell them apart",
	"a player needs a name",
	"There is nothing to redo.",
}

// Reword implements narrate.Voice.
func (n voice) Reword(refusal string) string {
	words := n.words()
	return words.Refill(refusal, refusalForms, func(filling string) string {
		squares := strings.Split(filling, ", ")
		for at, square := range squares {
			for cell := range grid.Full(n.game().Options().Board).All() {
				if strings.TrimPrefix(square, "The ") == (interpreter{}).square(n.game(), cell) {
					squares[at] = words.square(n.game(), cell)
				}
			}
		}
		return strings.Join(squares, ", ")
	})
}
