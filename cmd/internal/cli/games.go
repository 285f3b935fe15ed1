package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) games() *cobra.Command {
	return listing("games", "List the saved games, with date, players and state", func(asJSON bool) error { return a.companion().Games(asJSON) })
}

// listing is a command that reads all the saved games and takes only --json.
func listing(name, short string, list func(asJSON bool) error) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               name,
		Short:             short,
		Example:           "  tableside " + name + "\n  tableside " + name + " --json",
		Args:              takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return list(asJSON) },
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}
