package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) learn() *cobra.Command {
	var o companion.LearnOptions
	cmd := &cobra.Command{
		Use:        "learn [COURSE] [LESSON]",
		Short:      "Learn a game step by step, with no rule book",
		SuggestFor: []string{"tutorial", "lessons", "teach"},
		Long: `Learn a game by playing it, one idea at a time, and finish with a short quiz.
The courses are secret-square, small-plot, strategy, first-day and family. Your
place is remembered. At any step, try hint, show, back, skip, help or quit.`,
		Example: `  tableside learn secret-square
  tableside learn small-plot --learner Ana --restart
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
	shareFlag(cmd, &o.Share)
	cmd.Flags().StringVar(&o.Learner, "learner", "", "the `name` whose progress is kept")
	cmd.Flags().BoolVar(&o.List, "list", false, "courses, lessons and your progress")
	cmd.Flags().BoolVar(&o.Restart, "restart", false, "forget this course's progress and start again")
	return cmd
}

func (a *app) rules() *cobra.Command {
	var o companion.RulesOptions
	cmd := &cobra.Command{
		Use:   "rules [GAME] [WORDS]",
		Short: "Show the rules, or find one from your own words",
		Example: `  tableside rules secret-square
  tableside rules small-plot can I go diagonally
  tableside rules small-plot --rules family --full
  tableside rules small-plot --compare
  tableside rules small-plot --house "penalty 2, hint color"
  tableside rules small-plot strategy`,
		ValidArgsFunction: gameArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Words = args
			return a.companion().Rules(o)
		},
	}
	rulesFlag(cmd, &o.Rules)
	houseFlag(cmd, &o.House)
	cmd.Flags().BoolVar(&o.Full, "full", false, "every rule, with our rulings")
	cmd.Flags().BoolVar(&o.Compare, "compare", false, "The Small Plot's rule sets side by side")
	return cmd
}

func (a *app) print() *cobra.Command {
	var o companion.PrintOptions
	cmd := &cobra.Command{
		Use:   "print secret-square|small-plot",
		Short: "Make a PDF of the pieces, the mat and the rules",
		Example: `  tableside print secret-square -o kit.pdf --paper letter
  tableside print small-plot -o mat.pdf --rules family`,
		Args:              takes(1, 3),
		ValidArgsFunction: gameArg(),
		RunE:              withGame(&o.Game, func() error { return a.companion().Print(o) }),
	}
	tableFlags(cmd, &o.Setup)
	picturesFlags(cmd, &o.Pictures, &o.Column, &o.Encoding)
	cmd.Flags().StringVar(&o.Keep, "keep", "", "Secret Square: keep them under this `name` (default kit)")
	seedFlag(cmd, &o.Seed)
	cmd.Flags().StringVarP(&o.Output, "output", "o", "", "the `file` to write (default GAME.pdf)")
	cmd.Flags().StringVar(&o.Paper, "paper", "a4", "a4 or letter")
	cmd.Flags().IntVar(&o.Count, "count", 0, "Secret Square: how many pictures")
	cmd.Flags().BoolVar(&o.Force, "force", false, "replace the file even if it is not a PDF")
	complete(cmd, "paper", "a4", "letter")
	return cmd
}

func (a *app) simulate() *cobra.Command {
	var o companion.SimulateOptions
	cmd := &cobra.Command{
		Use:   "simulate small-plot",
		Short: "Play many games, to see whether a variant works",
		Long: `Play many games between the program's own partners, and report how they came out,
with 95% intervals. Lists in --rules, --board, --hand, --ace and --memory, repeats
of --partners and --house, and ranges such as "target 1..8" make one sorted table.
A seed gives one result on any machine.

The styles are friendly, selfish, sly, quiet and random. One may have a memory of
its own, as in sly:hazy. They are a model, not measured people.`,
		Example: `  tableside simulate small-plot --games 200 --seed 1 --board 4,5
  tableside simulate small-plot --games 200 --partners friendly,sly --csv
  tableside simulate small-plot --games 200 --memory hazy --house "target 1..4"
  tableside simulate small-plot --games 200 --memory perfect,hazy --betrayal`,
		Args:              takes(1, 3),
		ValidArgsFunction: cobra.FixedCompletions([]string{"small-plot"}, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Game = joined(args)
			return a.companion().Simulate(cmd.Context(), o)
		},
	}
	rulesFlag(cmd, &o.Rules)
	seedFlag(cmd, &o.Seed)
	jsonFlag(cmd, &o.JSON)
	cmd.Flags().IntVar(&o.Games, "games", 10000, "games for each row")
	cmd.Flags().IntVar(&o.Workers, "workers", 0, "cores to use (default all)")
	cmd.Flags().StringVar(&o.Boards, "board", "", "grid sides, such as 4,5")
	cmd.Flags().StringVar(&o.Hands, "hand", "", "hand sizes, such as 3,5")
	cmd.Flags().StringArrayVar(&o.Partners, "partners", nil, "one `style` for both, or two with a comma")
	cmd.Flags().StringVar(&o.Memories, "memory", "", "for both partners: perfect, good, hazy or poor")
	cmd.Flags().StringVar(&o.Aces, "ace", "", "standard: high, low or both, with a comma")
	cmd.Flags().StringArrayVar(&o.Houses, "house", nil, "house `rules`, such as \"penalty 2, target 1..8\", or none")
	cmd.Flags().BoolVar(&o.Betrayal, "betrayal", false, "what the first player gains by lying, on the same decks")
	cmd.Flags().BoolVar(&o.CSV, "csv", false, "print CSV")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	complete(cmd, "partners", "friendly", "selfish", "sly", "quiet", "random")
	complete(cmd, "memory", "perfect", "good", "hazy", "poor")
	complete(cmd, "ace", "high", "low")
	complete(cmd, "house")
	return cmd
}
