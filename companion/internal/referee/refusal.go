package referee

import (
	"errors"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// mostScreens bounds how many screens' refusals are kept while nobody moves.
const mostScreens = 1000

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

// refusal is what one screen was last refused.
type refusal struct {
	why reason
	// move is nil unless it can still be allowed.
	move *game.Refusal
}

// refuse reports a refusal, with every way out of it.
func (r *Referee) refuse(err error) {
	said := r.lent.Refusal(err)
	r.lent.Add(said)
	_, rule := r.lent.Reason(err)
	_, correcting := errors.AsType[*match.Conflict](err)
	switch {
	case rule != "":
		why := reason{r.lent.T("Refused: %s", r.lent.Explain(err)), rule}
		r.remember(why)
		r.offerWhy(why, r.lent.Refused)
		if !correcting {
			r.offerWaysOut(rule)
		}
	case r.lent.Refused == nil: // a slip of the finger must not hide why a move was refused
		r.remember(reason{what: r.lent.T("Refused: %s No rule of the game was broken.", said.Text)})
	}
	cut, _ := errors.AsType[cutShort](err)
	if cut.moves > 0 {
		r.lent.Add(underRefusal(scene.Message{Text: r.lent.T("Not played: the %s after it on that line.", r.lent.Count(cut.moves, "move"))}))
	}
}

// underRefusal makes a message a part of the refusal above it.
func underRefusal(m scene.Message) scene.Message {
	m.Tone = scene.Refused
	m.Alert = true
	m.Continues = true
	return m
}

func (r *Referee) remember(why reason) {
	if len(r.refusals) >= mostScreens {
		clear(r.refusals)
	}
	r.refusals[r.lent.View.Screen] = refusal{why: why}
}

// keepRefused notes which move the acting screen could still have allowed.
func (r *Referee) keepRefused() {
	latest, refused := r.refusals[r.lent.View.Screen]
	if refused {
		latest.move = r.lent.Refused
		r.refusals[r.lent.View.Screen] = latest
	}
}

// forgetRefusals is for when the game has moved on, and no refused move fits it any more.
func (r *Referee) forgetRefusals() {
	r.lent.Refused = nil
	for screen, latest := range r.refusals {
		r.refusals[screen] = refusal{why: latest.why}
	}
}

// offerWhy adds the choice that explains a refusal. The move can be let stand after that too.
func (r *Referee) offerWhy(why reason, refused *game.Refusal) {
	explain := func() error {
		r.explain([]reason{why})
		r.offerToLetStand(refused)
		return nil
	}
	r.offer(scene.Choice{
		ID: "why", Kind: scene.Tool, Label: r.lent.T("why?"), Icon: scene.IdeaIcon, ShowsOnly: true, Do: explain,
	})
}

func (r *Referee) offerWaysOut(rule engine.RuleID) {
	said, choices := r.host.WaysOut(rule)
	r.offer(choices...)
	if r.offerToLetStand(r.lent.Refused) {
		said.Typing(r.lent.T("If the table lets it stand, type allow."))
	}
	for _, way := range said {
		r.lent.Add(underRefusal(way))
	}
}

// offerToLetStand adds the choice that overrides a refusal, and reports whether it can be overridden.
func (r *Referee) offerToLetStand(refused *game.Refusal) bool {
	if refused == nil || r.opponent != nil {
		return false
	}
	allowed := refused.Draft
	allowed.Allowed = true
	err := r.match().Try(allowed)
	if err != nil && !errors.Is(err, match.ErrUnanswered) {
		return false
	}
	r.offer(scene.Choice{
		ID:    "allow",
		Kind:  scene.Tool,
		Label: r.lent.T("let it stand"),
		Do:    func() error { return r.letStand(refused) },
	})
	return true
}

func (r *Referee) offer(choices ...scene.Choice) {
	r.Reply.Choices = append(r.Reply.Choices, choices...)
}

// allowRefused is a bare allow.
func (r *Referee) allowRefused(string) error {
	if r.lent.Refused == nil {
		return r.lent.Errorf(`no move has just been refused. To override a rule, put allow before the move`)
	}
	return r.letStand(r.lent.Refused)
}

func (r *Referee) letStand(refused *game.Refusal) error {
	if refused.LetStand != nil {
		return refused.LetStand()
	}
	draft := refused.Draft
	draft.Allowed = true
	return r.perform(draft, true)
}

// noteAutomatic keeps, for why, the steps that nobody asked for. They are later than any refusal.
func (r *Referee) noteAutomatic(events []engine.Event) {
	var reasons []reason
	for _, event := range events {
		what := text.Clean(r.lent.Voice.Unasked(event))
		if what != "" {
			reasons = append(reasons, reason{what, event.Rule()})
		}
	}
	if reasons != nil {
		r.automatic = reasons
		clear(r.refusals)
	}
}

func (r *Referee) why() {
	latest, refused := r.refusals[r.lent.View.Screen]
	switch {
	case refused:
		r.explain([]reason{latest.why})
		r.offerToLetStand(latest.move)
	case r.automatic != nil:
		r.explain(r.automatic)
	default:
		nothing := r.lent.T("Nothing has been refused, or has happened by itself, yet.")
		r.lent.Add(scene.Message{
			Text: nothing, Detailed: r.lent.T("%s To look a rule up: rules and your own words.", nothing),
		})
	}
}

// explain gives each reason, and each rule once, after the last reason that rests on it.
func (r *Referee) explain(reasons []reason) {
	book := r.lent.Voice.Book()
	for i, cause := range reasons {
		r.lent.Say(cause.what)
		rule, known := book.Rule(cause.rule)
		sameNext := i+1 < len(reasons) && reasons[i+1].rule == cause.rule
		if known && !sameNext {
			r.lent.Add(narrate.Rule(book, rule)...)
		}
	}
}
