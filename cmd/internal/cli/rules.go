package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) rules() *cobra.Command {
	var o companion.RulesOptions
	cmd := &cobra.Command{
		Use:   "rules [GAME] [WORDS]",
		Short: "Show the rules, or find one from your own words",
		Example: `  tableside rules secret-square
  tableside rules small-plot can I go diagonally
  tableside rules small-plot --rules family --full
  tableside rules small-plot --compare`,
		ValidArgsFunction: gameArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Words = args
			return a.companion().Rules(o)
		},
	}
	rulesFlag(cmd, &o.Rules)
	cmd.Flags().BoolVar(&o.Full, "full", false, "every rule, with our rulings")
	cmd.Flags().BoolVar(&o.Compare, "compare", false, "The Small Plot's rule sets side by side")
	return cmd
}
