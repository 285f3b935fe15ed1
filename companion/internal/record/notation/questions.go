package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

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
