package partner

import (
	"math"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

func suitHints(suits ...cards.Suit) []smallplot.Hint {
	var hints []smallplot.Hint
	for _, suit := range suits {
		hints = append(hints, smallplot.Hint{Suit: suit})
	}
	return hints
}

func tokenCell(m engine.Move) string {
	if token, ok := m.(smallplot.Token); ok {
		return token.Cell.String()
	}
	return string(m.Verb())
}

func TestFriendlyAlwaysHintsTheTrueSuit(t *testing.T) {
	honest := func(v View) engine.Move {
		m := Choose(Friendly, v, nil)
		if card, ok := m.(smallplot.Card); ok && card.Hint != (smallplot.Hint{Suit: card.Face.Suit}) {
			t.Fatalf("hinted %v for %v", card.Hint, card.Face)
		}
		return m
	}
	for seed, rules := range smallplot.RuleSets() {
		deal(t, smallplot.Options{Rules: rules}, Shuffle(seeded(seed))).finish(honest, honest)
	}
}

func TestFriendlyGoesForTheCardHintedAsItsOwn(t *testing.T) {
	opts := smallplot.Options{Hand: 1}
	for _, c := range []struct {
		hint smallplot.Hint
		want string
	}{
		{smallplot.Hint{Suit: cards.Clubs}, "e5"},
		{smallplot.Hint{Suit: cards.Diamonds}, "a1"},
	} {
		game := deal(t, opts, stacked("2c 9h 5s 5h")) // a two never switches to spades
		game.script("a1 e5", c.hint)
		got := tokenCell(Choose(Sly, game.view(0), nil))
		if got != c.want {
			t.Errorf("with e5 hinted as %v, sly took %s", c.hint, got)
		}
		got = tokenCell(Choose(Friendly, game.view(0), nil))
		if got != c.want {
			t.Errorf("with e5 hinted as %v, friendly took %s", c.hint, got)
		}
	}
}

func TestChanceOfSwitchingFollowsTheRank(t *testing.T) {
	for _, c := range []struct {
		secret string
		ace    smallplot.Ace
		want   float64 // the lower clubs and diamonds, among the 50 unseen cards
	}{
		{"Ac", smallplot.AceHigh, 24.0 / 50},
		{"Ac", smallplot.AceLow, 0},
		{"5c", smallplot.AceHigh, 6.0 / 50},
	} {
		v := deal(t, smallplot.Options{Hand: 1, Ace: c.ace}, stacked(c.secret+" 9h 5s")).view(0)
		got := v.weighGoals()[0].spades
		if math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s, ace %s: got %v, want %v", c.secret, c.ace, got, c.want)
		}
	}
}

func TestExposedLiesLowerTrust(t *testing.T) {
	trustAfter := func(hint cards.Suit) float64 {
		game := deal(t, smallplot.Options{Rules: smallplot.FirstDay, Hand: 1}, stacked("5s 5h"))
		game.script("a1 e5 e5 a1", suitHints(hint)...)
		report, _ := game.Reveal()
		game.apply(report)
		return game.memories[0].trust()
	}
	fresh := NewMemory(0)
	lie, truth := trustAfter(cards.Clubs), trustAfter(cards.Hearts)
	if lie >= fresh.trust() || truth <= fresh.trust() {
		t.Errorf("trust went from %v to %v after a lie, and to %v after the truth", fresh.trust(), lie, truth)
	}
}

func TestFriendlyMakesRequestsAndHeedsThemWhenItCostsLittle(t *testing.T) {
	opts := smallplot.Options{Rules: smallplot.Family, Board: 9, Hand: 3}
	for request, want := range map[smallplot.Request]engine.Verb{smallplot.AskStop: "stop", smallplot.AskContinue: "token"} {
		game := deal(t, opts, stacked("2c 9s 2h 3h 4h 5h 6h 7h"))
		game.script("a1 a2 b1 b2 c1 c2 a1 a2 b1", suitHints(cards.Hearts, cards.Hearts, cards.Hearts)...)
		game.move(smallplot.Token{Cell: game.Reach(1).Cells()[0], Request: request})
		m := Choose(Friendly, game.view(0), nil)
		if token, places := m.(smallplot.Token); m.Verb() != want || places && token.Request == "" {
			t.Errorf("asked to %s, it chose %#v", request, m)
		}
	}
}

func TestFriendlyKeepsTheGridClearWhateverItIsTold(t *testing.T) {
	const games = 150
	friendly := playing(Friendly, nil)
	for name, say := range map[string]func(cards.Suit) smallplot.Hint{
		"nothing": func(cards.Suit) smallplot.Hint { return smallplot.Hint{} },
		"text":    func(cards.Suit) smallplot.Hint { return smallplot.Hint{Text: "a fine card"} },
		"colours": func(s cards.Suit) smallplot.Hint { return smallplot.Hint{Color: s.Color()} },
		"hearts":  func(cards.Suit) smallplot.Hint { return smallplot.Hint{Suit: cards.Hearts} },
	} {
		human := func(v View) engine.Move {
			m := friendly(v)
			if card, ok := m.(smallplot.Card); ok {
				card.Hint = say(card.Face.Suit)
				return card
			}
			return m
		}
		wins, lost := 0, 0
		for seed := range games {
			game := deal(t, smallplot.Options{}, Shuffle(seeded(seed))).finish(friendly, human)
			score, _ := game.Score(0)
			if game.Lost() {
				lost++
			} else if score.Wins() {
				wins++
			}
		}
		if lost > games/50 || wins < games*2/3 {
			t.Errorf("told %s, it won %d of %d games and lost %d on the grid", name, wins, games, lost)
		}
	}
}

// The honest player is as selfish as sly, and gets the same decks, so the lies are
// all that differs.
func TestLyingPays(t *testing.T) {
	const games = 500
	friendly, sly := playing(Friendly, nil), playing(Sly, nil)
	honest := func(v View) engine.Move { return temper{}.choose(&v) }
	var sum, squares float64
	for seed := range games {
		deck := Shuffle(seeded(seed))
		lying, _ := deal(t, smallplot.Options{}, deck).finish(sly, friendly).Score(0)
		truthful, _ := deal(t, smallplot.Options{}, deck).finish(honest, friendly).Score(0)
		gain := float64(lying.Points - truthful.Points)
		sum, squares = sum+gain, squares+gain*gain
	}
	mean := sum / games
	margin := 1.96 * math.Sqrt((squares/games-mean*mean)/(games-1))
	t.Logf("lying gains %.2f ± %.2f points a game", mean, margin)
	if mean <= margin {
		t.Error("that could be chance")
	}
}
