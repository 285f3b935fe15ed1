package notation

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/engine"
)

// Statement is one thing that a line does. A line may hold several.
type Statement interface{ statement() }

// Draft is a move as typed. Some, such as a bare cell or a picture's name, have
// a meaning only once the state of the game is known.
type Draft struct {
	By      engine.Seat
	Allowed bool
	// Unanswered marks a question whose answer was not typed.
	Unanswered bool
	// Judged marks a question whose wording is not to be read again.
	Judged bool
	// Unlisted marks a question in an export whose empty list was added by the program,
	// as the table gave none.
	Unlisted bool
	Note
	// Newcomer is the name of a player whom the move is the first to speak of. Their seat
	// comes after all those that the parser knew.
	Newcomer string
	// Move is nil if it takes Later to say what it is.
	Move  engine.Move
	Later func(engine.Game) (engine.Move, error)
	// Then, if not nil, is a second move that the draft's last word is in some states.
	Then func(engine.Game) (engine.Move, bool)
}

// Unfold is a line's statements with the first made two, if it is two in this state.
func Unfold(statements []Statement, g engine.Game) []Statement {
	if draft, ok := statements[0].(Draft); ok && draft.Then != nil {
		move, follows := draft.Then(g)
		if follows {
			return slices.Insert(statements, 1, Statement(Draft{By: engine.Anyone, Move: move}))
		}
	}
	return statements
}

// Resolve settles what the draft stands for in a given state.
func (d Draft) Resolve(g engine.Game) (_ Draft, err error) {
	later := d.Later
	if later != nil {
		d.Later = nil
		d.Move, err = later(g)
	}
	return d, err
}

// Action is a resolved draft as the engine takes it.
func (d Draft) Action() engine.Action {
	return engine.Action{By: d.By, Move: d.Move, Allowed: d.Allowed}
}

// DraftOf is the draft of an action that is already known.
func DraftOf(a engine.Action) Draft { return Draft{By: a.By, Allowed: a.Allowed, Move: a.Move} }

// Undo takes back the last N moves or corrections.
type Undo struct{ N int }

// Redo makes again the last N that were undone.
type Redo struct{ N int }

// Rename gives a player a new name.
type Rename struct {
	Seat engine.Seat
	Name string
}

func (Draft) statement()      {}
func (Undo) statement()       {}
func (Redo) statement()       {}
func (Rename) statement()     {}
func (Correction) statement() {}

// Asked stands for "ask" in an export, where the wording must not be judged again.
const Asked = "asked"

// Line writes a statement. Any draft in it must have been resolved.
func (p Parser) Line(statement Statement) string {
	times := func(verb string, n int) string { return strings.TrimSuffix(verb+" "+strconv.Itoa(n), " 1") }
	switch s := statement.(type) {
	case Draft:
		return p.draft(s) + notesComment(s)
	case Refused:
		return p.RefusedLine(s.Draft.By, Note{Member: s.Draft.Member, Words: p.Wording(s.Draft.Move)})
	case Marking:
		return p.markingLine(s)
	case Undo:
		return times("undo", s.N)
	case Redo:
		return times("redo", s.N)
	case Rename:
		return "rename " + Names([]string{p.Players[s.Seat], s.Name})
	}
	var edits []string
	var drafts []Draft
	for _, edit := range statement.(Correction) {
		written := string(edit.Op) + " " + strconv.Itoa(edit.N)
		if edit.Op != Drop {
			written += " " + p.draft(edit.Draft)
		}
		edits, drafts = append(edits, written), append(drafts, edit.Draft)
	}
	return strings.Join(edits, "; ") + notesComment(drafts...)
}

func (p Parser) draft(d Draft) string {
	move := p.Header.Game.FormatMove(d.Move)
	rest, isQuestion := strings.CutPrefix(move, "ask ")
	if isQuestion && d.Judged {
		move = Asked + " " + rest
	}
	return p.Signed(d.Action(), d.Credit(p.Named(move)))
}

// Named puts names in place of the seats in a written move. Users' own text is in
// quotes if it has a brace, and a move that speaks of seats has none.
func (p Parser) Named(move string) string {
	if !strings.Contains(move, "{") || strings.Contains(move, `"`) {
		return move
	}
	var pairs []string
	for seat, name := range p.Players {
		written := Name(name)
		if strings.Contains(name, " ") { // or a word of it could be taken for one of the move's
			written = Quote(name)
		}
		pairs = append(pairs, engine.Seat(seat).String(), written)
	}
	return strings.NewReplacer(pairs...).Replace(move)
}

// Signed puts an action's "allow" and its player's name, if it has them, before its move.
func (p Parser) Signed(a engine.Action, move string) string {
	if a.By != engine.Anyone {
		move = Name(p.Players[a.By]) + ": " + move
	}
	if a.Allowed {
		move = "allow " + move
	}
	return move
}
