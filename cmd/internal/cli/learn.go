package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) learn() *cobra.Command {
	return &cobra.Command{Use: "learn", RunE: func(*cobra.Command, []string) error { return a.companion().Learn(companion.LearnOptions{}) }}
}
