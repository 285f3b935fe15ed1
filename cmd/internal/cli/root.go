// Package cli is the cobra commands: flags in, one call, exit code out.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
	"example.com/tableside.git/prompts"
)

// app is what the commands of one run share.
type app struct {
	in        io.Reader
	out, errs io.Writer
	look      prompts.Options
	started   *companion.Companion
	// more is true where help is to be given in full.
	more bool
}

// companion is made on first use, once the flags that shape it have been read.
func (a *app) companion() *companion.Companion {
	if a.started == nil {
		a.started = companion.New(a.in, a.out, a.errs, a.look)
	}
	return a.started
}

// Run runs the program and returns its exit code.
func Run(args []string, in io.Reader, out, errs io.Writer) (code int) {
	a := &app{in: in, out: out, errs: errs}
	// Looked for by hand, because JSON is owed even when the flags can't be parsed.
	asJSON := slices.Contains(args, "--json") || slices.Contains(args, "--json=true")
	defer func() {
		cause := recover()
		if cause != nil {
			const wrong = "something went wrong inside the program (%v). To go on from the last saved move, run tableside resume"
			code = a.companion().Finish(fmt.Errorf(wrong, cause), asJSON)
		}
	}()
	cobra.EnableCommandSorting = false // help lists them in the order of need
	args, a.more = wantsMore(args)
	root := a.root()
	root.SetArgs(bareColor(args))
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errs)
	err := root.Execute()
	return a.companion().Finish(err, asJSON)
}

// Root is the whole tree of commands, for generating man pages.
func Root() *cobra.Command { return (&app{more: true}).root() }

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "tableside",
		Short: "Referee, score and learn Secret Square and The Small Plot",
		Long: `An unofficial companion for Secret Square and The Small Plot, which are played
on a real table. With no command it shows a menu.`,
		Example:       "  tableside learn secret-square\n  tableside play small-plot --players Ana,Ben",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := a.companion().Menu()
			if errors.Is(err, companion.ErrNoTerminal) {
				return cmd.Help()
			}
			return err
		},
	}
	flags := root.PersistentFlags()
	flags.BoolVar(&a.look.Plain, "plain", false, "plain lines, as for a screen reader")
	flags.BoolVar(&a.look.ASCII, "ascii", false, "no emoji or symbols")
	flags.BoolVar(&a.look.NoMouse, "no-mouse", false, "leave the mouse to the terminal")
	flags.Var(colorFlag{&a.look.Color}, "color", "colour: auto, always or never")
	complete(root, "color", string(prompts.ColorAuto), string(prompts.ColorAlways), string(prompts.ColorNever))
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf(`%w: "%s --help" lists the flags`, err, cmd.CommandPath())
	})
	a.pageHelp(root)
	root.AddCommand(
		a.score(), a.withLanguage(a.play()), a.withLanguage(a.learn()), a.withLanguage(a.practice()), a.withLanguage(a.share()),
		a.withLanguage(a.resume()), a.withLanguage(a.rules()), a.withLanguage(a.print()), a.puzzle(),
		a.games(), a.review(), a.replay(), a.stats(), a.pictures(), a.groups(),
		a.check(), a.export(), a.delete(), a.simulate(),
	)
	if a.more {
		root.Long += `

Exit codes: 0 fine, 1 a rule was broken, 2 unreadable input or bad usage.
Games are saved in $TABLESIDE_HOME, or else in your data folder.`
	}
	return root
}

// colorFlag is the value of --color.
type colorFlag struct{ mode *prompts.ColorMode }

func (f colorFlag) String() string { return string(*f.mode) }
func (colorFlag) Type() string     { return "when" }

func (f colorFlag) Set(value string) error {
	*f.mode = prompts.ColorMode(strings.ToLower(value))
	if !slices.Contains([]prompts.ColorMode{prompts.ColorAuto, prompts.ColorAlways, prompts.ColorNever}, *f.mode) {
		return errors.New("choose auto, always or never")
	}
	return nil
}

// bareColor lets --color stand alone, as in ls and grep. pflag's own way to do
// that would stop "--color never" from working.
func bareColor(args []string) []string {
	args = append([]string{}, args...)
	i := slices.Index(args, "--color")
	if i >= 0 && (i+1 == len(args) || strings.HasPrefix(args[i+1], "-")) {
		args[i] = "--color=always"
	}
	return args
}

// release is set by the release script, with -ldflags -X.
var release string

// version is the release, or else what the Go toolchain knows of the build.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "unknown"
	}
	name := release
	if name == "" {
		name = info.Main.Version
	}
	return name + " (" + info.GoVersion + ")"
}
