package companion

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/front/web"
	"example.com/tableside.git/companion/internal/record/store"
)

// Delete takes games out of the saved ones, and says how to get them back.
func (c *Companion) Delete(games []string) error {
	deleted := c.store.Deleted()
	moved, err := c.store.Move(games, deleted)
	var names []string
	for _, path := range moved {
		web.Forget(*c.store, store.ID(path))
		c.say("Deleted " + store.Label(path) + ".")
		names = append(names, deleted.Argument(path))
	}
	if names != nil {
		// Not wrapped, so that the command can be pasted.
		_, _ = fmt.Fprintf(c.out, "To undo that:\n  tableside delete --undo %s\n", strings.Join(names, " "))
	}
	return err
}

// Undelete puts deleted games back among the saved ones.
func (c *Companion) Undelete(games []string) error {
	deleted := c.store.Deleted()
	for _, name := range games {
		path, err := deleted.Find(name)
		if err != nil || name == "" || !deleted.Holds(path) {
			return fmt.Errorf("%q does not name one deleted game: give the name of a file in %s", name, deleted.Dir)
		}
	}
	moved, err := deleted.Move(games, *c.store)
	for _, path := range moved {
		c.say("Restored " + store.Label(path) + ".")
	}
	return err
}
