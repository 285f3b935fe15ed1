package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) export() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "export [GAME]",
		Short: "Write a game as a clean record, or as JSON",
		Long: `Write the latest game, or the one named, with its undos and corrections applied
and its overrides kept.`,
		Example:           "  tableside export\n  tableside export game.txt --json",
		Args:              takes(0, 1),
		ValidArgsFunction: savedArg(),
		RunE:              func(_ *cobra.Command, args []string) error { return a.companion().Export(joined(args), asJSON) },
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}
