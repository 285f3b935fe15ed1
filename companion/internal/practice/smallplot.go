package practice

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

type plotOpponent struct{ seats }

func (o plotOpponent) game() *smallplot.Game { return o.Match.Game().(*smallplot.Game) }

// Human implements table.Opponent. Reports are made from the deck, for both seats.
func (o plotOpponent) Human(step *match.Step) bool {
	switch step.Action.Move.(type) {
	case smallplot.Flip, smallplot.Secret, smallplot.Pile:
		return false
	}
	return step.Seat == o.human
}

// view is what one seat has seen of the game so far.
func (o plotOpponent) view(seat engine.Seat) partner.View {
	memory := partner.NewMemory(seat)
	for step, events := range o.Match.Replay(o.Match.Start()) {
		memory.Observe(step.Signed(), events)
	}
	return partner.Look(o.game(), &memory)
}

// Next implements table.Opponent.
func (o plotOpponent) Next() (notation.Draft, bool) {
	if report, due := o.game().Reveal(); due {
		return notation.DraftOf(report), true
	}
	if o.game().Turn() != o.program {
		return notation.Draft{}, false
	}
	// Seeded from its own hand, not the deck: even chance must not depend on unseen cards.
	hand, secret := o.game().Held(o.program)
	seed := fnv.New64a()
	_, _ = fmt.Fprint(seed, hand, secret, o.game().Cards())
	rng := rand.New(rand.NewPCG(seed.Sum64(), uint64(o.Match.Last().N)))
	return notation.Draft{By: o.program, Move: partner.Choose(o.Match.Header.Partner, o.view(o.program), rng)}, true
}

// Take implements table.Opponent. A bare cell plays the only card left.
func (o plotOpponent) Take(draft notation.Draft) (notation.Draft, error) {
	action, err := draft.Resolve(o.game())
	if err != nil {
		return draft, err
	}
	if action.Allowed {
		return draft, errors.New("a practice game keeps to the rules, so there is no allow")
	}
	hand, _ := o.game().Held(o.human)
	if card, ok := action.Move.(smallplot.Card); ok && card.Face.Suit == 0 && hand.Len() > 0 {
		if card.Face = hand.First(); hand.Len() > 1 {
			return draft, fmt.Errorf("say which card too, as in: %v %v", card.Face, card.Cell)
		}
		action.Move = card
	}
	return notation.DraftOf(action), nil
}

// Show implements table.Opponent.
func (o plotOpponent) Show() {
	if o.game().Status() == engine.Finished {
		o.showLies()
		return
	}
	hand, secret := o.game().Held(o.human)
	var parts, held []string
	for _, card := range hand.Cards() {
		held = append(held, o.Card(card))
	}
	if held != nil {
		parts = append(parts, "Your hand: "+strings.Join(held, ", ")+".")
	}
	if secret.Suit != 0 {
		parts = append(parts, "Your secret card: "+o.Card(secret)+".")
	}
	if cells := o.game().Choices().Cells.Cells(); held != nil && o.Match.Last().N == 0 {
		parts = append(parts, fmt.Sprintf("Type a card and a cell, such as %v %v. To hint, add a suit: %[1]v %[2]v %v", hand.First(), cells[len(cells)/2], hand.First().Suit))
	}
	if parts != nil {
		o.Out.Say(prompts.Strong, strings.Join(parts, "\n"))
	}
}

func (o plotOpponent) showLies() {
	var hints [2]int
	var lies [2][]string
	for _, step := range o.Match.Steps() {
		card, ok := step.Action.Move.(smallplot.Card)
		if !ok || card.Hint == (smallplot.Hint{}) {
			continue
		}
		if hints[step.Seat]++; partner.Lied(card.Hint, card.Face) {
			lies[step.Seat] = append(lies[step.Seat], fmt.Sprintf("move %d, %v was %s, not %v", step.N, card.Cell, o.Card(card.Face), card.Hint))
		}
	}
	for seat, told := range lies {
		summary := fmt.Sprintf("%s's hints: %d given, ", o.name(engine.Seat(seat)), hints[seat])
		if told == nil {
			o.say(summary + "no lies.")
		} else {
			o.say(fmt.Sprintf("%slies %d: %s.", summary, len(told), strings.Join(told, "; ")))
		}
	}
}

// Advise implements table.Opponent.
func (o plotOpponent) Advise() {
	move, why := partner.Advise(o.view(o.human))
	if move == nil {
		o.say("You have no move to make now.")
		return
	}
	o.Out.Say(prompts.Strong, "Try: "+notation.Move(move))
	o.say(why)
}
