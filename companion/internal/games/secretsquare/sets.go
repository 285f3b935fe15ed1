package secretsquare

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/secretsquare"
)

// RememberPictures puts a snapshot of a set on the shelf, and its id in a new game's header.
func RememberPictures(h notation.Header, set *pictures.Set, s shelf.Shelf) error {
	id, err := s.Snapshot(set)
	if id == shelf.Catalogue || err != nil {
		id = ""
	}
	syntax.OptionsOf(h).SetID = id
	return err
}

// UsePictures gives a match the set given or, for nil, the one that it remembers, and
// returns that. Without its set a game goes on with what the catalogue knows. asListed
// lays pictures in full rows.
func UsePictures(m *match.Match, set *pictures.Set, s shelf.Shelf, asListed bool) (_ *pictures.Set, err error) {
	o := optionsOf(m)
	if set == nil && o.SetID != "" {
		set, err = s.Recall(o.SetID)
	}
	o.Reader.Set, o.AsListed = set, asListed && o.Track != secretsquare.TrackNames
	return set, err
}

// keep adds the pictures in play to a kept set, so that a box is typed in only once.
func (h *host) keep(rest string) error {
	rest = strings.TrimPrefix(rest+" ", "as ")
	words := notation.Lex(rest)
	name, err := shelf.CheckName(words.Text())
	names := slices.DeleteFunc(h.game().Pictures(), func(name string) bool { return name == "" })
	switch {
	case words.Done():
		return errors.New(`keep needs a name for this round's pictures: "keep as farm"`)
	case err != nil:
		return err
	case names == nil:
		return errors.New("no pictures are named yet. First: squares owl, cake, bus")
	}
	sets, from, had := shelf.In(h.Home), setOf(h.Match), 0
	if sets.Has(name) {
		if from, err = sets.Kept(name); err != nil {
			return err
		}
		old := pictures.Names(from.All())
		had, names = len(old), append(old, slices.DeleteFunc(names, func(name string) bool {
			p, _ := from.Find(name)
			return slices.Contains(old, p.Name)
		})...)
	}
	set, err := from.Only(names)
	if err == nil && len(names) > had {
		_, err = sets.Keep(name, set)
	}
	if err != nil {
		return err
	}
	if had > 0 {
		h.Say(fmt.Sprintf("Added %s to the set %s, which now has %d.", text.Count(len(names)-had, "picture"), name, len(names)))
	} else {
		h.Say(fmt.Sprintf("Kept %s as the set %s. Set-up offers it, or use --pictures %s", text.Count(len(names), "picture"), name, store.Quote(name)))
	}
	return nil
}
