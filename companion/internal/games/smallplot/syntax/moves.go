package syntax

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

const example = `Type a cell such as c3, or a move such as "card c3 hint hearts" or "end"`

// untracked opens a game that was only scored. What sets it apart from the override is
// in a comment, so that it needs no newer format.
const untracked = "score # not tracked"

// ParseMove implements notation.Syntax.
func (Syntax) ParseMove(p notation.Parser, w *notation.Words, by engine.Seat, first bool) (notation.Draft, error) {
	verb := w.Word(0)
	switch {
	case w.Take("card", "token"):
		return parsePiece(p, w, engine.Verb(verb))
	case w.Take("end"), takeLetter(w, "e"):
		return notation.Draft{Move: smallplot.End{}}, nil
	case w.Take("pass"), takeLetter(w, "p"):
		return notation.Draft{Move: smallplot.Pass{}}, nil
	case w.Take("stop"):
		return notation.Draft{Move: smallplot.Stop{}}, nil
	case w.Take("score"):
		move := smallplot.ScoreNow{Untracked: text.Fold(w.WholeLine()) == untracked}
		return notation.Draft{Move: move}, w.Finished("score")
	case verb == "ace" && (w.Word(1) == string(smallplot.AceHigh) || w.Word(1) == string(smallplot.AceLow)):
		move := smallplot.RankAce{Ace: smallplot.Ace(w.Word(1))}
		w.Skip(2)
		return notation.Draft{Move: move}, nil
	case w.Take("flip"):
		part := p.CutMove(w)
		suits, err := parseSuits(part)
		return notation.Draft{Move: smallplot.Flip{Suits: suits}}, err
	case w.Take("track"):
		return parseTrack(w)
	case w.Take("took"):
		took, err := ParseTook(p.CutMove(w), p.Players)
		return notation.Draft{Move: took}, err
	case w.Take("lost"):
		return notation.Draft{Move: smallplot.Lost{}}, w.Finished("lost")
	case w.Take("secret", "pile", "reveal"):
		if by == engine.Anyone {
			return notation.Draft{}, fmt.Errorf(`%s needs its owner's name first, as in "%s: %s ..."`,
				verb, notation.Name(p.Players[0]), verb)
		}
		return parseReport(p, p.CutMove(w), engine.Verb(verb))
	case w.Take("table"):
		return parseTable(p.CutMove(w), p.Players), nil
	}
	if (!first || strings.ContainsAny(w.Raw(), "0123456789")) && takeLetter(w, "s") {
		return notation.Draft{Move: smallplot.Stop{}}, nil
	}
	if first && !strings.ContainsAny(w.Raw(), "0123456789") {
		suits, err := parseSuits(*w)
		if err == nil {
			return bareSuits(w.Cut(w.Len()), suits), nil
		}
	}
	return parsePiece(p, w, "")
}

// takeLetter takes a one-letter move, unless it starts a cell typed as "e 3".
func takeLetter(w *notation.Words, letter string) bool {
	_, size := w.JoinCell()
	return size == 1 && w.Take(letter)
}

// bareSuits is a flip typed as suits alone. While tokens are placed, "s" is stop.
func bareSuits(w notation.Words, suits []cards.Suit) notation.Draft {
	return notation.Draft{Later: func(g engine.Game) (engine.Move, error) {
		phase := g.(*smallplot.Game).Phase()
		switch {
		case phase == smallplot.FlipPhase:
			return smallplot.Flip{Suits: suits}, nil
		case w.Len() == 1 && w.Word(0) == "s":
			return smallplot.Stop{}, nil
		}
		return nil, fmt.Errorf("%s is not a move now. %s", w.Shown(), example)
	}}
}

// parseSuits reads "h d s", "hds", "2 hearts, 1 spade" or whole cards.
func parseSuits(w notation.Words) ([]cards.Suit, error) {
	var suits []cards.Suit
	if !w.More() {
		return nil, errors.New(`flip needs one suit for each token, such as "flip h d s"`)
	}
	for w.More() {
		more, ok := takeSuits(&w)
		if !ok {
			_, meant := stray(w)
			return nil, errors.New(`flip takes suits only: c, d, h or s, one for each token.` + meant)
		}
		suits = append(suits, more...)
	}
	return suits, nil
}

