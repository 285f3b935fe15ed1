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

// foreignAnswers came after format 1, so each gives way where it could be a picture's name.
var foreignAnswers = map[string]answer{
	"sí": answerYes, "si": answerYes, "oui": answerYes, "ja": answerYes, "non": answerNo, "nein": answerNo,
}

// The words besides the verbs that start a move.
var (
	firstStarts = slices.Collect(maps.Keys(answerWords))
	allStarts   = slices.AppendSeq(slices.Clone(firstStarts), maps.Keys(foreignAnswers))
)

func answerOf(word string) (answer, bool) {
	if reply, ok := answerWords[word]; ok {
		return reply, true
	}
	reply, ok := foreignAnswers[word]
	return reply, ok
}

func isForeign(word string) bool {
	_, ok := foreignAnswers[word]
	return ok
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
func (s Syntax) ParseMove(p notation.Parser, line *notation.Words, by engine.Seat, first bool) (notation.Draft, error) {
	member, err := notation.TakeMember(line)
	if err != nil {
		return notation.Draft{}, err
	}
	draft, err := s.parseMove(p, line, by, first)
	if unknown, ok := errors.AsType[*notation.UnknownError](err); ok && unknown.Maybe != nil {
		unknown.Maybe.Member = member
	}
	draft.Member = member
	return draft, err
}

// cutMove takes one move off a line. In a list of squares, "; skip" is one more picture.
func cutMove(p notation.Parser, line *notation.Words) notation.Words {
	for i := 0; i < line.Len() && line.At(i).Kind != notation.Semicolon; i++ {
		if ListModeOf(line.Word(i)) != "" {
			first := *p.Header
			first.Game, p.Header = Syntax{First: true}, &first
			return p.CutMove(line, firstStarts...)
		}
	}
	return p.CutMove(line, allStarts...)
}

func (s Syntax) parseMove(p notation.Parser, line *notation.Words, by engine.Seat, first bool) (notation.Draft, error) {
	if line.Take("squares", "pictures") {
		names, err := parsePictures(line.Cut(line.Len()))
		return notation.Draft{Move: secretsquare.Squares{Names: names}}, err
	}
	reply, isAnswer := answerOf(line.Word(0))
	isAnswer = isAnswer && (!s.First || !isForeign(line.Word(0)))
	if isAnswer {
		// Answers alone may follow one another: "y n n f". But "found si" names a picture.
		_, again := answerOf(line.Word(1))
		again = again && (reply != answerFound || !isForeign(line.Word(1)))
		commaNext := line.At(1).Kind == notation.Comma
		if again || commaNext && slices.Contains(append(p.Verbs(), allStarts...), line.Word(2)) {
			line.Skip(1)
			return answered(p, "", reply, notation.Words{})
		}
	}
	w := cutMove(p, line)
	switch {
	case isAnswer:
		w.Skip(1)
		return answered(p, "", reply, w)
	case s.First || w.At(1).Kind == notation.Colon || isQuestion(w):
	case w.Take("skip"):
		w.Take("turn")
		return notation.Draft{Move: secretsquare.Skip{}}, w.Finished("skip")
	case w.Take("moved"):
		w.Take("around")
		return notation.Draft{Move: secretsquare.Moved{}}, w.Finished("moved")
	case w.Take("join"):
		return parseJoin(p, w, by)
	case w.Take("leave"):
		return parseLeave(p, w, by)
	}
	switch {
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
		draft, err := parseQuestion(p, w)
		draft.Judged = true
		return draft, err
	case w.Take("ask"), isBareQuestion(w):
		return parseQuestion(p, w)
	}
	ahead := w
	if w.Len() > 0 {
		_, isCell := ahead.TakeCell()
		if isCell {
			return parseGuess(w), nil
		}
	}
	err := p.Unknown(&w, squareExample)
	if unknown, ok := errors.AsType[*notation.UnknownError](err); ok && first && line.Done() {
		// A picture's name, or a scrap such as "top row y", may be a question.
		draft, unread := parseQuestion(p, w)
		if unread == nil {
			draft.By, unknown.Maybe = by, &draft
		}
	}
	return notation.Draft{}, err
}

// isBareQuestion reports whether a move is a question without "ask", in quotes or as spoken.
// Words before a colon are a name, however they read.
func isBareQuestion(w notation.Words) bool {
	switch {
	case w.At(1).Kind == notation.Colon:
		return false
	case w.At(0).Kind == notation.Quoted:
		return true
	}
	return w.At(2).Kind != notation.Colon && question.Spoken(w.Raw())
}

// isQuestion reports whether a question mark stands outside any quotes.
func isQuestion(w notation.Words) bool {
	for i := range w.Len() {
		if strings.Contains(w.Word(i), "?") {
			return true
		}
	}
	return false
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
			return nil, fmt.Errorf("the name %q is longer than the limit of %d characters: put commas between the pictures",
				text.Clip(name, 20), notation.MaxName)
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
	given = given && last > 0
	if given {
		w = w.Cut(last)
	}
	draft := onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Guess{Cell: c, Yes: reply != answerNo} })
	draft.Unanswered = !given
	return draft
}
