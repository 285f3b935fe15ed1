package secretsquare

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/secretsquare"
)

// inEnglish is a typed line as the notation takes it. It knows a Yes or a No, and a guess or a card's
// own words with or without one, and the pictures in a list. Any other line is left as it is.
func (i interpreter) inEnglish(g *secretsquare.Game, line string) string {
	if i.Language == language.English {
		return line
	}
	asked, known := i.questionMeant(g, line)
	if known {
		return asked
	}
	line = i.listInEnglish(g, line)
	lastWord := strings.LastIndexByte(line, ' ') + 1
	reply, isReply := i.Meant(line[lastWord:], "yes", "no", "found", "y", "n", "f")
	if !isReply || strings.HasSuffix(line, "?") {
		return line
	}
	asked, known = i.questionMeant(g, line[:lastWord])
	if known {
		return asked + " " + reply
	}
	// After any other words it may be the question's own last word, as in "commence par o".
	before := strings.TrimSpace(line[:lastWord])
	if before == "" || strings.HasSuffix(before, "?") || strings.HasPrefix(before, "guess ") {
		return line[:lastWord] + reply
	}
	return line
}

// questionMeant is the English of a guess or of one of the program's own questions.
func (i interpreter) questionMeant(g *secretsquare.Game, typed string) (asked string, known bool) {
	if i.Language == language.English {
		return typed, false
	}
	bare := language.Bare(typed)
	for _, picture := range g.Pictures() {
		_, translated := i.set.Translated(picture, i.Column())
		ways := []string{i.name(picture), i.the(picture).String(), i.T("Is it %s?", i.the(picture))}
		isMeant := slices.ContainsFunc(ways, func(way string) bool { return language.Bare(way) == bare })
		if translated && isMeant {
			return "Is it the " + picture + "?", true
		}
	}
	for cell := range g.Squares().All() {
		if language.Bare(i.T("Is it %s?", i.The("", cell.String()))) == bare {
			return language.English.T("Is it %s?", cell.String()), true
		}
	}
	for _, form := range question.PlaceForms {
		for _, word := range strings.Fields(bare) {
			if len(word) == 1 && language.Bare(i.T(form, word)) == bare {
				return language.English.T(form, word), true
			}
		}
	}
	asked, known = i.Meant(typed, cardQuestions()...)
	if !known {
		return typed, false
	}
	return asked, true
}

// withoutArticle is a line such as "la vaca" as the bare name. Any other line is left as it is.
func (i interpreter) withoutArticle(g *secretsquare.Game, line string) string {
	if i.Language == language.English {
		return line
	}
	bare := language.Bare(line)
	for _, picture := range g.Pictures() {
		if language.Bare(i.the(picture).String()) == bare {
			return i.name(picture)
		}
	}
	return line
}

// cardQuestions is the questions that the program itself may offer or ask.
func cardQuestions() []string {
	questions := question.Usual()
	for _, card := range deck {
		if card.sense.Sort != question.OfSpelling {
			questions = append(questions, card.question)
		}
	}
	return questions
}

// layout is the squares for a typed list, which may give a picture by either language's name.
func (i interpreter) layout(g *secretsquare.Game) notation.Layout {
	layout := syntax.LayoutOf(g)
	if i.Language == language.English {
		return layout
	}
	layout.Seconds = nil
	for _, picture := range layout.Names {
		layout.Seconds = append(layout.Seconds, i.name(picture))
	}
	return layout
}

// listInEnglish rewords a line such as "sí keep búho, perro" or "guess Eule n".
func (i interpreter) listInEnglish(g *secretsquare.Game, line string) string {
	words := strings.Fields(line)
	takesPictures := []string{"keep", "remove", "guess", "hide", "rehide"}
	verb := slices.IndexFunc(words, func(word string) bool { return slices.Contains(takesPictures, word) })
	if verb < 0 {
		return line
	}
	ending := ""
	last := len(words) - 1
	_, isReply := i.Meant(words[last], "yes", "no", "y", "n")
	if isReply && last > verb {
		ending = " " + words[last]
		words = words[:last]
	}
	listed := strings.Split(strings.Join(words[verb+1:], " "), ",")
	for at, typed := range listed {
		for _, picture := range g.Pictures() {
			if picture != i.name(picture) && language.Bare(i.name(picture)) == language.Bare(typed) {
				listed[at] = " " + picture
			}
		}
	}
	before := i.inEnglish(g, strings.Join(words[:verb], " "))
	return strings.TrimSpace(before+" "+words[verb]+" "+strings.TrimSpace(strings.Join(listed, ","))) + ending
}

// read is how a question is understood. One about spelling in the table's language goes by the names that it sees.
// As its answer differs from one language to the next, the record keeps the table's own words and the squares that went.
func (i interpreter) read(m *match.Match, asked string) question.Reading {
	g := m.Game().(*secretsquare.Game)
	reader := readerFor(m, g)
	if i.Language == language.English {
		return reader.Read(asked, g)
	}
	english, isSpelling := i.spellingMeant(asked)
	if isSpelling {
		return question.Read(english, i.spelt(reader.Layout(g)))
	}
	return reader.Read(asked, g)
}

// spellingMeant is the English of a question about spelling that is in the table's language.
func (i interpreter) spellingMeant(asked string) (english string, found bool) {
	bare := language.Bare(asked)
	for _, card := range spellingCards() {
		if language.Bare(i.Text(card)) == bare {
			return card, true
		}
	}
	for _, form := range question.SpellingForms {
		for _, word := range strings.Fields(strings.TrimRight(asked, "?")) {
			if language.Bare(i.T(form, word)) == bare {
				return language.English.T(form, word), true
			}
		}
	}
	return "", false
}

// spelt is a layout with the names that the table sees.
func (i interpreter) spelt(layout question.Layout) question.Layout {
	layout.Names = slices.Clone(layout.Names)
	for at, picture := range layout.Names {
		layout.Names[at] = i.name(picture)
	}
	return layout
}

func spellingCards() (questions []string) {
	for _, card := range deck {
		if card.sense.Sort == question.OfSpelling {
			questions = append(questions, card.question)
		}
	}
	return questions
}

// asking is a card's question as it goes into the record.
func (i interpreter) asking(card questionCard) string {
	if card.sense.Sort == question.OfSpelling {
		return i.Text(card.question)
	}
	return card.question
}

// isSpelling reports whether a question is about the letters of a name.
func (p inPlay) isSpelling(asked string) bool { return p.read(asked).Kind == secretsquare.Spelling }

// maySpell reports whether the program may put its own questions about spelling. They go by the
// English names, and are for those who read. A script gets them all.
func (p inPlay) maySpell() bool {
	return p.View.Language == language.English && (p.Scripted || p.everyoneReads())
}

// unsuitedSpelling reports whether one of the program's questions is about spelling, where that is not to be put.
func (p inPlay) unsuitedSpelling(asked string) bool { return p.isSpelling(asked) && !p.maySpell() }
