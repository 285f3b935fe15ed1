package smallplot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// sitting is a table at which this game is played.
type sitting struct{ *game.Table }

func (s sitting) voice() voice { return voice{s.Narrator} }

func (s sitting) game() *smallplot.Game { return s.voice().game() }

// Host implements game.Definition.
func (Definition) Host(t *game.Table) game.Host { return &host{sitting: sitting{t}} }

// host implements game.Host. It asks for the scoring, and takes in parts whatever
// move is more than one click.
type host struct {
	sitting
	counting *counting
	// partial is such a move so far, or nil: a practice game's card without its place,
	// the first suits of a flip, or a secret card without its rank.
	partial    engine.Move
	mending    *mending
	recounting *recounting
	// stumbled is the latest move that was refused since one stood, which the table may have made all the same.
	stumbled engine.Move
}

func (h *host) Commands() []game.Command {
	return []game.Command{{Name: "hints", Takes: []string{"remember", "forget"}, Run: func(setting string) error {
		if setting != "remember" && setting != "forget" {
			return errors.New("hints takes remember (keep them on the grid) or forget")
		}
		h.View.Hints, h.Redraw = setting == "remember", true
		return nil
	}}, {Name: "hint", Takes: syntax.HintWords(), Run: h.hint}}
}

func (h *host) Help() (rows [][]string, whole bool) {
	switch {
	case h.voice().guiding():
		return [][]string{
			{"7c, 10h, Kd", "a secret card: its rank, then c, d, h or s"},
			{"5", "how many cards of the suit that I ask about"},
			{"5 2", "both counts at once: for, then against"},
			{"3c Kd 10h, none", "the whole pile instead, as cards or as 5 clubs, 2 diamonds"},
			{"ace low, ace high", "the ace's rank, where it decides the switch"},
			{"undo", "take back the last entry"},
			{"allow", "let a pile of the wrong size stand"},
			{"why, rules WORDS", "explain the switch or a refusal; look up a rule"},
			{"quit", "leave"},
		}, true
	case h.Match.Header.Practice():
		rows = [][]string{
			{"7h c3, 7h c3h", "play a card from your hand, with a hint if you like"},
			{"c3", "place a token"},
			{"advice", "suggest a move, and say why"},
		}
	default:
		rows = [][]string{
			{"c3", "a card or a token, as the round needs; several fit on a line"},
			{`c3h, c3 hint "text"`, "a card with a hint: c, d, h, s, red, black or any text"},
			{"hint hearts", "add a hint to the card just played"},
			{"table", "mark what is really on the table, and have the slips found"},
			{"fix d4 e4", "correct the latest move on d4"},
		}
	}
	for _, row := range []struct {
		rule       engine.RuleID
		typed, use string
	}{
		{engine.SPEndRound, "end, pass (e, p)", "end the round; or, when blocked, let the other move"},
		{engine.FDStop, "stop (s)", "place no more tokens in this round"},
		{engine.FMStop, "stop (s)", "place no token on this turn"},
		{engine.FMRequest, "c3 ask stop|continue", "a token with a request"},
		{engine.FDFlip, "flip h d s", "the suits under your tokens (or hds)"},
		{engine.SPHint, "hints remember|forget", "keep hints on the grid, or don't"},
	} {
		if h.inForce(row.rule) {
			rows = append(rows, []string{row.typed, row.use})
		}
	}
	return rows, false
}

func (h *host) inForce(id engine.RuleID) bool {
	rule, _ := engine.Lookup(id)
	return rule.Scope&h.game().Scope() != 0
}

func (h *host) Completions(string) []string {
	return strings.Fields(h.game().Choices().Cells.String())
}

func (h *host) Pending() (pending scene.Pending) {
	if h.mending != nil {
		return h.pendingMending()
	}
	if h.recounting != nil {
		return scene.Pending{Question: h.recountQuestion()}
	}
	if h.voice().guiding() {
		pending.Question = h.scoringQuestion()
	}
	switch move := h.partial.(type) {
	case smallplot.Card:
		pending.SoFar = strings.TrimSpace(h.voice().card(move.Face) + " " + move.Hint.String())
	case smallplot.Secret:
		pending.SoFar, pending.Question = move.Card.Suit.String(), "Its rank? (2 to 10, J, Q, K or A)"
	case smallplot.Flip:
		_, seat := h.game().Due()
		pending.SoFar = strings.TrimPrefix(written(move), "flip ")
		pending.Question = fmt.Sprintf("The suit under %v? (%s so far)", h.game().Tokens(seat).Cells()[len(move.Suits)], pending.SoFar)
	}
	return pending
}

