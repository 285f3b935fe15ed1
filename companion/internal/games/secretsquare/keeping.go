package secretsquare

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
)

// keep adds the pictures in play to a kept set, so that a box is typed in only once.
func (h *host) keep(rest string) error {
	rest = strings.TrimPrefix(rest+" ", "as ")
	words := notation.Lex(rest)
	name, err := shelf.CheckName(words.Text())
	names := slices.DeleteFunc(h.game().Pictures(), func(name string) bool { return name == "" })
	switch {
	case words.Done():
		return h.Errorf(`keep needs a name for this round's pictures: "keep as farm"`)
	case err != nil:
		return err
	case names == nil:
		return h.Errorf("no pictures are named yet. First: squares owl, cake, bus")
	}
	kept := shelf.In(h.Home)
	from := setOf(h.Match)
	had := 0
	if kept.Has(name) {
		from, err = kept.Kept(name)
		if err != nil {
			return err
		}
		old := pictures.Names(from.All())
		fresh := slices.DeleteFunc(names, func(name string) bool {
			p, _ := from.Find(name)
			return slices.Contains(old, p.Name)
		})
		had = len(old)
		names = append(old, fresh...)
	}
	set, err := from.Only(names)
	if err == nil && len(names) > had {
		_, err = kept.Keep(name, set)
	}
	if err != nil {
		return err
	}
	if had > 0 {
		h.Say(h.T("Added %s to the set %s, which now has %d.", h.Count(len(names)-had, "picture"), name, len(names)))
	} else {
		count := h.Count(len(names), "picture")
		h.Say(h.T("Kept %s as the set %s. Set-up offers it, or use --pictures %s", count, name, store.Quote(name)))
	}
	return nil
}
