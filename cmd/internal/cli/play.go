package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) play() *cobra.Command {
	var o companion.PlayOptions
	cmd := &cobra.Command{
		Use:   "play [secret-square|small-plot]",
		Short: "Referee a game at a real table",
		Long: `Referee a game at a real table. Type each move as it happens, or help for the
list. Every move is saved at once. With --players, no set-up question is asked.`,
		Example: `  tableside play small-plot --players Ana,Ben --rules family
  tableside play secret-square --players Ana,Ben,Cleo --track counts`,
		Args:              takes(0, 3),
		ValidArgsFunction: gameArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Game = joined(args)
			return a.companion().Play(o)
		},
	}
	newGameFlags(cmd, &o)
	cmd.Flags().StringVar(&o.Players, "players", "", "names, clockwise; the first starts or hides first")
	cmd.Flags().StringVar(&o.Track, "track", "", "Secret Square: squares or counts")
	complete(cmd, "track", "squares", "counts")
	return cmd
}
