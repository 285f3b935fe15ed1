package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) stats() *cobra.Command {
	return listing("stats", "Count each player's wins in each game", func(asJSON bool) error { return a.companion().Stats(asJSON) })
}
