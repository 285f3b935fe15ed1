package companion

import (
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// This file is a whole game, in the order of the recipe in docs/reference/extending.md:
// players take one or two sticks from a heap, and whoever takes the last wins.

// 1. The rules.

const inSticks engine.Scope = 1 << 7

var takingRule = engine.Rule{ID: "st-take", Scope: inSticks, Title: "Taking sticks", Text: "Take one or two sticks. Whoever takes the last wins."}

type take int

func (take) Verb() engine.Verb { return "take" }

type heap struct{ left, players, moves int }

func (*heap) Scope() engine.Scope             { return inSticks }
func (*heap) Round() int                      { return 1 }
func (*heap) Rulings() []engine.Ruling        { return nil }
func (h *heap) Mover(engine.Move) engine.Seat { return h.Turn() }
func (h *heap) Clone() engine.Game            { return new(*h) }
func (h *heap) Legal() []engine.Move          { return []engine.Move{take(1), take(2)}[:min(2, h.left)] }

func (h *heap) Status() engine.Status {
	if h.left == 0 {
		return engine.Finished
	}
	return engine.Playing
}

func (h *heap) Turn() engine.Seat {
	if h.left == 0 {
		return engine.Anyone
	}
	return engine.Seat(h.moves % h.players)
}

func (h *heap) Winners() []engine.Seat {
	if h.left > 0 {
		return nil
	}
	return []engine.Seat{engine.Seat((h.moves - 1) % h.players)}
}

func (h *heap) Apply(a engine.Action) ([]engine.Event, error) {
	n := int(a.Move.(take))
	switch {
	case h.left == 0:
		return nil, &engine.RuleError{Rule: engine.GameOver, Reason: "the heap is gone"}
	case a.By != engine.Anyone && a.By != h.Turn():
		return nil, &engine.RuleError{Rule: engine.Turn, Reason: h.Turn().String() + " is next", Legal: h.Legal()}
	case n < 1 || n > min(2, h.left):
		return nil, &engine.RuleError{Rule: takingRule.ID, Reason: "that many can't be taken", Legal: h.Legal()}
	default:
		h.left, h.moves = h.left-n, h.moves+1
		return nil, nil
	}
}

// 2. The notation.

const keyHeap notation.Key = "heap"

type sticks struct{}

func (sticks) Name() notation.GameName         { return "sticks" }
func (sticks) Title() string                   { return "Sticks" }
func (sticks) Translated() bool                { return false }
func (sticks) Keys() []notation.Key            { return []notation.Key{keyHeap} }
func (sticks) NewOptions() notation.Options    { return &sticksOptions{heap: 5} }
func (sticks) Verbs() []string                 { return []string{"take"} }
func (sticks) FormatMove(m engine.Move) string { return fmt.Sprint("take ", m) }

func (sticks) ParseMove(p notation.Parser, w *notation.Words, _ engine.Seat, _ bool) (notation.Draft, error) {
	w.Take("take")
	n, ok := notation.Number(w.Word(0))
	if !ok {
		return notation.Draft{}, p.Unknown(w, "Type take 1 or take 2")
	}
	w.Skip(1)
	return notation.Draft{Move: take(n)}, nil
}

type sticksOptions struct{ heap int }

func (o *sticksOptions) Set(key notation.Key, w notation.Words) (err error) {
	o.heap, err = notation.InRange(key, w.Value(), 1, 99)
	return err
}

func (o *sticksOptions) Value(key notation.Key) string {
	return map[notation.Key]string{keyHeap: strconv.Itoa(o.heap)}[key]
}

func (*sticksOptions) Format() int { return notation.Format1 }

func (o *sticksOptions) NewGame(players int) (engine.Game, error) {
	return &heap{left: o.heap, players: players}, nil
}

// 3. The voice.

type sticksVoice struct{ *narrate.Narrator }

func (sticksVoice) SetOut() scene.Script { return scene.Script{{Text: "Make a heap of sticks."}} }

func (sticksVoice) SetOutAgain() string { return "Heap them up again." }

func (sticksVoice) Reword(refusal string) string { return refusal }

func (v sticksVoice) Echo(step *match.Step, _ engine.Game, _ bool) scene.Message {
	return scene.Message{Text: fmt.Sprint(v.Name(step.Seat), " took ", step.Action.Move, "."), Detailed: v.Match.Text(step)}
}

func (sticksVoice) Sentence(engine.Event, engine.Game) string        { return "" }
func (sticksVoice) Unasked(engine.Event) string                      { return "" }
func (sticksVoice) Grid(engine.Game, int) *scene.Grid                { return nil }
func (sticksVoice) Choices(engine.RuleID) string                     { return "Take 1 or 2." }
func (sticksVoice) Chores(engine.Game, []match.Entry) []string       { return []string{"count the heap"} }
func (sticksVoice) Cells(*match.Step) grid.Set                       { return grid.Set{} }
func (sticksVoice) Moment([]engine.Event, engine.Game) *scene.Moment { return nil }
func (sticksVoice) Cues(engine.Game) []engine.RuleID                 { return []engine.RuleID{takingRule.ID} }

func (v sticksVoice) Position(g engine.Game, _ int) scene.Scene {
	if g.Status() == engine.Finished {
		return scene.Scene{Heading: v.Name(g.Winners()[0]) + " wins."}
	}
	return scene.Scene{Heading: fmt.Sprint(g.(*heap).left, " in the heap"), Task: v.Name(g.Turn()) + " takes."}
}

func (sticksVoice) Book() lookup.Book {
	return lookup.Book{Scope: inSticks, Rules: []engine.Rule{takingRule}, Summary: []lookup.Section{{Heading: "Play", Text: takingRule.Text}}}
}

// 4. The host.

type sticksHost struct{ *game.Referee }

func (sticksHost) Commands() session.Commands { return nil }
func (sticksHost) MoveHelp() ([][]string, bool) {
	return [][]string{{"take 2", "shrink the heap"}}, false
}
func (sticksHost) Completions(string) []string                          { return nil }
func (sticksHost) Pending() scene.Pending                               { return scene.Pending{} }
func (sticksHost) TakeBack() bool                                       { return false }
func (sticksHost) Answer(string, *session.Command) (bool, error)        { return false, nil }
func (h sticksHost) Play(draft notation.Draft, _ bool) error            { return h.Enter(draft) }
func (sticksHost) Entered(match.Change, engine.Game)                    {}
func (sticksHost) Resumed()                                             {}
func (sticksHost) WaysOut(engine.RuleID) (scene.Script, []scene.Choice) { return nil, nil }

func (h sticksHost) Offer(s *scene.Scene) {
	for _, move := range h.Match.Game().Legal() {
		s.Offer(scene.NumberChoice(int(move.(take)), h.Making(move)))
	}
}

func (h sticksHost) Parse(line string) ([]notation.Statement, error) {
	return h.Match.Parser().Parse(line)
}

// 5. The rest of the definition.

func (sticks) Blurb() string                                  { return "one heap, for any number" }
func (sticks) Voice(n *narrate.Narrator) narrate.Voice        { return sticksVoice{n} }
func (sticks) Host(r *game.Referee) game.Host                 { return sticksHost{r} }
func (sticks) Report(engine.Game, *record.Report)             {}
func (sticks) Review(*narrate.Narrator, *story.Story)         {}
func (sticks) Wording(engine.Move) string                     { return "" }
func (s sticks) FormatPublic(move engine.Move, _ bool) string { return s.FormatMove(move) }
func (sticks) MoveFormat(engine.Game, notation.Draft) int     { return notation.Format1 }
func (sticks) Abilities() game.Abilities                      { return game.Abilities{} }

func (sticks) Setup() game.Setup {
	noChoice := func(game.Answers, bool) *game.Question { return nil }
	return game.Setup{FewestPlayers: 2, MostPlayers: 6, Way: noChoice}
}

func (sticks) Seated(g engine.Game) (seats []engine.Seat) {
	for seat := range engine.Seat(g.(*heap).players) {
		seats = append(seats, seat)
	}
	return seats
}

func (sticks) Rematch(m *match.Match, _ uint64) (notation.Header, *notation.Draft) {
	return m.Header, nil
}

func (sticks) Interpret(_ *match.Match, _ engine.Game, draft notation.Draft) (judged, kept engine.Move, err error) {
	return draft.Move, draft.Move, nil
}

func (sticks) CompleteFix(_ engine.Game, fix notation.Edit, _ engine.Action) notation.Draft {
	return fix.Draft
}

func (sticks) Rejudge(*match.Match, engine.Game, engine.Game, engine.Action) (engine.Move, error) {
	return nil, nil
}
