package secretsquare

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/learned"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// sitting is a table at which this game is played.
type sitting struct{ *game.Table }

func (s sitting) game() *secretsquare.Game { return s.Match.Game().(*secretsquare.Game) }

func (s sitting) layout() question.Layout { return readerFor(s.Match, s.game()).Layout(s.game()) }

func (s sitting) read(wording string) question.Reading {
	return readerFor(s.Match, s.game()).Read(wording, s.game())
}

// reading is how a move's question is understood. Any other move has none.
func (s sitting) reading(move engine.Move) (reading question.Reading) {
	if ask, ok := move.(secretsquare.Ask); ok && ask.Text != "" {
		reading = s.read(ask.Text)
	}
	return reading
}

// Host implements game.Definition.
func (Definition) Host(t *game.Table) game.Host {
	return &host{sitting: sitting{t}, book: learned.In(t.Home)}
}

// host implements game.Host. It asks for a question's answer, and then for the
// squares that go.
type host struct {
	sitting
	asked   *notation.Draft // waiting for its answer
	picking *picking
	ticking *ticking
	counted *match.Step // a find whose "found" has been passed over once

	book       *learned.Book
	bookFailed bool
	listed     bool // the move being entered has the table's own list
}

func (h *host) Commands() []game.Command {
	commands := []game.Command{
		{Name: "deal", Run: h.deal},
		{Name: "moves", Run: h.moves, Alone: true, Looks: true},
		{Name: "hint", Run: h.hint, Alone: true, Looks: true, Yields: true},
		{Name: "choose", Run: h.choose, Alone: true, Yields: true},
		{Name: "whole", Run: h.whole, Yields: true},
		{Name: "swap", Run: h.swap, Verbatim: true, Yields: true},
		{Name: "correct", Run: h.correct, Verbatim: true, Yields: true},
		{Name: "keep", Run: h.keep, Verbatim: true, Local: true, Yields: true},
		{Name: "learned", Run: h.listLearned, Alone: true, Looks: true, Local: true, Yields: true},
		{Name: "forget", Run: h.forget, Verbatim: true, Local: true, Yields: true},
	}
	if !h.Match.Header.Practice() { // for a table that has a picture called "hint"
		commands = append(commands, game.Command{Name: "advice", Run: h.hint, Alone: true, Looks: true})
	}
	return commands
}

func (h *host) moves(string) error {
	if h.Say(h.Legal()); h.game().Status() == engine.Playing {
		h.Say("Can be guessed: " + squareList(h.game(), h.game().Squares()) + ".")
		if slices.ContainsFunc(h.game().Legal(), func(m engine.Move) bool { return m.Verb() == secretsquare.Rehide{}.Verb() }) {
			h.Say("The Hider can rehide.")
		}
		h.Say("The Seeker can skip the turn. The table can restart the round, and a player can join or leave.")
	}
	return nil
}

func (h *host) Help() (rows [][]string, whole bool) {
	if h.Match.Header.Practice() {
		return [][]string{
			{"can it fly?", "as Seeker: ask, or name a picture to guess it"},
			{"y, n", "as Hider: answer my question"},
			{"advice, hint", "suggest a question, or a few"},
			{"skip, join Dev, leave Cleo", "with --seekers: give up a turn; come or go"},
			{"restart", "play this round again"},
		}, false
	}
	return [][]string{
		{"y, n, f", "a question's answer: yes, no or found"},
		{"can it fly? y", "the question too, so that I can work out what goes"},
		{"y keep a1 b2", "an answer and its squares; or remove row 1, col b, a1-c2, owl"},
		{"guess c3 n", "a guess and its answer"},
		{"squares owl, cake, ...", "name the pictures; deal picks them at random"},
		{"choose, whole", "tick this round's pictures from the set, or take them all"},
		{"correct owl, eagle", "put one name right; swap owl, cake exchanges two"},
		{"moved", "the squares lie elsewhere now, so go by their names"},
		{"keep as farm", "keep these pictures as a set"},
		{"learned, forget", "what I have learned from the Hider's marks"},
		{"rehide, restart", "the chip was seen; play this round again"},
		{"hint, skip", "a few good questions; give up a turn"},
		{"join Dev, leave Cleo", "a player comes or goes; join Dev after Ana picks the place"},
		{"by Mia: can it fly? y", "credit a question to a member of a team"},
	}, false
}

func (h *host) Completions(after string) (words []string) {
	if slices.Contains([]string{"y", "yes", "n", "no"}, after) {
		return []string{string(secretsquare.Keep), string(secretsquare.Remove)}
	}
	if h.ticking != nil {
		return h.ticking.names
	}
	if !h.game().Asked() && (after == "squares" || strings.HasSuffix(after, ",")) {
		words = pictures.Names(setOf(h.Match).All())
	}
	switch after {
	case "squares":
		return words
	case "leave", "after":
		return h.Match.Seated()
	case "by":
		for _, step := range h.Match.Steps() {
			if step.Member != "" {
				words = append(words, notation.Name(step.Member)+":")
			}
		}
		return words
	}
	for cell := range h.game().Squares().All() {
		if words = append(words, cell.String()); h.game().Picture(cell) != "" {
			words = append(words, h.game().Picture(cell))
		}
	}
	return words
}

