// Package notation reads and writes the one notation that is typed at the
// prompt, saved in a record and read by check.
package notation

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Parser reads the lines of one game.
type Parser struct {
	Header *Header
	// Players is the names as they are now, which a rename may have changed.
	Players []string
	// Scratch, if not nil, is reused for every line, which makes a long record much
	// quicker to read. A line's drafts then last only until the next is parsed.
	Scratch *Scratch
}

// Scratch is room for the reading of one line.
type Scratch struct {
	tokens     []token
	statements []Statement
}

// UnknownError is a line that starts with no word of the notation.
type UnknownError struct {
	Word  string
	Verbs []string // what could have been meant
	Hint  string   // an example of what would work
}

func (e *UnknownError) Error() string {
	if meant := text.DidYouMean(e.Word, e.Verbs); meant != "" {
		return fmt.Sprintf("%q is not a move.%s", text.Clip(e.Word, 30), meant)
	}
	return fmt.Sprintf("%q is not a move. %s", text.Clip(e.Word, 30), e.Hint)
}

// Verbs lists the words that can start a line of a game.
func Verbs(game GameName) []string {
	shared := []string{"undo", "redo", "fix", "insert", "drop", "allow", "rename", "score"}
	if game == SecretSquare {
		return append(shared, "yes", "no", "found", "guess", "ask", "squares", "hide", "rehide", "restart")
	}
	return append(shared, "card", "token", "end", "pass", "stop", "flip", "secret", "pile", "table")
}

// Parse reads one line. A blank line or a comment has no statements.
func (p Parser) Parse(line string) ([]Statement, error) {
	if len(line) > MaxLine {
		return nil, ErrLongLine
	}
	scratch := p.Scratch
	if scratch == nil {
		scratch = &Scratch{}
	}
	w := lexInto(scratch.tokens[:0], text.Clean(line), true)
	scratch.tokens = w.tokens
	_, named := p.nameAhead(&w)
	if all := len(w.tokens); named == 0 {
		if w.skipNumbering(); !w.more() {
			return nil, nil
		}
		if len(w.tokens) < all {
			_, named = p.nameAhead(&w)
		}
	}
	if named == 0 {
		switch statement, err := p.parseCorrection(&w); {
		case err != nil:
			return nil, err
		case statement != nil:
			return []Statement{statement}, nil
		}
	}
	statements := scratch.statements[:0]
	for alone := true; w.more(); alone = false {
		draft, err := p.parseMove(&w, alone)
		if err != nil {
			return nil, err
		}
		statements = append(statements, draft)
	}
	scratch.statements = statements
	return statements, nil
}

// nameAhead finds a player's name and its colon at the front, and how many
// tokens they take.
func (p Parser) nameAhead(w *words) (engine.Seat, int) {
	// A name that starts like "allow Ana" or "fix 3" has to be in quotes.
	if _, numbered := number(w.word(1)); w.word(0) == "allow" && w.at(1).kind != colon || isEdit(w.word(0)) && numbered {
		return engine.Anyone, 0
	}
	for i := 1; i <= MaxName; i++ {
		switch w.at(i).kind {
		case colon:
			name := words{w.line, w.tokens[:i]}
			if seat := seatOf(name.text(), p.Players); seat != engine.Anyone {
				return seat, i + 1
			}
		case endOfLine:
			return engine.Anyone, 0
		}
	}
	return engine.Anyone, 0
}

// parseMove reads one move with its name and its "allow", in either order.
// first is true at the start of a line, where one-letter forms are safe.
func (p Parser) parseMove(w *words, first bool) (Draft, error) {
	by, size := p.nameAhead(w)
	w.skip(size)
	allowed := w.take("allow")
	if size == 0 && allowed {
		by, size = p.nameAhead(w)
		w.skip(size)
	}
	if !w.more() {
		return Draft{}, errors.New("a move must follow, on the same line")
	}
	start := *w
	var draft Draft
	var err error
	if p.Header.Game == SecretSquare {
		draft, err = p.parseSquareMove(w)
	} else {
		draft, err = p.parsePlotMove(w, by, first)
	}
	if err != nil && size == 0 {
		if stranger := p.stranger(start); stranger != nil {
			return Draft{}, stranger
		}
	}
	draft.By, draft.Allowed = by, allowed
	return draft, err
}

// stranger explains an unreadable line that starts with a word and a colon.
func (p Parser) stranger(w words) error {
	for i := 1; i <= 3; i++ {
		if w.at(i).kind != colon {
			continue
		}
		part := w.cut(i)
		name := part.text()
		if isKey(name) {
			return fmt.Errorf("%s is a header line: it belongs above the first move, once", text.Fold(name))
		}
		return fmt.Errorf("%q is not playing.%s The players are %s", text.Clip(name, MaxName), text.DidYouMean(name, p.Players), text.And(p.Players))
	}
	return nil
}

func (p Parser) unknown(w *words, hint string) error {
	if strings.ContainsAny(w.word(0), `"“”`) {
		return fmt.Errorf("the quote at %s is never closed", w.shown())
	}
	if seat := seatOf(w.word(0), p.Players); seat != engine.Anyone {
		return fmt.Errorf("a name needs a colon after it: %s: and then the move", Name(p.Players[seat]))
	}
	near := Verbs(p.Header.Game)
	if p.Header.Game == SmallPlot {
		near = append(near, hintWords...)
	}
	return &UnknownError{strings.Trim(w.shown(), `"`), near, hint}
}
