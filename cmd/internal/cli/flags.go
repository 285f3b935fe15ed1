package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

// complete offers fixed values for a flag in shell completion.
func complete(cmd *cobra.Command, flag string, values ...string) {
	// It fails only for a flag that does not exist, which a test would show.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// firstArg completes a command's first argument from a list made on demand.
func firstArg(names func() []string, files cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		var fitting []cobra.Completion
		for _, name := range names() {
			if strings.HasPrefix(name, typed) {
				fitting = append(fitting, name)
			}
		}
		return fitting, files
	}
}

func gameArg() cobra.CompletionFunc {
	return firstArg(companion.GameNames, cobra.ShellCompDirectiveNoFileComp)
}

func savedArg() cobra.CompletionFunc {
	return firstArg(companion.SavedNames, cobra.ShellCompDirectiveDefault)
}

// takes refuses the wrong number of arguments by showing how the command is used.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > most {
			return fmt.Errorf("%q is one word too many. Usage: %s", args[most], cmd.UseLine())
		}
		if len(args) < least {
			return fmt.Errorf("%s needs more. Usage: %s", cmd.Name(), cmd.UseLine())
		}
		return nil
	}
}

// joined makes one name of the arguments, so that "small plot" needs no quotes.
func joined(args []string) string { return strings.Join(args, " ") }

// withGame runs a command whose arguments name a game.
func withGame(game *string, run func() error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		*game = joined(args)
		return run()
	}
}

func rulesFlag(cmd *cobra.Command, rules *string) {
	cmd.Flags().StringVar(rules, "rules", "", "Small Plot: standard, first-day or family")
	complete(cmd, "rules", companion.RuleSetNames()...)
}

func houseFlag(cmd *cobra.Command, house *string) {
	cmd.Flags().Func("house", "Small Plot: `rules` such as \"penalty 2, target 5\"", func(more string) error {
		*house = strings.TrimPrefix(*house+", "+more, ", ") // given twice, neither is dropped
		return nil
	})
	complete(cmd, "house")
}

func scoringFlags(cmd *cobra.Command, rules, ace, colors *string) {
	rulesFlag(cmd, rules)
	cmd.Flags().StringVar(ace, "ace", "", "standard: high or low")
	cmd.Flags().StringVar(colors, "colors", "", "first-day: red,black or black,red")
	complete(cmd, "ace", "high", "low")
	complete(cmd, "colors", "red,black", "black,red")
}

func tableFlags(cmd *cobra.Command, s *companion.Setup) {
	scoringFlags(cmd, &s.Rules, &s.Ace, &s.Colors)
	houseFlag(cmd, &s.House)
	cmd.Flags().StringVar(&s.Board, "board", "", "the grid's side, 3 to 9")
	cmd.Flags().StringVar(&s.Hand, "hand", "", "Small Plot: cards in a hand, 1 to 13")
	cmd.Flags().StringVar(&s.Rounds, "rounds", "", "Secret Square: 1 to 99")
	cmd.Flags().StringVar(&s.Chips, "chips", "", "Secret Square: Hider's,Seeker's (3,7), or off")
}

func newGameFlags(cmd *cobra.Command, o *companion.PlayOptions) {
	tableFlags(cmd, &o.Setup)
	sittingFlags(cmd, &o.Sitting)
	cmd.Flags().BoolVar(&o.NoSave, "no-save", false, "keep no record")
	complete(cmd, "chips", "3,7", "off")
}

func viewFlag(cmd *cobra.Command, view *string) {
	cmd.Flags().StringVar(view, "view", "", "grid, flip (from the far side) or words")
	complete(cmd, "view", "grid", "flip", "words")
}

func sittingFlags(cmd *cobra.Command, s *companion.Sitting) {
	cmd.Flags().BoolVar(&s.Coach, "coach", false, "explain each rule when it first matters")
	cmd.Flags().StringVar(&s.Hints, "hints", "", "Small Plot: forget (the default) or remember")
	complete(cmd, "hints", "forget", "remember")
	viewFlag(cmd, &s.View)
	picturesFlags(cmd, &s.Pictures, &s.Column, &s.Encoding)
	seedFlag(cmd, &s.Seed)
	shareFlag(cmd, &s.Share)
}

func shareFlag(cmd *cobra.Command, where *string) {
	cmd.Flags().Func("share", "serve phones too; `where` is local or HOST:PORT", func(value string) error {
		*where = value
		if value == "" {
			return errors.New("leave out the =, or give local or HOST:PORT")
		}
		return nil
	})
	cmd.Flags().Lookup("share").NoOptDefVal = companion.ShareNetwork
	complete(cmd, "share", companion.ShareNetwork, "local")
}

func jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object")
}

func seedFlag(cmd *cobra.Command, seed *companion.Seed) {
	cmd.Flags().Func("seed", "a `number` that makes chance repeatable", func(value string) error {
		n, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return fmt.Errorf("a seed is a whole number, such as 7, not %q", value)
		}
		*seed = &n
		return nil
	})
}

// withLanguage gives a command --lang.
func (a *app) withLanguage(cmd *cobra.Command) *cobra.Command {
	code := cmd.Flags().String("lang", "", "Secret Square's `language`: en, es, fr or de")
	codes := func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return companion.LanguageCodes(), cobra.ShellCompDirectiveNoFileComp
	}
	_ = cmd.RegisterFlagCompletionFunc("lang", codes) // the flag exists
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if !cmd.Flags().Changed("lang") {
			return nil
		}
		return a.companion().Speak(*code)
	}
	return cmd
}
