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
	Typed Words // the move as typed, which a fix may read in the light of the old one
}

// Correction is the edits of one line, which are judged together.
type Correction []Edit

// ErrOneMove refuses a correction with more than its one move.
var ErrOneMove = errors.New(`each correction takes one move: put ";" between them, as in "insert 4 c3; insert 4 d3"`)

func isEdit(word string) bool { return Op(word) == Fix || Op(word) == Insert || Op(word) == Drop }

// parseCorrection reads a line that is not a move. It returns nil for one that is.
func (p Parser) parseCorrection(w *Words) (Statement, error) {
	switch {
	case w.Take("undo"):
		n, err := parseTimes(w, "undo")
		return Undo{n}, err
	case w.Take("redo"):
		n, err := parseTimes(w, "redo")
		return Redo{n}, err
	case w.Take("rename"):
		return p.parseRename(w)
	case isEdit(w.Word(0)):
		return p.parseEdits(w)
	}
	return nil, nil
}

func parseTimes(w *Words, verb string) (int, error) {
	if !w.More() {
		return 1, nil
	}
	n, ok := Number(w.Word(0))
	w.Skip(1)
	if !ok || n < 1 || w.More() {
		return 0, fmt.Errorf(`%s stands alone or takes a number of moves, such as "%s 3"`, verb, verb)
	}
	return n, nil
}

// parseRename reads "Ana, Anna", "Ana to Anna" or "Ana Anna".
func (p Parser) parseRename(w *Words) (Statement, error) {
	for size := min(len(w.tokens)-1, MaxName); size > 0; size-- {
		rest := *w
		old := rest.Cut(size)
		seat := seatOf(old.Text(), p.Players)
		if seat == engine.Anyone {
			continue
		}
		if rest.At(0).Kind == Word && len(rest.tokens) > 1 {
			rest.Take("to")
		}
		names := rest.Names()
		if len(names) != 1 {
			break
		}
		others := slices.Concat(p.Players[:seat], p.Players[seat+1:])
		return Rename{seat, names[0]}, CheckName(names[0], others)
	}
	return nil, fmt.Errorf(`rename needs a player (%s), a comma and the new name`, text.Or(p.Players))
}

func (p Parser) parseEdits(w *Words) (Statement, error) {
	var edits Correction
	for w.More() {
		size := 1
		for size < len(w.tokens) && (w.At(size).Kind != Semicolon || !isEdit(w.Word(size+1))) {
			size++
		}
		part := w.Cut(size)
		edit, err := p.parseEdit(&part)
		if err != nil {
			return nil, err
		}
		edits, p = append(edits, edit), p.with(edit.Draft)
	}
	return edits, nil
}

func (p Parser) parseEdit(w *Words) (edit Edit, err error) {
	edit.Op = Op(w.Word(0))
	n, ok := Number(w.Word(1))
	if !ok {
		return edit, fmt.Errorf("%s needs the number of a move, as log shows it", edit.Op)
	}
	edit.N = n
	w.Skip(2)
	if w.At(0).Kind == Colon {
		w.Skip(1)
	}
	edit.Typed = *w
	if edit.Op != Drop {
		edit.Draft, err = p.parseMove(w, true)
	}
	if err == nil && w.More() {
		err = ErrOneMove
	}
	if err == nil || edit.Op != Fix {
		return edit, err
	}
	// A fix may give only part of a move, as "fix 5 3 4" does, for the game to read from Typed.
	// So the error is held back until the draft turns out to be needed.
	unread := err
	edit.Draft = Draft{Later: func(engine.Game) (engine.Move, error) { return nil, unread }}
	return edit, nil
}
