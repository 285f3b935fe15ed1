package companion

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"example.com/tableside.git/companion/internal/front/web"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// ShareOptions is how to serve the home page.
type ShareOptions struct {
	// Address is "local" or HOST:PORT. Empty is the local network.
	Address string
	// NewKey makes every earlier address worthless.
	NewKey bool
}

// Share serves the home page, from which phones start everything, until quit is typed or a signal comes.
func (c *Companion) Share(o ShareOptions) error {
	address, err := web.ParseAddress(o.Address)
	if err != nil {
		return fmt.Errorf("share stands alone, or takes local or HOST:PORT with a port up to 65535, as in 127.0.0.1:8080, not %q", o.Address)
	}
	stopped, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	home, err := web.ServeHome(c.webOptions(address), c.lobby, o.NewKey)
	if err != nil {
		return err
	}
	c.out.ShowAddress(home.URL())
	c.say("Open that on a phone, and add it to the home screen. Whoever has it can see every game and report.")
	c.say("Enter lists the open tables, code shows the address again, and quit stops.")
	quit := c.attendHome(home)
	if !quit {
		<-stopped.Done()
	}
	c.out.Print(home.Close())
	return nil
}

// attendHome shows the tables as they come and go, until the input ends or someone quits.
func (c *Companion) attendHome(home *web.Home) (quit bool) {
	for {
		line, woken, err := c.out.Await("> ", home.Changed())
		word := text.Fold(strings.TrimSpace(line))
		switch {
		case err != nil:
			return c.out.Attended() // at a keyboard, that is Ctrl-C or Ctrl-D
		case woken || word == "" || word == "tables":
			c.listTables(home.Tables())
		case word == "quit" || word == "q" || word == "exit":
			return true
		case word == "code":
			c.out.ShowAddress(home.URL())
		default:
			c.out.Alert(prompts.Refused, "This takes tables, code or quit. Games are played on the page, or in another terminal.")
		}
	}
}

func (c *Companion) listTables(tables []web.Listing) {
	c.out.Say(prompts.Strong, text.Count(len(tables), "table")+" open.")
	for _, t := range tables {
		c.say("  " + t.Title + ". " + t.Standing)
	}
}
