package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// everydayCommands is those that plain help explains. It only names the others.
var everydayCommands = []string{"score", "play", "learn", "practice", "share"}

// everydayFlags is the same for the flags of each command that has many.
var everydayFlags = map[string][]string{
	"play":     {"players", "rules", "track", "again", "share"},
	"practice": {"players", "partner", "seekers", "lang", "share"},
	"resume":   {"coach", "lang", "share"},
	"print":    {"output", "paper", "pictures", "lang", "rules"},
}

// wantsMore takes the second word off "help more", and reports whether it was there.
func wantsMore(args []string) (rest []string, more bool) {
	if len(args) < 2 || args[0] != "help" || args[1] != "more" {
		return args, false
	}
	return slices.Concat(args[:1], args[2:]), true
}

// pageHelp fits every page of help to the terminal, and keeps it short unless more was asked for.
func (a *app) pageHelp(root *cobra.Command) {
	write := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		rest := ""
		if !a.more {
			rest = hideRare(cmd)
		}
		var page strings.Builder
		cmd.SetOut(&page)
		write(cmd, args)
		a.companion().Page(page.String() + rest)
	})
}

// hideRare takes what is rarely wanted off a command's help, and returns a paragraph that names it.
func hideRare(cmd *cobra.Command) string {
	var hidden []string
	everyday, hasMany := everydayFlags[cmd.Name()]
	hide := func(flag *pflag.Flag) {
		flag.Hidden = !slices.Contains(everyday, flag.Name)
		if flag.Hidden && flag.Name != "help" {
			hidden = append(hidden, "--"+flag.Name)
		}
	}
	switch {
	case !cmd.HasParent():
		for _, sub := range cmd.Commands() {
			sub.Hidden = !slices.Contains(everydayCommands, sub.Name())
			if sub.Hidden && sub.Name() != "help" {
				hidden = append(hidden, sub.Name())
			}
		}
		everyday = []string{"plain"}
		cmd.Flags().VisitAll(hide)
	case hasMany:
		cmd.Flags().VisitAll(hide)
	default:
		return ""
	}
	command := strings.Replace(cmd.CommandPath(), "tableside", "tableside help more", 1)
	return "\nMore: " + strings.Join(hidden, ", ") + ".\nTo have those explained: " + command + "\n"
}
