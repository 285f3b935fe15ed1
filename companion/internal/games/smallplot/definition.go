// Package smallplot is all that the companion knows of The Small Plot, but for its rules.
package smallplot

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/review"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Definition implements game.Definition.
type Definition struct{ syntax.Syntax }

// Blurb implements game.Definition.
func (Definition) Blurb() string { return "cards and tokens, for two" }

// Voice implements narrate.Speaker.
func (Definition) Voice(n *narrate.Narrator) narrate.Voice { return voice{n} }

// Review implements story.Teller.
func (Definition) Review(n *narrate.Narrator, s *story.Story) { review.Tell(n, s) }

// Interpret implements match.Rules: end, pass and stop are kept as the rule set means them.
func (Definition) Interpret(_ *match.Match, g engine.Game, draft notation.Draft) (judged, kept engine.Move, err error) {
	return draft.Move, g.(*smallplot.Game).Meant(draft.Move), nil
}

// CompleteFix implements match.Rules. A fix that gives just a new cell keeps the card's
// hint: the log hides hints, so nobody could type it again.
func (Definition) CompleteFix(g engine.Game, fix notation.Edit, old engine.Action) notation.Draft {
	report, err := syntax.Amended(g.(*smallplot.Game), fix.Typed, old)
	if err == nil {
		return notation.Draft{By: old.By, Move: report}
	}
	was, _ := old.Move.(smallplot.Card)
	draft, err := fix.Draft.Resolve(g)
	card, isCard := draft.Move.(smallplot.Card)
	cellAlone := fix.Draft.Move == nil && card.Hint == smallplot.Hint{}
	if err == nil && isCard && cellAlone {
		draft.Move = smallplot.Card{Cell: card.Cell, Hint: was.Hint, Face: was.Face}
		return draft
	}
	return fix.Draft
}

// Rejudge implements match.Rules. Every move means the same wherever it comes, but a pile
// can't be scored for suits that nobody counted.
func (Definition) Rejudge(m *match.Match, was, now engine.Game, old engine.Action) (engine.Move, error) {
	_, isPile := old.Move.(smallplot.Pile)
	if !isPile {
		return nil, nil
	}
	before, after := was.(*smallplot.Game), now.(*smallplot.Game)
	own := after.Suit(old.By)
	if own == before.Suit(old.By) || own == 0 || before.Suit(old.By) == 0 {
		return nil, nil
	}
	told := syntax.Told(before, old)
	for _, suit := range []cards.Suit{own, after.Options().Rules.Partner(own)} {
		_, known := told.Count(suit)
		if !known {
			return nil, fmt.Errorf("nobody counted the %v in %s's pile, which would then matter: undo the piles first",
				suit, m.Players()[old.By])
		}
	}
	return nil, nil
}

// FormatPublic implements match.Rules: it drops a card's face and, unless it is wanted, its hint.
func (d Definition) FormatPublic(move engine.Move, hints bool) string {
	if card, ok := move.(smallplot.Card); ok && hints {
		move = smallplot.Card{Cell: card.Cell, Hint: card.Hint}
	} else if ok {
		move = smallplot.Card{Cell: card.Cell}
	}
	return d.FormatMove(move)
}

// Seated implements match.Rules.
func (Definition) Seated(engine.Game) []engine.Seat { return []engine.Seat{0, 1} }

// Report implements record.Reporter.
func (Definition) Report(state engine.Game, r *record.Report) {
	g := state.(*smallplot.Game)
	r.House = syntax.FormatHouse(g.Options().House)
	r.Phase, r.Cards, r.Lost = string(g.Phase()), g.Cards().Cells(), new(g.Lost())
	if g.ByRounds() {
		r.OnGrid = new(g.LeftOver())
	}
	for seat := range engine.Seat(2) {
		p := &r.Players[seat]
		p.Tokens, p.Collected = g.Tokens(seat).Cells(), new(g.Collected(seat))
		score, final := g.Score(seat)
		if final {
			p.Suit, p.Score = score.Suit.String(), new(score.Points)
			s, settled := g.Switch()
			if settled {
				p.Switched = new(s.Seat == seat)
			}
		}
	}
}

// Abilities implements game.Definition.
func (d Definition) Abilities() game.Abilities {
	return game.Abilities{
		Courses: d.Courses, Practice: practice{}, Scoring: untracked{}, RuleSets: ruleSets{},
		Print: printKit, UsualKit: usualKit, Simulate: simulate, CheckedHints: review.CheckedHints,
	}
}

// Rematch implements game.Definition. At a real table, the other player starts.
func (d Definition) Rematch(m *match.Match, seed uint64) (notation.Header, *notation.Draft) {
	o := agreed(m)
	h := notation.Header{Game: d, Players: slices.Clone(m.Players()), Options: &o}
	if h.Practice() {
		o.Deck = partner.Shuffle(rand.New(rand.NewPCG(seed, 0)))
		return h, nil
	}
	slices.Reverse(h.Players)
	if !o.Rules.HasSecrets() {
		colors := m.Game().(*smallplot.Game).Options().Colors
		o.Colors[0], o.Colors[1] = colors[1], colors[0]
	}
	o.Deck = nil
	return h, nil
}
