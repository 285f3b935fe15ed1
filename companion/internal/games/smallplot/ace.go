package smallplot

import (
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// aceNote says that the ace's rank decides the switch, or is "" if the table has nothing
// to choose. how is the way to make it low.
func aceNote(m *match.Match, how string) string {
	low, open := m.Game().(*smallplot.Game).IfAceLow()
	if !open {
		return ""
	}
	return fmt.Sprintf("The ace's rank decides who switches, and nobody has chosen it, so it counts as high. With %s, %s switches to %v instead.",
		how, m.Players()[low.Seat], low.Suits[low.Seat])
}

// aceOpen reports whether the table could still choose a low ace, to some effect. It is
// an offer and not a question, so that a script's next line is still the first count.
func (h *host) aceOpen() bool {
	_, open := h.game().IfAceLow()
	return open && h.game().Clone().(*smallplot.Game).Try(smallplot.RankAce{Ace: smallplot.AceLow})
}

// announceAce speaks up as soon as the second secret card is shown.
func (h *host) announceAce(before engine.Game) {
	_, known := before.(*smallplot.Game).IfAceLow()
	if !known && h.aceOpen() {
		h.Restate(scene.Message{
			Tone: scene.Warning, Text: aceNote(h.Match, "a low ace") + " To choose, type ace low or ace high.",
		})
	}
}

func (h *host) offerAce(s *scene.Scene) {
	if !h.aceOpen() {
		return
	}
	s.Notes.Tell(scene.Warning, aceNote(h.Match, "a low ace"))
	for _, rank := range []smallplot.Ace{smallplot.AceHigh, smallplot.AceLow} {
		choice := scene.Choice{
			ID: scene.ID("ace", string(rank)), Kind: scene.Answer, Label: "ace " + string(rank),
			Key: scene.Key(rank),
		}
		choice.Do = h.Making(smallplot.RankAce{Ace: rank})
		s.Offer(choice)
	}
}

// agreed is a match's options, with the ace as the table has chosen it.
func agreed(m *match.Match) syntax.Options {
	o := *syntax.OptionsOf(m.Header)
	g := m.Game().(*smallplot.Game)
	if g.AceChosen() {
		o.Ace = g.Options().Ace
	}
	return o
}
