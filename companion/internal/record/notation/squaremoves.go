package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// gap stands for a cell with no square in a list of pictures.
const gap = "-"

// Asked stands for "ask" in an export, where the wording must not be judged again.
const Asked = "asked"

const squareExample = `Type y, n or f (found), or the question and its answer: can it fly? y`

type answer uint8

const (
	answerNo answer = iota
	answerYes
	answerFound
)

// bareAnswers are shared by every plain yes and no, to keep a long game small.
var bareAnswers = [...]engine.Move{answerNo: secretsquare.Ask{}, answerYes: secretsquare.Ask{Yes: true}}

func answerOf(word string) (answer, bool) {
	switch word {
	case "n", "no", "nope":
		return answerNo, true
	case "y", "yes", "yeah", "yep":
		return answerYes, true
	case "f", "found":
		return answerFound, true
	}
	return 0, false
}

// ListModeOf reads "keep" or "remove".
func ListModeOf(word string) secretsquare.ListMode {
	switch word {
	case "keep", "k":
		return secretsquare.Keep
	case "remove", "r":
		return secretsquare.Remove
	}
	return ""
}

func isVerb(game GameName, word string) bool { return slices.Contains(Verbs(game), word) }

// LayoutOf is a game's grid, for reading a list of its squares.
func LayoutOf(g *secretsquare.Game) Layout {
	return Layout{Side: g.Options().Board, Names: g.Pictures(), Present: g.Squares()}
}

// onSquare is a move whose square may be given by its picture.
func onSquare(w words, move func(grid.Cell) engine.Move) Draft {
	return Draft{later: func(g engine.Game) (engine.Move, error) {
		rest := w
		cell, err := LayoutOf(g.(*secretsquare.Game)).takeSquare(&rest)
		if err != nil {
			return nil, err
		}
		return move(cell), rest.finished("the square")
	}}
}

func (p Parser) parseSquareMove(line *words) (Draft, error) {
	if line.take("squares", "pictures") {
		names, err := parsePictures(line.cut(len(line.tokens)))
		return Draft{Move: secretsquare.Squares{Names: names}}, err
	}
	if reply, ok := answerOf(line.word(0)); ok {
		// Answers alone may follow one another: "y n n f".
		if _, again := answerOf(line.word(1)); again || line.at(1).kind == comma && p.startsMove(line.word(2)) {
			line.skip(1)
			return answered("", reply, words{})
		}
	}
	w := p.cutMove(line)
	reply, isAnswer := answerOf(w.word(0))
	switch {
	case isAnswer:
		w.skip(1)
		return answered("", reply, w)
	case w.take("restart"):
		return Draft{Move: secretsquare.Restart{}}, w.finished("restart")
	case w.take("hide"):
		return onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Hide{Cell: c} }), nil
	case w.take("rehide"):
		if !w.more() {
			return Draft{Move: secretsquare.Rehide{}}, nil
		}
		return onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Rehide{Cell: c, Told: true} }), nil
	case w.take("score"):
		chips, ok := numbers(&w)
		if !ok {
			return Draft{}, errors.New(`score stands alone, or takes each player's chips in seating order: "score 4, 6"`)
		}
		return Draft{Move: secretsquare.ScoreNow{Chips: chips}}, nil
	case w.take("guess"):
		return parseGuess(w), nil
	case w.word(0) == Asked && w.at(1).kind == quoted:
		w.skip(1)
		draft, err := parseQuestion(w)
		draft.Judged = true
		return draft, err
	case w.take("ask"), w.at(0).kind == quoted && w.at(1).kind != colon, w.at(1).kind != colon && w.at(2).kind != colon && question.Spoken(w.raw()):
		return parseQuestion(w)
	}
	if ahead := w; len(w.tokens) > 0 {
		if _, isCell := ahead.takeCell(); isCell {
			return parseGuess(w), nil
		}
	}
	return Draft{}, p.unknown(&w, squareExample)
}

func parsePictures(w words) ([]string, error) {
	if w.at(0).kind == colon {
		w.skip(1)
	}
	var names []string
	for _, part := range w.split() {
		name := part.text()
		switch {
		case name == "":
			continue
		case part.at(0).kind == word && (name == gap || name == "–" || name == "—"):
			name = ""
		case part.at(0).kind == word && w.done():
			name = strings.TrimSuffix(name, ".")
		}
		if utf8.RuneCountInString(name) > MaxName {
			return nil, fmt.Errorf("the name %q is longer than the limit of %d characters: put commas between the pictures", text.Clip(name, 20), MaxName)
		}
		names = append(names, name)
	}
	if names == nil {
		return nil, errors.New(`squares needs the pictures in reading order, with commas between: "squares owl, fire engine, cake"`)
	}
	return names, nil
}

// parseGuess reads a square and then its answer.
func parseGuess(w words) Draft {
	last := len(w.tokens) - 1
	for last > 0 && w.at(last).kind != word {
		last--
	}
	reply, given := answerOf(w.word(last))
	if given = given && last > 0; given {
		w.tokens = w.tokens[:last]
	}
	draft := onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Guess{Cell: c, Yes: reply != answerNo} })
	draft.Unanswered = !given
	return draft
}
