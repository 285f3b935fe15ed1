package cli

import (
	"math"
	"slices"

	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) check() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check FILE|-",
		Short: "Judge a record and say where the game stands",
		Long: `Judge a record up to its first bad line, and say where the game stands. The exit
code is 1 if a rule was broken, and 2 if a line can't be read.`,
		Example:           "  tableside check game.txt --json",
		Args:              takes(1, 1),
		ValidArgsFunction: savedArg(),
		RunE:              func(_ *cobra.Command, args []string) error { return a.companion().Check(args[0], asJSON) },
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func (a *app) games() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "games",
		Short:             "List the saved games, with date, players and state",
		Example:           "  tableside games\n  tableside games --json",
		Args:              takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return a.companion().Games(asJSON) },
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func (a *app) stats() *cobra.Command {
	var o companion.StatsOptions
	cmd := &cobra.Command{
		Use:        "stats [PLAYER]",
		Short:      "Count wins and scores, or report on one player",
		SuggestFor: []string{"report"},
		Long: `Count wins, scores and streaks for each player, and how each pair does together.
With a name, report on that player game by game, with the questions that they
asked in Secret Square. -o makes that a page which can go home to a parent.
--all does that for everyone, or with --group for a class.`,
		Example:           "  tableside stats --since 2026-09-01\n  tableside stats Ana --csv\n  tableside stats Ana -o ana.pdf\n  tableside stats --all -o class.pdf",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              withGame(&o.Player, func() error { return a.companion().StatsOf(o) }),
	}
	jsonFlag(cmd, &o.JSON)
	cmd.Flags().BoolVar(&o.CSV, "csv", false, "print CSV")
	cmd.Flags().BoolVar(&o.All, "all", false, "report on every player")
	cmd.Flags().StringVar(&o.Group, "group", "", "keep to the saved group of this `name`")
	cmd.Flags().StringVar(&o.Since, "since", "", "the first `date` to count: 2026-09-01, 2026-09 or today")
	cmd.Flags().StringVarP(&o.Output, "output", "o", "", "the PDF `file` to write")
	cmd.Flags().StringVar(&o.Paper, "paper", "a4", "a4 or letter")
	cmd.Flags().BoolVar(&o.Force, "force", false, "replace the file even if it is not a PDF")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	complete(cmd, "paper", "a4", "letter")
	return cmd
}

func (a *app) replay() *cobra.Command {
	var o companion.ReplayOptions
	cmd := &cobra.Command{
		Use:   "replay [GAME]",
		Short: "Show a game again, with its hints",
		Long: `Show the latest game, or the one named. On a terminal it steps forwards and back
a move at a time; elsewhere it prints the whole game. At any move, play goes on
from there in a copy.`,
		Example:           "  tableside replay\n  tableside replay game.txt --all",
		Args:              takes(0, 1),
		ValidArgsFunction: savedArg(),
	}
	from := cmd.Flags().Int("play-from", 0, "go on playing after this `move`, in a copy")
	cmd.RunE = withGame(&o.Game, func() error {
		if cmd.Flags().Changed("play-from") {
			o.PlayFrom = from
		}
		return a.companion().Replay(o)
	})
	cmd.Flags().BoolVar(&o.NoSave, "no-save", false, "do not save such a copy")
	cmd.Flags().BoolVar(&o.All, "all", false, "print the whole game")
	cmd.Flags().BoolVar(&o.Step, "step", false, "step through it, even in a pipe")
	cmd.MarkFlagsMutuallyExclusive("all", "step", "play-from")
	viewFlag(cmd, &o.View)
	return cmd
}

func (a *app) export() *cobra.Command {
	var o companion.ExportOptions
	cmd := &cobra.Command{
		Use:   "export [GAME]",
		Short: "Write a game as a clean record, or as JSON",
		Long: `Write the latest game, or the one named, with its undos and corrections applied
and its overrides kept. -o replaces an earlier export, but no other file.`,
		Example:           "  tableside export -o copy.txt\n  tableside export game.txt --json",
		Args:              takes(0, 1),
		ValidArgsFunction: savedArg(),
		RunE:              withGame(&o.Game, func() error { return a.companion().ExportTo(o) }),
	}
	jsonFlag(cmd, &o.JSON)
	cmd.Flags().StringVarP(&o.Output, "output", "o", "", "the `file` to write, as UTF-8")
	cmd.Flags().BoolVar(&o.Force, "force", false, "replace the file even if it is not an export")
	return cmd
}

func (a *app) delete() *cobra.Command {
	var undo bool
	cmd := &cobra.Command{
		Use:   "delete GAME...",
		Short: "Take games out of games and stats, or put them back",
		Long: `Take saved games out of games and stats. Their files move to the folder "deleted"
beside the others, and --undo brings them back. A game that is open is refused.`,
		Example: "  tableside delete small-plot\n  tableside delete --undo small-plot",
		Args:    takes(1, math.MaxInt),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			names := func() []string {
				return slices.DeleteFunc(companion.SavedNames(), func(name string) bool {
					return undo || slices.Contains(args, name)
				})
			}
			return firstArg(names, cobra.ShellCompDirectiveNoFileComp)(cmd, nil, typed)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if undo {
				return a.companion().Undelete(args)
			}
			return a.companion().Delete(args)
		},
	}
	cmd.Flags().BoolVar(&undo, "undo", false, "bring deleted games back")
	return cmd
}
