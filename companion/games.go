package companion

import (
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// Games lists the saved games, the one played last first.
func (c *Companion) Games(asJSON bool) error {
	games, err := c.store.Summaries()
	if err != nil {
		return err
	}
	if asJSON {
		return record.Encoder(c.out).Encode(struct {
			Games []store.Summary `json:"games"`
		}{games})
	}
	if len(games) == 0 {
		c.say(`No saved games in ` + c.store.Dir + `. "tableside play" starts one.`)
	}
	for _, game := range games {
		c.out.Say(prompts.Strong, store.Label(game.File))
		line := game.Saved.Local().Format("2006-01-02 15:04") + ", "
		if game.Status != store.Unreadable {
			line += history.Kind(game) + ", " + text.And(game.Players) + ": "
		}
		c.say("  " + line + history.State(game))
	}
	return nil
}

// SavedNames lists the saved games' names, for shell completion.
func SavedNames() []string {
	files, _ := store.Store{Dir: store.Default().Dir, Games: games}.Files()
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = store.Label(file.Path)
	}
	return names
}
