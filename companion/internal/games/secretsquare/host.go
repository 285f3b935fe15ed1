package secretsquare

import (
	"cmp"
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/learned"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/readers"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// inPlay is a game of Secret Square with its referee.
type inPlay struct{ *game.Referee }

func (p inPlay) game() *secretsquare.Game { return p.Match.Game().(*secretsquare.Game) }

func (p inPlay) practice() bool { return p.Match.Header.Practice() }

func (p inPlay) layout() question.Layout { return readerFor(p.Match, p.game()).Layout(p.game()) }

func (p inPlay) read(wording string) question.Reading {
	return p.words().read(p.Match, wording)
}

// reading is how a move's question is understood. Any other move has none.
func (p inPlay) reading(move engine.Move) question.Reading {
	ask, _ := move.(secretsquare.Ask)
	if ask.Text == "" {
		return question.Reading{}
	}
	return p.read(ask.Text)
}

// Host implements game.Definition.
func (Definition) Host(r *game.Referee) game.Host {
	return &host{inPlay: inPlay{r}, book: learned.In(r.Home), readers: readers.In(r.Home)}
}

// host implements game.Host. It asks for a question's answer, and then for the
// squares that go.
type host struct {
	inPlay
	asked   *notation.Draft // waiting for its answer
	picking *picking
	ticking *checklist
	speaker string // the member of a team whom the next question is credited to
	doubted *doubtedName
	counted *match.Step // a find whose "found" has been passed over once

	readers    *readers.List
	book       *learned.Book
	bookFailed bool
	listed     bool // the move being entered has the table's own list
}

// Pending implements game.Host.
func (h *host) Pending() scene.Pending {
	switch {
	case h.doubted != nil:
		return h.doubted.pending(h.View.Language)
	case h.ticking != nil:
		return h.ticking.pending(h.T("Tick the pictures in play:"))
	case h.picking != nil:
		return scene.Pending{Marks: h.picking.marks}
	case h.asked != nil:
		return scene.Pending{Prompt: h.T("yes, no or found"), Begun: h.wording(h.asked.Move)}
	}
	return scene.Pending{Begun: h.speaker}
}

// TakeBack implements game.Host.
func (h *host) TakeBack() bool {
	switch {
	case h.ticking != nil:
		h.Say(h.T("The pictures stay as they were."))
		h.Redraw = true
	case h.picking != nil:
		_ = h.Enter(notation.Marking{}) // as in beginPicking
		h.Say(h.T("That question does not count. Nothing has changed."))
		h.Redraw = true
	case h.asked != nil, h.doubted != nil, h.speaker != "":
		h.Say(h.T("Taken back. Nothing else has changed."))
	default:
		return false
	}
	h.dropQuestion()
	return true
}

// dropQuestion forgets whatever was being asked.
func (h *host) dropQuestion() {
	h.asked = nil
	h.picking = nil
	h.ticking = nil
	h.speaker = ""
	h.doubted = nil
}

// Answer implements game.Host.
func (h *host) Answer(line string, command *session.Command) (bool, error) {
	switch {
	case h.doubted != nil:
		return h.answerName(line, command)
	case h.ticking != nil:
		return h.tick(line, command)
	case h.picking != nil:
		return h.pick(line, command)
	}
	return false, nil
}

// Parse implements game.Host.
func (h *host) Parse(line string) ([]notation.Statement, error) {
	line = h.withMember(h.words().inEnglish(h.game(), line))
	statements, err := parse(h.Match, line, h.View.IsPerson || h.practice())
	_, unknown := errors.AsType[*notation.UnknownError](err)
	// Only English questions are known by their first word, so in another language any few words may be one.
	if unknown && h.View.IsPerson && h.View.Language != language.English && strings.Contains(line, " ") {
		return parse(h.Match, line+"?", true)
	}
	return statements, err
}

// Play implements game.Host.
func (h *host) Play(draft notation.Draft, last bool) error {
	draft, waits := h.credited(draft)
	if waits {
		return nil
	}
	return h.playCredited(draft, last)
}

func (h *host) playCredited(draft notation.Draft, last bool) error {
	draft = h.answering(draft)
	same, err := h.sameFind(draft)
	if same {
		return err
	}
	err = h.play(draft, last)
	if refusal, ok := errors.AsType[*engine.RuleError](err); ok && refusal.Rule == engine.SSYesNo {
		// It is kept for the report on each child, unless the record has no room for it.
		_ = h.Enter(notation.Refused{Draft: notation.Draft{By: h.game().Turn(), Note: draft.Note, Move: draft.Move}})
	}
	return err
}

func (h *host) play(draft notation.Draft, last bool) error {
	g := h.game()
	if draft.Unanswered {
		err := h.Judged(draft, h.Match.Try(draft))
		if !errors.Is(err, match.ErrUnanswered) || !h.View.IsPerson {
			return err
		}
		h.asked = &draft
		h.Restate(scene.Message{
			Tone: scene.Strong, Text: h.T("What does %s say: yes, no or found? (y, n, f)", h.Name(g.Hider())),
		})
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
	err := h.Enter(draft)
	if err != nil || reading.Kind == secretsquare.Naming {
		return err
	}
	if h.glosses(reading) {
		h.Add(scene.Message{Text: "Read as: " + reading.Gloss + ".", Aside: true})
	}
	if taught {
		h.Say(h.T(asBefore))
	}
	more := proposed.Intersect(h.game().Squares())
	if !more.Empty() && h.game().Status() == engine.Playing {
		h.Typing(h.T("Proposed, but left to the Hider: take away %s. To record that, undo and add a list.",
			h.words().squareList(h.game(), more)))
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
	h.asked = nil
	if asked == nil {
		return reply
	}
	joined := notation.DraftOf(asked.Action())
	joined.Member = cmp.Or(reply.Member, asked.Member)
	joined.Card = asked.Card
	ask, isAsk := asked.Move.(secretsquare.Ask)
	switch {
	case !found && !isAnswer || answer.Text != "" || reply.Words != "":
		h.Say(h.T("The question before had no answer, so it does not count."))
		return reply
	case !isAsk:
		joined.Move = answered(asked.Move, found || answer.Yes)
	case found:
		joined.Move = syntax.Finding(optionsOf(h.Match), h.game(), ask.Text)
		joined.Words = ask.Text
	default:
		joined.Move = secretsquare.Ask{Text: ask.Text, Yes: answer.Yes, List: answer.List}
	}
	return joined
}

// Entered implements game.Host.
func (h *host) Entered(change match.Change, before engine.Game) {
	h.dropQuestion()
	if change.Step == nil {
		h.relearn(change.Statement)
		return
	}
	switch m := change.Step.Action.Move.(type) {
	case secretsquare.Ask:
		if h.listed {
			h.learn(change.Step)
		}
		g := before.(*secretsquare.Game)
		if m.Yes && m.Text != "" && g.Pictures() == nil && readerFor(h.Match, g).Read(m.Text, g).NamesOne() {
			h.Add(h.ifFound())
		}
	case secretsquare.Squares:
		if optionsOf(h.Match).Track == secretsquare.TrackNames && setOf(h.Match) == nil && h.View.IsPerson {
			h.Typing(h.T("To have them for another day, type keep as box."))
		}
	case secretsquare.Restart:
		if !h.practice() {
			h.Say(h.T("On the table: %s", h.Difference(before)))
		}
	case secretsquare.ScoreNow:
		h.Say(h.T("If you only wanted to see the chips, undo."))
	}
}

// Resumed implements game.Host.
func (h *host) Resumed() {
	ask, unfinished := h.Match.Unfinished().(secretsquare.Ask)
	if !unfinished {
		return
	}
	const lost = "The squares of the last question were still being marked, so it does not count yet. Ask it again: %s"
	h.Tell(scene.Warning, h.T(lost, strings.TrimSpace(h.put(ask.Text)+" "+h.words().answer(ask.Yes)+".")))
}

// WaysOut implements game.Host.
func (h *host) WaysOut(rule engine.RuleID) (said scene.Script, choices []scene.Choice) {
	if rule == engine.SSRemove || rule == engine.SSGuess || rule == engine.SSRehide {
		said.Typing(h.T("If the round has gone wrong, restart plays it again."))
		choices = append(choices, h.restartChoice())
	}
	if rule == engine.SSYesNo && h.Refused != nil {
		suggestion := h.reading(h.Refused.Draft.Move).Suggestion
		if suggestion != "" && !h.unsuitedSpelling(suggestion) {
			said.Say(h.T("Try instead: %s", h.words().question(h.game(), suggestion)))
		}
	}
	return said, choices
}

// glosses reports whether there is a way to say how a question was read. The reader's glosses are English.
func (p inPlay) glosses(reading question.Reading) bool {
	return reading.Understood && p.View.Language == language.English
}

// put is a question as the table hears it, ready for a sentence to follow.
func (p inPlay) put(asked string) string { return punctuated(p.words().question(p.game(), asked)) }
