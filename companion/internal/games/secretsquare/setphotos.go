package secretsquare

import (
	"errors"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// addPhotos joins a folder of photos to some words, and keeps them under a name.
func addPhotos(c game.Console, name string, from game.PictureSource) error {
	words, err := wordsForPhotos(c, name, from)
	if err != nil {
		return err
	}
	loaded := kit.Photos{}
	joining, err := words.WithPhotos(from.Photos, func(path string) error {
		_, err := loaded.Load(path)
		return err
	})
	if err != nil {
		return err
	}
	warn(c, joining.Notes...)
	if joining.Joined == 0 {
		return fmt.Errorf("no photo in %s could be joined, so nothing was changed: name each file after its word (%s)",
			text.Clean(from.Photos), sample(words))
	}
	notes, err := shelf.In(c.Home()).KeepPrinted(name, joining.Set, loaded)
	if err != nil {
		return err
	}
	c.Print(scene.Script{{Text: "Joined " + text.Count(joining.Joined, "photo") + " by name."}})
	warn(c, notes...)
	sayKept(c, name, joining.Set, playWith(name))
	return nil
}

// wordsForPhotos is the set that the command names, or else the one that is kept under the name.
func wordsForPhotos(c game.Console, name string, from game.PictureSource) (*pictures.Set, error) {
	kept := shelf.In(c.Home())
	switch {
	case from.Set != "":
		return openSet(c, from, false)
	case !kept.Has(name):
		return nil, fmt.Errorf(`there is no kept set called "%s" to join the photos to: `+
			"name a file of words after it, or - for a pipe.%s", name, text.DidYouMean(name, kept.Names()))
	case from.Column != "" || from.Encoding != "":
		return nil, errors.New("--column and --encoding say how to read a file: name it after the set's name")
	}
	return kept.Kept(name)
}

// adviceToJoin is what to say when a folder replaces a kept list whose words its photos are named
// after. In any other case it is empty.
func adviceToJoin(kept shelf.Shelf, name, source string) []string {
	old, err := kept.Kept(name)
	if err != nil {
		return nil
	}
	moreThanAPhoto := func(p pictures.Picture) bool { return p.Image == "" || p.Second != "" }
	if len(old.OwnTraits()) == 0 && !slices.ContainsFunc(old.All(), moreThanAPhoto) {
		return nil // it was a folder too
	}
	joining, err := old.WithPhotos(source, func(string) error { return nil })
	if err != nil || joining.Joined == 0 {
		return nil
	}
	const advice = "These photos match %s of the list that was here. To have the list back with the photos " +
		"joined to it, restore it and then: tableside pictures add %s --photos %s"
	count := text.Count(joining.Joined, "word")
	return []string{fmt.Sprintf(advice, count, store.Quote(name), store.Quote(text.Clean(source)))}
}
