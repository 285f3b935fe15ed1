package partner

import (
	"math"
	"testing"

	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

func TestHalfOfTheCardsAreForgottenAfterTheStatedNumberOfPieces(t *testing.T) {
	const games = 1000
	kept := 0
	for seed := range games {
		game := deal(t, smallplot.Options{}, Shuffle(seeded(seed)))
		game.memories[0] = Friendly.With(Poor).NewMemory(game.Game, 0)
		game.script("a1 a2 b1 b2 c1 c2")
		if game.memories[0].at(grid.Cell{}).own != 0 {
			kept++
		}
	}
	if math.Abs(float64(kept)/games-0.5) > 0.05 {
		t.Errorf("%d of %d first cards were still known five pieces later", kept, games)
	}
}

func TestAStyleMayNameItsMemory(t *testing.T) {
	for name, want := range map[string]Style{"Sly: Hazy": "sly:hazy", "quiet:perfect": Quiet, "hard": Hard, "hard:poor": "", "random:good": "", "sly:dim": ""} {
		got, err := ParseStyle(name)
		if (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
}
