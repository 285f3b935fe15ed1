package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) simulate() *cobra.Command {
	var o companion.SimulateOptions
	cmd := &cobra.Command{
		Use:   "simulate small-plot",
		Short: "Play many games, to see whether a variant works",
		Long: `Play many games between the program's own partners, and report how they came out,
with 95% intervals. Lists in --rules, --board and --hand, and repeats of
--partners, make a comparison table. A seed gives one result on any machine.`,
		Example: `  tableside simulate small-plot --games 200 --seed 1 --board 4,5
  tableside simulate small-plot --games 200 --partners friendly,sly --csv`,
		Args:              takes(1, 3),
		ValidArgsFunction: cobra.FixedCompletions([]string{"small-plot"}, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Game = joined(args)
			return a.companion().Simulate(cmd.Context(), o)
		},
	}
	rulesFlag(cmd, &o.Rules)
	seedFlag(cmd, &o.Seed)
	jsonFlag(cmd, &o.JSON)
	cmd.Flags().IntVar(&o.Games, "games", 10000, "games for each row")
	cmd.Flags().IntVar(&o.Workers, "workers", 0, "cores to use (default all)")
	cmd.Flags().StringVar(&o.Boards, "board", "", "grid sides, such as 4,5")
	cmd.Flags().StringVar(&o.Hands, "hand", "", "hand sizes, such as 3,5")
	cmd.Flags().StringArrayVar(&o.Partners, "partners", nil, "one `style` for both, or two: friendly, sly, random")
	cmd.Flags().BoolVar(&o.CSV, "csv", false, "print CSV")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	complete(cmd, "partners", "friendly", "sly", "random")
	return cmd
}
