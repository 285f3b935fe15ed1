package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/games/smallplot/search"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// puzzleKind is a sort of position, and what to ask about it.
type puzzleKind struct {
	name  lessons.Topic
	rule  engine.RuleID
	aim   search.Aim
	given string
	// The learner starts this round, and has from fewest to most tokens down, or else so
	// many cards in hand.
	round, fewest, most, hand int
	// least is the smallest target worth asking for.
	least int
	// task has a place for the target.
	task, hint string
}

func puzzleKinds() []puzzleKind {
	const sure = "Make sure of %s, whatever Ben does."
	return []puzzleKind{
		{name: "take", rule: engine.SPTokenAdjacent, aim: search.Gain, round: 1, most: 1, least: 2,
			task: "Place a token. " + sure,
			hint: "Ben takes whatever you need most. Find a place with two ways on."},
		{name: "lay", rule: engine.SPCardAdjacent, aim: search.Gain, round: 1, hand: 2, least: 2,
			task: "Lay a card. " + sure,
			hint: "Ben's cards may be anything. Build a group that one token of his can't split."},
		{name: "doubt", rule: engine.SPHint, aim: search.Gain, given: doubting, round: 1, most: 1, least: 1,
			task: "Ben's hints (?) may be lies. Place a token that makes sure of %s.",
			hint: "Count each card with a ? as one that costs you a point."},
		{name: "switch", rule: engine.SPSwitch, aim: search.Gain, given: ownSecret, round: 1, most: 1, least: 1,
			task: "Your suit may switch. Place a token that makes sure of %s either way.",
			hint: "You need cards of both your suits, and each has its own partner to avoid."},
		{name: "end", rule: engine.SPEndRound, aim: search.Gain, round: 1, fewest: 2, most: 3, least: 1,
			task: "End the round, or go on? " + sure,
			hint: "If you go on and Ben is blocked, you must take every card in reach."},
		{name: "force", rule: engine.SPBlocked, aim: search.Force, round: 1, fewest: 1, most: 2, least: 1,
			task: "Place a token that holds Ben to %s, whatever he does.",
			hint: "While you are a token ahead, Ben must place. Take away his harmless cards."},
		{name: "room", rule: engine.SPNoRoom, aim: search.Gain, round: 2, fewest: 1, most: 1, least: 1,
			task: "Clear room for the next round, and make sure of %s.",
			hint: "The next round needs ten empty cells. A card with two suits on it may be either."},
		{name: "both", rule: engine.SPWin, aim: search.Both, round: 1, fewest: 1, most: 1, least: 2,
			task: "Ben will help. Place a token that lets you each get %s.",
			hint: "Find Ben's way to his cards first, and keep out of it."},
	}
}

func puzzleTopics() (topics []lessons.Topic) {
	for _, kind := range puzzleKinds() {
		topics = append(topics, kind.name)
	}
	return topics
}

// puzzle deals until the search finds a position that is worth asking about. The target
// is the most that can be made sure of.
func (x examiner) puzzle(kind puzzleKind) (lessons.Step, error) {
	// Both limits count work, not time, so that a seed gives one puzzle on any machine.
	const mostDeals, budget = 100_000, 20_000
	// Chosen once, so that neither ending nor going on is the safe bet.
	ends := kind.name == "end" && x.coin()
	for range mostDeals {
		source, reached := x.deal(kind)
		if !reached {
			continue
		}
		r := record.Read([]byte(source), notation.Games{Definition{}})
		if r.Problem != nil {
			return lessons.Step{}, r.Problem
		}
		k := knowledgeOf(r.Match, r.Match.Game().Turn(), kind.given)
		k.Aim = kind.aim
		if kind.hand > 0 && !k.oneToJoin() {
			continue
		}
		solver := k.Solve()
		solver.Budget = budget
		target := solver.Best()
		if target < kind.least || !k.puzzling(solver, target, ends) || solver.Budget < 0 {
			continue
		}
		if kind.given == doubting && knowledgeOf(r.Match, k.me, "").Solve().Best() <= target {
			continue // the hints are no temptation
		}
		points := target
		if kind.aim == search.Force {
			points = -target
		}
		return lessons.Step{
			Rules: []engine.RuleID{kind.rule}, Record: source, Given: kind.given,
			Goal: lessons.Goal{Kind: lessons.GoalKind(kind.aim), Of: strconv.Itoa(target)},
			Task: fmt.Sprintf(kind.task, rulebook.Points(points)), Hint: kind.hint,
		}, nil
	}
	return lessons.Step{}, errors.New("no position was found for a puzzle: try another --seed")
}

// oneToJoin reports whether just one card in hand scores, and two on the grid. That makes
// the choice of card matter, and spares the long search of most hopeless deals.
func (k *knowledge) oneToJoin() bool {
	held, laid := 0, 0
	for _, card := range k.Hand.Cards() {
		held += max(0, k.Worth(k.me, search.Only(card.Suit)))
	}
	for _, card := range k.Cards {
		laid += max(0, k.Worth(k.me, card))
	}
	return held == 1 && laid == 2
}

// puzzling reports whether few moves reach the target, and a wrong one looks as good as
// any of them. ends is whether ending the round is to be the answer.
func (k *knowledge) puzzling(solver *search.Solver, target int, ends bool) bool {
	const rightOneIn = 3
	moves := solver.Moves()
	var right, wrong []int
	for _, move := range moves {
		reaches := solver.Reaches(move, target)
		if move == (smallplot.End{}) && reaches != ends {
			return false
		}
		if reaches {
			right = append(right, k.atOnce(move))
		} else {
			wrong = append(wrong, k.atOnce(move))
		}
	}
	fewAreRight := right != nil && len(right)*rightOneIn <= len(moves)
	return fewAreRight && (k.Aim == search.Force || slices.Max(wrong) >= slices.Max(right))
}

// deal plays a new deck at random, as far as the kind's position if it comes to that.
func (x examiner) deal(kind puzzleKind) (source string, reached bool) {
	deck := partner.Shuffle(x.rng)
	g, err := smallplot.New(smallplot.Options{Deck: deck})
	me, tokens := engine.Seat(kind.round-1), kind.fewest+x.rng.IntN(kind.most-kind.fewest+1)
	count, _ := switches(deck[me], smallplot.AceHigh)
	if err != nil || kind.given == ownSecret && count < cards.SuitSize {
		return "", false
	}
	lines := []string{
		"game: small-plot",
		"players: " + x.name(me) + ", " + x.name(1-me),
		"deck: " + strings.Trim(fmt.Sprint(deck), "[]"),
	}
	for g.Round() <= kind.round {
		myMove := g.Round() == kind.round && g.Turn() == me && g.InHand(me) == kind.hand
		if myMove && g.Tokens(0).Len() == tokens && g.Tokens(1).Len() == tokens {
			return strings.Join(lines, "\n") + "\n", kind.round == 1 || g.Shortfall() > 0
		}
		move := lessons.Pick(x.rng, g.Legal())
		if card, ok := move.(smallplot.Card); ok {
			hand, _ := g.Held(g.Turn())
			card.Face = lessons.Pick(x.rng, hand.Cards())
			if g.Turn() != me {
				card.Hint.Suit = card.Face.Suit
			}
			move = card
		} else if g.Round() < kind.round && g.Choices().End {
			move = smallplot.End{} // which leaves the next round crowded
		}
		g.Try(move)
		lines = append(lines, written(move))
	}
	return "", false
}
