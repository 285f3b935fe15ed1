package report_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/report"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine/grid"
)

const realGames = 150

// checker compares what is claimed of one game with what happened in it.
type checker struct {
	*testing.T
	*realTable
	store store.Store
	seen  map[string]int // claims by kind, over all the games
}

func (c checker) claim(kind string, holds bool, claimed any) {
	c.Helper()
	c.seen[kind]++
	if !holds {
		c.Fatalf("%s is false: %+v\n%s", kind, claimed, c.record())
	}
}

// checkRealGames also fails if a kind of claim was never made, as its check would be idle.
func checkRealGames(t *testing.T, check func(checker), kinds ...string) {
	seen := map[string]int{}
	for seed := range uint64(realGames) {
		table := playRealGame(seed)
		text := table.record()
		read := record.Read([]byte(text), saved(t).Games)
		if read.Problem != nil {
			t.Fatalf("%v\n%s", read.Problem, text)
		}
		if seed%2 == 1 { // an export must know no more and no less
			text = record.Export(read.Match)
		}
		check(checker{t, table, saved(t, text), seen})
	}
	for _, kind := range kinds {
		if seen[kind] == 0 {
			t.Errorf("nothing was claimed of %s", kind)
		}
	}
	t.Log(seen)
}

func TestAPlayersReportIsTrueOrSaysThatItCannotKnow(t *testing.T) {
	checkRealGames(t, func(c checker) {
		for _, name := range slices.Sorted(maps.Keys(c.chips)) {
			r, err := report.Make(c.store, name, time.Time{})
			if err != nil {
				c.Fatal(err)
			}
			c.checkReport(name, r)
		}
	}, "left", "ruled out", "none went", "early", "needed", "card", "not known", "box", "mean", "result")
}

func (c checker) checkReport(name string, r *report.Report) {
	game := r.History[0]
	theirs := slices.DeleteFunc(slices.Clone(c.asked), func(q realQuestion) bool { return q.asker != name })
	c.claim("questions", len(game.Asked) == len(theirs) && r.Asking.Questions == len(theirs), game.Asked)
	shares, measured := 0.0, 0
	for i, q := range game.Asked {
		c.checkQuestion(q, theirs[i], strings.Join(r.Unknown, " "))
		if q.RuledOut != nil {
			shares += float64(theirs[i].gone) / float64(len(theirs[i].left))
			measured++
		}
	}
	c.claim("mean", history.Percent(r.Asking.RuledOut) == history.Percent(history.Mean(shares, measured)), r.Asking)
	if slices.Contains(c.seated, name) {
		c.claim("result", *game.Won == c.won(name) && *game.Score == c.chips[name], game)
	} else {
		c.claim("no result", game.Won == nil && game.Score == nil, game)
	}
}

func (c checker) checkQuestion(q report.Question, was realQuestion, reasons string) {
	c.claim("answer", q.Answer == was.answer && q.Round == was.round && was.guess == (q.Kind == question.Guess), q)
	if q.Card || was.card {
		c.claim("card", q.Card == was.card, q)
	}
	if q.Left != nil {
		c.claim("left", *q.Left == len(was.left), q)
	}
	if q.RuledOut != nil && was.gone == 0 {
		c.claim("none went", *q.RuledOut == 0, q)
	}
	if q.RuledOut != nil {
		c.claim("ruled out", *q.RuledOut == was.gone, q)
	}
	if q.Early != nil {
		c.claim("early", *q.Early == (len(was.left) >= 5), q)
	}
	if was.answer == "found" {
		c.claim("needed", q.Needed == was.ownInRound && q.NeededByTable == was.all, q)
	}
	isBox := len(c.box) > len(c.laid)
	if isBox {
		c.claim("box", q.Left == nil && strings.Contains(reasons, "which were laid out"), reasons)
	}
	if q.Left == nil || q.RuledOut == nil && was.answer != "found" {
		toldAll := c.careful && !isBox && c.track != "counts"
		c.claim("not known", !toldAll && strings.Contains(reasons, "not known what"), q)
	}
}