// takeSuits reads one item of a flip. The words "and" and "none" are items with no suit.
func takeSuits(w *notation.Words) ([]cards.Suit, bool) {
	letters := takeSuitLetters(w)
	if letters != nil {
		return letters, true
	}
	count, isCount := takeCount(w)
	if isCount {
		if count.Suit == 0 || count.N > cards.DeckSize {
			return nil, false
		}
		return slices.Repeat([]cards.Suit{count.Suit}, count.N), true
	}
	card, isCard := takeCard(w)
	if isCard {
		return []cards.Suit{card.Suit}, true
	}
	return nil, w.Take("and", "none")
}

func parseReport(p notation.Parser, w notation.Words, verb engine.Verb) (notation.Draft, error) {
	if verb == (smallplot.Pile{}).Verb() {
		pile, err := parsePile(w)
		return notation.Draft{Move: pile}, err
	}
	if verb == (smallplot.Pile{InOrder: true}).Verb() {
		pile, err := ParseReveal(w)
		return notation.Draft{Move: pile}, err
	}
	card, err := parseSecret(w, SecretsAs(OptionsOf(*p.Header).Options))
	return notation.Draft{Move: smallplot.Secret{Card: card}}, err
}

// Owners is the two players' tokens by their colours, which a rename does not change.
var Owners = [2]string{"red", "blue"}

// TakeOwner reads whose token is meant, by its colour or by a name. It is Anyone if
// neither comes next.
func TakeOwner(w *notation.Words, players []string) engine.Seat {
	seat := slices.Index(Owners[:], w.Word(0))
	if seat >= 0 {
		w.Skip(1)
		return engine.Seat(seat)
	}
	for seat, name := range players {
		rest, spelled := *w, notation.Lex(notation.Name(name))
		typed := rest.Cut(min(spelled.Len(), w.Len()))
		_, isCell := grid.ParseCell(w.Word(0))
		if !isCell && text.Same(typed.Text(), name) {
			*w = rest
			return engine.Seat(seat)
		}
	}
	return engine.Anyone
}

// parseTable reads the cards, and then any tokens: "a1 b1 c1 red a1 blue c1".
func parseTable(w notation.Words, players []string) notation.Draft {
	return notation.Draft{Later: func(g engine.Game) (engine.Move, error) {
		var table smallplot.Table
		side, rest, list := g.(*smallplot.Game).Options().Board, w, &table.Cells
		for {
			size, seat, next := 0, engine.Anyone, rest
			for ; size < rest.Len(); size++ {
				next = rest.After(size)
				if !slices.Contains([]string{"row", "rows", "col", "to", "and", "none"}, next.Word(0)) {
					seat = TakeOwner(&next, players)
					if seat != engine.Anyone {
						break
					}
				}
			}
			cells, err := notation.Layout{Side: side, Present: grid.Full(side)}.Cells(rest.Cut(size))
			*list = append(*list, cells...)
			if err != nil || seat == engine.Anyone {
				return table, err
			}
			table.Tokens = cmp.Or(table.Tokens, new([2][]grid.Cell))
			if next.At(0).Kind == notation.Colon {
				next.Skip(1)
			}
			rest, list = next, &table.Tokens[seat]
		}
	}}
}

// parsePiece reads a cell and what goes with it. With no verb, the phase or the
// extras decide between a card and a token.
func parsePiece(p notation.Parser, w *notation.Words, verb engine.Verb) (notation.Draft, error) {
	var card smallplot.Card
	dealt := OptionsOf(*p.Header).Deck != nil
	if dealt {
		card.Face, _ = takeCard(w)
	}
	w.Take("on", "at")
	if card.Face.Suit != 0 && w.Done() {
		return notation.Draft{}, fmt.Errorf("say where too, as in: %v c3", card.Face)
	}
	if !takeHintedCell(w, &card) {
		return notation.Draft{}, notACell(p, w, verb)
	}
	if dealt && card.Face.Suit == 0 {
		w.Take("with")
		card.Face, _ = takeCard(w)
	}
	mayBeToken := verb != card.Verb() && card == smallplot.Card{Cell: card.Cell}
	if mayBeToken && w.At(1).Kind != notation.Colon {
		tookS := takeLetter(w, "s")
		if tookS {
			return spadesOrStop(card.Cell, verb), nil
		}
	}
	err := takeHint(w, &card.Hint)
	if err != nil {
		return notation.Draft{}, err
	}
	token := smallplot.Token{Cell: card.Cell}
	if w.Take("ask") {
		w.Take("to")
		token.Request = smallplot.Request(w.Word(0))
		if !w.Take(string(smallplot.AskStop), string(smallplot.AskContinue)) {
			return notation.Draft{}, fmt.Errorf("ask takes stop or continue, not %s", w.Shown())
		}
	}
	isCard := verb == card.Verb() || card != smallplot.Card{Cell: card.Cell}
	isToken := verb == token.Verb() || token.Request != ""
	switch {
	case isCard && isToken:
		return notation.Draft{}, errors.New(`a hint goes with a card and a request with a token: "card c3 hint hearts", "token c3 ask stop"`)
	case isCard:
		return notation.Draft{Move: card}, nil
	case isToken:
		return notation.Draft{Move: token}, nil
	}
	cell := card.Cell
	needed := func(g engine.Game) (engine.Move, error) { return g.(*smallplot.Game).Piece(cell), nil }
	return notation.Draft{Later: needed}, nil
}

