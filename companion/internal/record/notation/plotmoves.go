package notation

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

const plotExample = `Type a cell such as c3, or a move such as "card c3 hint hearts" or "end"`

func (p Parser) parsePlotMove(w *words, by engine.Seat, first bool) (Draft, error) {
	switch verb := w.word(0); {
	case w.take("card", "token"):
		return p.parsePiece(w, engine.Verb(verb))
	case w.take("end"), w.takeLetter("e"):
		return Draft{Move: smallplot.End{}}, nil
	case w.take("pass"), w.takeLetter("p"):
		return Draft{Move: smallplot.Pass{}}, nil
	case w.take("stop"):
		return Draft{Move: smallplot.Stop{}}, nil
	case w.take("score"):
		return Draft{Move: smallplot.ScoreNow{}}, w.finished("score")
	case w.take("flip"):
		part := p.cutMove(w)
		suits, err := parseSuits(part)
		return Draft{Move: smallplot.Flip{Suits: suits}}, err
	case w.take("secret", "pile"):
		if by == engine.Anyone {
			return Draft{}, fmt.Errorf(`%s needs its owner's name first, as in "%s: %s ..."`, verb, Name(p.Players[0]), verb)
		}
		return p.parseReport(p.cutMove(w), engine.Verb(verb))
	case w.take("table"):
		return parseTable(p.cutMove(w)), nil
	}
	if (!first || strings.ContainsAny(w.raw(), "0123456789")) && w.takeLetter("s") {
		return Draft{Move: smallplot.Stop{}}, nil
	}
	if first && !strings.ContainsAny(w.raw(), "0123456789") {
		if suits, err := parseSuits(*w); err == nil {
			return bareSuits(w.cut(len(w.tokens)), suits), nil
		}
	}
	return p.parsePiece(w, "")
}

// takeLetter takes a one-letter move, unless it starts a cell typed as "e 3".
func (w *words) takeLetter(letter string) bool {
	_, size := w.joinCell()
	return size == 1 && w.take(letter)
}

// cutMove takes off a move that runs to the end of the line, or to a semicolon
// with a named move after it.
func (p Parser) cutMove(w *words) words {
	for i := range w.tokens {
		rest := words{w.line, w.tokens[i+1:]}
		if w.at(i).kind == semicolon {
			if _, size := p.nameAhead(&rest); size > 0 || p.startsMove(rest.word(0)) {
				return w.cut(i)
			}
		}
	}
	return w.cut(len(w.tokens))
}

func (p Parser) startsMove(word string) bool {
	_, answer := answerOf(word)
	return answer && p.Header.Game == SecretSquare || isVerb(p.Header.Game, word)
}

// bareSuits is a flip typed as suits alone. While tokens are placed, "s" is stop.
func bareSuits(w words, suits []cards.Suit) Draft {
	return Draft{later: func(g engine.Game) (engine.Move, error) {
		switch phase := g.(*smallplot.Game).Phase(); {
		case phase == smallplot.FlipPhase:
			return smallplot.Flip{Suits: suits}, nil
		case len(w.tokens) == 1 && w.word(0) == "s":
			return smallplot.Stop{}, nil
		}
		return nil, fmt.Errorf("%s is not a move now. %s", w.shown(), plotExample)
	}}
}

// parseSuits reads "h d s", "hds", "2 hearts, 1 spade" or whole cards.
func parseSuits(w words) ([]cards.Suit, error) {
	var suits []cards.Suit
	if !w.more() {
		return nil, errors.New(`flip needs one suit for each token, such as "flip h d s"`)
	}
	for w.more() {
		if letters := w.word(0); letters != "" && strings.Trim(letters, "cdhs♣♦♥♠") == "" {
			for _, letter := range letters {
				suits = append(suits, suitOf(string(letter)))
			}
			w.skip(1)
		} else if count, ok := w.takeCount(); ok && count.Suit != 0 && count.N <= cards.DeckSize {
			for range count.N {
				suits = append(suits, count.Suit)
			}
		} else if card, isCard := w.takeCard(); isCard && !ok {
			suits = append(suits, card.Suit)
		} else if ok || !w.take("and", "none") {
			_, meant := w.stray()
			return nil, errors.New(`flip takes suits only: c, d, h or s, one for each token.` + meant)
		}
	}
	return suits, nil
}

func (p Parser) parseReport(w words, verb engine.Verb) (Draft, error) {
	if verb == (smallplot.Pile{}).Verb() {
		pile, err := parsePile(w)
		return Draft{Move: pile}, err
	}
	card, err := parseSecret(w, p.Header.Plot.Rules)
	return Draft{Move: smallplot.Secret{Card: card}}, err
}

