package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// parseQuestion splits a question, quoted or as spoken, from what follows it.
func parseQuestion(p notation.Parser, w notation.Words) (notation.Draft, error) {
	asked := w.Cut(questionSize(w))
	wording := strings.TrimRight(asked.Text(), ",;: ")
	if asked.At(0).Kind == notation.Quoted {
		wording = asked.Text()
	}
	if strings.HasPrefix(asked.Word(0), `"`) {
		return notation.Draft{}, fmt.Errorf("the quote at %s is never closed", asked.Shown())
	}
	w.More()
	w.Take("-", "–")
	reply, given := answerOf(w.Word(0))
	switch {
	case given:
		w.Skip(1)
		return answered(p, wording, reply, w)
	case wording == "":
		return notation.Draft{}, errors.New(`ask needs a question and its answer: ask "Can it fly?" yes`)
	case !w.Done():
		return notation.Draft{}, fmt.Errorf("the answer must be yes, no or found, not %s", w.Shown())
	}
	return notation.Draft{Move: secretsquare.Ask{Text: wording}, Unanswered: true}, nil
}

// questionSize is how many tokens belong to the question.
func questionSize(w notation.Words) int {
	_, answerNext := answerOf(w.Word(1))
	endsThere := answerNext || strings.HasSuffix(w.At(0).Text, "?") || w.At(1).Kind != notation.Word
	if w.At(0).Kind == notation.Quoted && endsThere {
		return 1
	}
	for i := w.Len() - 1; i >= 0; i-- {
		if strings.HasSuffix(strings.TrimRight(w.At(i).Text, `"”'’`), "?") {
			return i + 1
		}
	}
	for i := range w.Len() {
		rest := w.After(i + 1)
		_, isAnswer := answerOf(w.Word(i))
		if isAnswer && (i > 0 || !isForeign(w.Word(i))) &&
			(!moreThanEcho(&rest) || ListModeOf(rest.Word(0)) != "") && !endsQuestion(w.Word(i-1), w.Word(i)) {
			return i
		}
	}
	return w.Len()
}

// moreThanEcho is Words.More, after passing over the "it does" of "yes, it does".
func moreThanEcho(w *notation.Words) bool {
	ahead := *w
	ahead.More()
	if ahead.Take("it", "you", "they", "there") {
		for _, verb := range strings.Fields("is are was do does can could has have will would") {
			rest, ok := strings.CutPrefix(text.Fold(ahead.Word(0)), verb)
			if ok && slices.Contains([]string{"", "n't", "'t", "nt", "t", "not"}, rest) {
				ahead.Skip(1)
				ahead.Take("not")
				*w = ahead
				break
			}
		}
	}
	return w.More()
}

// endsQuestion tells "does it start with n" and "is it in column f" from a
// question with its answer after it.
func endsQuestion(before, word string) bool {
	leadsToLetter := []string{
		"with", "a", "an", "the", "letter", "in", "or", "and", "have", "has", "contain", "column", "col", "to", "of",
	}
	return (len(word) == 1 || isForeign(word)) && slices.Contains(leadsToLetter, before)
}

// answered reads what may follow an answer: a list, or the square that was found.
func answered(p notation.Parser, wording string, reply answer, w notation.Words) (notation.Draft, error) {
	ask := secretsquare.Ask{Text: wording, Yes: reply == answerYes}
	ahead := w
	switch {
	case reply == answerFound && (!w.More() || ahead.Take("it") && !ahead.More()):
		return found(OptionsOf(*p.Header), wording), nil
	case reply == answerFound:
		draft := onSquare(w, func(c grid.Cell) engine.Move { return secretsquare.Guess{Cell: c, Yes: true} })
		draft.Words = wording
		return draft, nil
	case moreThanEcho(&w):
	default:
		return notation.Draft{Move: ask}, nil
	}
	mode := ListModeOf(w.Word(0))
	if mode == "" {
		return notation.Draft{}, fmt.Errorf(`say whether the squares stay or go: put keep or remove before %s.%s`, w.Shown(),
			text.DidYouMean(w.Word(0), []string{"keep", "remove"}))
	}
	w.Skip(1)
	return notation.Draft{Later: func(g engine.Game) (engine.Move, error) {
		listed := ask
		cells, err := LayoutOf(g.(*secretsquare.Game)).Cells(w)
		listed.List = secretsquare.List{Mode: mode, Cells: cells}
		return listed, err
	}}, nil
}

// found is a question answered with "found". It is the guess of the square that it
// names, if that can be the one: the Hider's word that it was found always stands.
func found(o *Options, wording string) notation.Draft {
	if wording == "" {
		return notation.Draft{Move: secretsquare.Found{}}
	}
	return notation.Draft{Note: notation.Note{Words: wording}, Later: func(state engine.Game) (engine.Move, error) {
		return Finding(o, state.(*secretsquare.Game), wording), nil
	}}
}

// Finding is the move of a question that has found the chip.
func Finding(o *Options, g *secretsquare.Game, wording string) engine.Move {
	r := o.ReaderFor(g).Read(wording, g)
	if r.Kind == secretsquare.Naming {
		guess := secretsquare.Guess{Cell: r.Cell, Yes: true}
		_, err := g.Clone().Apply(engine.Action{By: engine.Anyone, Move: guess})
		if err == nil {
			return guess
		}
	}
	return secretsquare.Found{}
}
