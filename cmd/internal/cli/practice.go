package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) practice() *cobra.Command {
	var o companion.PracticeOptions
	cmd := &cobra.Command{
		Use:   "practice [secret-square|small-plot]",
		Short: "Play on screen against the program",
		Long: `Play a whole game on screen against the program, which sees only what a player
would. Type advice for a suggestion. Undo, saving and resume work as in play.`,
		Example: `  tableside practice small-plot --partner sly --seed 7
  tableside practice secret-square --partner seeker`,
		Args:              takes(0, 3),
		ValidArgsFunction: gameArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Game = joined(args)
			return a.companion().Practice(o)
		},
	}
	newGameFlags(cmd, &o.PlayOptions)
	cmd.Flags().StringVar(&o.Players, "players", "", "your name")
	cmd.Flags().StringVar(&o.Partner, "partner", "", "friendly, sly or random; Secret Square: hider or seeker")
	complete(cmd, "partner", "friendly", "sly", "random", "hider", "seeker")
	return cmd
}