func (h *host) Answer(line string, command *game.Command) (bool, error) {
	if !h.View.Asks {
		h.mending = nil // a script's line is never an answer
	}
	switch {
	case h.mending != nil:
		return h.mend(line, command)
	case h.recounting != nil:
		return h.recount(line, command)
	case strings.EqualFold(line, "count") && h.switchGap() != nil:
		h.recounting = &recounting{gap: h.switchGap()}
		return true, nil
	case strings.EqualFold(line, "table") && h.View.Asks && h.mayMend():
		h.beginMending(repair.Of(h.game()))
		return true, nil
	case (h.counting != nil || h.partial != nil) && strings.EqualFold(line, "undo"):
		h.counting, h.partial = nil, nil
		h.Say("Taken back. Nothing else has changed.")
		return true, nil
	case h.counting != nil && h.counting.refused && h.Refused != nil && command != nil && command.Name == "allow":
		return true, h.allowCount()
	}
	return command == nil && h.View.Asks && h.begins(line), nil
}

func (h *host) Parse(line string) ([]notation.Statement, error) {
	switch partial := h.partial.(type) {
	case smallplot.Secret:
		if card, err := syntax.ParseSecret(line+" of "+partial.Card.Suit.String(), smallplot.Standard); err == nil {
			line = card.String()
		}
	case smallplot.Card:
		if place, isCell := grid.ParseCell(line); isCell {
			partial.Cell = place
			return []notation.Statement{notation.Draft{By: engine.Anyone, Move: partial}}, nil
		}
	}
	line, err := h.byCell(line)
	if err != nil {
		return nil, err
	}
	if rank := smallplot.Ace(text.Fold(line)); (rank == smallplot.AceHigh || rank == smallplot.AceLow) && h.aceOpen() {
		line = written(smallplot.RankAce{Ace: rank})
	}
	statements, err := h.Match.Parser().Parse(line)
	switch _, isCard := errors.AsType[*syntax.CardError](err); {
	case h.voice().guiding():
		return h.scoringAnswer(line, statements, err)
	case isCard && h.game().Status() == engine.Scoring:
		return nil, errors.New("a card or a pile needs its owner's name. " + h.Legal())
	case isCard && h.game().Status() == engine.Finished:
		return nil, errors.New(h.Legal())
	}
	return statements, err
}

func (h *host) Play(draft notation.Draft, last bool) error {
	if stated, ok := draft.Move.(smallplot.Table); ok && last && h.View.Asks && h.mayMend() && !draft.Allowed && h.onBoard(stated) {
		h.beginMending(repair.Stated(h.game(), stated))
		h.inquire()
		return nil
	}
	if _, scoring := draft.Move.(smallplot.ScoreNow); scoring && h.game().Status() == engine.Scoring {
		h.Redraw = true // nothing is left to leave behind
		return nil
	}
	if draft.Move = h.completed(draft.Move); h.unfinished(draft) {
		h.partial = draft.Move
		return nil
	}
	err := h.Enter(draft)
	if err != nil {
		h.stumbled = draft.Move
	}
	return err
}

func (h *host) Entered(change match.Change, before engine.Game) {
	h.announceAce(before)
	h.counting, h.partial, h.mending, h.recounting, h.stumbled = nil, nil, nil, nil, nil
	if change.Step == nil || h.game().Dealt() {
		return
	}
	if pile, ok := change.Step.Action.Move.(smallplot.Pile); ok && syntax.MayBeCounts(pile) {
		h.Alert(scene.Warning, MayBeCounts(h.Name(change.Step.Seat), pile))
	}
}

func (h *host) Resumed() {
	if h.game().Status() == engine.Scoring {
		h.Draw(h.GridNow())
		h.Add(h.voice().switched()...)
	}
}

// WaysOut offers to compare the table with the record, where a refusal may be the record's fault.
func (h *host) WaysOut(rule engine.RuleID) []string {
	unrelated := []engine.RuleID{engine.OffBoard, engine.SPHint, engine.SPPile, engine.SPSwitch}
	switch {
	case !h.mayMend() || h.mending != nil || slices.Contains(unrelated, rule) || h.game().Status() == engine.Scoring || h.Match.Last().N == 0:
		return nil
	case h.View.Asks && h.View.Drawn:
		return []string{`If the table looks different, choose "table differs".`}
	case h.View.Asks:
		return []string{"If the table looks different, type table."}
	}
	if rule == engine.SPCardAdjacent || rule == engine.SPTokenAdjacent {
		return nil // a script has allow for these
	}
	return []string{"If the table looks different, say how: table a1 b2 ..."}
}
