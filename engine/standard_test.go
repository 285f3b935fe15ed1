package engine_test

import (
	"slices"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	sp "example.com/tableside.git/engine/smallplot"
)

func standardExamples() []example {
	return []example{
		{"sp-end-round", "only with equal tokens down", func(t *testing.T) {
			p := plotAfter(t, sp.Standard, block, "a1 a2 b1")
			p.refuses(anyone(sp.End{}), "sp-end-round")
			p.refuses(anyone(sp.Stop{}), "sp-end-round")
			p.play("b2 stop")
			p.isAt(engine.Playing, 2)
			equal(t, "piles", [2]int{p.Collected(0), p.Collected(1)}, [2]int{2, 2})
		}},
		{"sp-blocked", "only a blocked player may pass", func(t *testing.T) {
			plotAfter(t, sp.Standard, block, "a1 a2").refuses(anyone(sp.Pass{}), "sp-blocked")
		}},
		{"sp-blocked", "blocked and level, the player chooses", func(t *testing.T) {
			p := plotAfter(t, sp.Standard, snake, "a1 b1")
			equal(t, "legal", p.Legal(), []engine.Move{sp.End{}, sp.Pass{}})
			p.play("pass")
			p.turnIs(1)
			equal(t, "legal", p.Legal(), []engine.Move{sp.Token{Cell: cell("c1")}, sp.End{}})
		}},
		{"sp-blocked", "blocked and behind, the other takes all in reach", func(t *testing.T) {
			p := plotAfter(t, sp.Standard, snake, "b1 a1 c1")
			equal(t, "skipped", caused[sp.Passed](p.table).Forced, true)
			p.turnIs(0)
			p.refuses(anyone(sp.End{}), "sp-end-round")
			p.refuses(anyone(sp.Pass{}), "sp-blocked")
			p.play("d1 d2 d3 d4 c4 b4 a4")
			equal(t, "piles", [2]int{p.Collected(0), p.Collected(1)}, [2]int{9, 1})
		}},
		{"sp-blocked", "with both blocked the round ends by itself", func(t *testing.T) {
			p := plotAfter(t, sp.Standard, "a1 e5 b1 e4 c1 e3 d1 d5 a2 c5", "b1 c1 a1 d1 a2")
			equal(t, "ended by", caused[sp.RoundEnded](p.table).By, engine.Anyone)
			p.isAt(engine.Playing, 2)
		}},
		{"sp-switch", "the player who switches scores the new suit", func(t *testing.T) {
			p := scored(t, sp.Options{}, "7c Kd", "c c c c c d d", "h h s d")
			equal(t, "suits", [2]cards.Suit{p.Suit(0), p.Suit(1)}, [2]cards.Suit{cards.Clubs, cards.Hearts})
			p.scores(3, 1)
		}},
		{"sp-switch", "a secret card needs its rank, and is shown once", func(t *testing.T) {
			p := scored(t, sp.Options{}, "7c")
			p.forbids(by(1, secret("d")), "sp-switch")
			p.forbids(by(0, secret("8c")), "phase")
		}},
		{"sp-score", "clubs pair with diamonds, and hearts with spades", func(t *testing.T) {
			const mixed = "c d d h h h h s s s s s s"
			scored(t, sp.Options{}, "7c 7h", mixed, mixed).scores(-1, -2)
			scored(t, sp.Options{}, "7d 7s", mixed, mixed).scores(1, 2)
		}},
		{"sp-score", "the secret card and other cards are worth nothing", func(t *testing.T) {
			p := scored(t, sp.Options{}, "7c 7h", "")
			p.accepts(by(1, counts(9, 0)))
			p.scores(0, 0)
		}},
	}
}

// switchRow is a line of the switch table: what each suit becomes if its holder
// has the higher card, and which suit switches on equal ranks.
type switchRow struct {
	becomes map[string]string
	onTie   string
}

func switchTable() map[string]switchRow {
	return map[string]switchRow{
		"♣♣": {becomes: map[string]string{"♣": "♠"}},
		"♦♦": {becomes: map[string]string{"♦": "♥"}},
		"♥♥": {becomes: map[string]string{"♥": "♦"}},
		"♠♠": {becomes: map[string]string{"♠": "♣"}},
		"♣♦": {becomes: map[string]string{"♣": "♠", "♦": "♥"}, onTie: "♦"},
		"♥♠": {becomes: map[string]string{"♥": "♦", "♠": "♣"}, onTie: "♥"},
		"♣♥": {}, "♣♠": {}, "♦♥": {}, "♦♠": {},
	}
}

func TestEveryPairOfSecretCardsFollowsTheSwitchTable(t *testing.T) {
	rows := switchTable()
	for ace, order := range map[sp.Ace][]cards.Rank{
		sp.AceHigh: {2, 3, 4, 5, 6, 7, 8, 9, 10, cards.Jack, cards.Queen, cards.King, cards.Ace},
		sp.AceLow:  {cards.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, cards.Jack, cards.Queen, cards.King},
	} {
		pairs := 0
		for _, a := range cards.Deck() {
			for _, b := range cards.Deck() {
				if a != b {
					pairs++
					row := rows[min(a.Suit, b.Suit).Symbol()+max(a.Suit, b.Suit).Symbol()]
					checkSwitch(t, ace, [2]cards.Card{a, b}, row, slices.Index(order, a.Rank)-slices.Index(order, b.Rank))
				}
			}
		}
		equal(t, "pairs", pairs, 2652)
	}
}

// checkSwitch shows two secret cards, the first of which is higher by lead.
func checkSwitch(t *testing.T, ace sp.Ace, secrets [2]cards.Card, row switchRow, lead int) {
	t.Helper()
	want, switcher := [2]string{secrets[0].Suit.Symbol(), secrets[1].Suit.Symbol()}, engine.Anyone
	if row.becomes != nil {
		switcher = 1
		if lead > 0 || lead == 0 && want[0] == row.onTie {
			switcher = 0
		}
		want[switcher] = row.becomes[want[switcher]]
	}
	p := newPlot(t, sp.Options{Ace: ace})
	p.do(sp.ScoreNow{})
	p.accepts(by(0, sp.Secret{Card: secrets[0]}))
	p.accepts(by(1, sp.Secret{Card: secrets[1]}))
	settled := caused[sp.SwitchSettled](p.table).Switch
	got := [2]string{p.Suit(0).Symbol(), p.Suit(1).Symbol()}
	if got != want || settled.Seat != switcher || settled.Tied != (lead == 0 && row.becomes != nil) {
		t.Errorf("%v, ace %s: got %v by %+v, want %v by seat %d", secrets, ace, got, settled, want, switcher)
	}
}

func TestWorthOfACardAgreesWithTheScore(t *testing.T) {
	for _, rules := range []sp.RuleSet{sp.Standard, sp.Family} {
		for own, secrets := range map[cards.Suit]string{cards.Clubs: "7c 7h", cards.Diamonds: "7d 7s", cards.Hearts: "7h 7c", cards.Spades: "7s 7d"} {
			for _, suit := range cards.Suits() {
				scored(t, sp.Options{Rules: rules}, secrets, cards.Card{Suit: suit}.String(), "").scores(rules.Worth(own, suit), 0)
			}
		}
	}
}
