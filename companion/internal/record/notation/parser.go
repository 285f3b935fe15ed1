// Package notation reads and writes the one notation that is typed at the
// prompt, saved in a record and read by check.
package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Parser reads and writes the lines of one game.
type Parser struct {
	Header *Header
	// Players is the names by seat, as they are now, with those of any who have left.
	Players []string
	// Seated names those at the table. It is nil where nobody can have left.
	Seated func() []string
}

// NotPlaying refuses a name that is no player's.
func (p Parser) NotPlaying(name string) error {
	present := p.Players
	if p.Seated != nil {
		present = p.Seated()
	}
	meant := text.DidYouMean(name, present)
	return fmt.Errorf("%q is not playing.%s The players are %s", text.Clip(name, MaxName), meant, text.And(present))
}

// UnknownError is a line that starts with no word of the notation.
type UnknownError struct {
	Word  string
	Verbs []string // what could have been meant
	Hint  string   // an example of what would work
	// Maybe, if not nil, is a move that the line is if the table can make sense of it.
	Maybe *Draft
}

func (e *UnknownError) Error() string {
	meant := text.DidYouMean(e.Word, e.Verbs)
	if meant != "" {
		return fmt.Sprintf("%q is not a move.%s", text.Clip(e.Word, 30), meant)
	}
	return fmt.Sprintf("%q is not a move. %s", text.Clip(e.Word, 30), e.Hint)
}

// Verbs lists the words that can start a line.
func (p Parser) Verbs() []string {
	return append([]string{"undo", "redo", "fix", "insert", "drop", "allow", "rename"}, p.Header.Game.Verbs()...)
}

// Parse reads one line. A blank line or a comment has no statements.
func (p Parser) Parse(line string) ([]Statement, error) {
	if len(line) > MaxLine {
		return nil, ErrLongLine
	}
	line = text.Clean(line)
	if IsRefused(line) {
		return p.parseRefused(line), nil
	}
	if strings.HasPrefix(line, markingMark) {
		return p.parseMarking(line), nil
	}
	w := lex(line, true)
	comment := w.comment()
	_, named := p.nameAhead(&w)
	all := len(w.tokens)
	if named == 0 {
		w.skipNumbering()
		if !w.More() {
			return nil, nil
		}
		if len(w.tokens) < all {
			_, named = p.nameAhead(&w)
		}
	}
	if named == 0 {
		statement, err := p.parseCorrection(&w)
		switch {
		case err != nil:
			return nil, err
		case statement != nil:
			return []Statement{readNotes(comment, statement)}, nil
		}
	}
	var statements []Statement
	for alone := true; w.More(); alone = false {
		draft, err := p.parseMove(&w, alone)
		if err != nil {
			return nil, err
		}
		statements, p = append(statements, draft), p.with(draft)
	}
	if statements != nil {
		statements[0] = readNotes(comment, statements[0])
	}
	return statements, nil
}

// with is the parser for the rest of a line, which may speak of a move's newcomer.
func (p Parser) with(draft Draft) Parser {
	if draft.Newcomer != "" {
		p.Players = append(slices.Clip(p.Players), draft.Newcomer)
	}
	return p
}

// Seat finds a player by name, or is Anyone.
func (p Parser) Seat(name string) engine.Seat { return seatOf(name, p.Players) }

// nameAhead finds a player's name and its colon at the front, and how many
// tokens they take.
func (p Parser) nameAhead(w *Words) (engine.Seat, int) {
	// A name that starts like "allow Ana" or "fix 3" has to be in quotes.
	_, numbered := Number(w.Word(1))
	if w.Word(0) == "allow" && w.At(1).Kind != Colon || isEdit(w.Word(0)) && numbered {
		return engine.Anyone, 0
	}
	for i := 1; i <= MaxName; i++ {
		switch w.At(i).Kind {
		case Colon:
			name := Words{w.line, w.tokens[:i]}
			seat := seatOf(name.Text(), p.Players)
			if seat != engine.Anyone {
				return seat, i + 1
			}
		case EndOfLine:
			return engine.Anyone, 0
		}
	}
	return engine.Anyone, 0
}

// parseMove reads one move with its name and its "allow", in either order.
// first is true at the start of a line, where one-letter forms are safe.
func (p Parser) parseMove(w *Words, first bool) (Draft, error) {
	by, size := p.nameAhead(w)
	w.Skip(size)
	allowed := w.Take("allow")
	if size == 0 && allowed {
		by, size = p.nameAhead(w)
		w.Skip(size)
	}
	if !w.More() {
		return Draft{}, errors.New("a move must follow, on the same line")
	}
	start := *w
	draft, err := p.Header.Game.ParseMove(p, w, by, first)
	if unknown, ok := errors.AsType[*UnknownError](err); ok && unknown.Maybe != nil {
		unknown.Maybe.Allowed = allowed
	}
	if err != nil && size == 0 && draft.Member == "" {
		stranger := p.stranger(start)
		if stranger != nil {
			return Draft{}, stranger
		}
	}
	draft.By, draft.Allowed = by, allowed
	return draft, err
}

// stranger explains an unreadable line that starts with a word and a colon.
func (p Parser) stranger(w Words) error {
	for i := 1; i <= 3; i++ {
		if w.At(i).Kind != Colon {
			continue
		}
		part := w.Cut(i)
		name := part.Text()
		if Reserved(name) {
			return fmt.Errorf("%s is a header line: it belongs above the first move, once", text.Fold(name))
		}
		return p.NotPlaying(name)
	}
	return nil
}

// CutMove takes off a move that runs to the end of the line, or to a semicolon with
// another move after it: one that starts with a name, a verb or one of the words given.
func (p Parser) CutMove(w *Words, starts ...string) Words {
	for i := range w.tokens {
		rest := w.After(i + 1)
		if w.At(i).Kind == Semicolon {
			_, size := p.nameAhead(&rest)
			if size > 0 || slices.Contains(append(p.Verbs(), starts...), rest.Word(0)) {
				return w.Cut(i)
			}
		}
	}
	return w.Cut(w.Len())
}

// Unknown refuses a line that starts with no word of the notation. near is any words
// besides the verbs that may have been meant.
func (p Parser) Unknown(w *Words, hint string, near ...string) error {
	if strings.ContainsAny(w.Word(0), `"“”`) {
		return fmt.Errorf("the quote at %s is never closed", w.Shown())
	}
	seat := seatOf(w.Word(0), p.Players)
	verb := strings.TrimSuffix(w.Word(1), "s")
	if seat != engine.Anyone && verb == "leave" && slices.Contains(p.Header.Game.Verbs(), verb) {
		return fmt.Errorf("the verb comes first: leave %s", Name(p.Players[seat]))
	}
	if seat != engine.Anyone {
		return fmt.Errorf("a name needs a colon after it: %s: and then the move", Name(p.Players[seat]))
	}
	return &UnknownError{Word: strings.Trim(w.Shown(), `"`), Verbs: append(p.Verbs(), near...), Hint: hint}
}
