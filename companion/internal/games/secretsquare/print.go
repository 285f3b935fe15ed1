package secretsquare

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/games/secretsquare/sheets"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/secretsquare"
)

// printKit also keeps what it prints, so that a game can deal from the squares that there are.
func printKit(c game.Console, p game.Printing) error {
	if p.Count < 0 {
		return errors.New("--count must be a number of pictures, such as 40")
	}
	kept := shelf.In(c.Home())
	name, err := shelf.CheckName(cmp.Or(p.Keep, kept.Free("kit")))
	if err != nil {
		return fmt.Errorf("--keep: %w", err)
	}
	set, err := toPrint(c, p)
	if err != nil {
		return err
	}
	keptAlready := p.Keep == "" && p.Count == 0 && kept.Has(p.Pictures.Set) && !pictures.Exists(p.Pictures.Set)
	if keptAlready {
		name = text.Clean(p.Pictures.Set)
	}
	command := playCommand(p.Header, name, p.Language)
	contents := sheets.Kit{
		Language: p.Language, Pictures: printed(set, p.Language), Photos: kit.Photos{}, Name: name,
		Command: command,
	}
	pdf, notes, err := sheets.Make(syntax.OptionsOf(p.Header).Options, contents, p.Paper)
	if err != nil {
		return err
	}
	err = p.Write(pdf, notes)
	if err != nil {
		return err
	}
	if !keptAlready {
		notes, err = kept.KeepPrinted(name, set, contents.Photos)
		warn(c, notes...)
	}
	switch {
	case err != nil && p.Keep == "": // nobody asked for it to be kept
		warn(c, text.Sentence(err.Error()))
	case err != nil:
		return err
	case p.ToOutput:
		c.Print(scene.Script{{Text: "To play with these pictures: " + command, Alert: true}})
	default:
		sayKept(c, name, set, command)
	}
	return nil
}

// toPrint is as many of a set's pictures as were asked for, or all of them. With no set and
// no count, the catalogue fills whole pages of squares: the grid, and some to spare.
func toPrint(c game.Console, p game.Printing) (*pictures.Set, error) {
	set, err := readSet(c, p.Pictures, canAsk(c))
	if err != nil {
		return nil, err
	}
	count := p.Count
	if set == nil && count == 0 {
		count = usualCount(p.Header)
	}
	if count == 0 {
		return set, nil
	}
	return someOf(set, count, p.Seed)
}

func usualCount(h notation.Header) int {
	const squaresAPage, spares = 20, 6
	g, _ := h.NewGame() // it was set up once already
	side := g.(*secretsquare.Game).Options().Board
	pages := (side*side + spares + squaresAPage - 1) / squaresAPage
	return pages * squaresAPage
}

// someOf picks pictures at random. A nil set is the catalogue.
func someOf(set *pictures.Set, count int, seed uint64) (*pictures.Set, error) {
	dealt := set.Deal(rand.New(rand.NewPCG(seed, 0)), count)
	return set.Only(pictures.Names(dealt))
}

// usualKit always has the same pictures, so that a lost page can be printed again.
func usualKit(h notation.Header, paper kit.Paper, l language.Language) ([]byte, error) {
	const seed = 1
	set, err := someOf(pictures.Catalogue().Familiar(), usualCount(h), seed)
	if err != nil {
		return nil, err
	}
	pdf, _, err := sheets.Make(syntax.OptionsOf(h).Options, sheets.Kit{
		Language: l, Pictures: printed(set, l), Photos: kit.Photos{},
	}, paper)
	return pdf, err
}

// playCommand starts a game with a kept set and a header's options, in the language of the kit.
func playCommand(h notation.Header, set string, l language.Language) string {
	words := []string{playWith(set)}
	for _, key := range h.Game.Keys() {
		value := strings.ReplaceAll(h.Options.Value(key), ", ", ",")
		if value != "" {
			words = append(words, "--"+string(key), store.Quote(value))
		}
	}
	if l != language.English {
		words = append(words, "--lang", l.Code())
	}
	return strings.Join(words, " ")
}

// printed is a set's pictures under the names that a table sees.
func printed(set *pictures.Set, l language.Language) []pictures.Picture {
	all := set.All()
	for i := range all {
		all[i].Name = interpreter{l, set}.name(all[i].Name)
	}
	return all
}
