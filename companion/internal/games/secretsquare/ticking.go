package secretsquare

import (
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

// fewestPictures is as few as a round can be played with.
const fewestPictures = 2

// choose has a round's pictures ticked from the set. It starts from those in play, unless that is all of them.
func (h *host) choose(string) error {
	if !h.View.IsPerson {
		return h.Errorf("choose asks for the pictures one by one. From a script, name them: squares owl, cake, bus")
	}
	if h.practice() {
		return h.Errorf("in a practice game the pictures lie as I dealt them")
	}
	err := h.Match.Try(laying(h.Match, []string{"one", "two"}))
	if err != nil {
		return err
	}
	g := h.game()
	set := setOf(h.Match)
	inPlay := slices.DeleteFunc(pictureNames(g, g.Squares()), func(name string) bool { return name == "" })
	h.ticking = newChecklist(h.words(), pictures.Names(set.All()), inPlay)
	if len(inPlay) == len(h.ticking.offered) {
		h.ticking.ticked = nil
	}
	if set != nil && set != pictures.Catalogue() {
		h.Restate(scene.Message{Text: h.T("The set has: %s.", h.words().names(h.ticking.offered))})
	}
	return nil
}

func (h *host) offerChecklist(s *scene.Scene) {
	s.Notes = nil
	s.Recent = nil
	s.Hiding = "" // the grid is a list, where nothing can hide
	done := scene.Onward("done", h.layTicked)
	done.Illegal = len(h.ticking.ticked) < fewestPictures || len(h.ticking.ticked) > room(h.Match)
	h.ticking.offer(s, done, func() { h.SameStep = true })
}

func (h *host) layTicked() error {
	if len(h.ticking.ticked) < fewestPictures {
		return h.Errorf("a round needs at least two pictures: tick some more, or undo to give up")
	}
	return h.Enter(laying(h.Match, h.words().alphabetical(h.ticking.ticked)))
}

// tick takes a line while pictures are being chosen. An empty one lays them out.
func (h *host) tick(line string, command *session.Command) (taken bool, err error) {
	if line == "" {
		return true, h.layTicked()
	}
	_, err = h.ticking.read(line)
	if err != nil && command != nil && command.ShowsOnly {
		return false, nil
	}
	return true, err
}
