package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) share() *cobra.Command {
	var o companion.ShareOptions
	cmd := &cobra.Command{
		Use:   "share [local|HOST:PORT]",
		Short: "Do all of this from phones",
		Long: `Serve a home page to the local network. Scan its code once and add it to a
phone's home screen: the address stays the same. From there you can score, learn,
play and look back, at any number of tables. It runs until you type quit.`,
		Example:           "  tableside share\n  tableside share local",
		Args:              takes(0, 1),
		ValidArgsFunction: cobra.FixedCompletions([]string{"local"}, cobra.ShellCompDirectiveNoFileComp),
		RunE:              withGame(&o.Address, func() error { return a.companion().Share(o) }),
	}
	cmd.Flags().BoolVar(&o.NewKey, "new-key", false, "make every earlier address worthless")
	return cmd
}

func (a *app) groups() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "groups",
		Short: "Keep the names of a class or a team",
		Long: `List the saved groups of names. Set-up offers a group's names, stats --group
keeps to it, and in Secret Square a player with a group's name is that team.`,
		Example: `  tableside groups add Owls --names "Mia, Leo, Sam"
  tableside groups`,
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error { return a.companion().Groups(asJSON) },
	}
	jsonFlag(cmd, &asJSON)
	cmd.AddCommand(a.addGroup(), &cobra.Command{
		Use:   "remove NAME",
		Short: "Set a group aside",
		Args:  takes(1, 1),
		RunE:  func(_ *cobra.Command, args []string) error { return a.companion().RemoveGroup(args[0]) },
	}, &cobra.Command{
		Use:   "restore NAME",
		Short: "Bring back a group that was removed or replaced",
		Args:  takes(1, 1),
		RunE:  func(_ *cobra.Command, args []string) error { return a.companion().RestoreGroup(args[0]) },
	})
	return cmd
}

func (a *app) addGroup() *cobra.Command {
	var o companion.GroupOptions
	cmd := &cobra.Command{
		Use:   "add NAME [FILE]",
		Short: "Keep a group, from a text or CSV file or from --names",
		Args:  takes(1, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Name = args[0]
			if len(args) > 1 {
				o.File = args[1]
			}
			return a.companion().AddGroup(o)
		},
	}
	cmd.Flags().StringVar(&o.Names, "names", "", "the `names`, with commas between them")
	return cmd
}
