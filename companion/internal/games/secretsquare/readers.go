package secretsquare

import (
	"cmp"

	"example.com/tableside.git/companion/internal/scene"
)

// asker is the player on turn, or the member of their team who speaks for it.
func (h *host) asker() string { return cmp.Or(h.speaker, h.Name(h.game().Turn())) }

// readerChoice gives the spelling cards to the one who asks, or takes them away.
func (h *host) readerChoice() scene.Choice {
	name := h.asker()
	reads := h.readers.Has(name)
	label := h.T("%s can read", name)
	done := h.T("From now on, %s gets spelling cards too.", name)
	if reads {
		label = h.T("%s can't read yet", name)
		done = h.T("From now on, %s gets no spelling cards.", name)
	}
	do := func() error {
		err := h.readers.Set(name, !reads)
		if err != nil {
			return err
		}
		h.Say(done)
		return nil
	}
	return scene.Choice{ID: "reader", Kind: scene.Tool, Label: label, Icon: scene.BookIcon, Rare: true, Do: do}
}
