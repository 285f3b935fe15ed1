package secretsquare

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/grid"
)

// perPage is as many pictures as can be told apart on a phone, or in 80 columns.
const perPage = 36

// ticking is a round's pictures being chosen from the set, a page at a time.
type ticking struct {
	set    *pictures.Set
	names  []string // in alphabetical order
	ticked map[string]bool
	page   int
}

// choose starts from the pictures in play, unless that is all of them.
func (h *host) choose(string) error {
	g, t := h.game(), &ticking{set: setOf(h.Match), ticked: map[string]bool{}}
	if !h.View.Asks {
		return errors.New("choose asks for the pictures one by one. From a script, name them: squares owl, cake, bus")
	}
	t.names = pictures.Names(t.set.All())
	if err := h.Match.Try(laying(h.Match, []string{"one", "two"})); err != nil {
		return err
	}
	for _, name := range pictureNames(g, g.Squares()) {
		if name != "" {
			t.ticked[name] = true
		}
		if name != "" && !slices.Contains(t.names, name) {
			t.names = append(slices.DeleteFunc(t.names, func(other string) bool { return strings.EqualFold(other, name) }), name)
		}
	}
	if len(t.ticked) == len(t.names) {
		clear(t.ticked)
	}
	slices.SortFunc(t.names, func(a, b string) int { return strings.Compare(text.Caseless(a), text.Caseless(b)) })
	if h.ticking = t; t.set != nil && t.set != pictures.Catalogue() {
		h.Spell(scene.Message{Text: "The set has: " + strings.Join(t.names, ", ") + "."})
	}
	return nil
}

func (t *ticking) pages() int { return (len(t.names) + perPage - 1) / perPage }

func (t *ticking) chosen() []string {
	return slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return !t.ticked[name] })
}

// shown is the page as a grid, and its ticks as the squares that stay.
func (t *ticking) shown() (*scene.Grid, scene.Marks) {
	g, marks := &scene.Grid{Side: max(grid.MinSide, columnsFor(min(len(t.names), perPage)))}, scene.Marks{Stay: true, Ticks: true}
	g.Cells = make([]scene.Cell, g.Side*g.Side)
	for i, name := range t.names[t.page*perPage : min(len(t.names), (t.page+1)*perPage)] {
		place := grid.At(i, g.Side)
		if g.Cells[i], marks.Open = pictureCell(t.set, name), marks.Open.With(place); t.ticked[name] {
			marks.Marked = marks.Marked.With(place)
		}
	}
	return g, marks
}

func (t *ticking) pending(v scene.Viewer) (p scene.Pending) {
	if p.Prompt, p.SoFar = "pictures", fmt.Sprint(len(t.ticked), " ticked, page ", t.page+1); v.Drawn {
		_, p.Marks = t.shown()
		return p
	}
	p.Question = "Ticked: " + cmp.Or(strings.Join(t.chosen(), ", "), "none") + ".\nType names to tick, -name to clear one, or none. Enter alone is done, and undo gives up."
	return p
}

func (t *ticking) offer(s *scene.Scene) {
	var marks scene.Marks
	s.Grid, marks = t.shown()
	marks.Offer(s)
	s.Task, s.Notes, s.Recent = fmt.Sprintf("Tick the pictures in play, or type their names: %d ticked.", len(t.ticked)), nil, nil
	s.Choices = []scene.Choice{{Kind: scene.Answer, Label: "done", Key: "Enter"}, {Kind: scene.Tool, Label: "none", Line: scene.MarkVerb + " none", Key: "none"}}
	if t.pages() > 1 {
		s.Choices = append(s.Choices, scene.Choice{Kind: scene.Answer, Label: fmt.Sprintf("next page (%d of %d)", t.page+1, t.pages()), Line: scene.MarkVerb + " swap", Key: "Tab"})
		s.Choices[1], s.Choices[2] = s.Choices[2], s.Choices[1]
	}
}

// tick takes a line while pictures are being chosen. An empty one lays them out.
func (h *host) tick(line string, command *game.Command) (taken bool, err error) {
	t := h.ticking
	list := strings.TrimPrefix(line, scene.MarkVerb+" ")
	page, notPage := strconv.Atoi(strings.TrimPrefix(list, "page "))
	switch {
	case line == "" && len(t.ticked) < 2:
		err = errors.New("a round needs at least two pictures: tick some more, or undo to give up")
	case line == "":
		err = h.Enter(laying(h.Match, t.chosen()))
	case strings.EqualFold(line, "undo"):
		h.ticking, h.Redraw = nil, true
		h.Say("The pictures stay as they were.")
	case line == scene.MarkVerb+" swap": // the Tab key
		t.page = (t.page + 1) % t.pages()
	case notPage == nil && page >= 1 && page <= t.pages():
		t.page = page - 1
	case strings.EqualFold(list, "none"):
		clear(t.ticked)
	default:
		if err = t.apply(list); err != nil && command != nil && command.Looks {
			return false, nil
		}
	}
	return true, err
}

// apply ticks or clears a list: names from any page, or else cells, rows and columns of this one.
func (t *ticking) apply(list string) error {
	list, clearing := strings.CutPrefix(list, "-")
	var names []string
	for _, part := range notation.SplitNames(list) {
		found := t.find(part)
		if found == nil {
			found = t.find(strings.Fields(part)...)
		}
		if found == nil {
			g, marks := t.shown()
			marks.Marked = grid.Set{}
			marks, err := marks.With(part, g)
			if err != nil {
				return fmt.Errorf("%q is not in the set.%s Tick its pictures, and add any other afterwards with correct", text.Clip(part, text.MaxName), text.DidYouMean(part, t.names))
			}
			for place := range marks.Marked.All() {
				found = append(found, g.At(place).Name)
			}
		}
		names = append(names, found...)
	}
	for _, name := range names {
		if t.ticked[name] = true; clearing {
			delete(t.ticked, name)
		}
	}
	return nil
}

// find is the set's own names for some that were typed, or nil unless it has them all.
func (t *ticking) find(typed ...string) (names []string) {
	for _, name := range typed {
		known, _ := t.set.Find(name)
		i := slices.IndexFunc(t.names, func(own string) bool { return text.Caseless(own) == text.Caseless(name) })
		if i < 0 {
			i = slices.Index(t.names, known.Name)
		}
		if i < 0 {
			return nil
		}
		names = append(names, t.names[i])
	}
	return names
}
