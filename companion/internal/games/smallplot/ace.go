package smallplot

import (
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// AceNote says that the ace's rank decides the switch, or is "" if the table has nothing
// to choose. how is the way to make it low.
func AceNote(m *match.Match, how string) string {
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
	if _, known := before.(*smallplot.Game).IfAceLow(); !known && h.aceOpen() {
		h.Spell(scene.Message{Tone: scene.Warning, Text: AceNote(h.Match, "a low ace") + " To choose, type ace low or ace high."})
	}
}

func (h *host) offerAce(s *scene.Scene) {
	if h.aceOpen() {
		s.Notes.Tell(scene.Warning, AceNote(h.Match, "a low ace"))
		s.Choices = append(s.Choices, scene.Choice{Kind: scene.Answer, Label: "ace high", Line: "ace high", Key: "high"},
			scene.Choice{Kind: scene.Answer, Label: "ace low", Line: "ace low", Key: "low"})
	}
}

// agreed is a match's options, with the ace as the table has chosen it.
func agreed(m *match.Match) syntax.Options {
	o := *syntax.OptionsOf(m.Header)
	if g := m.Game().(*smallplot.Game); g.AceChosen() {
		o.Ace = g.Options().Ace
	}
	return o
}

// AsAgreed is a scored game with its ace in the header, where every release can read it.
func AsAgreed(m *match.Match) (notation.Header, []*match.Step) {
	return notation.Header{Game: m.Header.Game, Players: m.Players(), Options: new(agreed(m))},
		slices.DeleteFunc(m.Steps(), func(step *match.Step) bool { return step.Action.Move.Verb() == smallplot.RankAce{}.Verb() })
}
