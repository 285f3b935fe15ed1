package lessons

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

func (x examiner) header() notation.Header {
	return notation.Header{Game: notation.SmallPlot, Players: []string{"Ana", "Ben"}, Plot: smallplot.Options{Rules: x.rules}}
}

func (x examiner) name(seat engine.Seat) string { return x.header().Players[seat] }

// playUntil plays first rounds at random until one reaches a position that suits.
func (x examiner) playUntil(suits func(*smallplot.Game) bool) (*smallplot.Game, string, error) {
	const mostRounds = 10_000 // a position that can't arise must not hang the quiz
	for range mostRounds {
		g, err := smallplot.New(x.header().Plot)
		if err != nil {
			return nil, "", err
		}
		lines := []string{x.header().String()}
		for g.Round() == 1 && !g.Lost() {
			if suits(g) {
				return g, strings.Join(lines, "\n") + "\n", nil
			}
			legal := g.Legal()
			if len(legal) == 0 {
				break
			}
			move := pick(x, legal)
			g.Try(move)
			lines = append(lines, notation.Move(move))
		}
	}
	return nil, "", errors.New("no position was found for a quiz question: try another --seed")
}

func dropped(g *smallplot.Game) bool {
	return g.Phase() == smallplot.TokenPhase && !g.Tokens(0).Empty() && !g.Tokens(1).Empty()
}

// placing asks about a cell from a pool. A coin decides whether it is a legal
// one, so that neither answer is the safe bet.
func (x examiner) placing(piece engine.Verb, pool func(*smallplot.Game) grid.Set) (step, error) {
	legal := x.coin()
	var cells grid.Set
	g, record, err := x.playUntil(func(g *smallplot.Game) bool {
		if cells = pool(g).Minus(g.Choices().Cells); legal {
			cells = pool(g).Intersect(g.Choices().Cells)
		}
		return !cells.Empty()
	})
	if err != nil {
		return step{}, err
	}
	cell := pick(x, cells.Cells())
	return step{
		record: record, then: notation.Move(g.Piece(cell)), goal: goal{kind: isLegal},
		task: fmt.Sprintf("The air drops are done. May %s put a %s on %v?", x.name(g.Turn()), piece, cell),
	}, nil
}

func (x examiner) cardCell() (step, error) {
	down := 4 + x.rng.IntN(4)
	s, err := x.placing(smallplot.Card{}.Verb(), func(g *smallplot.Game) grid.Set {
		if g.Phase() != smallplot.CardPhase || g.Cards().Len() != down {
			return grid.Set{}
		}
		// Two steps from a card takes in the diagonals, which are the trap.
		empty := grid.Full(g.Options().Board).Minus(g.Cards())
		return g.Choices().Cells.Union(g.Choices().Cells.Touching(empty))
	})
	s.rules, s.hint = []engine.RuleID{engine.SPCardAdjacent}, "Look for a card directly above, below, left or right of that cell."
	return s, err
}

func (x examiner) tokenCell() (step, error) {
	s, err := x.placing(smallplot.Token{}.Verb(), func(g *smallplot.Game) grid.Set {
		if !dropped(g) || g.Tokens(g.Turn()).Len() < 2 {
			return grid.Set{}
		}
		return g.Cards().Minus(g.Tokens(0)).Minus(g.Tokens(1))
	})
	s.rules, s.hint = []engine.RuleID{engine.SPTokenAdjacent}, "Does that card share an edge with one of the player's own tokens?"
	return s, err
}

// holdBack asks whether the player on turn may end the round, or stop.
func (x examiner) holdBack() (step, error) {
	may, down := x.coin(), 2+x.rng.IntN(2)
	if x.rules == smallplot.FirstDay && !may {
		down = 1 + x.rng.IntN(2) // there, only a token that is still owed forbids a stop
	}
	g, record, err := x.playUntil(func(g *smallplot.Game) bool {
		c := g.Choices()
		return dropped(g) && g.Tokens(0).Len() >= down && (c.End || c.Stop) == may
	})
	if err != nil {
		return step{}, err
	}
	s := step{record: record, then: notation.Move(g.Meant(smallplot.Stop{})), goal: goal{kind: isLegal}}
	rule, action := engine.SPEndRound, "end the round"
	switch x.rules {
	case smallplot.FirstDay:
		rule, action = engine.FDStop, "stop"
	case smallplot.Family:
		rule, action = engine.FMStop, "stop"
	}
	s.rules, s.hint = []engine.RuleID{rule}, "Count each player's tokens. Type why for the rule."
	s.task = fmt.Sprintf("It is %[1]s's turn. May %[1]s %s?", x.name(g.Turn()), action)
	return s, nil
}

