package secretsquare

import (
	"math/rand/v2"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/sheets"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/engine/secretsquare"
)

// Print implements game.Definition, with pictures from the catalogue.
func (Definition) Print(h notation.Header, paper kit.Paper) (pdf []byte, notes []string, err error) {
	set, err := ToPrint(h, nil, 0, 0)
	if err != nil {
		return nil, nil, err
	}
	return PrintSet(h, set, "", nil, paper)
}

// ToPrint is count of a set's pictures, or all of them. With neither, the
// catalogue fills whole pages of squares: the grid, and some to spare.
func ToPrint(h notation.Header, set *pictures.Set, count int, seed uint64) (*pictures.Set, error) {
	const perPage, spares = 20, 6
	if set == nil && count == 0 {
		g, _ := h.NewGame() // it was set up once already
		side := g.(*secretsquare.Game).Options().Board
		count = (side*side + spares + perPage - 1) / perPage * perPage
	}
	if count == 0 {
		return set, nil
	}
	var names []string
	for _, p := range set.Deal(rand.New(rand.NewPCG(seed, 0)), count) {
		names = append(names, p.Name)
	}
	return set.Only(names)
}

// PrintSet is a kit of all of a set, which says how to play with it if it is kept under a name.
func PrintSet(h notation.Header, set *pictures.Set, name string, photos kit.Photos, paper kit.Paper) (pdf []byte, notes []string, err error) {
	k := sheets.Kit{Pictures: set.All(), Photos: photos, Name: name}
	if name != "" {
		k.Command = PlayCommand(h, name)
	}
	return sheets.Make(syntax.OptionsOf(h).Options, k, paper)
}

// PlayCommand starts a game with a kept set and a header's options.
func PlayCommand(h notation.Header, set string) string {
	words := []string{"tableside play", string(h.Game.Name()), "--pictures", store.Quote(set)}
	for _, key := range h.Game.Keys() {
		if value := h.Options.Value(key); value != "" {
			words = append(words, "--"+string(key), store.Quote(strings.ReplaceAll(value, ", ", ",")))
		}
	}
	return strings.Join(words, " ")
}
