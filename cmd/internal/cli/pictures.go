package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) pictures() *cobra.Command {
	var o companion.PicturesOptions
	list := func(*cobra.Command, []string) error { return a.companion().ListPictures(o.JSON) }
	cmd := &cobra.Command{
		Use:   "pictures",
		Short: "Keep and look at sets of pictures for Secret Square",
		Long: `Keep the pictures that you own under a name, which play, practice and print
take after --pictures.

A SET is a file or a folder of photos if one has that path, or else a kept set's
name, or catalogue. A file can be a list, a table, flash cards, .xlsx or .ods.`,
		Example: `  echo "cow, pig, hen, tractor" | tableside pictures add farm
  tableside pictures show farm
  tableside pictures ask farm "Is it an animal?"`,
		Args: cobra.NoArgs,
		RunE: list,
	}
	listing := &cobra.Command{Use: "list", Short: "List the kept sets", Example: "  tableside pictures list",
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions, RunE: list}
	add := &cobra.Command{
		Use:   "add NAME [SET]",
		Short: "Keep a set, from a file or by ticking what is in your box",
		Long: `Keep a set under a name, with its traits, second names and photos.
Without SET, type or tick its pictures; a name that is kept already starts from
those that it has. From a pipe, the input is the file.

--photos gives each word the photo that is named after it. The words are those
of SET, or without SET those that are kept under NAME.`,
		Example: "  tableside pictures add farm words.xlsx\n  tableside pictures add box",
		Args:    takes(1, 2),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return keptArg()(cmd, nil, typed)
			}
			return setArg()(cmd, args[1:], typed)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			o.Set = joined(args[1:])
			return a.companion().AddPictures(args[0], o)
		},
	}
	add.Flags().StringVar(&o.Photos, "photos", "", "a `folder` of photos to join to the words by name")
	_ = add.MarkFlagDirname("photos") // it fails only for a flag that is not there
	remove := &cobra.Command{
		Use:               "remove NAME",
		Short:             "Take a kept set away",
		Example:           "  tableside pictures remove farm",
		Args:              takes(1, 1),
		ValidArgsFunction: keptArg(),
		RunE:              func(_ *cobra.Command, args []string) error { return a.companion().RemovePictures(args[0]) },
	}
	restore := &cobra.Command{
		Use:     "restore NAME",
		Short:   "Bring back a set that was removed or replaced",
		Example: "  tableside pictures restore farm",
		Args:    takes(1, 1),
		ValidArgsFunction: firstArg(func() []string {
			return companion.PictureSetNames(true)
		}, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, args []string) error { return a.companion().RestorePictures(args[0]) },
	}
	show := &cobra.Command{
		Use:               "show SET",
		Short:             "Show how a set is read",
		Example:           "  tableside pictures show words.csv --column Spanish",
		Args:              takes(1, 1),
		ValidArgsFunction: setArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Set = args[0]
			return a.companion().ShowPictures(o)
		},
	}
	const mostWords = 100
	ask := &cobra.Command{
		Use:               "ask SET QUESTION",
		Short:             "Show how a question splits a set",
		Example:           `  tableside pictures ask catalogue "Can it fly?"`,
		Args:              takes(2, mostWords),
		ValidArgsFunction: setArg(),
		RunE: func(_ *cobra.Command, args []string) error {
			o.Set = args[0]
			return a.companion().AskPictures(joined(args[1:]), o)
		},
	}
	learned := &cobra.Command{
		Use:               "learned",
		Short:             "List what the Hiders' marks have taught",
		Example:           "  tableside pictures learned",
		Args:              takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return a.companion().ListLearned(o.JSON) },
	}
	forget := &cobra.Command{
		Use:               "forget QUESTION|NUMBER|all",
		Short:             "Drop what was learned of a question",
		Example:           "  tableside pictures forget all",
		Args:              takes(1, mostWords),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(_ *cobra.Command, args []string) error { return a.companion().ForgetLearned(joined(args)) },
	}
	for _, sub := range []*cobra.Command{cmd, listing, show, ask, learned} {
		jsonFlag(sub, &o.JSON)
	}
	for _, sub := range []*cobra.Command{add, show, ask} {
		fileFlags(sub, &o.Column, &o.Encoding)
	}
	cmd.AddCommand(listing, add, remove, restore, show, ask, learned, forget)
	return cmd
}

func setArg() cobra.CompletionFunc {
	return firstArg(func() []string { return companion.PictureSetNames(false) }, cobra.ShellCompDirectiveDefault)
}

func keptArg() cobra.CompletionFunc {
	return firstArg(func() []string {
		return slices.DeleteFunc(companion.PictureSetNames(false), func(name string) bool { return name == "catalogue" })
	}, cobra.ShellCompDirectiveNoFileComp)
}

func picturesFlags(cmd *cobra.Command, set, column, encoding *string) {
	cmd.Flags().StringVar(set, "pictures", "", "Secret Square: a kept `set`, a file or a folder")
	_ = cmd.RegisterFlagCompletionFunc("pictures", func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return setArg()(cmd, nil, typed)
	})
	fileFlags(cmd, column, encoding)
}

func fileFlags(cmd *cobra.Command, column, encoding *string) {
	cmd.Flags().StringVar(column, "column", "", "the names' column: a `heading`, a number or all")
	cmd.Flags().StringVar(encoding, "encoding", "", "the file's code `page`, such as windows-1251")
	complete(cmd, "column", "1", "2", "3", "all")
	complete(cmd, "encoding", "utf-8", "windows-1250", "windows-1251", "windows-1252", "macintosh", "cp850", "shift_jis", "gbk")
}
