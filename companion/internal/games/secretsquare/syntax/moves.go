package syntax

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

const squareExample = `Type y, n or f (found), or the question and its answer: can it fly? y`

type answer uint8

const (
	answerNo answer = iota
	answerYes
	answerFound
)

var answerWords = map[string]answer{"n": answerNo, "no": answerNo, "nope": answerNo, "y": answerYes, "yes": answerYes,
	"yeah": answerYes, "yep": answerYes, "f": answerFound, "found": answerFound}

// starts is the words besides the verbs that start a move.
var starts = slices.Collect(maps.Keys(answerWords))

func answerOf(word string) (answer, bool) {
	reply, ok := answerWords[word]
	return reply, ok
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

// LayoutOf is a game's grid, for reading a list of its squares.
func LayoutOf(g *secretsquare.Game) notation.Layout {
	return notation.Layout{Side: g.Options().Board, Names: g.Pictures(), Present: g.Squares()}
}

// onSquare is a move whose square may be given by its picture.
func onSquare(w notation.Words, move func(grid.Cell) engine.Move) notation.Draft {
	return notation.Draft{Later: func(g engine.Game) (engine.Move, error) {
		rest := w
		cell, err := LayoutOf(g.(*secretsquare.Game)).TakeSquare(&rest)
		if err != nil {
			return nil, err
		}
		return move(cell), rest.Finished("the square")
	}}
}

// ParseMove implements notation.Syntax.
func (Syntax) ParseMove(p notation.Parser, line *notation.Words, by engine.Seat, first bool) (notation.Draft, error) {
	if line.Take("squares", "pictures") {
		names, err := parsePictures(line.Cut(line.Len()))
		return notation.Draft{Move: secretsquare.Squares{Names: names}}, err
	}
	if reply, ok := answerOf(line.Word(0)); ok {
		// Answers alone may follow one another: "y n n f".
		if _, again := answerOf(line.Word(1)); again || line.At(1).Kind == notation.Comma && slices.Contains(append(p.Verbs(), starts...), line.Word(2)) {
			line.Skip(1)
			return answered("", reply, notation.Words{})
		}
	}
	w := p.CutMove(line, starts...)
	reply, isAnswer := answerOf(w.Word(0))
	switch {
	case isAnswer:
		w.Skip(1)
		return answered("", reply, w)
	case w.Take("restart"):
		return notation.Draft{Move: secretsquare.Restart{}}, w.Finished("restart")
	case w.Take("hide"):
		return onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Hide{Cell: c} }), nil
	case w.Take("rehide"):
		if !w.More() {
			return notation.Draft{Move: secretsquare.Rehide{}}, nil
		}
		return onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Rehide{Cell: c, Told: true} }), nil
	case w.Take("score"):
		chips, ok := w.Numbers()
		if !ok {
			return notation.Draft{}, errors.New(`score stands alone, or takes each player's chips in seating order: "score 4, 6"`)
		}
		return notation.Draft{Move: secretsquare.ScoreNow{Chips: chips}}, nil
	case w.Take("guess"):
		return parseGuess(w), nil
	case w.Word(0) == notation.Asked && w.At(1).Kind == notation.Quoted:
		w.Skip(1)
		draft, err := parseQuestion(w)
		draft.Judged = true
		return draft, err
	case w.Take("ask"), w.At(0).Kind == notation.Quoted && w.At(1).Kind != notation.Colon, w.At(1).Kind != notation.Colon && w.At(2).Kind != notation.Colon && question.Spoken(w.Raw()):
		return parseQuestion(w)
	}
	if ahead := w; w.Len() > 0 {
		if _, isCell := ahead.TakeCell(); isCell {
			return parseGuess(w), nil
		}
	}
	err := p.Unknown(&w, squareExample)
	if unknown, ok := errors.AsType[*notation.UnknownError](err); ok && first && line.Done() {
		// A picture's name, or a scrap such as "top row y", may be a question.
		if draft, unread := parseQuestion(w); unread == nil {
			draft.By, unknown.Maybe = by, &draft
		}
	}
	return notation.Draft{}, err
}

func parsePictures(w notation.Words) ([]string, error) {
	if w.At(0).Kind == notation.Colon {
		w.Skip(1)
	}
	var names []string
	for _, part := range w.Split() {
		name := part.Text()
		switch {
		case name == "":
			continue
		case part.At(0).Kind == notation.Word && (name == notation.Gap || name == "–" || name == "—"):
			name = ""
		case part.At(0).Kind == notation.Word && w.Done():
			name = strings.TrimSuffix(name, ".")
		}
		if utf8.RuneCountInString(name) > notation.MaxName {
			return nil, fmt.Errorf("the name %q is longer than the limit of %d characters: put commas between the pictures", text.Clip(name, 20), notation.MaxName)
		}
		names = append(names, name)
	}
	if names == nil {
		return nil, errors.New(`squares needs the pictures in reading order, with commas between: "squares owl, fire engine, cake"`)
	}
	return names, nil
}

// parseGuess reads a square and then its answer.
func parseGuess(w notation.Words) notation.Draft {
	last := w.Len() - 1
	for last > 0 && w.At(last).Kind != notation.Word {
		last--
	}
	reply, given := answerOf(w.Word(last))
	if given = given && last > 0; given {
		w = w.Cut(last)
	}
	draft := onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Guess{Cell: c, Yes: reply != answerNo} })
	draft.Unanswered = !given
	return draft
}
