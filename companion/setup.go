package companion

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// setUp asks for whatever the flags have left out of a refereed game.
func (c *Companion) setUp(answers game.Answers, ready *sitting) (game.Answers, error) {
	past, set := c.pastGames(), ""
	answers, err := c.out.SetUp(c.store.Games, answers, func(d game.Definition) []game.Step {
		return slices.Concat([]game.Step{c.askRegulars(past)}, d.Setup(), []game.Step{c.askSet(d, ready, &set), c.askReady(past, d, ready)})
	})
	if err == nil && set != "" {
		ready.pictures, err = c.shelf().Kept(set)
	}
	return answers, err
}

// askSet offers the kept sets, if there are any and the game has a use for one.
func (c *Companion) askSet(d game.Definition, ready *sitting, chosen *string) game.Step {
	return func(a game.Answers) *game.Question {
		*chosen = "" // an earlier answer may have been taken back
		if _, pictured := d.(square.Definition); !pictured || ready.pictures != nil || a[notation.KeyTrack] == "counts" {
			return nil
		}
		q := &game.Question{Text: "Which pictures?", Help: `"tableside pictures add" keeps a set, and so does "keep as" in a game.`}
		for _, name := range c.shelf().Names() {
			if set, err := c.shelf().Kept(name); err == nil {
				q.Options = append(q.Options, game.Option{Label: name + ": " + text.Count(len(set.All()), "picture"), Answers: a, Then: func() { *chosen = name }})
			}
		}
		if q.Options == nil {
			return nil
		}
		q.Options = append(q.Options, game.Option{Label: "Others: name or deal them in the game", Answers: a})
		return q
	}
}

// pastGames is the latest real games. Set-up can do without any that can't be read.
func (c *Companion) pastGames() (past []store.Summary) {
	const mostRead = 200
	files, _ := c.store.Files()
	for _, file := range files[:min(len(files), mostRead)] {
		if summary := c.store.Summarize(file); summary.Error == nil && !summary.Practice {
			past = append(past, summary)
		}
	}
	return past
}

// askRegulars offers the people who have played together before, the latest first.
func (c *Companion) askRegulars(past []store.Summary) game.Step {
	const mostOffered = 5
	return func(a game.Answers) *game.Question {
		q, offered := &game.Question{Text: "Who is playing?"}, map[string]bool{}
		for _, summary := range past {
			with := a.With(notation.KeyPlayers, notation.Names(summary.Players))
			group := strings.Join(slices.Sorted(strings.SplitSeq(text.Caseless(with[notation.KeyPlayers]), ", ")), ", ")
			if _, err := with.Header(c.store.Games); err == nil && !offered[group] && len(offered) < mostOffered && !game.Unnamed(summary.Players) {
				offered[group], q.Options = true, append(q.Options, game.Option{Label: text.And(summary.Players), Answers: with})
			}
		}
		if q.Options == nil {
			return nil
		}
		q.Read = game.AskPlayers("")(a.With(notation.KeyPlayers, "")).Read
		q.Options = append(q.Options, game.Option{Label: "Others: type their names", Answers: a})
		return q
	}
}

// askReady is the last question, so that any answer can still be taken back. It offers
// the coach if anyone is new to the game, and to share it.
func (c *Companion) askReady(past []store.Summary, d game.Definition, ready *sitting) game.Step {
	return func(a game.Answers) *game.Question {
		newcomers := slices.DeleteFunc(notation.SplitNames(a[notation.KeyPlayers]), func(name string) bool {
			return slices.ContainsFunc(past, func(summary store.Summary) bool {
				return summary.Game == d.Name() && slices.ContainsFunc(summary.Players, func(p string) bool { return text.Caseless(p) == text.Caseless(name) })
			})
		})
		q := &game.Question{Text: "Ready?", Help: "The coach explains each rule when it first matters. Sharing lets each player tap their own moves on a phone."}
		offer := func(label string, coach, share bool) {
			if (!coach || len(newcomers) > 0 && !ready.Coach) && (!share || !c.out.Sharing) {
				q.Options = append(q.Options, game.Option{Label: label, Answers: a, Then: func() {
					ready.Coach, c.out.Sharing = ready.Coach || coach, c.out.Sharing || share
				}})
			}
		}
		offer("Start", false, false)
		offer("Start with the coach, for "+text.And(newcomers), true, false)
		offer("Start, and share it with phones", false, true)
		offer("Start with the coach, and share it", true, true)
		return q
	}
}
