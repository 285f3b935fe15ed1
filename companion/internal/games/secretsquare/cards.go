package secretsquare

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/secretsquare"
)

// questionCard is a question that a child can pick by its picture.
type questionCard struct {
	id              scene.ChoiceID
	emoji, question string
}

// deck is the cards. Of two that split the squares equally well, the earlier is offered.
var deck = []questionCard{
	{"animal", "🐾", "Is it an animal?"},
	{"eat", "🍽️", "Can you eat it?"},
	{"fly", "🪽", "Can it fly?"},
	{"wheels", "🛞", "Does it have wheels?"},
	{"legs", "🦵", "Does it have legs?"},
	{"wear", "👕", "Can you wear it?"},
	{"water", "🌊", "Does it live in water?"},
	{"noise", "🔊", "Does it make a noise?"},
	{"eyes", "👀", "Does it have eyes?"},
	{"made", "🛠️", "Is it made by people?"},
	{"hold", "✋", "Can you hold it?"},
	{"home", "🏠", "Is it found in a home?"},
	{"red", "🟥", "Is it red?"},
	{"yellow", "🟨", "Is it yellow?"},
	{"green", "🟩", "Is it green?"},
	{"top", "⬆️", "Is it in the top row?"},
	{"bottom", "⬇️", "Is it in the bottom row?"},
	{"left", "⬅️", "Is it in the left column?"},
	{"right", "➡️", "Is it in the right column?"},
}

func (c questionCard) choice() scene.Choice {
	return scene.Choice{ID: scene.ID("card", string(c.id)), Kind: scene.Question, Label: c.question, Emoji: c.emoji}
}

// cardsToOffer is the few cards that split the squares best. Where the pictures are not
// named, it is the first few, whose split is not known.
func (p inPlay) cardsToOffer() []questionCard {
	g := p.game()
	if g.Squares().Len() < 2 {
		return nil
	}
	if g.Pictures() == nil || gridless(g) {
		return deck[:fewHints]
	}
	type rated struct {
		questionCard
		question.Hint
	}
	var useful []rated
	for _, card := range deck {
		split, splits := p.splitBy(card.question)
		if splits && p.willAnswer(split) {
			useful = append(useful, rated{card, split})
		}
	}
	slices.SortStableFunc(useful, func(a, b rated) int { return mostLeft(a.Hint) - mostLeft(b.Hint) })
	var cards []questionCard
	for _, best := range useful[:min(len(useful), fewHints)] {
		cards = append(cards, best.questionCard)
	}
	return cards
}

// splitBy is how a question parts the squares, and whether either answer would take some away.
func (p inPlay) splitBy(wording string) (split question.Hint, splits bool) {
	left := p.game().Squares()
	r := p.read(wording)
	split = question.Hint{Question: wording, Yes: r.Fits.Intersect(left), No: r.RuledOut(true, left), Unsure: r.Doubtful.Intersect(left)}
	return split, r.Understood && r.Kind != secretsquare.Naming && !split.Yes.Empty() && !split.No.Empty()
}

// mostLeft is how many squares the less helpful answer leaves.
func mostLeft(split question.Hint) int {
	return max(split.Yes.Len(), split.No.Len()) + split.Unsure.Len()
}

// willAnswer reports whether a question is sure of an answer. The program gives none where
// it depends, so it offers only those that are clear for every square, wherever the chip is.
func (p inPlay) willAnswer(split question.Hint) bool { return !p.practice() || split.Unsure.Empty() }