// spadesOrStop is "c3 s": a card with a hint of spades, or a token and then a stop.
func spadesOrStop(cell grid.Cell, verb engine.Verb) notation.Draft {
	isToken := func(g engine.Game) bool { return verb != "" || g.(*smallplot.Game).Phase() == smallplot.TokenPhase }
	return notation.Draft{
		Later: func(g engine.Game) (engine.Move, error) {
			if isToken(g) {
				return smallplot.Token{Cell: cell}, nil
			}
			return smallplot.Card{Cell: cell, Hint: smallplot.Hint{Suit: cards.Spades}}, nil
		},
		Then: func(g engine.Game) (engine.Move, bool) { return smallplot.Stop{}, isToken(g) },
	}
}

var hintWords = []string{"clubs", "diamonds", "hearts", "spades", "red", "black"}

// HintWords lists the hints that need no quotes.
func HintWords() []string { return hintWords }

func hintOf(s string) (smallplot.Hint, bool) {
	hint := smallplot.Hint{Suit: suitOf(s), Color: colorOf(s)}
	return hint, hint != smallplot.Hint{}
}

// takeHintedCell reads "c3", "c 3" or "c3h".
func takeHintedCell(w *notation.Words, card *smallplot.Card) bool {
	name, size := w.JoinCell()
	end := strings.LastIndexAny(name, "0123456789") + 1
	cell, ok := grid.ParseCell(name[:end])
	hint, hinted := hintOf(name[end:])
	if !ok || !hinted && end < len(name) {
		return false
	}
	card.Cell, card.Hint = cell, hint
	w.Skip(size)
	return true
}

// takeHint reads a hint if one comes next. The word "hint" is optional.
func takeHint(w *notation.Words, hint *smallplot.Hint) error {
	if w.At(0).Kind == notation.Comma && w.Word(1) == "hint" {
		w.Skip(1)
	}
	announced := w.Take("hint")
	if announced && w.At(0).Kind == notation.Colon {
		w.Skip(1)
	}
	_, cellSize := w.JoinCell()
	said, ok := hintOf(w.Word(0))
	if ok && cellSize == 1 && w.At(1).Kind != notation.Colon {
		*hint = said
	} else if w.At(0).Kind == notation.Quoted && w.At(1).Kind != notation.Colon {
		*hint = smallplot.Hint{Text: text.Squeeze(w.At(0).Text)}
	} else if announced {
		return fmt.Errorf(`a hint is a suit, a colour or "any text" between two quotes, not %s.%s`, w.Shown(),
			text.DidYouMean(w.Word(0), hintWords))
	} else {
		return nil
	}
	w.Skip(1)
	return nil
}

// CardError is a playing card typed where a cell belongs.
type CardError struct{ typed string }

func (e *CardError) Error() string {
	return e.typed + " looks like a playing card. The companion wants the place, not the card: a cell, letter first, such as c3"
}

func notACell(p notation.Parser, w *notation.Words, verb engine.Verb) error {
	ahead := *w
	if ahead.Word(0) != "" {
		_, isCard := takeCard(&ahead)
		if isCard {
			return &CardError{w.Shown()}
		}
	}
	if verb != "" {
		return fmt.Errorf("%s needs a cell, letter first, such as c3, and found %s", verb, w.Shown())
	}
	return p.Unknown(w, example, hintWords...)
}
