package companion

import (
	"io"

	"example.com/tableside.git/companion/internal/front/terminal"
	"example.com/tableside.git/companion/internal/front/web"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/prompts"
)

// run shows an activity at the terminal, and whatever it leads to, until that is over or is left.
// share is the value of --share, or "" if the table has to ask.
func (c *Companion) run(first session.Activity, share string) (last scene.Outcome, err error) {
	table := session.New(c.language, first)
	stop, err := c.letShare(table, share)
	if err != nil {
		table.Leave(scene.Viewer{})
		return last, err
	}
	defer stop()
	last = c.out.Run(table)
	return last, last.Refusal
}

// show is run for what the lobby has just opened, or has failed to.
func (c *Companion) show(share string, open func() (session.Activity, error)) error {
	err := web.CheckAddress(share) // before anything is saved
	if err != nil {
		return err
	}
	first, err := open()
	if err != nil {
		return err
	}
	_, err = c.run(first, share)
	return err
}

// console implements game.Console.
type console struct {
	*terminal.Terminal
	companion *Companion
}

func (c *Companion) console() console { return console{c.out, c} }

func (c console) Input() io.Reader { return c.companion.in }

func (c console) Home() string { return c.companion.store.Dir }

func (c console) Run(activity session.Activity) error {
	last, err := c.companion.run(activity, "")
	if last.Quit {
		return prompts.ErrQuit
	}
	return err
}
