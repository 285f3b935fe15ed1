// Package match is one game's history: its moves, and the undoing and
// correcting of them. Every line of a record and of the prompt goes through it.
package match

import (
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Match is a game, its players and everything entered so far.
type Match struct {
	Header notation.Header
	Rules  Rules
	// versions has an entry for each thing that can be undone. They share their
	// moves, so undo and redo only move the index at.
	versions []version
	at       int
	game     engine.Game
	spent    spent
	format   int
	refusals []Refusal
	// marking is the question that was last being marked, until anything else is entered.
	marking engine.Move
}

type version struct {
	last  *Step
	names *[]string
	// other is the correction or rename that made this version, or nil for a move.
	other notation.Statement
}

// Source tells where a statement comes from.
type Source struct {
	Line int
	// Saved means that it was judged when it was first entered, so the wording
	// of a question is not read again.
	Saved bool
	// ToSave means that it is about to be saved, so its line is wanted, and must fit.
	ToSave bool
}

// Change is what an accepted statement did.
type Change struct {
	// Statement is what was entered, with shorthand and wording resolved.
	Statement notation.Statement
	// Line is the statement as it is saved. It is set only for a source that is ToSave.
	Line string
	// Step and Events belong to a move.
	Step   *Step
	Events []engine.Event
	// Reassigned lists the moves that a correction gave to another player.
	Reassigned []int
}

// HistoryError is an undo, redo or correction of moves that are not there. No rule
// of the game is broken, though check reports it as phase.
type HistoryError string

func (e HistoryError) Error() string { return string(e) }

// New starts a match, or says why the header can't be played.
func New(h notation.Header) (*Match, error) {
	game, err := h.NewGame()
	if err != nil {
		return nil, err
	}
	start := &Step{checkpoint: game.Clone()}
	versions := []version{{last: start, names: &h.Players}}
	return &Match{Header: h, Rules: h.Game.(Rules), versions: versions, game: game, format: h.Format()}, nil
}

// Game is the present state. It changes with the match; Clone it to keep it.
func (m *Match) Game() engine.Game { return m.game }

// Players is the present names by seat, with those of any who have left; see Seated.
func (m *Match) Players() []string { return *m.versions[m.at].names }

// Last is the latest move. Its N is zero before the first.
func (m *Match) Last() *Step { return m.versions[m.at].last }

// Format is the lowest format that holds all that was entered. An undo does not lower
// it, since the line stays in the record.
func (m *Match) Format() int { return m.format }

// JustMoved reports whether an undo would take back a move, not a correction or a rename.
func (m *Match) JustMoved() bool { return m.at > 0 && m.versions[m.at].other == nil }

// CanRedo reports whether anything has been undone that can be made again.
func (m *Match) CanRedo() bool { return m.at < len(m.versions)-1 }

// Unfinished is the question whose squares were being marked when the record ends, or nil.
func (m *Match) Unfinished() engine.Move { return m.marking }

// Parser reads lines for this match as it now stands.
func (m *Match) Parser() notation.Parser {
	return notation.Parser{Header: &m.Header, Players: m.Players(), Seated: m.Seated}
}

// Enter applies a statement. A refusal changes nothing.
func (m *Match) Enter(statement notation.Statement, src Source) (Change, error) {
	if src.ToSave {
		src.Line = m.spent.lines + 1
	}
	switch s := statement.(type) {
	case notation.Draft:
		return m.move(s, src)
	case notation.Undo:
		return m.travel(s, "undo", -s.N, m.at, src)
	case notation.Redo:
		return m.travel(s, "redo", s.N, len(m.versions)-1-m.at, src)
	case notation.Rename:
		change, err := m.describe(s, 1, src)
		if err != nil {
			return change, err
		}
		names := slices.Clone(m.Players())
		names[s.Seat] = s.Name
		m.push(version{m.Last(), &names, s})
		return change, nil
	case notation.Correction:
		return m.correct(s, src)
	case notation.Refused:
		return m.refused(s, src)
	case notation.Marking:
		m.marking = s.Draft.Move
		return m.describe(s, 1, src)
	}
	return Change{}, fmt.Errorf("can't enter %T", statement)
}

// EnterLine applies a line's statements in order, up to the first refusal.
func (m *Match) EnterLine(line string, src Source) ([]Change, error) {
	var changes []Change
	statements, err := m.Parser().Parse(line)
	if len(statements) > 0 && !src.ToSave {
		m.spent.moves += len(line) / bytesPerMove
	}
	for ; len(statements) > 0; statements = statements[1:] {
		statements = notation.Unfold(statements, m.game)
		change, err := m.Enter(statements[0], src)
		if err != nil {
			return changes, err
		}
		changes = append(changes, change)
	}
	return changes, err
}

func (m *Match) push(v version) {
	m.marking = nil
	m.at++
	m.versions = append(m.versions[:m.at], v)
}

// describe charges a statement as so many moves, and writes its line if it is kept.
func (m *Match) describe(statement notation.Statement, moves int, src Source) (Change, error) {
	change := Change{Statement: statement}
	if src.ToSave {
		change.Line = m.Parser().Line(statement)
	}
	return change, m.charge(moves, change.Line)
}

func (m *Match) move(draft notation.Draft, src Source) (Change, error) {
	game := m.game.Clone() // a limit may yet refuse the move
	step, events, err := m.play(game, m.Last(), draft, src)
	if err != nil {
		return Change{}, err
	}
	change, names := Change{Statement: step.Draft(), Step: step, Events: events}, m.namesWith(draft)
	if src.ToSave {
		change.Line = savedLine(notation.Parser{Header: &m.Header, Players: *names}, step)
	}
	err = m.charge(1, change.Line)
	if err != nil {
		return Change{}, err
	}
	m.game, m.format = game, max(m.format, step.format)
	m.push(version{last: step, names: names})
	m.withdraw(step)
	return change, nil
}

// savedLine puts the name of a move typed without one in a comment, so that it
// follows the turn when an earlier move is inserted or dropped, after resuming too.
func savedLine(p notation.Parser, step *Step) string {
	line := p.Line(step.Draft())
	if step.Action.By != step.Seat {
		signed := fmt.Sprintf("%-23s # %s", line, notation.Signature(p.Players[step.Seat]))
		if len(signed) <= notation.MaxLine {
			return signed
		}
	}
	return line
}

func (m *Match) travel(statement notation.Statement, verb string, by, most int, src Source) (Change, error) {
	switch {
	case most == 0:
		return Change{}, HistoryError("There is nothing to " + verb + ".")
	case max(by, -by) > most:
		return Change{}, HistoryError(fmt.Sprintf("You can %s at most %s.", verb, text.Count(most, "move")))
	}
	change, err := m.describe(statement, m.versions[m.at+by].last.effort(m.Rules), src)
	if err == nil {
		m.marking = nil
		m.at += by
		m.game = m.Last().State()
	}
	return change, err
}

// Entry is something that undo or redo passed over.
type Entry struct {
	// Step is nil for a correction or a rename.
	Step *Step
	// Line says what it was, with the names as they were before it.
	Line string
	// Players is those names.
	Players []string
}

// Travelled lists what an undo or redo that was just entered passed over, in
// the order that it did.
func (m *Match) Travelled(statement notation.Statement, hints bool) []Entry {
	var entries []Entry
	add := func(i int) {
		v, then := m.versions[i], notation.Parser{Header: &m.Header, Players: *m.versions[i].names}
		if _, renamed := v.other.(notation.Rename); renamed {
			then.Players = *m.versions[i-1].names
		}
		if v.other != nil {
			entries = append(entries, Entry{Line: then.Line(v.other), Players: then.Players})
		} else {
			entries = append(entries, Entry{Step: v.last, Line: m.publicText(then, v.last, hints), Players: then.Players})
		}
	}
	switch s := statement.(type) {
	case notation.Undo:
		for i := m.at + s.N; i > m.at; i-- {
			add(i)
		}
	case notation.Redo:
		for i := m.at - s.N + 1; i <= m.at; i++ {
			add(i)
		}
	}
	return entries
}

// Turns converts an undo or redo that counts only the moves that pass a test,
// such as one player's, into one that counts every move. Corrections and renames
// always count. It reports false if there are not that many.
func (m *Match) Turns(statement notation.Statement, counts func(*Step) bool) (notation.Statement, bool) {
	counted := func(i int) bool { return m.versions[i].other != nil || counts(m.versions[i].last) }
	switch s := statement.(type) {
	case notation.Undo:
		for i := m.at; i > 0; i-- {
			if counted(i) {
				s.N--
				if s.N == 0 {
					return notation.Undo{N: m.at - i + 1}, true
				}
			}
		}
	case notation.Redo:
		for i := m.at + 1; i < len(m.versions); i++ {
			if counted(i) {
				s.N--
			}
			if s.N == 0 && (i+1 == len(m.versions) || counted(i+1)) {
				return notation.Redo{N: i - m.at}, true
			}
		}
	}
	return statement, false
}
