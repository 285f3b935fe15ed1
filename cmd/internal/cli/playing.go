package cli

import (
	"github.com/spf13/cobra"

	"example.com/tableside.git/companion"
)

func (a *app) play() *cobra.Command {
	var o companion.PlayOptions
	cmd := &cobra.Command{
		Use:        "play [secret-square|small-plot]",
		Short:      "Referee a game at a real table",
		SuggestFor: []string{"new", "start"},
		Long: `Referee a game at a real table. Type each move as it happens, or help for the
list. Every move is saved at once. With --players, no set-up question is asked.
With --share, phones and tablets on the same network can show it and move too.

--track is how much you tell me. The Small Plot: every move, or once a round.
Secret Square: where each picture lies, just their names, or only counts.`,
		Example: `  tableside play small-plot --players Ana,Ben --rules family
  tableside play secret-square --players Ana,Ben,Cleo --track counts
  tableside play --again`,
		Args:              takes(0, 3),
		ValidArgsFunction: gameArg(),
		RunE:              withGame(&o.Game, func() error { return a.companion().Play(o) }),
	}
	newGameFlags(cmd, &o)
	cmd.Flags().StringVar(&o.Players, "players", "", "names, clockwise; the first starts or hides")
	cmd.Flags().BoolVar(&o.Again, "again", false, "the latest game again; other flags change it")
	cmd.Flags().StringVar(&o.Track, "track", "", "moves or rounds; squares, names or counts")
	complete(cmd, "track", "moves", "rounds", "squares", "names", "counts")
	return cmd
}

func (a *app) practice() *cobra.Command {
	var o companion.PracticeOptions
	cmd := &cobra.Command{
		Use:   "practice [secret-square|small-plot]",
		Short: "Play with Robot, on the screen",
		Long: `Play a whole game on screen with Robot, who sees only what a player would.
Type advice for a suggestion. Undo, saving and resume work as in play.

The Small Plot's partner is easy, fair or hard, or one of simulate's styles:
friendly (the default), selfish, sly, quiet or random, as in sly or sly:hazy.`,
		Example: `  tableside practice small-plot --partner sly --seed 7
  tableside practice secret-square --partner seeker
  tableside practice secret-square --seekers Ana,Ben,Cleo`,
		Args:              takes(0, 3),
		ValidArgsFunction: gameArg(),
		RunE:              withGame(&o.Game, func() error { return a.companion().Practice(o) }),
	}
	newGameFlags(cmd, &o.PlayOptions)
	cmd.Flags().StringVar(&o.Players, "players", "", "your name")
	cmd.Flags().StringVar(&o.Partner, "partner", "", "easy, fair, hard; Secret Square: hider, seeker")
	complete(cmd, "partner", "easy", "fair", "hard", "friendly", "selfish", "sly", "quiet", "random", "hider", "seeker")
	cmd.Flags().StringVar(&o.Seekers, "seekers", "", "Secret Square: `names` who seek while Robot hides")
	return cmd
}

func (a *app) resume() *cobra.Command {
	var o companion.ResumeOptions
	cmd := &cobra.Command{
		Use:   "resume [GAME]",
		Short: "Go on with a saved game",
		Long: `Go on with the latest unfinished game, or with the one named: a name from
"tableside games", or any record's file, which is copied and left as it is.`,
		Example:           "  tableside resume\n  tableside resume game.txt --coach",
		Args:              takes(0, 1),
		ValidArgsFunction: savedArg(),
		RunE:              withGame(&o.Game, func() error { return a.companion().Resume(o) }),
	}
	sittingFlags(cmd, &o.Sitting)
	cmd.Flags().BoolVar(&o.Recover, "recover", false, "go on from the last good move, in a copy")
	return cmd
}

func (a *app) score() *cobra.Command {
	var o companion.ScoreOptions
	cmd := &cobra.Command{
		Use:   "score",
		Short: "Score a game of The Small Plot",
		Long: `Score a game of The Small Plot that nobody tracked. With no --secret and no
--pile it asks. The first of each is the first player's. A pile is counts
("5 clubs, 2 diamonds") or cards ("3h 4h 9s"). A game scored at a terminal's
prompts is kept, and counts in stats. From flags or a pipe, that takes --save.`,
		Example: `  tableside score --secret 7c --pile "5 clubs" --secret Kd --pile "3h 4h 9s"
  tableside score --rules first-day --pile "4 hearts" --pile "2 clubs" --json`,
		Args:              takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return a.companion().Score(o) },
	}
	scoringFlags(cmd, &o.Rules, &o.Ace, &o.Colors)
	houseFlag(cmd, &o.House)
	cmd.Flags().StringArrayVar(&o.Secrets, "secret", nil, "a secret `card`, such as 7c; once for each player")
	cmd.Flags().StringArrayVar(&o.Piles, "pile", nil, "a pile's `cards`; once for each player")
	cmd.Flags().StringVar(&o.Players, "players", "", "the two names")
	cmd.Flags().BoolVar(&o.Save, "save", false, "keep the result as a finished game")
	cmd.Flags().BoolVar(&o.NoSave, "no-save", false, "keep nothing, even at the prompts")
	cmd.MarkFlagsMutuallyExclusive("save", "no-save")
	jsonFlag(cmd, &o.JSON)
	return cmd
}
