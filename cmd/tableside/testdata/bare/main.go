// Command bare is the yardstick for start-up time: it links cobra, survey and
// color, and prints a line.
package main

import (
	"os"

	"github.com/AlecAivazis/survey/v2"
	"github.com/fatih/color"
	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "bare", RunE: func(_ *cobra.Command, args []string) error {
		line := "ready"
		if len(args) > 0 {
			if err := survey.AskOne(&survey.Input{Message: args[0]}, &line); err != nil {
				return err
			}
		}
		color.Green(line)
		return nil
	}}
	if root.Execute() != nil {
		os.Exit(1)
	}
}
