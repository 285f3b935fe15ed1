package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) print() *cobra.Command {
	var o companion.PrintOptions
	cmd := &cobra.Command{
		Use:   "print secret-square|small-plot",
		Short: "Make a PDF of the pieces, the mat and the rules",
		Example: `  tableside print secret-square -o kit.pdf --paper letter
  tableside print small-plot -o mat.pdf --rules family`,
		Args:              takes(1, 3),
		ValidArgsFunction: gameArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Game = joined(args)
			return a.companion().Print(o)
		},
	}
	tableFlags(cmd, &o.Setup)
	cmd.Flags().StringVar(&o.Rounds, "rounds", "", "Secret Square: 1 to 99")
	cmd.Flags().StringVar(&o.Chips, "chips", "", "Secret Square: the Hider's and a Seeker's (3,7), or off")
	picturesFlag(cmd, &o.Pictures)
	seedFlag(cmd, &o.Seed)
	cmd.Flags().StringVarP(&o.Output, "output", "o", "", "the `file` to write (default GAME.pdf)")
	cmd.Flags().StringVar(&o.Paper, "paper", "a4", "a4 or letter")
	cmd.Flags().IntVar(&o.Count, "count", 0, "Secret Square: how many pictures")
	cmd.Flags().BoolVar(&o.Force, "force", false, "replace the file even if it is not a PDF")
	complete(cmd, "paper", "a4", "letter")
	return cmd
}
