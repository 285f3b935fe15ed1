package rulebook

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// SwitchTable is who switches suit in a game that has the switch, for every pair of secret cards.
// The header row comes first.
func SwitchTable(g *smallplot.Game) [][]string {
	const low, high cards.Rank = 2, 3
	var same, mixed [][]string
	var unchanged []string
	suits := cards.Suits()
	for i, a := range suits {
		for _, b := range suits[i:] {
			pair, first, second := a.Symbol()+" "+b.Symbol(), switched(g, a, high, b, low), switched(g, a, low, b, high)
			if g.Options().House.Switch == smallplot.SwitchLower {
				first, second = second, first
			}
			switch {
			case first == "":
				unchanged = append(unchanged, pair)
			case a != b:
				mixed = append(mixed, []string{pair, first + ", or " + second, switched(g, a, low, b, low)})
			case a == cards.Spades: // engine.TwoSpadesSwitch
				same = append(same, []string{pair, first + " (our ruling)", "can't happen"})
			default:
				same = append(same, []string{pair, first, "can't happen"})
			}
		}
	}
	heading := "the higher card switches"
	which := g.Options().House.Switch
	if which != "" {
		heading = "the " + string(which) + " card (house rule)"
	}
	table := append([][]string{{"secret cards", heading, "on equal rank"}}, same...)
	return append(append(table, mixed...), []string{strings.Join(unchanged, ", "), "nobody switches", "nobody switches"})
}

// switched is the change that two secret cards bring about, or "" for none.
func switched(g *smallplot.Game, a cards.Suit, aRank cards.Rank, b cards.Suit, bRank cards.Rank) string {
	secrets := [2]cards.Card{{Rank: aRank, Suit: a}, {Rank: bRank, Suit: b}}
	s := g.SwitchFor(secrets)
	if s.Seat == engine.Anyone {
		return ""
	}
	return secrets[s.Seat].Suit.Symbol() + " to " + s.Suits[s.Seat].Symbol()
}

// Compare is The Small Plot's rule sets side by side, each with those of some house rules
// that apply to it. The header row comes first.
func Compare(house smallplot.House) [][]string {
	var table [][]string
	for _, set := range smallplot.RuleSets() {
		own := house
		own.Switch = either(set.Switches(), house.Switch, "")
		for i, fact := range facts(gameOf(set, own)) {
			if i == len(table) {
				table = append(table, []string{fact.label})
			}
			table[i] = append(table[i], fact.value)
		}
	}
	return table
}

type fact struct{ label, value string }

func facts(game *smallplot.Game) []fact {
	set, side := game.Options().Rules, strconv.Itoa(game.Options().Board)
	// byRule picks the wording for whichever of the rules is in force.
	byRule := func(otherwise string, wordings map[engine.RuleID]string) string {
		for _, rule := range engine.Rules(set.Scope()) {
			if wording, ok := wordings[rule.ID]; ok {
				return wording
			}
		}
		return otherwise
	}
	house := game.Options().House
	mark := func(changed bool) string { return either(changed, " (house)", "") }
	all := []fact{
		{"", string(set)},
		{"grid", side + "×" + side},
		{"each player has", either(set.HasSecrets(), "a secret card", "red or black")},
		{"rounds", rounds(game)},
		{"a round ends", byRule("", map[engine.RuleID]string{
			engine.SPEndRound: "by choice, if level", engine.FDStop: "when both stop", engine.FMStop: "on 2 stops in a row"})},
		{"blocked, behind", byRule("", map[engine.RuleID]string{
			engine.SPBlocked: "is skipped", engine.FDStop: "stops", engine.FMBlocked: "both lose"})},
		{"requests", byRule("no", map[engine.RuleID]string{engine.FMRequest: "yes"})},
		{"collecting", byRule("keep all, unseen", map[engine.RuleID]string{engine.FDFlip: "keep your colour"})},
		{"you score", either(set.HasSecrets(), "your card's suit", game.Suit(0).Symbol()+" if red, "+game.Suit(1).Symbol()+" if black")},
		{"own suit", Points(set.Worth(cards.Hearts, cards.Hearts))},
		{"partner suit", Points(game.Worth(cards.Hearts, set.Partner(cards.Hearts))) + mark(house.Penalty != nil)},
		{"partners", partners(set)},
		{"suit switching", cmp.Or(string(house.Switch), either(set.Switches(), "yes", "no")) + mark(house.Switch != "")},
	}
	if house.Target != nil {
		all = append(all, fact{"wins with", strconv.Itoa(game.Target()) + " or more" + mark(true)})
	}
	if house.Hints != nil {
		all = append(all, fact{"hints a round", strconv.Itoa(*house.Hints) + mark(true)})
	}
	if house.Hint != "" {
		all = append(all, fact{"a hint names", either(house.Hint == smallplot.HintColor, "no suit", "anything") + mark(true)})
	}
	return all
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// Points writes what a card is worth: "+1", "0" or "−2".
func Points(n int) string {
	return strings.NewReplacer("-", "−", "+0", "0").Replace(fmt.Sprintf("%+d", n))
}

func rounds(game *smallplot.Game) string {
	n, hand := game.Rounds(), game.HandSize(1)
	last := game.HandSize(n)
	if last != hand {
		return fmt.Sprintf("%d of %d, then 1 of %d", n-1, hand, last)
	}
	return fmt.Sprintf("%d of %s", n, text.Count(hand, "card"))
}

func partners(set smallplot.RuleSet) string {
	var pairs []string
	for _, suit := range cards.Suits() {
		partner := set.Partner(suit)
		if suit < partner {
			pairs = append(pairs, suit.Symbol()+" "+partner.Symbol())
		}
	}
	return text.And(pairs)
}
