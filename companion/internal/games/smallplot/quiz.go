package smallplot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// examiner makes up the positions of one quiz.
type examiner struct {
	rng   *rand.Rand
	rules smallplot.RuleSet
}

func (t tutor) Ask(about lessons.Topic, rng *rand.Rand) (lessons.Step, error) {
	x := examiner{rng, t.rules}
	switch about {
	case "card-cell":
		return x.cardCell()
	case "token-cell":
		return x.tokenCell()
	case "hold-back":
		return x.holdBack()
	case "cards-kept":
		return x.cardsKept()
	case "same-suit", "mixed-suits":
		return x.switching(about == "same-suit"), nil
	case "pile":
		return x.pile(), nil
	}
	for _, kind := range puzzleKinds() {
		if kind.name == about {
			return x.puzzle(kind)
		}
	}
	return lessons.Step{}, fmt.Errorf("there is no quiz topic %q", about)
}

func (x examiner) coin() bool { return x.rng.IntN(2) == 0 }

func (x examiner) header() string {
	return "game: small-plot\nplayers: Ana, Ben\nrules: " + string(x.rules) + "\n"
}

func (examiner) name(seat engine.Seat) string { return [...]string{"Ana", "Ben"}[seat] }

// playUntil plays first rounds at random until one reaches a position that suits.
func (x examiner) playUntil(suits func(*smallplot.Game) bool) (*smallplot.Game, string, error) {
	const mostRounds = 10_000 // a position that can't arise must not hang the quiz
	for range mostRounds {
		g, err := smallplot.New(smallplot.Options{Rules: x.rules})
		if err != nil {
			return nil, "", err
		}
		lines := []string{x.header()}
		for g.Round() == 1 && !g.Lost() {
			if suits(g) {
				return g, strings.Join(lines, "\n") + "\n", nil
			}
			legal := g.Legal()
			if len(legal) == 0 {
				break
			}
			move := lessons.Pick(x.rng, legal)
			g.Try(move)
			lines = append(lines, written(move))
		}
	}
	return nil, "", errors.New("no position was found for a quiz question: try another --seed")
}

// bothDropped reports whether tokens are being placed, and both air drops are done.
func bothDropped(g *smallplot.Game) bool {
	return g.Phase() == smallplot.TokenPhase && !g.Tokens(0).Empty() && !g.Tokens(1).Empty()
}

// placing asks about a cell from a pool. A coin decides whether it is a legal
// one, so that neither answer is the safe bet.
func (x examiner) placing(piece engine.Verb, pool func(*smallplot.Game) grid.Set) (lessons.Step, error) {
	legal := x.coin()
	var cells grid.Set
	g, record, err := x.playUntil(func(g *smallplot.Game) bool {
		cells = pool(g).Minus(g.Choices().Cells)
		if legal {
			cells = pool(g).Intersect(g.Choices().Cells)
		}
		return !cells.Empty()
	})
	if err != nil {
		return lessons.Step{}, err
	}
	cell := lessons.Pick(x.rng, cells.Cells())
	return lessons.Step{
		Record: record, Then: written(g.Piece(cell)), Goal: lessons.Goal{Kind: lessons.IsLegal},
		Task: fmt.Sprintf("The air drops are done. May %s put a %s on %v?", x.name(g.Turn()), piece, cell),
	}, nil
}

func (x examiner) cardCell() (lessons.Step, error) {
	down := 4 + x.rng.IntN(4)
	s, err := x.placing(smallplot.Card{}.Verb(), func(g *smallplot.Game) grid.Set {
		if g.Phase() != smallplot.CardPhase || g.Cards().Len() != down {
			return grid.Set{}
		}
		// Two steps from a card takes in the diagonals, which are the trap.
		empty := grid.Full(g.Options().Board).Minus(g.Cards())
		return g.Choices().Cells.Union(g.Choices().Cells.Touching(empty))
	})
	s.Rules = []engine.RuleID{engine.SPCardAdjacent}
	s.Hint = "Look for a card directly above, below, left or right of that cell."
	return s, err
}

func (x examiner) tokenCell() (lessons.Step, error) {
	s, err := x.placing(smallplot.Token{}.Verb(), func(g *smallplot.Game) grid.Set {
		if !bothDropped(g) || g.Tokens(g.Turn()).Len() < 2 {
			return grid.Set{}
		}
		return g.Cards().Minus(g.Tokens(0)).Minus(g.Tokens(1))
	})
	s.Rules = []engine.RuleID{engine.SPTokenAdjacent}
	s.Hint = "Does that card share an edge with one of the player's own tokens?"
	return s, err
}

