package smallplot

import (
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// untracked implements game.Scoring: the end of a game that nobody tracked.
type untracked struct{}

// Setup implements game.Scoring.
func (untracked) Setup() []game.Step {
	return []game.Step{askRules, askBaseRules, askHouse, askColors}
}

// Implied implements game.Scoring. Only first-day has colours.
func (untracked) Implied(a game.Answers) game.Answers {
	if a.Value(notation.KeyColors) != "" && a.Value(notation.KeyRules) == "" {
		return a.With(notation.KeyRules, string(smallplot.FirstDay))
	}
	return a
}

// Opening implements game.Scoring.
func (untracked) Opening() notation.Draft {
	return notation.Draft{By: engine.Anyone, Move: smallplot.ScoreNow{Untracked: true}}
}

// Enter implements game.Scoring.
func (untracked) Enter(c game.Console, m *match.Match, secrets, piles []string) ([]engine.Event, error) {
	drafts, err := readReports(m.Header, secrets, piles)
	if err != nil {
		return nil, err
	}
	var events []engine.Event
	var warnings scene.Script
	for _, draft := range drafts {
		owner := m.Players()[draft.By]
		change, err := m.Enter(draft, match.Source{})
		if err != nil {
			refusal := record.ProblemOf(err, 0, m)
			refusal.Message = fmt.Sprintf("%s's %s: %s", owner, draft.Move.Verb(), refusal.Message)
			return nil, refusal
		}
		events = append(events, change.Events...)
		pile, isPile := draft.Move.(smallplot.Pile)
		if isPile && syntax.MayBeCounts(pile) {
			warnings.Alert(scene.Warning, mayBeCounts(owner, pile))
		}
	}
	note := aceNote(m, "--ace low")
	if note != "" {
		warnings.Alert(scene.Warning, note)
	}
	c.Print(warnings)
	return events, nil
}

// readReports reads the flags as the moves that end a game.
func readReports(h notation.Header, secrets, piles []string) ([]notation.Draft, error) {
	options := syntax.OptionsOf(h).Options
	switch {
	case !options.Rules.HasSecrets() && len(secrets) > 0:
		return nil, errors.New("first-day has no secret cards: give --colors red,black in place of --secret")
	case options.Rules.HasSecrets() && len(secrets) != 2:
		return nil, fmt.Errorf("give --secret twice, the first player's first: found %d", len(secrets))
	case len(piles) != 2:
		return nil, fmt.Errorf("give --pile twice, the first player's first: found %d", len(piles))
	}
	var drafts []notation.Draft
	for seat, typed := range secrets {
		card, err := syntax.ParseSecret(typed, syntax.SecretsAs(options))
		if err != nil {
			return nil, fmt.Errorf("%s's --secret: %w", h.Players[seat], err)
		}
		drafts = append(drafts, notation.Draft{By: engine.Seat(seat), Move: smallplot.Secret{Card: card}})
	}
	for seat, typed := range piles {
		pile, err := syntax.ParsePile(typed)
		if err != nil {
			return nil, fmt.Errorf("%s's --pile: %w", h.Players[seat], err)
		}
		drafts = append(drafts, notation.Draft{By: engine.Seat(seat), Move: pile})
	}
	return drafts, nil
}

// ToKeep implements game.Scoring. The ace goes in the header, where every release can read it.
func (untracked) ToKeep(m *match.Match) (notation.Header, []*match.Step) {
	header := notation.Header{Game: m.Header.Game, Players: m.Players(), Options: new(agreed(m))}
	ranksAce := func(step *match.Step) bool { return step.Action.Move.Verb() == smallplot.RankAce{}.Verb() }
	return header, slices.DeleteFunc(m.Steps(), ranksAce)
}
