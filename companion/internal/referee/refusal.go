package referee

import (
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// cutShort is a refusal that left the rest of its line undone.
type cutShort struct {
	error
	moves int
}

func (c cutShort) Unwrap() error { return c.error }

// reason is something that why can explain.
type reason struct {
	what string
	rule engine.RuleID
}

// refuse reports a refusal, with every way out of it.
func (r *Referee) refuse(err error) {
	refusal := r.table.Refusal(err)
	_, rule := r.table.Reason(err)
	more := ""
	switch _, correcting := errors.AsType[*match.Conflict](err); {
	case rule != "":
		r.outcome.Choices = []scene.Choice{{Kind: scene.Tool, Label: "why?", Line: "why"}}
		if r.reasons = []reason{{"Refused: " + r.table.Match.Explain(err), rule}}; !correcting {
			more = r.waysOut(rule)
		}
	case r.table.Refused == nil: // a slip of the finger must not hide why a move was refused
		r.reasons = []reason{{what: "Refused: " + refusal.Text + " No rule of the game was broken."}}
	}
	if cut, ok := errors.AsType[cutShort](err); ok && cut.moves > 0 {
		more += "\n  Not played: the " + text.Count(cut.moves, "move") + " after it on that line."
	}
	refusal.Text, refusal.Brief = refusal.Text+more, refusal.Brief+more
	r.table.Add(refusal)
}

func (r *Referee) waysOut(rule engine.RuleID) string {
	ways := r.host.WaysOut(rule)
	if r.table.Refused != nil && r.opponent == nil {
		allowed := *r.table.Refused
		allowed.Allowed = true
		if err := r.table.Match.Try(allowed); err == nil || errors.Is(err, match.ErrUnanswered) {
			r.outcome.Choices = append(r.outcome.Choices, scene.Choice{Kind: scene.Tool, Label: "let it stand", Line: "allow"})
			if !r.table.View.Remote {
				ways = append(ways, "If the table lets it stand, type allow.")
			}
		}
	}
	return strings.Join(append([]string{""}, ways...), "\n  ")
}

// allowRefused is a bare allow.
func (r *Referee) allowRefused(string) error {
	if r.table.Refused == nil {
		return errors.New(`no move has just been refused. To override a rule, put allow before the move`)
	}
	draft := *r.table.Refused
	draft.Allowed = true
	return r.perform(draft, true)
}

// noteAutomatic keeps, for why, the steps that nobody asked for.
func (r *Referee) noteAutomatic(events []engine.Event) {
	var reasons []reason
	for _, event := range events {
		if what := text.Clean(r.table.Voice.Unasked(event)); what != "" {
			reasons = append(reasons, reason{what, event.Rule()})
		}
	}
	if reasons != nil {
		r.reasons = reasons
	}
}

func (r *Referee) why(string) error {
	if r.reasons == nil {
		r.table.Say("Nothing has been refused, or has happened by itself, yet. To look a rule up: rules and your own words.")
	}
	book := r.table.Voice.Book()
	for i, cause := range r.reasons {
		r.table.Say(cause.what)
		if rule, ok := book.Rule(cause.rule); ok && (i+1 == len(r.reasons) || r.reasons[i+1].rule != cause.rule) {
			r.table.Add(narrate.Rule(book, rule)...)
		}
	}
	return nil
}
