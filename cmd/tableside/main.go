// Command tableside referees, scores and teaches Secret Square and The Small Plot.
package main

import (
	"os"

	"example.com/tableside.git/cmd/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
