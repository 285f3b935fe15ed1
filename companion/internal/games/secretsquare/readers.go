package secretsquare

import (
	"cmp"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/readers"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// asker is the player on turn, or the member of their team who speaks for it.
func (h *host) asker() string { return cmp.Or(h.speaker, h.Name(h.game().Turn())) }

// everyoneReads reports whether each person at the table, in a team or not, is known to read.
func (p inPlay) everyoneReads() bool {
	known := readers.In(p.Home)
	for _, seat := range p.game().Seated() {
		if seat == programSeat(optionsOf(p.Match).Role) || known.Has(p.Name(seat)) {
			continue
		}
		members := p.team(seat)
		if members == nil || slices.ContainsFunc(members, func(name string) bool { return !known.Has(name) }) {
			return false
		}
	}
	return true
}

// readerChoice is switchReader for the one who asks.
func (h *host) readerChoice() scene.Choice {
	name := h.asker()
	label := h.T("%s can read", name)
	if h.readers.Has(name) {
		label = h.T("%s can't read yet", name)
	}
	do := func() error { return h.switchReader(name) }
	return scene.Choice{ID: "reader", Kind: scene.Tool, Label: label, Icon: scene.BookIcon, Rare: true, Do: do}
}

// switchReader notes that someone can read or, if that was noted, that they can't yet.
func (h *host) switchReader(name string) error {
	people := h.Match.Seated()
	for _, seat := range h.game().Seated() {
		people = append(people, h.team(seat)...)
	}
	if !text.Among(people, name) {
		return h.Errorf("reader takes the name of someone at the table: %s", strings.Join(people, ", "))
	}
	reads := !h.readers.Has(name)
	err := h.readers.Set(name, reads)
	switch {
	case err != nil:
		return err
	case reads:
		h.Say(h.T("From now on, %s gets spelling cards and harder pictures too.", name))
	default:
		h.Say(h.T("From now on, %s gets only what needs no reading.", name))
	}
	return nil
}
