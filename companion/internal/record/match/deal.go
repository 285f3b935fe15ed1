package match

import (
	"math/rand/v2"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// Deal is the move that names up to n pictures, picked at random from the match's set.
func (m *Match) Deal(rng *rand.Rand, n int) notation.Draft { return Laying(m.Pictures.Deal(rng, n)) }

// Laying is the move that names some pictures in the order given.
func Laying(list []pictures.Picture) notation.Draft {
	names := make([]string, len(list))
	for i, picture := range list {
		names[i] = picture.Name
	}
	return notation.Draft{By: engine.Anyone, Move: secretsquare.Squares{Names: names}}
}
