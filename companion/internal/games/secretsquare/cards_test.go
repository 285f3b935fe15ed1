package secretsquare

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/engine/grid"
)

func layoutOf(names []string) question.Layout {
	return question.Layout{Side: 5, Names: names, Squares: grid.Full(5)}
}

// A saved game has a card's words, so they must be read as the card was meant.
func TestACardMeansWhatItsWordsSay(t *testing.T) {
	names := pictures.Names(pictures.Catalogue().All())
	for from := 0; from < len(names); from += 25 {
		from = min(from, len(names)-25)
		table := layoutOf(names[from : from+25])
		for _, card := range deck {
			split := question.Splits(table, []question.Sense{card.sense})[0]
			read := question.Read(card.question, table)
			if !read.Understood || read.Fits != split.Yes || read.Doubtful != split.Depends {
				t.Fatalf("%q of %q means %+v, but is read as %+v", card.question, table.Names, split, read)
			}
		}
	}
}

func TestEveryCardHasASymbolOfItsOwn(t *testing.T) {
	icons, err := os.ReadFile("../../front/web/templates/icons.html")
	if err != nil {
		t.Fatal(err)
	}
	drawn := map[string]bool{}
	for _, card := range deck {
		_, rest, found := strings.Cut(string(icons), `id="icon-`+string(card.choice().Icon)+`"`)
		drawing, _, _ := strings.Cut(rest, "</symbol>")
		if !found || drawn[drawing] {
			t.Errorf("%q has no symbol of its own", card.question)
		}
		drawn[drawing] = true
	}
}

func TestNearlyEveryPositionHasSeveralCardsAboutTheThing(t *testing.T) {
	var senses []question.Sense
	for _, card := range deck {
		if card.sense.Sort == question.OfTrait {
			senses = append(senses, card.sense)
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	positions, rich := 0, 0
	for range 200 {
		table := layoutOf(pictures.Names(pictures.Catalogue().Deal(rng, 25)))
		secret := grid.At(rng.IntN(25), 5)
		for table.Squares.Len() > 3 {
			var useful []question.Split
			for _, split := range question.Splits(table, senses) {
				if split.Useful() {
					useful = append(useful, split)
				}
			}
			positions++
			if len(useful) >= 3 {
				rich++
			}
			if useful == nil {
				break
			}
			asked := useful[rng.IntN(len(useful))]
			gone := asked.No
			if asked.No.Has(secret) {
				gone = asked.Yes
			}
			table.Squares = table.Squares.Minus(gone)
		}
	}
	t.Logf("%d of %d positions have three useful cards about the thing", rich, positions)
	if rich*100 < positions*90 {
		t.Error("that is under 90%")
	}
}
