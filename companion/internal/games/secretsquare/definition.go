// Package secretsquare is all that the companion knows of Secret Square, but for its rules.
package secretsquare

import (
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/review"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// Definition implements game.Definition.
type Definition struct{ syntax.Syntax }

// Blurb implements game.Definition.
func (Definition) Blurb() string { return "yes/no questions, for children" }

// Abilities implements game.Definition.
func (d Definition) Abilities() game.Abilities {
	return game.Abilities{
		Courses: d.Courses, Practice: practice{}, Pictures: sets{}, Print: printKit, UsualKit: usualKit,
		Reports: reporting{},
	}
}

// Voice implements narrate.Speaker.
func (Definition) Voice(n *narrate.Narrator) narrate.Voice { return voice{n} }

func optionsOf(m *match.Match) *syntax.Options { return syntax.OptionsOf(m.Header) }

func readerFor(m *match.Match, g *secretsquare.Game) *question.Reader {
	return optionsOf(m).ReaderFor(g)
}

// setOf is the game's own pictures, or nil for the catalogue.
func setOf(m *match.Match) *pictures.Set { return optionsOf(m).Reader.Set }

// Review implements story.Teller.
func (Definition) Review(n *narrate.Narrator, s *story.Story) { review.Tell(n, s) }

// Interpret implements match.Rules. A question that was judged before is read again
// only if it was an override, and then only to name the rule that was set aside.
func (Definition) Interpret(m *match.Match, state engine.Game, draft notation.Draft) (judged, kept engine.Move, err error) {
	g, judged, kept := state.(*secretsquare.Game), draft.Move, draft.Move
	if draft.Words != "" && !draft.Judged {
		err := m.Reads(draft.Words)
		if err != nil {
			return nil, nil, err
		}
	}
	if ask, ok := draft.Move.(secretsquare.Ask); ok && ask.Text != "" {
		if !draft.Judged || draft.Allowed {
			err := m.Reads(ask.Text)
			if err != nil {
				return nil, nil, err
			}
			ask.Meaning = readerFor(m, g).Read(ask.Text, g).Meaning
		}
		if draft.Judged && (ask.List.Mode == "" || ask.Meaning.Kind == secretsquare.Naming) {
			ask.Meaning = secretsquare.Meaning{}
		}
		judged, kept = ask, g.Explicit(ask)
		if listed, ok := kept.(secretsquare.Ask); ok {
			kept = secretsquare.Ask{Text: listed.Text, Yes: listed.Yes, List: listed.List}
		}
	}
	// With no answer, the refusal is one that either answer would get.
	for _, yes := range []bool{false, true} {
		if !draft.Unanswered {
			break
		}
		_, err = g.Clone().Apply(engine.Action{By: draft.By, Move: answered(judged, yes), Allowed: draft.Allowed})
		if err == nil {
			return nil, nil, match.ErrUnanswered
		}
	}
	return judged, kept, err
}

// answered is a question or a guess with its answer.
func answered(move engine.Move, yes bool) engine.Move {
	if guess, ok := move.(secretsquare.Guess); ok {
		return secretsquare.Guess{Cell: guess.Cell, Yes: yes}
	}
	ask := move.(secretsquare.Ask)
	ask.Yes = yes
	return ask
}

// CompleteFix implements match.Rules.
func (Definition) CompleteFix(_ engine.Game, fix notation.Edit, _ engine.Action) notation.Draft {
	return fix.Draft
}

// Rejudge implements match.Rules: a corrected grid may give a question another effect.
func (Definition) Rejudge(m *match.Match, before, after engine.Game, old engine.Action) (engine.Move, error) {
	was, now := before.(*secretsquare.Game), after.(*secretsquare.Game)
	ask, ok := old.Move.(secretsquare.Ask)
	samePictures := slices.Equal(was.Pictures(), now.Pictures()) && was.Placeless() == now.Placeless()
	if !ok || ask.Text == "" || old.Allowed || was.Squares() == now.Squares() && samePictures {
		return nil, nil
	}
	bare, gone := secretsquare.Ask{Text: ask.Text, Yes: ask.Yes}, grid.Of(ask.List.Cells...)
	if ask.List.Mode == secretsquare.Keep {
		gone = was.Squares().Minus(gone)
	}
	then, err := readerFor(m, was).Read(ask.Text, was), m.Reads(ask.Text)
	meaning := readerFor(m, now).Read(ask.Text, now)
	switch {
	case meaning.Kind == secretsquare.Naming:
		return ask, err
	case meaning.Kind == secretsquare.Place && meaning.Doubtful.Empty(),
		// Any other list is the table's own, unless it is just what was worked out then.
		then.Kind != secretsquare.Unjudged && gone == then.RuledOut(ask.Yes, was.Squares()):
		return bare, err
	}
	return nil, err
}

// FormatPublic implements match.Rules: it drops the chip's place.
func (d Definition) FormatPublic(move engine.Move, _ bool) string {
	switch move.(type) {
	case secretsquare.Hide, secretsquare.Rehide:
		return string(move.Verb())
	}
	return d.FormatMove(move)
}

// Seated implements match.Rules.
func (Definition) Seated(g engine.Game) []engine.Seat { return g.(*secretsquare.Game).Seated() }

// Report implements record.Reporter.
func (Definition) Report(state engine.Game, r *record.Report) {
	g := state.(*secretsquare.Game)
	r.RoundsDone, r.Squares = new(g.RoundsDone()), g.Squares().Cells()
	for i, seat := range g.Seated() {
		r.Players[i].Chips = new(g.Chips(seat))
		if seat == g.Hider() {
			r.Hider = r.Players[i].Name
		}
	}
}

// Rematch implements game.Definition. The pictures stay as they last lay.
func (d Definition) Rematch(m *match.Match, seed uint64) (notation.Header, *notation.Draft) {
	o := *syntax.OptionsOf(m.Header)
	h, names := notation.Header{Game: d, Players: m.Seated(), Options: &o}, m.Game().(*secretsquare.Game).Pictures()
	o.Seed = seed
	if h.Practice() || names == nil {
		return h, nil
	}
	return h, &notation.Draft{By: engine.Anyone, Move: secretsquare.Squares{Names: names}}
}
