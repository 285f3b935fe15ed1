package smallplot

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// The seats in a practice game.
const (
	human engine.Seat = iota
	program
)

// practice implements game.Practice.
type practice struct{}

// Setup implements game.Practice.
func (practice) Setup() []game.Step { return []game.Step{askLevel} }

func askLevel(a game.Answers) *game.Question {
	if a.Partner != "" {
		return nil
	}
	q := &game.Question{Text: "Which partner?", Help: "You can both win."}
	for _, style := range append(partner.Levels(), partner.Sly) {
		a.Partner = string(style)
		q.Offer(string(style)+": "+style.Blurb(), a)
	}
	return q
}

// TakesSeekers implements game.Practice.
func (practice) TakesSeekers() bool { return false }

// Header implements game.Practice.
func (practice) Header(a game.Answers, seed uint64) (notation.Header, error) {
	h, err := a.PracticeHeader(Definition{})
	if err != nil {
		return h, err
	}
	o := syntax.OptionsOf(h)
	o.Deck = partner.Shuffle(rand.New(rand.NewPCG(seed, 0)))
	o.Partner, err = partner.ParseStyle(cmp.Or(a.Partner, string(partner.Styles()[0])))
	return h, err
}

// Opponent implements game.Practice.
func (practice) Opponent(r *game.Referee) game.Opponent { return opponent{inPlay{r}} }

// opponent implements game.Opponent.
type opponent struct{ inPlay }

// Seat implements game.Opponent.
func (opponent) Seat() engine.Seat { return program }

// Human implements game.Opponent. Reports are made from the deck, for both seats.
func (o opponent) Human(step *match.Step) bool {
	switch step.Action.Move.(type) {
	case smallplot.Flip, smallplot.Secret, smallplot.Pile:
		return false
	}
	return step.Seat == human
}

// view is what one seat has seen of the game so far.
func (o opponent) view(seat engine.Seat, style partner.Style) partner.View {
	start := o.Match.Start().(*smallplot.Game)
	memory := style.NewMemory(start, seat)
	for step, events := range o.Match.Replay(start) {
		memory.Observe(step.Signed(), events)
	}
	return partner.Look(o.game(), &memory)
}

// Next implements game.Opponent.
func (o opponent) Next() (notation.Draft, bool) {
	report, due := o.game().Reveal()
	if due {
		return notation.DraftOf(report), true
	}
	if o.game().Turn() != program {
		return notation.Draft{}, false
	}
	// Seeded from its own hand, not the deck: even chance must not depend on unseen cards.
	hand, secret := o.game().Held(program)
	seed := fnv.New64a()
	_, _ = fmt.Fprint(seed, hand, secret, o.game().Cards())
	rng := rand.New(rand.NewPCG(seed.Sum64(), uint64(o.Match.Last().N)))
	style := syntax.OptionsOf(o.Match.Header).Partner
	return notation.Draft{By: program, Move: partner.Choose(style, o.view(program, style), rng)}, true
}

// Take implements game.Opponent. A bare cell plays the only card left.
func (o opponent) Take(draft notation.Draft) (notation.Draft, error) {
	if draft.Allowed {
		return draft, errors.New("a practice game keeps to the rules, so there is no allow")
	}
	hand, _ := o.game().Held(human)
	if card, ok := draft.Move.(smallplot.Card); ok && card.Face.Suit == 0 && hand.Len() > 0 {
		card.Face = hand.First()
		if hand.Len() > 1 {
			return draft, fmt.Errorf("say which card too, as in: %v %v", card.Face, card.Cell)
		}
		draft.Move = card
	}
	return draft, nil
}

// Private implements game.Opponent.
func (o opponent) Private() (said scene.Script) {
	if o.game().Status() == engine.Finished {
		return o.lies()
	}
	hand, secret := o.game().Held(human)
	var held []string
	for _, card := range hand.Cards() {
		held = append(held, o.voice().card(card))
	}
	if held != nil {
		said.Restate(scene.Message{Tone: scene.Strong, Text: "Your hand: " + strings.Join(held, ", ") + "."})
	}
	if secret.Suit != 0 {
		said.Tell(scene.Strong, "Your secret card: "+o.voice().card(secret)+".")
	}
	if held != nil && o.Match.Last().N == 0 {
		said.Restate(scene.Message{Tone: scene.Strong, Text: o.howToType(hand.First()), AboutTyping: true})
	}
	return said
}

// howToType is an example of a first move, with a card that is in the hand.
func (o opponent) howToType(card cards.Card) string {
	g := o.game()
	cells := g.Choices().Cells.Cells()
	move := fmt.Sprint(card, " ", cells[len(cells)/2])
	how := "Type a card and a cell, such as " + move + "."
	switch {
	case g.MayHint(human, smallplot.Hint{Suit: card.Suit}):
		return fmt.Sprintf("%s To hint, add a suit: %s %v", how, move, card.Suit)
	case g.MayHint(human, smallplot.Hint{Color: card.Suit.Color()}):
		return fmt.Sprintf("%s To hint, add a colour: %s %v", how, move, card.Suit.Color())
	}
	return how
}

func (o opponent) lies() (said scene.Script) {
	var hints [2]int
	var lies [2][]string
	for _, step := range o.Match.Steps() {
		card, ok := step.Action.Move.(smallplot.Card)
		if !ok || card.Hint == (smallplot.Hint{}) {
			continue
		}
		hints[step.Seat]++
		if partner.Lied(card.Hint, card.Face) {
			lies[step.Seat] = append(lies[step.Seat], fmt.Sprintf("%v was %s, not %v", card.Cell, o.voice().card(card.Face), card.Hint))
		}
	}
	for seat, told := range lies {
		summary := fmt.Sprintf("%s's hints: %d given, ", o.Name(engine.Seat(seat)), hints[seat])
		if told == nil {
			said.Say(summary + "no lies.")
		} else {
			said.Say(fmt.Sprintf("%slies %d: %s.", summary, len(told), strings.Join(told, "; ")))
		}
	}
	return said
}

// Advise implements game.Opponent.
func (o opponent) Advise() {
	move, why := partner.Advise(o.view(human, partner.Friendly))
	if move == nil {
		o.Say("You have no move to make now.")
		return
	}
	o.Add(scene.Message{Tone: scene.Strong, Text: o.voice().suggestion(move), Detailed: "Try: " + written(move)})
	o.Say(why)
}
