package notation

import (
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Op is a way to correct an earlier move.
type Op string

// The three corrections.
const (
	Fix    Op = "fix"
	Insert Op = "insert"
	Drop   Op = "drop"
)

// Edit is one correction. N is the move's number before the line is applied.
type Edit struct {
	Op    Op
	N     int
	Draft Draft // not for Drop
	typed words // the move as typed, which a fix may read in the light of the old one
}

// Correction is the edits of one line, which are judged together.
type Correction []Edit

// ErrOneMove refuses a correction with more than its one move.
var ErrOneMove = errors.New(`each correction takes one move: put ";" between them, as in "insert 4 c3; insert 4 d3"`)

func isEdit(word string) bool { return Op(word) == Fix || Op(word) == Insert || Op(word) == Drop }

// parseCorrection reads a line that is not a move. It returns nil for one that is.
func (p Parser) parseCorrection(w *words) (Statement, error) {
	switch {
	case w.take("undo"):
		n, err := parseTimes(w, "undo")
		return Undo{n}, err
	case w.take("redo"):
		n, err := parseTimes(w, "redo")
		return Redo{n}, err
	case w.take("rename"):
		return p.parseRename(w)
	case isEdit(w.word(0)):
		return p.parseEdits(w)
	}
	return nil, nil
}

func parseTimes(w *words, verb string) (int, error) {
	if !w.more() {
		return 1, nil
	}
	n, ok := number(w.word(0))
	if w.skip(1); !ok || n < 1 || w.more() {
		return 0, fmt.Errorf(`%s stands alone or takes a number of moves, such as "%s 3"`, verb, verb)
	}
	return n, nil
}

// parseRename reads "Ana, Anna", "Ana to Anna" or "Ana Anna".
func (p Parser) parseRename(w *words) (Statement, error) {
	for size := min(len(w.tokens)-1, MaxName); size > 0; size-- {
		rest := *w
		old := rest.cut(size)
		seat := seatOf(old.text(), p.Players)
		if seat == engine.Anyone {
			continue
		}
		if rest.at(0).kind == word && len(rest.tokens) > 1 {
			rest.take("to")
		}
		names := splitNames(rest)
		if len(names) != 1 {
			break
		}
		return Rename{seat, names[0]}, CheckName(names[0], slices.Delete(slices.Clone(p.Players), int(seat), int(seat)+1))
	}
	return nil, fmt.Errorf(`rename needs a player (%s), a comma and the new name`, text.Or(p.Players))
}

func (p Parser) parseEdits(w *words) (Statement, error) {
	var edits Correction
	for w.more() {
		size := 1
		for size < len(w.tokens) && (w.at(size).kind != semicolon || !isEdit(w.word(size+1))) {
			size++
		}
		part := w.cut(size)
		edit, err := p.parseEdit(&part)
		if err != nil {
			return nil, err
		}
		edits = append(edits, edit)
	}
	return edits, nil
}

func (p Parser) parseEdit(w *words) (edit Edit, err error) {
	edit.Op = Op(w.word(0))
	n, ok := number(w.word(1))
	if !ok {
		return edit, fmt.Errorf("%s needs the number of a move, as log shows it", edit.Op)
	}
	edit.N = n
	if w.skip(2); w.at(0).kind == colon {
		w.skip(1)
	}
	if edit.typed = *w; edit.Op != Drop {
		edit.Draft, err = p.parseMove(w, true)
	}
	if err == nil && w.more() {
		err = ErrOneMove
	}
	if unread := err; unread != nil && edit.Op == Fix {
		edit.Draft, err = Draft{later: func(engine.Game) (engine.Move, error) { return nil, unread }}, nil
	}
	return edit, err
}