func TestTheReviewIsTrueOrSaysThatItCannotKnow(t *testing.T) {
	checkRealGames(t, func(c checker) {
		files, _ := c.store.Files()
		_, m := c.store.Load(files[0])
		s := story.Of(m, scene.Viewer{})
		for _, p := range s.Players {
			finds := slices.DeleteFunc(slices.Clone(c.finds), func(f realFind) bool { return f.finder != p.Name })
			counted := strings.HasPrefix(p.Detail, fmt.Sprint(len(finds), " "))
			c.claim("standing", counted && *p.Chips == c.chips[p.Name] && p.Winner == c.won(p.Name), p)
		}
		for _, chapter := range s.Chapters {
			if chapter.ID == "rounds" {
				c.checkRounds(chapter.Table)
			}
			for _, claim := range chapter.Claims {
				c.claim(claim.Kind, c.holds(claim), claim)
			}
		}
	}, "standing", "round", "picture", "most-chips", "out-of-chips", "quickest",
		"best-question", "better-question", "override", "unknown")
}

func (c checker) checkRounds(table *story.Table) {
	for i, f := range c.finds {
		row := table.Rows[i]
		finder, picture, named := strings.Cut(row[3], ": ")
		c.claim("round", row[1] == f.hider && row[2] == fmt.Sprint(f.questions) && finder == f.finder, row)
		if named {
			c.claim("picture", picture == f.picture, row)
		}
	}
}

func (c checker) holds(claim story.Claim) bool {
	value := 0
	if claim.Value != nil {
		value = int(*claim.Value)
	}
	var q realQuestion
	at := slices.IndexFunc(c.asked, func(q realQuestion) bool { return q.move == claim.Move })
	if at >= 0 {
		q = c.asked[at]
	}
	theirs := q.asker == claim.Player && q.round == claim.Round
	switch claim.Kind {
	case "most-chips":
		exceeded := slices.ContainsFunc(c.held, func(h realHolding) bool { return h.chips > value })
		return !c.recounts && !exceeded && slices.Contains(c.held, realHolding{claim.Player, claim.Round, value})
	case "override":
		return strings.HasPrefix(c.lines[claim.Move], "allow") || strings.HasPrefix(c.lines[claim.Move], "score")
	case "out-of-chips":
		return theirs && claim.Player == c.broke
	case "quickest":
		sooner := slices.ContainsFunc(c.finds, func(f realFind) bool { return f.questions < value })
		return !sooner && c.finds[claim.Round-1].questions == value
	case "best-question":
		return theirs && strings.Contains(claim.Text, fmt.Sprintf("took away %d of %d squares", q.gone, len(q.left)))
	case "better-question":
		yes := c.fitting(claim.Instead[0], q.left)
		was := fmt.Sprintf("split %d squares into %d and %d.", len(q.left), len(q.left)-q.gone, q.gone)
		would := fmt.Sprintf("makes it %d and %d.", yes, len(q.left)-yes)
		return theirs && strings.Contains(claim.Text, was) && strings.Contains(claim.Text, would)
	}
	return claim.Kind == "unknown" && claim.Value == nil
}

// fitting is how many of the pictures that were really left have a Yes to a question.
func (c checker) fitting(wording string, left []string) int {
	layout := question.Layout{Side: realSide, Names: c.laid, Placeless: c.track == "names"}
	for _, name := range left {
		layout.Squares = layout.Squares.With(grid.At(slices.Index(c.laid, name), realSide))
	}
	return question.Read(wording, layout).Fits.Intersect(layout.Squares).Len()
}

func TestTheStatsAreThoseOfTheRealGames(t *testing.T) {
	type tally struct{ played, won, streak, best, together int }
	want := map[string]tally{}
	var records []string
	for seed := range uint64(realGames) {
		table := playRealGame(seed)
		records = append(records, table.record())
		for _, name := range table.seated {
			p := want[name]
			p.played++
			p.streak++
			if table.won(name) {
				p.won++
			} else {
				p.streak = 0
			}
			p.best = max(p.best, table.chips[name])
			p.together += len(table.seated) - 1
			want[name] = p
		}
	}
	games, err := saved(t, records...).Summaries()
	if err != nil {
		t.Fatal(err)
	}
	stats, got := history.Count(games), map[string]tally{}
	for _, p := range stats.Players {
		together := 0
		for _, pair := range stats.Pairs {
			if slices.Contains(pair.Players[:], p.Name) {
				together += pair.Played
			}
		}
		got[p.Name] = tally{p.Played, p.Won, p.Streak, *p.Games["secret-square"].BestScore, together}
	}
	if !maps.Equal(got, want) || stats.Finished != realGames {
		t.Errorf("of %d games, got %+v, want %+v", stats.Finished, got, want)
	}
}
