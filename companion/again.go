package companion

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
)

// again plays the rematch of the latest real game, of the kind named if one is.
func (c *Companion) again(o PlayOptions, ready sitting) (err error) {
	if o.Setup != (Setup{Game: o.Game}) {
		return errors.New("--again takes the players and options of the latest game: leave them out, or leave out --again")
	}
	var kind notation.Syntax
	if o.Game != "" {
		if kind, err = c.store.Games.Find(o.Game); err != nil {
			return err
		}
	}
	latest, err := c.latestReal(kind)
	if err != nil {
		return err
	}
	var header notation.Header
	header, ready.opening = game.Of(latest.Rules).Rematch(latest, ready.Seed)
	return c.begin(header, ready, o)
}

// latestReal is the game played last that is not practice, finished or not. kind may be nil.
func (c *Companion) latestReal(kind notation.Syntax) (*match.Match, error) {
	files, err := c.store.Files()
	for _, file := range files {
		if summary, m := c.store.Load(file); summary.Error == nil && !summary.Practice && (kind == nil || summary.Game == kind.Name()) {
			return m, nil
		}
	}
	wanted := "game"
	if kind != nil {
		wanted += " of " + kind.Title()
	}
	return nil, cmp.Or(err, fmt.Errorf(`there is no saved %s to play again: "tableside play" starts one`, wanted))
}
