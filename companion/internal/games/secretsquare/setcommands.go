package secretsquare

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/learned"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// fromInput is the name of the set that is piped in.
const fromInput = "-"

// openSet reads the set that a command is about.
func openSet(c game.Console, from game.PictureSource, asJSON bool) (*pictures.Set, error) {
	switch from.Set {
	case "":
		return nil, errors.New("name a set: a file, a folder, a kept set or catalogue")
	case fromInput:
		reading, err := pictures.ReadFrom(c.Input(), pictures.Options{Column: from.Column, Encoding: from.Encoding})
		warn(c, reading.Notes...)
		return reading.Set, err
	}
	return readSet(c, from, canAsk(c) && !asJSON)
}

// Names implements game.PictureCommands.
func (sets) Names(home string, removed bool) []string {
	if removed {
		return shelf.In(home).Removed()
	}
	return append(shelf.In(home).Names(), shelf.Catalogue)
}

// sample is the first few of a set's names.
func sample(set *pictures.Set) string {
	return text.Clip(strings.Join(pictures.Names(set.All()), ", "), text.MaxName)
}

// List implements game.PictureCommands.
func (sets) List(c game.Console, asJSON bool) error {
	type listed struct {
		Name  string `json:"name"`
		Count int    `json:"count"`
		Error string `json:"error,omitempty"`
	}
	kept := shelf.In(c.Home())
	all := []listed{}
	var rows [][]string
	for _, name := range kept.Names() {
		set, err := kept.Kept(name)
		if err != nil {
			all = append(all, listed{Name: name, Error: err.Error()})
			rows = append(rows, []string{name, "", err.Error()})
			continue
		}
		all = append(all, listed{Name: name, Count: len(set.All())})
		rows = append(rows, []string{name, strconv.Itoa(len(set.All())), sample(set)})
	}
	if asJSON {
		return record.Encoder(c).Encode(map[string][]listed{"sets": all})
	}
	var said scene.Script
	rows = append(rows, []string{shelf.Catalogue, strconv.Itoa(len(pictures.Catalogue().All())), "built in"})
	said.Table([]string{"set", "pictures", ""}, rows)
	if len(all) == 0 {
		said.Say(`To keep your own: "tableside pictures add NAME" asks what is in your box, or takes a file after NAME.`)
	}
	c.Print(said)
	return nil
}

// Add implements game.PictureCommands. With no set, it asks which pictures there are,
// starting from any that have the name now.
func (sets) Add(c game.Console, name string, from game.PictureSource) error {
	name, err := shelf.CheckName(name)
	if err != nil {
		return err
	}
	if from.Set == "" && pictures.Exists(name) && strings.Contains(name, ".") {
		return fmt.Errorf("the set's name comes before its file: tableside pictures add NAME %s", store.Quote(name))
	}
	if from.Photos != "" {
		return addPhotos(c, name, from)
	}
	from.Set = cmp.Or(from.Set, fromInput)
	var set *pictures.Set
	if from.Set == fromInput && c.Attended() {
		set, err = askBox(c, name)
	} else {
		set, err = openSet(c, from, false)
	}
	if err != nil {
		return err
	}
	advice := adviceToJoin(shelf.In(c.Home()), name, from.Set)
	notes, err := shelf.In(c.Home()).Keep(name, set)
	if err != nil {
		return err
	}
	warn(c, append(notes, advice...)...)
	sayKept(c, name, set, playWith(name))
	return nil
}

func playWith(name string) string {
	return "tableside play secret-square --pictures " + store.Quote(name)
}

func askBox(c game.Console, name string) (*pictures.Set, error) {
	kept, _ := shelf.In(c.Home()).Kept(name) // a new name has none
	asking := newBox(name, kept)
	err := c.Run(asking)
	if err != nil {
		c.Print(scene.Script{{Text: "Nothing was changed."}})
		return nil, err
	}
	return kept.Only(asking.list.ticked)
}

