// Package review tells the story of a game of The Small Plot.
package review

import (
	"fmt"
	"math"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// history is a match played through once.
type history struct {
	*narrate.Narrator
	game  *smallplot.Game // as the record leaves it
	turns []turn
	laid  []*laid
	// piles is each player's cards in the order collected.
	piles [2][]*laid
	// revealed is whether a reveal has given each pile's cards their faces.
	revealed [2]bool
	// doubtful is how many of the first moves may not be what happened.
	doubtful int
}

// turn is a move, with the game before it as an onlooker saw it.
type turn struct {
	*match.Step
	before smallplot.Game
	events []engine.Event
}

// laid is a card that was played, and what became of it.
type laid struct {
	smallplot.Card
	by, takenBy engine.Seat // takenBy is Anyone for one that stayed on the grid
	round       int
	// move and taken number the moves that put it down and took it up.
	move, taken int
}

// liesAfter reports whether the card was on the grid after so many moves.
func (c *laid) liesAfter(moves int) bool { return c.move <= moves && moves < c.taken }

func replay(n *narrate.Narrator) *history {
	h := &history{Narrator: n, game: n.Match.Start().(*smallplot.Game)}
	before, lying := h.game.Public(), map[grid.Cell]*laid{}
	for step, events := range n.Match.Replay(h.game) {
		h.turns = append(h.turns, turn{step, before, events})
		if card, ok := step.Action.Move.(smallplot.Card); ok {
			lying[card.Cell] = &laid{card, step.Seat, engine.Anyone, before.Round(), step.N, math.MaxInt}
			h.laid = append(h.laid, lying[card.Cell])
		}
		for _, e := range eventsOf[smallplot.Collected](events) {
			for _, cell := range e.InOrder() {
				card := lying[cell]
				if card != nil { // table may have put one there
					card.takenBy, card.taken = e.Seat, step.N
					h.piles[e.Seat] = append(h.piles[e.Seat], card)
				}
				delete(lying, cell)
			}
		}
		before = h.game.Public()
	}
	h.doubtful = lastDoubtful(h.turns)
	h.turnOver()
	return h
}

func eventsOf[E engine.Event](events []engine.Event) (found []E) {
	for _, event := range events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// Tell implements story.Teller.
func Tell(n *narrate.Narrator, s *story.Story) {
	h := replay(n)
	for seat := range engine.Seat(2) {
		score, final := h.game.Score(seat)
		if final {
			s.Players[seat].Score, s.Players[seat].Detail = &score.Points, h.working(seat, score)
		}
	}
	if h.game.Lost() {
		s.Result = fmt.Sprintf("Both lost on the grid, in round %d.", h.game.Round())
	}
	s.OmitsMethod = true
	rounds := h.rounds()
	var loss, choices story.Chapter
	if h.game.ByRounds() {
		loss = h.lossByRounds()
	} else {
		lost := h.lastChance()
		loss = h.loss(lost)
		if open(n.Match) {
			choices = h.choices(lost)
		}
	}
	decided := h.decided(rounds, choices)
	s.Add(loss, decided, h.scores(rounds))
	switch {
	case open(n.Match):
		s.Add(choices, h.lies(), h.faceUp(rounds))
	case h.game.Dealt():
		s.Add(story.Chapter{ID: "hidden", Title: "Still hidden", Claims: []story.Claim{{Kind: "unknown",
			Text: "The cards, the lies and your costliest choices are told once the game is over."}}})
	case h.anyRevealed():
		s.Add(h.lies(), h.falseHints(), h.faceUp(rounds))
	case hasReveal(n.Match):
		s.Add(h.plainReveal(), h.falseHints())
	default:
		s.Add(h.falseHints())
	}
	s.Add(h.theSwitch(decided), h.room(rounds), h.endings(rounds), h.taken())
}

func (h *history) working(seat engine.Seat, s smallplot.Score) string {
	sum := fmt.Sprintf("%s for and %s against", syntax.CountOf(s.Own, s.Suit), syntax.CountOf(s.Against, s.Partner))
	if s.Penalty != 1 {
		sum += fmt.Sprintf(" at %s each (%d − %d × %d)", points(s.Penalty), s.Own, s.Penalty, s.Against)
	}
	secret := h.game.Shown(seat)
	if secret.Rank != 0 {
		return sum + ", holding the " + named(secret)
	}
	return sum
}

// named is a card in words, which suit every screen.
func named(c cards.Card) string {
	if c.Rank == 0 {
		return strings.TrimSuffix(c.Suit.String(), "s")
	}
	return c.Rank.String() + " of " + c.Suit.String()
}

// signed writes points with their sign, to one decimal place at most.
func signed[N int | float64](points N) string {
	rounded := partner.Tenths(float64(points))
	if rounded != 0 {
		return fmt.Sprintf("%+g", rounded)
	}
	return "0"
}

func points[N int | float64](n N) string {
	if n == 1 {
		return "1 point"
	}
	return fmt.Sprint(n, " points")
}

// picture draws a state that so many moves led to, with some cells marked.
func (h *history) picture(g *smallplot.Game, moves int, marked grid.Set, caption string) story.Picture {
	p := story.Picture{Caption: caption, Move: moves, Grid: h.Voice.Grid(g, moves)}
	for cell := range marked.All() {
		p.Grid.At(cell).Last = true
	}
	return p
}

func (h *history) written(m engine.Move) string { return h.Match.Rules.FormatPublic(m, false) }

// inWords is a move on the grid as a sentence has it.
func (h *history) inWords(move engine.Move) string {
	switch move := move.(type) {
	case smallplot.Token:
		return "a token on " + move.Cell.String()
	case smallplot.Card:
		return "a card on " + move.Cell.String()
	case smallplot.End:
		return "an end to the round"
	}
	return "a " + string(move.Verb())
}
