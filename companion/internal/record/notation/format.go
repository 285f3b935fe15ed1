package notation

import (
	"strconv"
	"strings"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// Action writes a move with its "allow" and its player's name, if it has them.
func Action(a engine.Action, players []string) string {
	line := Move(a.Move)
	if a.By != engine.Anyone {
		line = Name(players[a.By]) + ": " + line
	}
	if a.Allowed {
		line = "allow " + line
	}
	return line
}

// Move writes a move in full.
func Move(move engine.Move) string {
	parts := []string{string(move.Verb())}
	add := func(when bool, more ...string) {
		if when {
			parts = append(parts, more...)
		}
	}
	switch m := move.(type) {
	case smallplot.Card:
		add(true, m.Cell.String())
		add(m.Face.Suit != 0, "with", m.Face.String())
		add(m.Hint != smallplot.Hint{}, "hint", Hint(m.Hint))
	case smallplot.Token:
		add(true, m.Cell.String())
		add(m.Request != "", "ask", string(m.Request))
	case smallplot.Flip:
		add(len(m.Suits) == 0, "none")
		for _, suit := range m.Suits {
			add(true, cards.Card{Suit: suit}.String())
		}
	case smallplot.Secret:
		add(true, m.Card.String())
	case smallplot.Pile:
		add(true, formatPile(m))
	case smallplot.Table:
		add(true, formatCells(m.Cells))
	case secretsquare.Squares:
		add(true, Names(m.Names))
	case secretsquare.Hide:
		add(true, m.Cell.String())
	case secretsquare.Rehide:
		add(m.Told, m.Cell.String())
	case secretsquare.Ask:
		if m.Text == "" {
			parts = nil
		}
		add(m.Text != "", Quote(m.Text))
		add(true, yesNo(m.Yes))
		add(m.List.Mode != "", string(m.List.Mode), formatCells(m.List.Cells))
	case secretsquare.Guess:
		add(true, m.Cell.String(), yesNo(m.Yes))
	case secretsquare.ScoreNow:
		for _, chips := range m.Chips {
			add(true, strconv.Itoa(chips))
		}
	}
	return strings.Join(parts, " ")
}

// Hint writes a hint: a suit, a colour or a quoted text.
func Hint(h smallplot.Hint) string {
	if h.Text != "" {
		return Quote(h.Text)
	}
	return h.String()
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// Line writes a statement. Any draft in it must come from DraftOf.
func Line(statement Statement, players []string) string {
	times := func(verb string, n int) string {
		if n == 1 {
			return verb
		}
		return verb + " " + strconv.Itoa(n)
	}
	switch s := statement.(type) {
	case Draft:
		line, move := Action(engine.Action{By: s.By, Move: s.Move, Allowed: s.Allowed}, players), Move(s.Move)
		if rest, isQuestion := strings.CutPrefix(move, "ask "); isQuestion && s.Judged {
			line = strings.TrimSuffix(line, move) + Asked + " " + rest
		}
		return line
	case Undo:
		return times("undo", s.N)
	case Redo:
		return times("redo", s.N)
	case Rename:
		return "rename " + Names([]string{players[s.Seat], s.Name})
	case Correction:
		edits := make([]string, len(s))
		for i, edit := range s {
			if edits[i] = string(edit.Op) + " " + strconv.Itoa(edit.N); edit.Op != Drop {
				edits[i] += " " + Line(edit.Draft, players)
			}
		}
		return strings.Join(edits, "; ")
	}
	return ""
}
