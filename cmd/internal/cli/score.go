package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) score() *cobra.Command {
	var o companion.ScoreOptions
	cmd := &cobra.Command{
		Use:   "score",
		Short: "Score The Small Plot without having tracked it",
		Long: `Score a game of The Small Plot that nobody tracked. With no --secret and no
--pile it asks. The first of each is the first player's. A pile is counts
("5 clubs, 2 diamonds") or cards ("3h 4h 9s").`,
		Example: `  tableside score --secret 7c --pile "5 clubs" --secret Kd --pile "3h 4h 9s"
  tableside score --rules first-day --pile "4 hearts" --pile "2 clubs" --json`,
		Args:              takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return a.companion().Score(o) },
	}
	scoringFlags(cmd, &o.Rules, &o.Ace, &o.Colors)
	cmd.Flags().StringArrayVar(&o.Secrets, "secret", nil, "a secret `card`, such as 7c; once for each player")
	cmd.Flags().StringArrayVar(&o.Piles, "pile", nil, "a pile's `cards`; once for each player")
	cmd.Flags().StringVar(&o.Players, "players", "", "the two names")
	jsonFlag(cmd, &o.JSON)
	return cmd
}