func parseTable(w words) Draft {
	return Draft{later: func(g engine.Game) (engine.Move, error) {
		side, list := g.(*smallplot.Game).Options().Board, w
		cells, err := Layout{Side: side, Present: grid.Full(side)}.parse(&list)
		return smallplot.Table{Cells: cells}, err
	}}
}

// parsePiece reads a cell and what goes with it. With no verb, the phase or the
// extras decide between a card and a token.
func (p Parser) parsePiece(w *words, verb engine.Verb) (Draft, error) {
	var card smallplot.Card
	dealt := p.Header.Plot.Deck != nil
	if dealt {
		card.Face, _ = w.takeCard()
	}
	w.take("on", "at")
	if !w.takeHintedCell(&card) {
		return Draft{}, p.notACell(w, verb)
	}
	if dealt && card.Face.Suit == 0 {
		w.take("with")
		card.Face, _ = w.takeCard()
	}
	if cell := card.Cell; verb != card.Verb() && card == (smallplot.Card{Cell: cell}) && w.at(1).kind != colon && w.takeLetter("s") {
		return spadesOrStop(cell, verb), nil
	}
	if err := w.takeHint(&card.Hint); err != nil {
		return Draft{}, err
	}
	token := smallplot.Token{Cell: card.Cell}
	if w.take("ask") {
		w.take("to")
		if token.Request = smallplot.Request(w.word(0)); !w.take(string(smallplot.AskStop), string(smallplot.AskContinue)) {
			return Draft{}, fmt.Errorf("ask takes stop or continue, not %s", w.shown())
		}
	}
	isCard := verb == card.Verb() || card != smallplot.Card{Cell: card.Cell}
	isToken := verb == token.Verb() || token.Request != ""
	switch {
	case isCard && isToken:
		return Draft{}, errors.New(`a hint goes with a card and a request with a token: "card c3 hint hearts", "token c3 ask stop"`)
	case isCard:
		return Draft{Move: card}, nil
	case isToken:
		return Draft{Move: token}, nil
	}
	cell := card.Cell
	return Draft{later: func(g engine.Game) (engine.Move, error) { return g.(*smallplot.Game).Piece(cell), nil }}, nil
}

// spadesOrStop is "c3 s": a card with a hint of spades, or a token and then a stop.
func spadesOrStop(cell grid.Cell, verb engine.Verb) Draft {
	isToken := func(g engine.Game) bool { return verb != "" || g.(*smallplot.Game).Phase() == smallplot.TokenPhase }
	return Draft{
		later: func(g engine.Game) (engine.Move, error) {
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
func (w *words) takeHintedCell(card *smallplot.Card) bool {
	name, size := w.joinCell()
	end := len(name)
	for end > 0 && !isDigit(name[end-1]) {
		end--
	}
	cell, ok := grid.ParseCell(name[:end])
	hint, hinted := hintOf(name[end:])
	if !ok || !hinted && end < len(name) {
		return false
	}
	card.Cell, card.Hint = cell, hint
	w.skip(size)
	return true
}

// takeHint reads a hint if one comes next. The word "hint" is optional.
func (w *words) takeHint(hint *smallplot.Hint) error {
	if w.at(0).kind == comma && w.word(1) == "hint" {
		w.skip(1)
	}
	announced := w.take("hint")
	if announced && w.at(0).kind == colon {
		w.skip(1)
	}
	_, cellSize := w.joinCell()
	if said, ok := hintOf(w.word(0)); ok && cellSize == 1 && w.at(1).kind != colon {
		*hint = said
	} else if w.at(0).kind == quoted && w.at(1).kind != colon {
		*hint = smallplot.Hint{Text: text.Squeeze(w.at(0).text)}
	} else if announced {
		return fmt.Errorf(`a hint is a suit, a colour or "any text" between two quotes, not %s.%s`, w.shown(),
			text.DidYouMean(w.word(0), hintWords))
	} else {
		return nil
	}
	w.skip(1)
	return nil
}

// CardError is a playing card typed where a cell belongs.
type CardError struct{ typed string }

func (e *CardError) Error() string {
	return e.typed + " looks like a playing card. The companion wants the place, not the card: a cell, letter first, such as c3"
}

func (p Parser) notACell(w *words, verb engine.Verb) error {
	if ahead := *w; ahead.word(0) != "" {
		if _, isCard := ahead.takeCard(); isCard {
			return &CardError{w.shown()}
		}
	}
	if verb != "" {
		return fmt.Errorf("%s needs a cell, letter first, such as c3, and found %s", verb, w.shown())
	}
	return p.unknown(w, plotExample)
}
