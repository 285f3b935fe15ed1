package notation

import (
	"errors"
	"strings"

	"example.com/tableside.git/engine"
)

// Note is what a record keeps about a move besides the move. No rule looks at it.
type Note struct {
	// Member is who spoke for a team: "by Mia:" before the move.
	Member string
	// Words is how a move was put that has no wording of its own, such as a guess.
	// They are written in a comment, which needs no newer format.
	Words string
	// Card marks a question that was picked from those on offer, and so is not in the player's own words.
	Card bool
	// NoneGo marks a question after which the table said that no square goes. One that came
	// with no list is saved with an empty one too.
	NoneGo bool
}

// Credit puts the member, if there is one, before a written move.
func (n Note) Credit(move string) string {
	if n.Member == "" {
		return move
	}
	name := Name(n.Member)
	if strings.Contains(name, " ") {
		name = Quote(n.Member)
	}
	return "by " + name + ": " + move
}

// Wording is the words that are part of a move, such as a question's, if it has any.
func (p Parser) Wording(move engine.Move) string { return p.Header.Game.Wording(move) }

// HasEmptyList reports whether a move is a question in words that takes no square away.
func (p Parser) HasEmptyList(move engine.Move) bool {
	return p.Wording(move) != "" && strings.HasSuffix(p.Header.Game.FormatMove(move), " remove none")
}

// Refused is a question that was turned down and so is no move. Its line is a comment.
type Refused struct{ Draft Draft }

func (Refused) statement() {}

const refusedMark = "# refused: "

// IsRefused reports whether a line has the form that a Refused is written in.
func IsRefused(line string) bool { return strings.HasPrefix(line, refusedMark) }

// IsAside reports whether a line is a comment that the program writes among the moves.
func IsAside(line string) bool { return IsRefused(line) || strings.HasPrefix(line, markingMark) }

// RefusedLine writes the line for a question that was turned down.
func (p Parser) RefusedLine(by engine.Seat, n Note) string {
	return refusedMark + p.Signed(engine.Action{By: by}, n.Credit("ask "+Quote(n.Words)))
}

// parseRefused reads such a line. One that makes no sense is a comment like any other.
func (p Parser) parseRefused(line string) []Statement {
	w := lex(strings.TrimPrefix(line, refusedMark), true)
	draft, err := p.parseMove(&w, false)
	if err == nil && draft.Move != nil && draft.By != engine.Anyone {
		return []Statement{Refused{draft}}
	}
	return nil
}

// Marking is a question that has its answer, while the squares that go are being marked. It
// is no move yet. Its line is a comment, so that after a crash the table can be told of it.
// With no move, it says that the question before was dropped.
type Marking struct{ Draft Draft }

func (Marking) statement() {}

const markingMark = "# marking: "

func (p Parser) markingLine(m Marking) string {
	if m.Draft.Move == nil {
		return markingMark + "dropped"
	}
	return markingMark + p.draft(m.Draft)
}

// parseMarking reads such a line. One that makes no sense counts as a question dropped.
func (p Parser) parseMarking(line string) []Statement {
	w := lex(strings.TrimPrefix(line, markingMark), true)
	draft, err := p.parseMove(&w, false)
	if err != nil {
		return []Statement{Marking{}}
	}
	return []Statement{Marking{draft}}
}

// TakeMember reads "by NAME:" if that comes next.
func TakeMember(w *Words) (string, error) {
	const longestName = 4 // words
	for i := 1; i <= longestName+1 && w.Word(0) == "by"; i++ {
		if w.At(i).Kind == Colon {
			w.Skip(1)
			part := w.Cut(i - 1)
			w.Skip(1)
			if !w.More() {
				return "", errors.New(`a question must follow, on the same line: "by Mia: can it fly? y"`)
			}
			return part.Text(), CheckName(part.Text(), nil)
		}
	}
	return "", nil
}
