// Package table is a game at the table: read a line, apply it, save it, and say
// what happened.
package table

import (
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/teach/coach"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// Referee sits with one game, from starting or resuming it until the table leaves.
type Referee struct {
	narrate.Narrator
	// Journal is nil for a game that is not saved.
	Journal *store.Journal
	// Asks lets the referee put questions of its own, such as the picker.
	Asks bool
	// UntilScored stops at the result, without waiting for quit.
	UntilScored bool
	// Opponent is the program's side of a practice game, or nil.
	Opponent Opponent
	// Seed deals pictures.
	Seed uint64

	coach    *coach.Coach
	coaching bool
	refused  *notation.Draft // what a bare allow stands for
	question *engine.Action  // asked, and waiting for its answer
	counting *counting
	reasons  []reason // for why
	unsaved  bool     // the table has been told that saving fails
	changed  bool     // the position has to be shown again
	ahead    string   // a line typed at the picker, to be read next
}

// Opponent is the program as a player.
type Opponent interface {
	// Human reports whether a person made a move.
	Human(*match.Step) bool
	// Next is the move that the program makes now, if it has one.
	Next() (notation.Draft, bool)
	// Take turns what the person typed into the move that it amounts to.
	Take(notation.Draft) (notation.Draft, error)
	// Show adds to the position what only the person may see, or must answer.
	Show()
	// Advise suggests a move and says why.
	Advise()
}

// Open makes a first move that nobody typed: the pictures of a user's set, or the
// step straight to scoring.
func (r *Referee) Open(first notation.Draft) error {
	change, err := r.Match.Enter(first, match.Source{Kept: true})
	if err == nil {
		r.Opening = change.Step
		r.append(change.Line)
	}
	return err
}

// Start runs a new game from its setting out.
func (r *Referee) Start() {
	r.sync()
	if r.Opponent == nil {
		r.SetOut()
	}
	r.Run()
}

// Resume runs a game from where it stands, first showing its last moves so that
// the table can compare.
func (r *Referee) Resume() {
	const lastMoves = 5
	r.sync()
	r.Out.Say(prompts.Strong, "Resumed. "+r.Title())
	r.Log(lastMoves)
	if r.Match.Game().Status() == engine.Scoring {
		r.Grid()
		r.Reported()
	}
	r.Run()
}

// Run plays until the input ends, or the table quits, which it reports.
func (r *Referee) Run() (quit bool) {
	defer r.leave()
	if r.Out.Plain() && r.Out.Attended() && !r.View.Words && !r.UntilScored {
		r.say("To have the grid in words, type view words.")
	}
	for r.changed = true; ; {
		r.opponentMoves()
		if r.changed {
			r.show()
		}
		if r.UntilScored && r.Match.Game().Status() == engine.Finished {
			return false
		}
		line, err := r.read()
		if err != nil {
			return false
		}
		if err = r.handle(line); errors.Is(err, prompts.ErrQuit) {
			return true
		}
		if err != nil {
			r.refuse(err)
		}
		if r.unsaved && !r.changed {
			r.sync()
		}
	}
}

// Coach turns the coach on or off.
func (r *Referee) Coach(on bool) {
	if on && r.coach == nil {
		r.coach = coach.Joining(r.Match)
	}
	r.coaching = on
}

func (r *Referee) show() {
	r.changed = false
	if r.coaching {
		for _, advice := range r.coach.Advice(r.Match.Game(), narrate.Book(r.Match.Game())) {
			r.Out.Say(prompts.Coaching, advice)
		}
	}
	if r.guiding() {
		return // the question that comes next says it all
	}
	r.Position()
	if r.Opponent != nil {
		r.Opponent.Show()
	}
	if r.Asks && !r.UntilScored && r.Match.Game().Status() == engine.Finished {
		r.say("Type quit to leave, or undo to go back.")
	}
}

func (r *Referee) say(words string) { r.Out.Say(prompts.Normal, words) }

func (r *Referee) read() (string, error) {
	if line := r.ahead; line != "" {
		r.ahead = ""
		r.say("Next line: " + line)
		return line, nil
	}
	prompt := "> "
	switch turn := r.Match.Game().Turn(); {
	case r.guiding():
		r.Out.Say(prompts.Strong, r.scoringQuestion())
	case r.question != nil:
		prompt = "yes, no or found> "
	case turn != engine.Anyone && r.Opponent == nil:
		prompt = text.Clip(r.Match.Players()[turn], 16) + "> "
	}
	return r.Out.ReadLine(prompt, r.complete)
}

// handle does what one typed line asks.
func (r *Referee) handle(line string) error {
	if len(line) > notation.MaxLine {
		return notation.ErrLongLine
	}
	line = text.Clean(text.DecodeLine(line))
	if line == "" {
		return nil
	}
	if command, rest, ok := r.command(line); ok {
		return command.run(r, rest)
	}
	statements, err := r.parse(line)
	for ; len(statements) > 0; statements = statements[1:] {
		statements = notation.Unfold(statements, r.Match.Game())
		if err := r.perform(statements[0], len(statements) == 1); err != nil {
			return skipped(err, len(statements)-1)
		}
	}
	return err
}

// parse reads a line in the light of any question that the referee has put.
func (r *Referee) parse(line string) ([]notation.Statement, error) {
	if r.question != nil || r.counting != nil {
		if strings.EqualFold(line, "undo") {
			r.question, r.counting = nil, nil
			r.say("Taken back. Nothing else has changed.")
			return nil, nil
		}
	}
	statements, err := r.Match.Parser().Parse(line)
	if r.guiding() {
		return r.scoringAnswer(line, statements, err)
	}
	if _, misplaced := errors.AsType[*notation.CardError](err); misplaced && r.Match.Game().Status() == engine.Scoring {
		return nil, errors.New("a card or a pile needs its owner's name. " + r.Choices())
	} else if misplaced && r.Match.Game().Status() == engine.Finished {
		return nil, errors.New(r.Choices())
	}
	if unknown, ok := errors.AsType[*notation.UnknownError](err); ok {
		if statements, understood := r.fragment(line); understood {
			return statements, nil
		}
		switch status := r.Match.Game().Status(); {
		case status == engine.Finished:
			unknown.Verbs, unknown.Hint = []string{"undo", "redo", "fix", "rename"}, "The game is over: type undo to go back, log to see the moves, or quit"
		case status == engine.Scoring:
			unknown.Hint = r.Choices()
		case r.Opponent != nil:
			unknown.Hint = "Type advice for a move, or help"
		}
		unknown.Verbs = append(unknown.Verbs, r.commandNames()...)
	}
	return statements, err
}
