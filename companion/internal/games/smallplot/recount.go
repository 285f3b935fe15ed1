package smallplot

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/review"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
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

func (h *host) beginRecount(string) error {
	h.recounting = &recounting{gap: h.switchGap()}
	return nil
}

func (h *host) pendingRecount() scene.Pending {
	r := h.recounting
	pending := h.askCount(r.gap.Seat, r.gap.Suits[len(r.counts)])
	pending.Begun = fmt.Sprint(r.counts)
	return pending
}

// recount takes a line while the missing counts are asked for.
func (h *host) recount(line string, command *session.Command) (taken bool, err error) {
	if command != nil {
		if !command.ShowsOnly {
			h.recounting = nil
		}
		return false, nil
	}
	words := notation.Lex(line)
	counts, allNumbers := words.Numbers()
	lacking := len(h.recounting.gap.Suits) - len(h.recounting.counts)
	if !allNumbers || len(counts) == 0 || len(counts) > lacking {
		return true, errors.New("the answer is one number")
	}
	return true, h.takeRecounted(counts...)
}

func (h *host) takeRecounted(counts ...int) error {
	r := h.recounting
	r.counts = append(r.counts, counts...)
	if len(r.counts) < len(r.gap.Suits) {
		return nil
	}
	err := h.EnterUntold(r.gap.Filled(r.counts))
	if err != nil {
		r.counts = nil
		return err
	}
	h.Say("The review can now tell what the switch gave or cost.")
	return nil
}

func (h *host) offerRecount(s *scene.Scene) {
	s.Moment = nil
	for n := range cards.SuitSize + 1 {
		s.Offer(scene.NumberChoice(n, func() error { return h.takeRecounted(n) }))
	}
}