func (h *host) Pending() (pending scene.Pending) {
	if h.ticking != nil {
		pending = h.ticking.pending(h.View)
	} else if h.picking != nil {
		pending.Marks = h.picking.marks
	} else if h.asked != nil {
		pending.Prompt, pending.SoFar = "yes, no or found", h.wording(h.asked.Move)
	}
	return pending
}

func (h *host) Answer(line string, command *game.Command) (bool, error) {
	switch {
	case h.ticking != nil:
		return h.tick(line, command)
	case h.picking != nil:
		return h.pick(line, command)
	case h.asked != nil && strings.EqualFold(line, "undo"):
		h.asked = nil
		h.Say("Taken back. Nothing else has changed.")
		return true, nil
	}
	return false, nil
}

func (h *host) Parse(line string) ([]notation.Statement, error) {
	return parse(h.Match, line, h.View.Asks || h.Match.Header.Practice())
}

func (h *host) Play(draft notation.Draft, last bool) error {
	draft = h.answering(draft)
	if same, err := h.sameFind(draft); same {
		return err
	}
	err := h.play(draft, last)
	if refusal, ok := errors.AsType[*engine.RuleError](err); ok && refusal.Rule == engine.SSYesNo {
		// It is kept for the report on each child, unless the record has no room for it.
		_ = h.Enter(notation.Refused{Draft: notation.Draft{By: h.game().Turn(), Note: draft.Note, Move: draft.Move}})
	}
	return err
}

func (h *host) play(draft notation.Draft, last bool) error {
	g := h.game()
	if draft.Unanswered {
		if err := h.Judged(draft, h.Match.Try(draft)); !errors.Is(err, match.ErrUnanswered) || !h.View.Asks {
			return err
		}
		h.asked = &draft
		h.Spell(scene.Message{Tone: scene.Strong, Text: "What does " + h.Name(g.Hider()) + " say: yes, no or found? (y, n, f)"})
		return nil
	}
	ask, isAsk := draft.Move.(secretsquare.Ask)
	if !isAsk || ask.List.Mode != "" || gridless(g) {
		return h.enterListed(draft)
	}
	reading := h.reading(ask)
	if last && h.needsPicking(draft, reading) {
		h.beginPicking(draft, reading)
		return nil
	}
	proposed, taught := h.proposal(g, ask.Text, reading, ask.Yes)
	if err := h.Enter(draft); err != nil || reading.Kind == secretsquare.Naming {
		return err
	}
	if reading.Understood {
		h.Say("Read as: " + reading.Gloss + ".")
	}
	if taught {
		h.Say(asBefore)
	}
	if more := proposed.Intersect(h.game().Squares()); !more.Empty() && h.game().Status() == engine.Playing {
		h.Say(fmt.Sprintf("Proposed, but left to the Hider: take away %s. To record that, undo and add a list.", squareList(h.game(), more)))
	}
	return nil
}

// enterListed makes a move whose list, if it has one, is the table's own word.
func (h *host) enterListed(draft notation.Draft) error {
	ask, _ := draft.Move.(secretsquare.Ask)
	h.listed = ask.List.Mode != ""
	err := h.Enter(draft)
	h.listed = false
	return err
}

// answering joins a bare answer to the question that was waiting for it.
func (h *host) answering(reply notation.Draft) notation.Draft {
	asked := h.asked
	answer, isAnswer := reply.Move.(secretsquare.Ask)
	_, found := reply.Move.(secretsquare.Found)
	if h.asked = nil; asked == nil {
		return reply
	}
	joined := notation.DraftOf(asked.Action())
	joined.Member = cmp.Or(reply.Member, asked.Member)
	switch ask, isAsk := asked.Move.(secretsquare.Ask); {
	case !found && !isAnswer || answer.Text != "" || reply.Words != "":
		h.Say("The question before had no answer, so it does not count.")
		return reply
	case !isAsk:
		joined.Move = answered(asked.Move, found || answer.Yes)
	case found:
		joined.Move, joined.Words = syntax.Finding(optionsOf(h.Match), h.game(), ask.Text), ask.Text
	default:
		joined.Move = secretsquare.Ask{Text: ask.Text, Yes: answer.Yes, List: answer.List}
	}
	return joined
}

func (h *host) Entered(change match.Change, before engine.Game) {
	if h.asked, h.picking, h.ticking = nil, nil, nil; change.Step == nil {
		h.relearn(change.Statement)
		return
	}
	switch m := change.Step.Action.Move.(type) {
	case secretsquare.Ask:
		if h.listed {
			h.learn(change.Step)
		}
		if g := before.(*secretsquare.Game); m.Yes && m.Text != "" && g.Pictures() == nil && readerFor(h.Match, g).Read(m.Text, g).NamesOne() {
			h.Say(ifFound)
		}
	case secretsquare.Restart:
		if !h.Match.Header.Practice() {
			h.Say("On the table: " + h.Difference(before))
		}
	case secretsquare.ScoreNow:
		h.Say("If you only wanted to see the chips, undo.")
	}
}

func (*host) Resumed() {}

func (h *host) WaysOut(rule engine.RuleID) []string {
	var ways narrate.List[string]
	ways.When(rule == engine.SSRemove || rule == engine.SSGuess || rule == engine.SSRehide, "If the round has gone wrong, restart plays it again.")
	if rule == engine.SSYesNo && h.Refused != nil {
		suggestion := h.reading(h.Refused.Move).Suggestion
		ways.When(suggestion != "", "Try instead: "+suggestion)
	}
	return ways
}
