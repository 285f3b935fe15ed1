package companion

import (
	"context"
	"fmt"

	"example.com/tableside.git/companion/internal/game"
)

// SimulateOptions is what to simulate. Rules, Boards, Hands, Aces and Memories are
// lists with commas, and they multiply with Partners and Houses into a comparison.
type SimulateOptions struct {
	Game                 string
	Games, Workers       int
	Seed                 Seed
	Rules, Boards, Hands string
	// Partners has one style for both seats, or two with a comma, for each pairing.
	Partners       []string
	JSON, CSV      bool
	Aces, Memories string
	// Houses has a set of house rules for each row, or for several where a number is a range.
	Houses []string
	// Betrayal plays each deck with the first player lying and not, and reports the difference.
	Betrayal bool
}

// Simulate plays many games between the program's own partners, and reports how they came out.
func (c *Companion) Simulate(ctx context.Context, o SimulateOptions) error {
	simulated := game.With(c.store.Games, game.Simulates)
	named, err := simulated.Find(o.Game)
	if err != nil {
		return fmt.Errorf("only %s can be simulated: run simulate %s", game.Titles(simulated), simulated[0].Name())
	}
	return game.Of(named).Abilities().Simulate(ctx, c.console(), game.Simulation{
		Games: o.Games, Workers: o.Workers, Seed: seedOr(o.Seed),
		Rules: o.Rules, Boards: o.Boards, Hands: o.Hands, Aces: o.Aces, Memories: o.Memories,
		Partners: o.Partners, Houses: o.Houses, Betrayal: o.Betrayal, JSON: o.JSON, CSV: o.CSV,
	})
}
