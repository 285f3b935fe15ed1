package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) check() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check FILE|-",
		Short: "Judge a record and say where the game stands",
		Long: `Judge a record up to its first bad line, and say where the game stands. The exit
code is 1 if a rule was broken, and 2 if a line can't be read.`,
		Example:           "  tableside check game.txt --json",
		Args:              takes(1, 1),
		ValidArgsFunction: savedArg(),
		RunE:              func(_ *cobra.Command, args []string) error { return a.companion().Check(args[0], asJSON) },
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}
