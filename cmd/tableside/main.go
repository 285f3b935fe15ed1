// Command tableside referees, scores and teaches Secret Square and The Small Plot.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/tableside.git/cmd/internal/cli"
)

func main() {
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the menu, not cobra's refusal
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
