package companion

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/box"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// PicturesOptions is which set of pictures a command is about, and how to read it.
type PicturesOptions struct {
	Set              string // a file, a folder, a kept set's name or "catalogue"
	Column, Encoding string // as in a Sitting
	JSON             bool
}

func (c *Companion) openSet(o PicturesOptions) (*pictures.Set, error) {
	how := pictures.Options{Column: o.Column, Encoding: o.Encoding}
	switch o.Set {
	case "":
		return nil, errors.New("name a set: a file, a folder, a kept set or catalogue")
	case "-":
		reading, err := pictures.ReadFrom(c.in, how)
		c.warn(reading.Notes)
		return reading.Set, err
	}
	return c.readPictures(o.Set, how, c.out.Attended() && c.out.OnScreen() && !o.JSON)
}

// PictureSetNames lists the kept sets and the catalogue, or else the sets that
// can be restored, for shell completion.
func PictureSetNames(removed bool) []string {
	sets := shelf.In(store.Default().Dir)
	if removed {
		return sets.Removed()
	}
	return append(sets.Names(), shelf.Catalogue)
}

// ListPictures lists the kept sets.
func (c *Companion) ListPictures(asJSON bool) error {
	type listed struct {
		Name  string `json:"name"`
		Count int    `json:"count"`
		Error string `json:"error,omitempty"`
	}
	sets, rows := []listed{}, [][]string(nil)
	for _, name := range c.shelf().Names() {
		set, err := c.shelf().Kept(name)
		if err != nil {
			sets, rows = append(sets, listed{Name: name, Error: err.Error()}), append(rows, []string{name, "", err.Error()})
			continue
		}
		names := pictures.Names(set.All())
		sets = append(sets, listed{Name: name, Count: len(names)})
		rows = append(rows, []string{name, strconv.Itoa(len(names)), text.Clip(strings.Join(names, ", "), text.MaxName)})
	}
	if asJSON {
		return record.Encoder(c.out).Encode(map[string][]listed{"sets": sets})
	}
	c.out.Table([]string{"set", "pictures", ""}, append(rows, []string{shelf.Catalogue, strconv.Itoa(len(pictures.Catalogue().All())), "built in"}))
	if len(sets) == 0 {
		c.say(`To keep your own: "tableside pictures add NAME" asks what is in your box, or takes a file after NAME.`)
	}
	return nil
}

// AddPictures keeps a set under a name. With no set, it asks which pictures
// there are, starting from any that have the name now.
func (c *Companion) AddPictures(name string, o PicturesOptions) error {
	name, err := shelf.CheckName(name)
	if err != nil {
		return err
	}
	var set *pictures.Set
	switch {
	case o.Set == "" && pictures.Exists(name) && strings.Contains(name, "."):
		return fmt.Errorf("the set's name comes before its file: tableside pictures add NAME %s", store.Quote(name))
	case cmp.Or(o.Set, "-") == "-" && c.out.Attended():
		kept, _ := c.shelf().Kept(name) // a new name has none
		if set, err = box.Ask(c.out.Console, name, kept); errors.Is(err, prompts.ErrQuit) {
			c.say("Nothing was changed.")
		}
	default:
		o.Set = cmp.Or(o.Set, "-")
		set, err = c.openSet(o)
	}
	if err != nil {
		return err
	}
	notes, err := c.shelf().Keep(name, set)
	if c.warn(notes); err == nil {
		c.sayKept(name, set, "tableside play secret-square --pictures "+store.Quote(name))
	}
	return err
}

func (c *Companion) sayKept(name string, set *pictures.Set, command string) {
	c.say(fmt.Sprintf("Kept %s as %s. To play with them:", text.Count(len(set.All()), "picture"), name))
	c.sayCommand(command)
}

// sayCommand is not wrapped, so that it can be pasted.
func (c *Companion) sayCommand(command string) { _, _ = fmt.Fprintln(c.out, "  "+text.Clean(command)) }

// RemovePictures takes a kept set away, and says how to get it back.
func (c *Companion) RemovePictures(name string) error {
	if err := c.shelf().Remove(name); err != nil {
		return err
	}
	c.say("Removed " + text.Clean(name) + ". To undo that:")
	c.sayCommand("tableside pictures restore " + store.Quote(text.Clean(name)))
	return nil
}

// RestorePictures brings back a set that was removed or replaced.
func (c *Companion) RestorePictures(name string) error {
	if err := c.shelf().Restore(name); err != nil {
		return err
	}
	set, err := c.shelf().Kept(name)
	if err == nil {
		names := pictures.Names(set.All())
		c.say(fmt.Sprintf("Restored %s, with %s: %s", text.Clean(name), text.Count(len(names), "picture"), text.Clip(strings.Join(names, ", "), text.MaxName)))
	}
	return err
}

// ShowPictures prints how a set was read.
func (c *Companion) ShowPictures(o PicturesOptions) error {
	set, err := c.openSet(o)
	if err != nil {
		return err
	}
	if o.JSON {
		return record.Encoder(c.out).Encode(pictures.Whole(set))
	}
	c.out.Say(prompts.Strong, text.Count(len(set.All()), "picture"))
	c.out.Table(box.Describe(set, !c.out.ASCII()))
	return nil
}

// AskPictures prints how a question is read against all of a set.
func (c *Companion) AskPictures(words string, o PicturesOptions) error {
	set, err := c.openSet(o)
	if err != nil {
		return err
	}
	a := question.Survey(text.Clean(words), set)
	list := func(names []string) []string { return append([]string{}, names...) }
	if o.JSON {
		return record.Encoder(c.out).Encode(struct {
			Kind   question.Sort `json:"kind"`
			Gloss  string        `json:"read_as,omitempty"`
			Yes    []string      `json:"yes"`
			No     []string      `json:"no"`
			Unsure []string      `json:"unsure"`
		}{a.Kind, a.Gloss, list(a.Yes), list(a.No), list(a.Unsure)})
	}
	switch a.Kind {
	case question.Open:
		c.say(strings.TrimSpace("That is an open question: Yes or No can't answer it. " + a.Suggestion))
	case question.OfPlace:
		c.say("That is a question of place, so its answer depends on where the squares lie.")
	case question.NotKnown:
		c.say("That question is not understood. In a game, the Hider marks the squares that go.")
	default:
		c.out.Say(prompts.Strong, fmt.Sprintf("Read as: %s (%s)", a.Gloss, a.Kind))
		var rows [][]string
		for i, names := range [][]string{a.Yes, a.No, a.Unsure} {
			rows = append(rows, []string{[]string{"yes", "no", "unsure"}[i], strconv.Itoa(len(names)), strings.Join(names, ", ")})
		}
		c.out.Table(nil, rows)
	}
	return nil
}