func sayKept(c game.Console, name string, set *pictures.Set, command string) {
	var said scene.Script
	count := text.Count(len(set.All()), "picture")
	said.Command(fmt.Sprintf("Kept %s as %s. To play with them:", count, name), text.Clean(command))
	c.Print(said)
}

// Remove implements game.PictureCommands.
func (sets) Remove(c game.Console, name string) error {
	err := shelf.In(c.Home()).Remove(name)
	if err != nil {
		return err
	}
	name = text.Clean(name)
	var said scene.Script
	said.Command("Removed "+name+". To undo that:", "tableside pictures restore "+store.Quote(name))
	c.Print(said)
	return nil
}

// Restore implements game.PictureCommands.
func (sets) Restore(c game.Console, name string) error {
	kept := shelf.In(c.Home())
	err := kept.Restore(name)
	if err != nil {
		return err
	}
	set, err := kept.Kept(name)
	if err != nil {
		return err
	}
	count := text.Count(len(set.All()), "picture")
	restored := fmt.Sprintf("Restored %s, with %s: %s", text.Clean(name), count, sample(set))
	c.Print(scene.Script{{Text: restored}})
	return nil
}

// Show implements game.PictureCommands.
func (sets) Show(c game.Console, from game.PictureSource, asJSON bool) error {
	set, err := openSet(c, from, asJSON)
	if err != nil {
		return err
	}
	if asJSON {
		return record.Encoder(c).Encode(pictures.Whole(set))
	}
	var said scene.Script
	said.Tell(scene.Strong, text.Count(len(set.All()), "picture"))
	said.Table(describe(set, !c.ASCII()))
	c.Print(said)
	return nil
}

// Ask implements game.PictureCommands.
func (sets) Ask(c game.Console, words string, from game.PictureSource, asJSON bool) error {
	set, err := openSet(c, from, asJSON)
	if err != nil {
		return err
	}
	a := question.Survey(text.Clean(words), set)
	if asJSON {
		list := func(names []string) []string { return append([]string{}, names...) }
		return record.Encoder(c).Encode(struct {
			Kind   question.Sort `json:"kind"`
			Gloss  string        `json:"read_as,omitempty"`
			Yes    []string      `json:"yes"`
			No     []string      `json:"no"`
			Unsure []string      `json:"unsure"`
		}{a.Kind, a.Gloss, list(a.Yes), list(a.No), list(a.Unsure)})
	}
	var said scene.Script
	switch a.Kind {
	case question.Open:
		said.Say(strings.TrimSpace("That is an open question: Yes or No can't answer it. " + a.Suggestion))
	case question.OfPlace:
		said.Say("That is a question of place, so its answer depends on where the squares lie.")
	case question.NotKnown:
		said.Say("That question is not understood. In a game, the Hider marks the squares that go.")
	default:
		row := func(answer string, names []string) []string {
			return []string{answer, strconv.Itoa(len(names)), strings.Join(names, ", ")}
		}
		said.Tell(scene.Strong, fmt.Sprintf("Read as: %s (%s)", a.Gloss, a.Kind))
		said.Table(nil, [][]string{row("yes", a.Yes), row("no", a.No), row("unsure", a.Unsure)})
	}
	c.Print(said)
	return nil
}

// ListLearned implements game.PictureCommands.
func (sets) ListLearned(c game.Console, asJSON bool) error {
	entries, err := learned.In(c.Home()).Entries()
	if err != nil {
		return err
	}
	if asJSON {
		return record.Encoder(c).Encode(map[string][]learned.Entry{"learned": entries})
	}
	c.Print(listLearned(entries, "tableside pictures forget"))
	return nil
}

// ForgetLearned implements game.PictureCommands.
func (sets) ForgetLearned(c game.Console, which string) error {
	n, err := learned.In(c.Home()).Forget(which)
	if err != nil {
		return err
	}
	c.Print(scene.Script{{Text: "Forgot " + text.Count(n, "question") + "."}})
	return nil
}
