package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) puzzle() *cobra.Command {
	var o companion.PuzzleOptions
	cmd := &cobra.Command{
		Use:   "puzzle [KIND]",
		Short: "Find the best move in The Small Plot",
		Long: `Find the best move in one position of The Small Plot after another. Each answer
is proved by trying every line of play. The kinds are take, lay, doubt, switch,
end, force, room and both. A puzzle's number, given as --seed, sets it again.`,
		Example: `  tableside puzzle
  tableside puzzle force --seed 7`,
		ValidArgsFunction: firstArg(companion.PuzzleKinds, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Words = args
			return a.companion().Puzzle(o)
		},
	}
	seedFlag(cmd, &o.Seed)
	shareFlag(cmd, &o.Share)
	return cmd
}
