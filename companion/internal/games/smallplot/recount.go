package smallplot

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/review"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// recounting is the table giving, after the result, the counts that the review lacks.
type recounting struct {
	gap    *review.Gap
	counts []int
}

// switchGap is nil unless the game is over and the review lacks some counts.
func (h *host) switchGap() *review.Gap {
	if h.game().Status() != engine.Finished {
		return nil
	}
	return review.SwitchGap(h.Match)
}

func (h *host) recountQuestion() string {
	r := h.recounting
	return fmt.Sprintf("How many %v in %s's pile?", r.gap.Suits[len(r.counts)], h.Name(r.gap.Seat))
}

// recount takes a line while the missing counts are asked for.
func (h *host) recount(line string, command *game.Command) (taken bool, err error) {
	r, words := h.recounting, notation.Lex(line)
	counts, allNumbers := words.Numbers()
	switch {
	case command != nil:
		if !command.Looks {
			h.recounting = nil
		}
		return false, nil
	case strings.EqualFold(line, "undo"):
		h.recounting = nil
		h.Say("Nothing has changed.")
		return true, nil
	case !allNumbers || len(counts) == 0 || len(r.counts)+len(counts) > len(r.gap.Suits):
		return true, errors.New("the answer is one number")
	}
	r.counts = append(r.counts, counts...)
	if len(r.counts) < len(r.gap.Suits) {
		return true, nil
	}
	err = h.quietly(r.gap.Filled(r.counts))
	if err != nil {
		r.counts = nil
		return true, err
	}
	h.Say("The review can now tell what the switch gave or cost.")
	return true, nil
}

func (h *host) offerRecount(s *scene.Scene) {
	switch {
	case h.recounting != nil:
		s.Choices = scene.Numbers(0, inASuit)
	case h.switchGap() != nil:
		s.Choices = append(s.Choices, scene.Choice{Kind: scene.Tool, Label: "count the other suits", Line: "count", Key: "c"})
	}
}
