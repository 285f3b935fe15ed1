package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/question"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// gap stands for a cell with no square in a list of pictures.
const gap = "-"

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

// parseQuestion splits a question, quoted or as spoken, from what follows it.
func parseQuestion(w words) (Draft, error) {
	asked := w.cut(questionSize(w))
	wording := strings.TrimRight(asked.text(), ",;: ")
	if asked.at(0).kind == quoted {
		wording = asked.text()
	}
	if strings.HasPrefix(asked.word(0), `"`) {
		return Draft{}, fmt.Errorf("the quote at %s is never closed", asked.shown())
	}
	w.more()
	w.take("-", "–")
	reply, given := answerOf(w.word(0))
	switch {
	case given:
		w.skip(1)
		return answered(wording, reply, w)
	case wording == "":
		return Draft{}, errors.New(`ask needs a question and its answer: ask "Can it fly?" yes`)
	case !w.done():
		return Draft{}, fmt.Errorf("the answer must be yes, no or found, not %s", w.shown())
	}
	return Draft{Move: secretsquare.Ask{Text: wording}, Unanswered: true}, nil
}

// questionSize is how many tokens belong to the question.
func questionSize(w words) int {
	_, answerNext := answerOf(w.word(1))
	if w.at(0).kind == quoted && (answerNext || strings.HasSuffix(w.at(0).text, "?") || w.at(1).kind != word) {
		return 1
	}
	for i := len(w.tokens) - 1; i >= 0; i-- {
		if strings.HasSuffix(strings.TrimRight(w.at(i).text, `"”'’`), "?") {
			return i + 1
		}
	}
	for i := range w.tokens {
		rest := words{w.line, w.tokens[i+1:]}
		if _, isAnswer := answerOf(w.word(i)); isAnswer && (!rest.moreThanEcho() || ListModeOf(rest.word(0)) != "") && !endsQuestion(w.word(i-1), w.word(i)) {
			return i
		}
	}
	return len(w.tokens)
}

// moreThanEcho is more, after passing over the "it does" of "yes, it does".
func (w *words) moreThanEcho() bool {
	ahead := *w
	if ahead.more(); ahead.take("it", "you", "they", "there") {
		for _, verb := range strings.Fields("is are was do does can could has have will would") {
			if rest, ok := strings.CutPrefix(text.Fold(ahead.word(0)), verb); ok && slices.Contains([]string{"", "n't", "'t", "nt", "t", "not"}, rest) {
				ahead.skip(1)
				ahead.take("not")
				*w = ahead
				break
			}
		}
	}
	return w.more()
}

// endsQuestion tells "does it start with n" and "is it in column f" from a
// question with its answer after it.
func endsQuestion(before, word string) bool {
	return len(word) == 1 && slices.Contains([]string{"with", "a", "an", "the", "letter", "in", "or", "and",
		"have", "has", "contain", "column", "col", "to", "of"}, before)
}

// answered reads what may follow an answer: a list, or the square that was found.
func answered(wording string, reply answer, w words) (Draft, error) {
	ask := secretsquare.Ask{Text: wording, Yes: reply == answerYes}
	switch ahead := w; {
	case reply == answerFound && (!w.more() || ahead.take("it") && !ahead.more()):
		return Draft{Move: secretsquare.Found{}}, nil
	case reply == answerFound:
		return onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Guess{Cell: c, Yes: true} }), nil
	case w.moreThanEcho():
	case wording == "":
		return Draft{Move: bareAnswers[reply]}, nil
	default:
		return Draft{Move: ask}, nil
	}
	mode := ListModeOf(w.word(0))
	if mode == "" {
		return Draft{}, fmt.Errorf(`say whether the squares stay or go: put keep or remove before %s.%s`, w.shown(),
			text.DidYouMean(w.word(0), []string{"keep", "remove"}))
	}
	w.skip(1)
	return Draft{later: func(g engine.Game) (engine.Move, error) {
		list, listed := w, ask
		cells, err := LayoutOf(g.(*secretsquare.Game)).parse(&list)
		listed.List = secretsquare.List{Mode: mode, Cells: cells}
		return listed, err
	}}, nil
}
