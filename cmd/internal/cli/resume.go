package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) resume() *cobra.Command {
	var o companion.ResumeOptions
	cmd := &cobra.Command{
		Use:   "resume [GAME]",
		Short: "Go on with a saved game",
		Long: `Go on with the latest unfinished game, or with the one named: a name from
"tableside games", or any record's file, which is copied and left as it is.`,
		Example:           "  tableside resume\n  tableside resume game.txt --coach",
		Args:              takes(0, 1),
		ValidArgsFunction: savedArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Game = joined(args)
			return a.companion().Resume(o)
		},
	}
	sittingFlags(cmd, &o.Sitting)
	cmd.Flags().BoolVar(&o.Recover, "recover", false, "go on from the last good move, in a copy")
	return cmd
}
