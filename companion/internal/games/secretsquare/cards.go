package secretsquare

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/secretsquare"
)

// questionCard is a question that a child can pick by its symbol.
type questionCard struct {
	id       scene.ChoiceID
	sense    question.Sense
	question string
}

// deck is the cards. Of two that split the squares equally well, the earlier is offered.
var deck = []questionCard{
	{"animal", question.HasTrait("animal"), "Is it an animal?"},
	{"eat", question.HasTrait("food"), "Can you eat it?"},
	{"fly", question.HasTrait("flies"), "Can it fly?"},
	{"wheels", question.HasTrait("wheels"), "Does it have wheels?"},
	{"legs", question.HasTrait("legs"), "Does it have legs?"},
	{"wear", question.HasTrait("clothing"), "Can you wear it?"},
	{"water", question.HasTrait("water"), "Does it belong in water?"},
	{"noise", question.HasTrait("noisy"), "Does it make a noise?"},
	{"eyes", question.HasTrait("eyes"), "Does it have eyes?"},
	{"made", question.HasTrait("made"), "Is it made by people?"},
	{"hold", question.HasTrait("hold"), "Can you hold it?"},
	{"home", question.HasTrait("indoors"), "Is it found in a home?"},
	{"alive", question.HasTrait("alive"), "Is it alive?"},
	{"move", question.HasTrait("moves"), "Does it move?"},
	{"grow", question.HasTrait("grows"), "Does it grow?"},
	{"fur", question.HasTrait("fur"), "Does it have fur?"},
	{"tail", question.HasTrait("tail"), "Does it have a tail?"},
	{"ride", question.HasTrait("ride"), "Can you ride it?"},
	{"round", question.HasTrait("round"), "Is it round?"},
	{"soft", question.HasTrait("soft"), "Is it soft?"},
	{"sweet", question.HasTrait("sweet"), "Is it sweet?"},
	{"metal", question.HasTrait("metal"), "Is it made of metal?"},
	{"electric", question.HasTrait("electric"), "Does it use electricity?"},
	{"kitchen", question.HasTrait("kitchen"), "Is it found in the kitchen?"},
	{"red", question.HasTrait("red"), "Is it red?"},
	{"yellow", question.HasTrait("yellow"), "Is it yellow?"},
	{"green", question.HasTrait("green"), "Is it green?"},
	{"blue", question.HasTrait("blue"), "Is it blue?"},
	{"top", question.InTopRow, "Is it in the top row?"},
	{"bottom", question.InBottomRow, "Is it in the bottom row?"},
	{"left", question.InLeftColumn, "Is it in the left column?"},
	{"right", question.InRightColumn, "Is it in the right column?"},
	{"a-to-m", question.StartsAToM, "Does its name start with a letter from A to M?"},
	{"letter-e", question.HasLetterE, "Does its name have the letter E?"},
	{"long", question.OverFiveLetters, "Does its name have more than 5 letters?"},
}

// choice has the card's own symbol, which is named as the choice is.
func (c questionCard) choice() scene.Choice {
	id := scene.ID("card", string(c.id))
	return scene.Choice{ID: id, Kind: scene.Question, Label: c.question, Icon: scene.Icon(id)}
}

// cardOf is the card that has a question's words, if any.
func (p inPlay) cardOf(asked notation.Draft) (questionCard, bool) {
	ask, _ := asked.Move.(secretsquare.Ask)
	bare := language.Bare(ask.Text)
	i := slices.IndexFunc(deck, func(card questionCard) bool { return language.Bare(p.words().asking(card)) == bare })
	if i < 0 {
		return questionCard{}, false
	}
	return deck[i], true
}

// ratedCard is a card, and how it parts the squares that are left.
type ratedCard struct {
	questionCard
	question.Split
}

func (p inPlay) rate(cards ...questionCard) []ratedCard {
	senses := make([]question.Sense, len(cards))
	for i, card := range cards {
		senses[i] = card.sense
	}
	rated := make([]ratedCard, len(cards))
	for i, split := range question.Splits(p.layout(), senses) {
		rated[i] = ratedCard{cards[i], split}
	}
	if p.View.Language == language.English {
		return rated
	}
	for i, split := range question.Splits(p.words().spelt(p.layout()), senses) {
		if cards[i].sense.Sort == question.OfSpelling {
			rated[i].Split = split
		}
	}
	return rated
}

// cardsToOffer is the few cards that split the squares best. Where the pictures are not
// named, it is the first few, whose split is not known.
func (p inPlay) cardsToOffer(toReader bool) []questionCard {
	g := p.game()
	if g.Squares().Len() < 2 {
		return nil
	}
	if g.Pictures() == nil || gridless(g) {
		return deck[:fewHints]
	}
	useful := slices.DeleteFunc(p.rate(deck...), func(card ratedCard) bool {
		if card.sense.Sort == question.OfSpelling && !toReader {
			return true
		}
		// The program can't answer for a picture that it knows nothing about.
		return !card.Useful() || p.practice() && !card.Unknown.Empty()
	})
	slices.SortStableFunc(useful, func(a, b ratedCard) int { return a.MostLeft() - b.MostLeft() })
	return hand(useful)
}

// hand takes cards about the thing itself for all places but the last, while there are any.
// What is left goes to the best of the rest, whatever they ask about.
func hand(bestFirst []ratedCard) []questionCard {
	var cards, rest []questionCard
	for _, card := range bestFirst {
		if card.sense.Sort == question.OfTrait && len(cards) < fewHints-1 {
			cards = append(cards, card.questionCard)
		} else {
			rest = append(rest, card.questionCard)
		}
	}
	cards = append(cards, rest...)
	return cards[:min(len(cards), fewHints)]
}

// answerCard is the program's answer to a card. Where that depends, it is Yes. A picture for
// which it depends stays after either answer, so the secret square never goes.
func (o opponent) answerCard(asked notation.Draft, card questionCard) (notation.Draft, error) {
	split := o.rate(card)[0]
	secret, _ := o.game().Secret()
	if split.Unknown.Has(secret) {
		return asked, errNotUnderstood
	}
	if split.Depends.Has(secret) {
		o.Say(o.T("Sometimes, so I say Yes."))
	}
	yes := !split.No.Has(secret)
	gone := split.Yes
	if yes {
		gone = split.No
	}
	list := secretsquare.List{Mode: secretsquare.Remove, Cells: gone.Cells()}
	ask := secretsquare.Ask{Text: o.words().asking(card), Yes: yes, List: list}
	return notation.Draft{By: asked.By, Move: ask, Note: asked.Note}, nil
}
