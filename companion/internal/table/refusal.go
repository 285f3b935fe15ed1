package table

import (
	"errors"
	"slices"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// cutShort is a refusal that left the rest of its line undone.
type cutShort struct {
	error
	moves int
}

func (c cutShort) Unwrap() error { return c.error }

func skipped(err error, moves int) error {
	if moves == 0 {
		return err
	}
	return cutShort{err, moves}
}

// reason is something that why can explain.
type reason struct {
	what string
	rule engine.RuleID
}

// refuse reports a refusal, with every way out of it.
func (r *Referee) refuse(err error) {
	message := r.Refusal(err)
	if r.refused == nil { // a slip of the finger must not hide why a move was refused
		r.reasons = []reason{{what: "Refused: " + message + " No rule of the game was broken."}}
	}
	if refusal, broken := errors.AsType[*engine.RuleError](err); broken {
		r.reasons = []reason{{"Refused: " + r.Match.Explain(err), refusal.Rule}}
		if r.guiding() {
			message = r.Match.Explain(err) + " [" + string(refusal.Rule) + "]\n  If an earlier entry was the wrong one, undo."
		}
		if _, correcting := errors.AsType[*match.Conflict](err); !correcting {
			message += r.waysOut(refusal.Rule)
		}
	}
	if cut, ok := errors.AsType[cutShort](err); ok {
		message += "\n  Not played: the " + text.Count(cut.moves, "move") + " after it on that line."
	}
	r.Out.Alert(prompts.Refused, message)
}

func (r *Referee) waysOut(rule engine.RuleID) string {
	var ways string
	if slices.Contains([]engine.RuleID{engine.SSRemove, engine.SSGuess, engine.SSRehide}, rule) {
		ways += "\n  If the round has gone wrong, restart plays it again."
	}
	if r.refused == nil {
		return ways
	}
	if rule == engine.SSYesNo {
		if suggestion := r.reading(*r.refused).Suggestion; suggestion != "" {
			ways += "\n  Try instead: " + suggestion
		}
	}
	if r.Opponent != nil {
		return ways
	}
	allowed := *r.refused
	allowed.Allowed = true
	if err := r.Match.Try(allowed); err == nil || errors.Is(err, match.ErrUnanswered) {
		ways += "\n  If the table lets it stand, type allow."
	}
	return ways
}

// allowRefused is a bare allow.
func (r *Referee) allowRefused(string) error {
	if r.refused == nil {
		return errors.New(`no move has just been refused. To override a rule, put allow before the move`)
	}
	if r.counting != nil && r.counting.refused {
		return r.allowCount()
	}
	draft := *r.refused
	draft.Allowed = true
	return r.perform(draft, true)
}

// noteAutomatic keeps, for why, the steps that nobody asked for.
func (r *Referee) noteAutomatic(events []engine.Event) {
	var reasons []reason
	for _, event := range events {
		switch event.(type) {
		case smallplot.Passed, smallplot.Stopped, smallplot.HandsEmptied, smallplot.RoundEnded, smallplot.BothLost,
			smallplot.SwitchSettled, secretsquare.TurnTaken, secretsquare.SquareFound, secretsquare.Ended:
			if what := text.Clean(r.Sentence(event, r.Match.Game())); what != "" {
				reasons = append(reasons, reason{what, event.Rule()})
			}
		case smallplot.Scored:
			reasons = append(reasons, reason{"The game was scored.", event.Rule()})
		}
	}
	if reasons != nil {
		r.reasons = reasons
	}
}

func (r *Referee) why(string) error {
	if r.reasons == nil {
		r.say("Nothing has been refused, or has happened by itself, yet. To look a rule up: rules and your own words.")
	}
	book := narrate.Book(r.Match.Game())
	for i, cause := range r.reasons {
		r.say(cause.what)
		if rule, ok := book.Rule(cause.rule); ok && (i+1 == len(r.reasons) || r.reasons[i+1].rule != cause.rule) {
			narrate.Rule(r.Out, book, rule)
		}
	}
	return nil
}

// resolve is the action that a draft stands for now.
func (r *Referee) resolve(draft notation.Draft) (engine.Action, error) {
	return draft.Resolve(r.Match.Game())
}
