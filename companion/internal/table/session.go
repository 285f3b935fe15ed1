// Package table is a game at the table: read a line, apply it, save it, and say
// what happened.
package table

import (
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/coach"
	"example.com/tableside.git/companion/internal/match"
	"example.com/tableside.git/companion/internal/narrate"
	"example.com/tableside.git/companion/internal/notation"
	"example.com/tableside.git/companion/internal/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// Session is one sitting of one game.
type Session struct {
	narrate.Narrator
	// Journal is nil for a game that is not saved.
	Journal *store.Journal
	// Asks lets the session put questions of its own, such as the picker.
	Asks bool
	// UntilScored ends the session with the result, not with quit.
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
	reasons  []reason    // for why
	unsaved  bool        // the table has been told that saving fails
	changed  bool        // the position has to be shown again
	ahead    string      // a line typed at the picker, to be read next
	opening  *match.Step // a first move that nobody typed, and undo leaves alone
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
func (s *Session) Open(first notation.Draft) error {
	change, err := s.Match.Enter(first, match.Source{Kept: true})
	if err == nil {
		s.opening = change.Step
		s.save(change.Line)
	}
	return err
}

// Start runs a new game from its setting out.
func (s *Session) Start() {
	s.sync()
	if s.Opponent == nil {
		s.SetOut()
	}
	s.Run()
}

// Resume runs a game from where it stands, first showing its last moves so that
// the table can compare.
func (s *Session) Resume() {
	const lastMoves = 5
	s.sync()
	s.Out.Say(prompts.Strong, "Resumed. "+s.Title())
	s.Log(lastMoves)
	if s.Match.Game().Status() == engine.Scoring {
		s.Grid()
		s.Reported()
	}
	s.Run()
}

// Run plays until the input ends, or the table quits, which it reports.
func (s *Session) Run() (quit bool) {
	defer s.leave()
	for s.changed = true; ; {
		s.opponentMoves()
		if s.changed {
			s.show()
		}
		if s.UntilScored && s.Match.Game().Status() == engine.Finished {
			return false
		}
		line, err := s.read()
		if err != nil {
			return false
		}
		if err = s.handle(line); errors.Is(err, prompts.ErrQuit) {
			return true
		}
		if err != nil {
			s.refuse(err)
		}
		if s.unsaved && !s.changed {
			s.sync()
		}
	}
}

// Coach turns the coach on or off.
func (s *Session) Coach(on bool) {
	if on && s.coach == nil {
		s.coach = coach.Joining(s.Match)
	}
	s.coaching = on
}

func (s *Session) show() {
	s.changed = false
	if s.coaching {
		for _, advice := range s.coach.Advice(s.Match.Game()) {
			s.Out.Say(prompts.Coaching, advice)
		}
	}
	if s.guiding() {
		return // the question that comes next says it all
	}
	s.Position()
	if s.Opponent != nil {
		s.Opponent.Show()
	}
	if s.Asks && !s.UntilScored && s.Match.Game().Status() == engine.Finished {
		s.say("Type quit to leave, or undo to go back.")
	}
}

func (s *Session) say(words string) { s.Out.Say(prompts.Normal, words) }

func (s *Session) read() (string, error) {
	if line := s.ahead; line != "" {
		s.ahead = ""
		s.say("Next line: " + line)
		return line, nil
	}
	prompt := "> "
	switch turn := s.Match.Game().Turn(); {
	case s.guiding():
		s.Out.Say(prompts.Strong, s.scoringQuestion())
	case s.question != nil:
		prompt = "yes, no or found> "
	case turn != engine.Anyone && s.Opponent == nil:
		prompt = text.Clip(s.Match.Players()[turn], 16) + "> "
	}
	return s.Out.ReadLine(prompt, s.complete)
}

// handle does what one typed line asks.
func (s *Session) handle(line string) error {
	if len(line) > notation.MaxLine {
		return notation.ErrLongLine
	}
	line = text.Clean(text.DecodeLine(line))
	if line == "" {
		return nil
	}
	if command, rest, ok := s.command(line); ok {
		return command.run(s, rest)
	}
	statements, err := s.parse(line)
	for i, statement := range statements {
		if err := s.perform(statement, i == len(statements)-1); err != nil {
			return skipped(err, len(statements)-1-i)
		}
	}
	return err
}

// parse reads a line in the light of any question that the session has put.
func (s *Session) parse(line string) ([]notation.Statement, error) {
	if s.question != nil || s.counting != nil {
		if strings.EqualFold(line, "undo") {
			s.question, s.counting = nil, nil
			s.say("Taken back. Nothing else has changed.")
			return nil, nil
		}
	}
	statements, err := s.Match.Parser().Parse(line)
	if s.guiding() {
		return s.scoringAnswer(line, statements, err)
	}
	if _, misplaced := errors.AsType[*notation.CardError](err); misplaced && s.Match.Game().Status() == engine.Scoring {
		return nil, errors.New("a card or a pile needs its owner's name. " + s.Choices())
	}
	if unknown, ok := errors.AsType[*notation.UnknownError](err); ok {
		if statements, understood := s.fragment(line); understood {
			return statements, nil
		}
		unknown.Verbs = append(unknown.Verbs, s.commandNames()...)
	}
	return statements, err
}
