package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) review() *cobra.Command {
	var o companion.ReviewOptions
	cmd := &cobra.Command{
		Use:   "review [GAME]",
		Short: "Tell the story of a game",
		Long: `Tell the story of the latest game, or the one named: where it turned, and what
would have been better. -o writes it as one HTML file, with pictures and a chart.`,
		Example:           "  tableside review\n  tableside review game.txt -o story.html",
		Args:              takes(0, 1),
		ValidArgsFunction: savedArg(),
		RunE:              withGame(&o.Game, func() error { return a.companion().Review(o) }),
	}
	jsonFlag(cmd, &o.JSON)
	cmd.Flags().StringVarP(&o.Output, "output", "o", "", "the HTML `file` to write")
	cmd.Flags().BoolVar(&o.Force, "force", false, "replace the file even if it is not a review")
	viewFlag(cmd, &o.View)
	return cmd
}
