package companion

import (
	"errors"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
)

func (c *Companion) shelf() shelf.Shelf { return shelf.In(c.store.Dir) }

// openPictures turns --pictures, --column and --encoding into a set, or nil if none is named.
func (c *Companion) openPictures(set, column, encoding string) (*pictures.Set, error) {
	if set == "" {
		if column != "" || encoding != "" {
			return nil, errors.New("--column and --encoding say how to read a file: name it with --pictures")
		}
		return nil, nil
	}
	return c.shelf().Open(set)
}