// holdBack asks whether the player on turn may end the round, or stop.
func (x examiner) holdBack() (lessons.Step, error) {
	may, down := x.coin(), 2+x.rng.IntN(2)
	if x.rules == smallplot.FirstDay && !may {
		down = 1 + x.rng.IntN(2) // there, only a token that is still owed forbids a stop
	}
	g, record, err := x.playUntil(func(g *smallplot.Game) bool {
		c := g.Choices()
		return bothDropped(g) && g.Tokens(0).Len() >= down && (c.End || c.Stop) == may
	})
	if err != nil {
		return lessons.Step{}, err
	}
	s := lessons.Step{Record: record, Then: written(g.Meant(smallplot.Stop{})), Goal: lessons.Goal{Kind: lessons.IsLegal}}
	rule, action := engine.SPEndRound, "end the round"
	switch x.rules {
	case smallplot.FirstDay:
		rule, action = engine.FDStop, "stop"
	case smallplot.Family:
		rule, action = engine.FMStop, "stop"
	}
	s.Rules, s.Hint = []engine.RuleID{rule}, "Count each player's tokens. Ask why for the rule."
	s.Task = fmt.Sprintf("It is %[1]s's turn. May %[1]s %s?", x.name(g.Turn()), action)
	return s, nil
}

func (x examiner) cardsKept() (lessons.Step, error) {
	g, record, err := x.playUntil(func(g *smallplot.Game) bool {
		return g.Phase() == smallplot.FlipPhase && g.Tokens(g.Turn()).Len() >= 3
	})
	if err != nil {
		return lessons.Step{}, err
	}
	var flip smallplot.Flip
	var shown []string
	for range g.Tokens(g.Turn()).Len() {
		suit := lessons.Pick(x.rng, cards.Deck()).Suit
		flip.Suits, shown = append(flip.Suits, suit), append(shown, "a "+strings.TrimSuffix(suit.String(), "s"))
	}
	name := x.name(g.Turn())
	return lessons.Step{
		Rules: []engine.RuleID{engine.FDFlip}, Record: record, Then: written(flip),
		Goal: lessons.Goal{Kind: pileSize, Of: name},
		Task: fmt.Sprintf("%s is %v, and turns up %s. How many are kept?",
			name, g.Options().Colors[g.Turn()], text.And(shown)),
		Hint: "Count the cards of that colour, whichever their suit.",
	}, nil
}

// scoring is a record that has gone straight to the scoring.
func (x examiner) scoring() string {
	return x.header() + written(smallplot.ScoreNow{}) + "\n"
}

// secrets draws two different cards until they pass a test, and shows them.
func (x examiner) secrets(suit func(a, b cards.Card) bool) string {
	for {
		a, b := lessons.Pick(x.rng, cards.Deck()), lessons.Pick(x.rng, cards.Deck())
		if a != b && suit(a, b) {
			return x.report(0, smallplot.Secret{Card: a}) + x.report(1, smallplot.Secret{Card: b})
		}
	}
}

func (x examiner) report(seat engine.Seat, move engine.Move) string {
	return x.name(seat) + ": " + written(move) + "\n"
}

func (x examiner) switching(sameSuit bool) lessons.Step {
	// Left to chance, most mixed pairs would switch nobody, and few would tie.
	partners, tied := x.rng.IntN(4) > 0, x.rng.IntN(3) == 0
	return lessons.Step{
		Rules: []engine.RuleID{engine.SPSwitch}, Record: x.scoring(), View: lessons.CardsView,
		Goal: lessons.Goal{Kind: whoSwitches},
		Then: x.secrets(func(a, b cards.Card) bool {
			if sameSuit || a.Suit == b.Suit {
				return sameSuit && a.Suit == b.Suit
			}
			return partners == (x.rules.Partner(a.Suit) == b.Suit) && tied == (a.Rank == b.Rank)
		}),
		Task: "Who switches, and to which suit? Or nobody?",
		Hint: "Only the same suit or partners clash. The higher card, or the red one in a tie, takes the other suit of its colour.",
	}
}

func (x examiner) pile() lessons.Step {
	seat := engine.Seat(x.rng.IntN(2))
	var pile smallplot.Pile
	for _, suit := range cards.Suits() {
		pile.Counts = append(pile.Counts, smallplot.Count{N: 1 + x.rng.IntN(6), Suit: suit})
	}
	s := lessons.Step{
		Record: x.scoring(), View: lessons.CardsView, Then: x.report(seat, pile),
		Goal: lessons.Goal{Kind: pileScore, Of: x.name(seat)},
		Task: "What does " + x.name(seat) + " score?",
		Hint: "Only two suits matter: one adds and one takes away. Ask why to see which.",
	}
	switch x.rules {
	case smallplot.FirstDay:
		s.Rules, s.Say = []engine.RuleID{engine.FDScore}, "Ana is red and Ben is black."
		// A first-day pile holds its owner's colour only.
		pile.Counts = [2][]smallplot.Count{pile.Counts[1:3], {pile.Counts[0], pile.Counts[3]}}[seat]
		s.Then = x.report(seat, pile)
	case smallplot.Family:
		s.Rules = []engine.RuleID{engine.FMScore}
		s.Record += x.report(seat, smallplot.Secret{Card: lessons.Pick(x.rng, cards.Deck())})
	default:
		// The switch has questions of its own, so a miss here is about adding up.
		s.Rules = []engine.RuleID{engine.SPScore}
		s.Record += x.secrets(func(a, b cards.Card) bool {
			return smallplot.SettleSwitch([2]cards.Card{a, b}, smallplot.AceHigh).Seat == engine.Anyone
		})
	}
	return s
}
