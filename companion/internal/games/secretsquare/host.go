package secretsquare

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/game"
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

func (s sitting) cells() int { return s.game().Options().Board * s.game().Options().Board }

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
func (Definition) Host(t *game.Table) game.Host { return &host{sitting: sitting{t}} }

// host implements game.Host. It asks for a question's answer, and then for the
// squares that go.
type host struct {
	sitting
	asked   *notation.Draft // waiting for its answer
	picking *picking
}

func (h *host) Commands() []game.Command {
	return []game.Command{{Name: "deal", Run: h.deal}, {Name: "moves", Run: h.moves, Alone: true, Looks: true}}
}

// deal names a random grid of pictures, for the table to lay out.
func (h *host) deal(count string) error {
	n, err := strconv.Atoi(cmp.Or(count, strconv.Itoa(h.cells())))
	if err != nil || n < 2 || n > h.cells() {
		return fmt.Errorf("deal stands alone, or takes a number of pictures from 2 to %d", h.cells())
	}
	return h.Enter(laying(setOf(h.Match).Deal(rand.New(rand.NewPCG(h.Seed, uint64(h.Match.Last().N))), n)))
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
			{"advice", "suggest a question"},
			{"restart", "play this round again"},
		}, false
	}
	return [][]string{
		{"y, n, f", "a question's answer: yes, no or found"},
		{"can it fly? y", "the question too, so that I can work out what goes"},
		{"y keep a1 b2", "an answer and its squares; or remove row 1, col b, a1-c2, owl"},
		{"guess c3 n", "a guess and its answer"},
		{"squares owl, cake, ...", "name the pictures; deal picks them at random"},
		{"rehide, restart", "the chip was seen; play this round again"},
		{"skip", "give up a turn"},
		{"join Dev, leave Cleo", "a player comes or goes; join Dev after Ana picks the place"},
		{"by Mia: can it fly? y", "credit a question to a member of a team"},
	}, false
}

func (h *host) Completions(after string) (words []string) {
	if slices.Contains([]string{"y", "yes", "n", "no"}, after) {
		return []string{string(secretsquare.Keep), string(secretsquare.Remove)}
	}
	switch after {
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
	if h.picking != nil {
		pending.Marks = h.picking.marks
	} else if h.asked != nil {
		pending.Prompt, pending.SoFar = "yes, no or found", h.wording(h.asked.Move)
	}
	return pending
}

func (h *host) Answer(line string, command *game.Command) (bool, error) {
	switch {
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
	if !isAsk || ask.List.Mode != "" || g.Options().Track == secretsquare.TrackCounts {
		return h.Enter(draft)
	}
	reading := h.reading(ask)
	if last && h.needsPicking(draft, reading) {
		h.beginPicking(draft, reading)
		return nil
	}
	if err := h.Enter(draft); err != nil || !reading.Understood || reading.Kind == secretsquare.Naming {
		return err
	}
	h.Say("Read as: " + reading.Gloss + ".")
	if more := reading.Proposal(ask.Yes, g.Squares()).Intersect(h.game().Squares()); !more.Empty() && h.game().Status() == engine.Playing {
		h.Say(fmt.Sprintf("Proposed, but left to the Hider: take away %s. To record that, undo and add a list.", squareList(h.game(), more)))
	}
	return nil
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
	if h.asked, h.picking = nil, nil; change.Step == nil {
		return
	}
	switch change.Step.Action.Move.(type) {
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
