package companion

import (
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/store"
)

// PicturesOptions is which set of pictures a command is about, and how to read it.
type PicturesOptions struct {
	Set              string // a file, a folder, a kept set's name or "catalogue"
	Column, Encoding string // as in a Sitting
	JSON             bool
	Photos           string // for AddPictures, a folder of photos to join to the words by name
}

func (o PicturesOptions) source() game.PictureSource {
	return game.PictureSource{Set: o.Set, Column: o.Column, Encoding: o.Encoding, Photos: o.Photos}
}

func pictures() game.Pictures { return able(game.HasPictures).Abilities().Pictures }

// PictureSetNames lists the kept sets and the catalogue, or else the sets that
// can be restored, for shell completion.
func PictureSetNames(removed bool) []string { return pictures().Names(store.Default().Dir, removed) }

// ListPictures lists the kept sets.
func (c *Companion) ListPictures(asJSON bool) error { return pictures().List(c.console(), asJSON) }

// AddPictures keeps a set under a name. With no set, it asks which pictures
// there are, starting from any that have the name now. With Photos and no set,
// it joins them to the kept set of that name.
func (c *Companion) AddPictures(name string, o PicturesOptions) error {
	return pictures().Add(c.console(), name, o.source())
}

// RemovePictures takes a kept set away, and says how to get it back.
func (c *Companion) RemovePictures(name string) error { return pictures().Remove(c.console(), name) }

// RestorePictures brings back a set that was removed or replaced.
func (c *Companion) RestorePictures(name string) error { return pictures().Restore(c.console(), name) }

// ShowPictures prints how a set was read.
func (c *Companion) ShowPictures(o PicturesOptions) error {
	return pictures().Show(c.console(), o.source(), o.JSON)
}

// AskPictures prints how a question is read against all of a set.
func (c *Companion) AskPictures(words string, o PicturesOptions) error {
	return pictures().Ask(c.console(), words, o.source(), o.JSON)
}

// ListLearned prints what the Hiders' marks have taught of each question.
func (c *Companion) ListLearned(asJSON bool) error {
	return pictures().ListLearned(c.console(), asJSON)
}

// ForgetLearned drops a question, given in words or by its number in the list, or "all".
func (c *Companion) ForgetLearned(which string) error {
	return pictures().ForgetLearned(c.console(), which)
}
