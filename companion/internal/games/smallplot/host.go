package smallplot

import (
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// inPlay is a game of The Small Plot with its referee.
type inPlay struct{ *game.Referee }

func (p inPlay) voice() voice { return voice{p.Narrator} }

func (p inPlay) game() *smallplot.Game { return p.voice().game() }

func (p inPlay) practice() bool { return p.Match.Header.Practice() }

func (p inPlay) inForce(id engine.RuleID) bool {
	rule, _ := engine.Lookup(id)
	return rule.Scope&p.game().Scope() != 0
}

// Host implements game.Definition.
func (Definition) Host(r *game.Referee) game.Host { return &host{inPlay: inPlay{r}} }

// host implements game.Host. It asks for the scoring, and collects the parts of any
// move that takes more than one tap.
type host struct {
	inPlay
	// partial is such a move so far, or nil: a practice game's card without its place,
	// the first suits of a flip or a reveal, a round's first count, or a secret card without its rank.
	partial    engine.Move
	counting   *counting
	mending    *mending
	recounting *recounting
	// stumbled is the latest move that was refused since one stood, which the table may have made all the same.
	stumbled engine.Move
}

// Pending implements game.Host.
func (h *host) Pending() scene.Pending {
	switch {
	case h.mending != nil:
		return h.pendingMending()
	case h.recounting != nil:
		return h.pendingRecount()
	}
	switch move := h.partial.(type) {
	case smallplot.Card:
		return scene.Pending{Begun: written(move)}
	case smallplot.Secret:
		return scene.Pending{
			Begun: written(move), Question: "Its rank?", DetailedQuestion: "Its rank? (2 to 10, J, Q, K or A)",
		}
	case smallplot.Pile:
		return h.pendingReveal(move.Cards)
	case smallplot.Flip:
		_, seat := h.game().Due()
		next := h.game().Tokens(seat).Cells()[len(move.Suits)]
		return scene.Pending{
			Begun: written(move), Question: fmt.Sprintf("So far: %s. The suit under %v?", suitNames(move.Suits), next),
		}
	}
	if h.voice().guiding() {
		return h.pendingScoring()
	}
	if h.View.IsPerson && h.game().Phase() == smallplot.RoundPhase {
		return h.pendingTook()
	}
	return scene.Pending{}
}

// TakeBack implements game.Host.
func (h *host) TakeBack() bool {
	revealed, _ := h.revealing()
	switch {
	case h.mending != nil && h.View.IsPerson:
		h.leaveMending("Nothing has changed.")
	case h.recounting != nil:
		h.Say("Nothing has changed.")
	case len(revealed) > 0:
		h.turnBack(revealed)
		return true
	case h.counting != nil || h.partial != nil:
		h.Say("Taken back. Nothing else has changed.")
	default:
		return false
	}
	h.dropQuestion()
	return true
}

// dropQuestion forgets whatever was being asked.
func (h *host) dropQuestion() {
	h.partial = nil
	h.counting = nil
	h.mending = nil
	h.recounting = nil
}

// Answer implements game.Host.
func (h *host) Answer(line string, command *session.Command) (bool, error) {
	if !h.View.IsPerson {
		h.mending = nil // a script's line is never an answer
	}
	if text.Fold(line) == written(smallplot.TrackRounds{}) {
		return false, nil // the way out of any tangle, so no question takes it for an answer
	}
	revealed, revealing := h.revealing()
	switch {
	case h.mending != nil:
		return h.mend(line, command)
	case h.recounting != nil:
		return h.recount(line, command)
	case h.game().Phase() == smallplot.RoundPhase:
		return h.answerTook(line)
	case !h.View.IsPerson:
		return false, nil
	case revealing:
		return h.answerReveal(revealed, line, command)
	}
	taken, err := h.answerSecret(line)
	if taken || command != nil {
		return taken, err
	}
	card, err := syntax.ParseSecret(line, smallplot.Standard)
	hand, _ := h.game().Held(human)
	if err == nil && h.practice() && hand.Has(card) {
		return true, h.begin(smallplot.Card{Face: card})
	}
	return false, nil
}

// Parse implements game.Host.
func (h *host) Parse(line string) ([]notation.Statement, error) {
	picked, begun := h.partial.(smallplot.Card)
	place, isCell := grid.ParseCell(line)
	if begun && isCell {
		picked.Cell = place
		return []notation.Statement{notation.Draft{By: engine.Anyone, Move: picked}}, nil
	}
	line, err := h.byCell(line)
	if err != nil {
		return nil, err
	}
	rank := smallplot.Ace(text.Fold(line))
	if (rank == smallplot.AceHigh || rank == smallplot.AceLow) && h.aceOpen() {
		line = written(smallplot.RankAce{Ace: rank})
	}
	statements, err := h.Match.Parser().Parse(line)
	_, isCard := errors.AsType[*syntax.CardError](err)
	unknown, isUnknown := errors.AsType[*notation.UnknownError](err)
	if isUnknown && h.game().ByRounds() {
		unknown.Hint = h.Legal() // and not how to type a cell
	}
	switch {
	case h.voice().guiding():
		return h.scoringAnswer(line, statements, err)
	case isCard && h.game().Status() == engine.Scoring:
		return nil, errors.New("a card or a pile needs its owner's name. " + h.Legal())
	case isCard && h.game().Status() == engine.Finished:
		return nil, errors.New(h.Legal())
	}
	return statements, err
}

// Play implements game.Host.
func (h *host) Play(draft notation.Draft, last bool) error {
	switch move := draft.Move.(type) {
	case smallplot.Table:
		if last && h.View.IsPerson && h.mayMend() && !draft.Allowed && h.onBoard(move) {
			h.beginMending(repair.Stated(h.game(), move))
			h.inquire()
			return nil
		}
	case smallplot.ScoreNow:
		if h.game().Status() == engine.Scoring { // there is no tracking left to stop
			h.Redraw = true
			return nil
		}
	case smallplot.Flip:
		move = h.afterEarlierSuits(move)
		draft.Move = move
		if h.lacksSuits(draft) {
			return h.begin(move)
		}
	}
	err := h.Enter(draft)
	if err != nil {
		h.stumbled = draft.Move
	}
	return err
}

// afterEarlierSuits puts the suits that were turned up so far before those of a flip,
// unless that is whole by itself.
func (h *host) afterEarlierSuits(flip smallplot.Flip) smallplot.Flip {
	earlier, begun := h.partial.(smallplot.Flip)
	if !begun || len(flip.Suits) == h.game().Tokens(h.game().Turn()).Len() {
		return flip
	}
	return smallplot.Flip{Suits: slices.Concat(earlier.Suits, flip.Suits)}
}

// lacksSuits reports whether a flip has more suits to come, which a person can be asked for.
func (h *host) lacksSuits(draft notation.Draft) bool {
	g := h.game()
	if !h.View.IsPerson || draft.Allowed || draft.By != engine.Anyone || g.Phase() != smallplot.FlipPhase {
		return false
	}
	given := len(draft.Move.(smallplot.Flip).Suits)
	return given > 0 && given < g.Tokens(g.Turn()).Len()
}

// Entered implements game.Host.
func (h *host) Entered(change match.Change, before engine.Game) {
	h.announceAce(before)
	if change.Step != nil {
		pile, _ := change.Step.Action.Move.(smallplot.Pile)
		if pile.InOrder {
			h.finishReveal(change.Step.Seat, pile)
		}
	}
	h.dropQuestion()
	h.stumbled = nil
	if change.Step == nil || h.game().Dealt() {
		return
	}
	pile, isPile := change.Step.Action.Move.(smallplot.Pile)
	if isPile && !pile.InOrder && syntax.MayBeCounts(pile) {
		h.Alert(scene.Warning, mayBeCounts(h.Name(change.Step.Seat), pile))
	}
}

// Resumed implements game.Host.
func (h *host) Resumed() {
	if h.game().Status() == engine.Scoring {
		h.Draw(h.GridNow())
		h.Add(h.voice().switched()...)
	}
}

// WaysOut offers to compare the table with the record, where a refusal may be the record's fault.
func (h *host) WaysOut(rule engine.RuleID) (said scene.Script, choices []scene.Choice) {
	unrelated := []engine.RuleID{engine.OffBoard, engine.SPHint, engine.SPPile, engine.SPSwitch}
	underWay := h.Match.Last().N > 0 && h.game().Status() != engine.Scoring
	if !h.mayMend() || h.mending != nil || !underWay || slices.Contains(unrelated, rule) {
		return nil, nil
	}
	switch {
	case h.View.IsPerson:
		said.Typing("If the table looks different, type table.")
	case rule != engine.SPCardAdjacent && rule != engine.SPTokenAdjacent: // a script has allow for those
		said.Typing("If the table looks different, say how: table a1 b2 ...")
	}
	return said, []scene.Choice{h.tableDiffers()}
}

// byCell puts a move's number for the cell in "fix d4 e4" or "drop d4": that of the
// latest move on it.
func (h *host) byCell(line string) (string, error) {
	words := notation.Lex(line)
	verb := words.Word(0)
	if !words.Take(string(notation.Fix), string(notation.Drop)) {
		return line, nil
	}
	cell, isCell := words.TakeCell()
	if !isCell {
		return line, nil
	}
	words.Take("to", "->", "→")
	for step := h.Match.Last(); step.N > 0; step = step.Before() {
		if h.Voice.Cells(step).Has(cell) {
			return fmt.Sprintf("%s %d %s", verb, step.N, words.Raw()), nil
		}
	}
	return "", fmt.Errorf("no move has been made on %v. %s takes the cell that was entered, as in \"fix d4 e4\"",
		cell, verb)
}
