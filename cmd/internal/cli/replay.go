package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) replay() *cobra.Command {
	var o companion.ReplayOptions
	cmd := &cobra.Command{
		Use:   "replay [GAME]",
		Short: "Show a game again, with its hints",
		Long: `Show the latest game, or the one named. On a terminal it steps forwards and back
a move at a time; elsewhere it prints the whole game.`,
		Example:           "  tableside replay\n  tableside replay game.txt --all",
		Args:              takes(0, 1),
		ValidArgsFunction: savedArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Game = joined(args)
			return a.companion().Replay(o)
		},
	}
	cmd.Flags().BoolVar(&o.All, "all", false, "print the whole game")
	cmd.Flags().BoolVar(&o.Step, "step", false, "step through it, even in a pipe")
	cmd.MarkFlagsMutuallyExclusive("all", "step")
	viewFlag(cmd, &o.View)
	return cmd
}
