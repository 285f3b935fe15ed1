// Command tableside referees, scores and teaches Secret Square and The Small Plot.
package main

import (
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/tableside.git/cmd/internal/cli"
)

// collectAbove is where the collector stops waiting for the heap to double, which keeps
// the longest record under 150 MB. It is no cap: a large photo still gets what it needs.
const collectAbove = 110e6

func main() {
	debug.SetMemoryLimit(collectAbove)
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the menu, not cobra's refusal
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
