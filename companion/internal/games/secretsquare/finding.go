package secretsquare

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// sameFind makes one guess, paid for once, of a Yes to a question that named a thing and
// the "found" after it. It reports whether the draft was such a "found".
func (h *host) sameFind(draft notation.Draft) (bool, error) {
	last := h.Match.Last()
	_, found := draft.Move.(secretsquare.Found)
	guess, _ := draft.Move.(secretsquare.Guess)
	if !found && (!guess.Yes || draft.Unanswered) || draft.Words != "" || !h.Match.JustMoved() || h.practice() ||
		draft.By != engine.Anyone && draft.By != last.Seat {
		return false, nil
	}
	before := last.Before().State().(*secretsquare.Game)
	switch m := last.Action.Move.(type) {
	case secretsquare.Guess:
		if found && m.Yes && last != h.counted && namesInPart(last, before.Picture(m.Cell)) {
			h.counted = last
			h.Say(h.T("That find is counted already: %s was a guess.", h.words().the(before.Picture(m.Cell))))
			return true, nil
		}
	case secretsquare.Ask:
		if !m.Yes || m.Text == "" || !readerFor(h.Match, before).Read(m.Text, before).NamesOne() {
			break
		}
		whole := last.Draft()
		whole.Move, whole.Words = draft.Move, m.Text
		_, err := before.Apply(whole.Action())
		if err != nil {
			break
		}
		err = h.EnterUntold(notation.Undo{N: 1})
		if err != nil {
			return true, err
		}
		h.Say(h.T("That was one guess, so it is paid for once."))
		return true, h.Enter(whole)
	}
	return false, nil
}

// namesInPart reports whether a guess gave a part of a picture's name, as "the bus" for
// the school bus. Whoever types that may not expect it to end the round.
func namesInPart(guess *match.Step, name string) bool {
	words, name := text.Fold(strings.TrimRight(guess.Words, "?!. ")), text.Fold(name)
	return !strings.Contains(words, name) && slices.Contains(strings.Fields(name), words[strings.LastIndexByte(words, ' ')+1:])
}