func (x examiner) cardsKept() (step, error) {
	g, record, err := x.playUntil(func(g *smallplot.Game) bool {
		return g.Phase() == smallplot.FlipPhase && g.Tokens(g.Turn()).Len() >= 3
	})
	if err != nil {
		return step{}, err
	}
	var flip smallplot.Flip
	var shown []string
	for range g.Tokens(g.Turn()).Len() {
		suit := pick(x, cards.Deck()).Suit
		flip.Suits, shown = append(flip.Suits, suit), append(shown, "a "+strings.TrimSuffix(suit.String(), "s"))
	}
	name := x.name(g.Turn())
	return step{
		rules: []engine.RuleID{engine.FDFlip}, record: record, then: notation.Move(flip), goal: goal{pileSize, name},
		task: fmt.Sprintf("%s is %v, and turns up %s. How many are kept?", name, g.Options().Colors[g.Turn()], text.And(shown)),
		hint: "Count the cards of that colour, whichever their suit.",
	}, nil
}

// scoring is a record that has gone straight to the scoring.
func (x examiner) scoring() string {
	return x.header().String() + notation.Move(smallplot.ScoreNow{}) + "\n"
}

// secrets draws two different cards until they pass a test, and shows them.
func (x examiner) secrets(suit func(a, b cards.Card) bool) string {
	for {
		if a, b := pick(x, cards.Deck()), pick(x, cards.Deck()); a != b && suit(a, b) {
			return x.report(0, smallplot.Secret{Card: a}) + x.report(1, smallplot.Secret{Card: b})
		}
	}
}

func (x examiner) report(seat engine.Seat, move engine.Move) string {
	return notation.Action(engine.Action{By: seat, Move: move}, x.header().Players) + "\n"
}

func (x examiner) switching(sameSuit bool) step {
	// Left to chance, most mixed pairs would switch nobody, and few would tie.
	partners, tied := x.rng.IntN(4) > 0, x.rng.IntN(3) == 0
	return step{
		rules: []engine.RuleID{engine.SPSwitch}, record: x.scoring(), view: cardsView, goal: goal{kind: whoSwitches},
		then: x.secrets(func(a, b cards.Card) bool {
			if sameSuit || a.Suit == b.Suit {
				return sameSuit && a.Suit == b.Suit
			}
			return partners == (x.rules.Partner(a.Suit) == b.Suit) && tied == (a.Rank == b.Rank)
		}),
		task: "Who switches, and to which suit? Or nobody?",
		hint: "Only the same suit or partners clash. The higher card, or the red one in a tie, takes the other suit of its colour.",
	}
}

func (x examiner) pile() step {
	seat := engine.Seat(x.rng.IntN(2))
	var pile smallplot.Pile
	for _, suit := range cards.Suits() {
		pile.Counts = append(pile.Counts, smallplot.Count{N: 1 + x.rng.IntN(6), Suit: suit})
	}
	s := step{
		record: x.scoring(), view: cardsView, then: x.report(seat, pile), goal: goal{pileScore, x.name(seat)},
		task: "What does " + x.name(seat) + " score?",
		hint: "Only two suits matter: one adds and one takes away. Type why for which.",
	}
	switch x.rules {
	case smallplot.FirstDay:
		s.rules, s.say = []engine.RuleID{engine.FDScore}, "Ana is red and Ben is black."
		// A first-day pile holds its owner's colour only.
		pile.Counts = [2][]smallplot.Count{pile.Counts[1:3], {pile.Counts[0], pile.Counts[3]}}[seat]
		s.then = x.report(seat, pile)
	case smallplot.Family:
		s.rules = []engine.RuleID{engine.FMScore}
		s.record += x.report(seat, smallplot.Secret{Card: pick(x, cards.Deck())})
	default:
		// The switch has questions of its own, so a miss here is about adding up.
		s.rules = []engine.RuleID{engine.SPScore}
		s.record += x.secrets(func(a, b cards.Card) bool {
			return smallplot.SettleSwitch([2]cards.Card{a, b}, smallplot.AceHigh).Seat == engine.Anyone
		})
	}
	return s
}
