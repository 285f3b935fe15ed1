package companion

import (
	"errors"

	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record/notation"
)

// ErrNoTerminal is Menu's answer when nobody is there to choose.
var ErrNoTerminal = errors.New("the menu needs a terminal")

// Menu asks what to do, and does it.
func (c *Companion) Menu() error {
	if !c.out.Attended() {
		return ErrNoTerminal
	}
	var errand func() error
	menu := c.lobby.Menu(c.opening(nil), lobby.Errands{
		Print: func(name notation.GameName) {
			errand = func() error { return c.Print(PrintOptions{Setup: Setup{Game: string(name)}}) }
		},
		Share: func() { errand = func() error { return c.Share(ShareOptions{}) } },
		Stats: func() { errand = func() error { return c.Stats(false) } },
	})
	_, err := c.run(menu, "")
	if err != nil || errand == nil {
		return err
	}
	return errand()
}
