package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) learn() *cobra.Command {
	var o companion.LearnOptions
	cmd := &cobra.Command{
		Use:   "learn [COURSE] [LESSON]",
		Short: "Learn a game step by step, with no rule book",
		Long: `Learn a game by playing it, one idea at a time, and finish with a short quiz.
The courses are secret-square, small-plot, first-day and family. Your place is
remembered. At any step, type hint, show, back, skip, help or quit.`,
		Example: `  tableside learn secret-square
  tableside learn small-plot --restart
  tableside learn small-plot blocked
  tableside learn family quiz --seed 7
  tableside learn --list`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			names := func() []string { return companion.LessonNames(args) }
			return firstArg(names, cobra.ShellCompDirectiveNoFileComp)(cmd, nil, typed)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			o.Words = args
			return a.companion().Learn(o)
		},
	}
	rulesFlag(cmd, &o.Rules)
	seedFlag(cmd, &o.Seed)
	cmd.Flags().BoolVar(&o.List, "list", false, "courses, lessons and your progress")
	cmd.Flags().BoolVar(&o.Restart, "restart", false, "forget this course's progress and start again")
	return cmd
}
