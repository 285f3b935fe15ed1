package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

func (g *Game) day() string { return g.Saved.Local().Format(time.DateOnly) }

// result is how a game ended for the player, in a word or two.
func (g *Game) result() string {
	var words string
	switch {
	case g.Status != engine.Finished:
		words = "unfinished"
	case g.Won == nil:
		words = "left early"
	case *g.Won:
		words = "won"
	default:
		words = "did not win"
	}
	if g.Practice {
		words += ", practice"
	}
	return words
}

// period is the games that the report covers.
func (r *Report) period() string {
	if len(r.History) == 0 {
		return "no games since " + r.Since
	}
	const layout = "2 January 2006"
	days := []string{r.History[0].Saved.Local().Format(layout), r.History[len(r.History)-1].Saved.Local().Format(layout)}
	return text.Count(len(r.History), "game") + ", " + strings.Join(slices.Compact(days), " to ")
}

// headlines is the totals, in sentences.
func (t Totals) headlines() []string {
	var sorts []string
	for _, kind := range kinds {
		n := t.Kinds[kind.sort]
		if n > 0 {
			sorts = append(sorts, fmt.Sprintf("%s %d", strings.ToLower(kind.label[:1])+kind.label[1:], n))
		}
	}
	lines := []string{fmt.Sprintf("Asked %s: %s.", text.Count(t.Questions, "question"), strings.Join(sorts, ", "))}
	if t.Cards > 0 {
		lines = append(lines, t.onCards())
	}
	if t.Measured > 0 {
		lines = append(lines, fmt.Sprintf("On average a question ruled out %s of what was left (%d measured).",
			history.Percent(t.RuledOut), t.Measured))
	}
	if t.Finds > 0 {
		lines = append(lines, fmt.Sprintf("Found %s, on average with %s of their own questions in that round.",
			text.Count(t.Finds, "square"), history.Decimal(t.PerFind)))
	}
	if t.Judged > 0 {
		lines = append(lines, fmt.Sprintf("Guessed too early, with %d or more squares left: %d of %d.",
			earlyFrom, *t.Early, t.Judged))
	}
	return lines
}

func (t Totals) onCards() string {
	return fmt.Sprintf("Picked from question cards, and so not in their own words: %d of %d.", t.Cards, t.Questions)
}

// trend compares the earlier half of the games with the later, once each has two.
func (r *Report) trend() []string {
	const fewest = 4
	games := slices.DeleteFunc(r.squares(), func(g *Game) bool { return len(g.Asked) == 0 })
	if len(games) < fewest {
		return nil
	}
	half := len(games) / 2
	sum := func(games []*Game) Totals {
		var asked []Question
		for _, g := range games {
			asked = append(asked, g.Asked...)
		}
		return total(asked)
	}
	then, now := sum(games[:half]), sum(games[len(games)-half:])
	var changes []string
	if then.Measured > 0 && now.Measured > 0 {
		changes = append(changes, fmt.Sprintf("what a question ruled out went from %s to %s",
			history.Percent(then.RuledOut), history.Percent(now.RuledOut)))
	}
	if then.Finds > 0 && now.Finds > 0 {
		changes = append(changes, fmt.Sprintf("questions for a find went from %s to %s",
			history.Decimal(then.PerFind), history.Decimal(now.PerFind)))
	}
	if then.Judged > 0 && now.Judged > 0 {
		changes = append(changes, fmt.Sprintf("early guesses went from %d of %d to %d of %d",
			*then.Early, then.Judged, *now.Early, now.Judged))
	}
	if changes == nil {
		return nil
	}
	return []string{fmt.Sprintf("Between the first %d games and the last %d, %s.",
		half, half, strings.Join(changes, "; "))}
}

// gameRows is the games of Secret Square under a heading, with only the kinds that were asked.
func (r *Report) gameRows(games []*Game, date func(*Game) string) [][]string {
	rows := [][]string{{"date"}}
	for _, g := range games {
		rows = append(rows, []string{date(g)})
	}
	column := func(heading string, value func(*Totals) string) {
		rows[0] = append(rows[0], heading)
		for i, g := range games {
			rows[i+1] = append(rows[i+1], value(g.Asking))
		}
	}
	for _, kind := range kinds {
		if r.Asking.Kinds[kind.sort] > 0 {
			column(kind.short, func(t *Totals) string { return strconv.Itoa(t.Kinds[kind.sort]) })
		}
	}
	column("ruled out", func(t *Totals) string { return history.Percent(t.RuledOut) })
	column("finds", func(t *Totals) string { return strconv.Itoa(t.Finds) })
	column("per find", func(t *Totals) string { return history.Decimal(t.PerFind) })
	column("early", func(t *Totals) string { return history.Whole(t.Early) })
	return rows
}

// effect is what came of a question.
func (q Question) effect() string {
	words := q.Answer
	switch {
	case q.Answer == refused:
		words = "refused as open"
	case q.RuledOut != nil:
		words += fmt.Sprintf(", ruled out %d of %d", *q.RuledOut, *q.Left)
	case q.Answer == found && q.Left != nil:
		words += fmt.Sprintf(", with %d left", *q.Left)
	}
	if q.Early != nil && *q.Early {
		words += ", early"
	}
	return words
}

func (q Question) words() string {
	switch {
	case q.Card && q.Text != "":
		return `the card "` + q.Text + `"`
	case q.Text != "":
		return `"` + q.Text + `"`
	case q.Kind == question.Guess:
		return strings.TrimSpace("guess " + q.Square)
	}
	return "(not typed)"
}

// Script is the report for a terminal. Only the latest games are given question by question.
func (r *Report) Script() (said scene.Script) {
	const inFull = 3
	said.Tell(scene.Strong, r.Name+": "+r.period()+"\n")
	said.Add(history.PlayerTable(&r.Player)...)
	said.Add(history.PairTable(r.Pairs)...)
	var rows [][]string
	for _, g := range r.History {
		title := strings.TrimSpace(string(g.Game) + " " + g.Rules)
		rows = append(rows, []string{g.day(), title, history.Whole(g.Score), g.result()})
		if g.Team != "" {
			rows[len(rows)-1][3] += ", in " + g.Team
		}
	}
	if rows != nil {
		said.Table([]string{"date", "game", "score", "result"}, rows)
	}
	games := r.squares()
	if len(games) == 0 {
		return said
	}
	said.Tell(scene.Strong, "\nQuestions in Secret Square")
	if r.Asking.Questions == 0 {
		said.Say("None is recorded as theirs.")
		return said
	}
	said.Say(strings.Join(append(r.Asking.headlines(), r.trend()...), "\n") + "\n")
	rows = r.gameRows(games, (*Game).day)
	// All the columns together are wider than a terminal.
	split := len(rows[0]) - 4
	var sorts, effects [][]string
	for _, row := range rows {
		sorts, effects = append(sorts, row[:split]), append(effects, append(row[:1:1], row[split:]...))
	}
	said.Table(sorts[0], sorts[1:])
	said.Say("")
	said.Table(effects[0], effects[1:])
	games = slices.DeleteFunc(games, func(g *Game) bool {
		worthShowing := func(q Question) bool { return q.Text != "" || q.Square != "" || q.RuledOut != nil }
		return !slices.ContainsFunc(g.Asked, worthShowing)
	})
	for _, g := range games[max(0, len(games)-inFull):] {
		said.Tell(scene.Strong, "\n"+g.day()+", question by question")
		for _, q := range g.Asked {
			line := fmt.Sprintf("  round %d: %s: %s", q.Round, q.words(), q.effect())
			if q.Member != "" && !text.Same(q.Member, r.Name) {
				line += " (" + q.Member + ")"
			}
			said.Say(line)
		}
	}
	if len(games) > inFull {
		said.Say("--csv and --json have the questions of every game.")
	}
	if len(r.Unknown) > 0 {
		said.Tell(scene.Strong, "\nWhat the record can't tell")
		said.Say("- " + strings.Join(r.Unknown, "\n- "))
	}
	return said
}

// Sheet has a row for each game, followed by one for each of its questions. The two
// sorts of row fill different columns of figures, so that no sum counts twice.
func (r *Report) Sheet() history.Sheet {
	sheet := history.Sheet{Columns: strings.Fields(`row player date id game rules practice status team won score track
		questions trait place spelling guess open unknown untyped mean_ruled_out finds questions_per_find early_guesses
		round kind text square answer left ruled_out early member`)}
	if r.Asking.Cards > 0 {
		sheet.Columns = append(sheet.Columns, "card")
	}
	for _, g := range r.History {
		row := history.Row{"row": "game", "player": r.Name, "date": g.day(), "id": g.ID, "game": g.Game, "rules": g.Rules,
			"practice": g.Practice, "status": g.Status, "team": g.Team, "won": g.Won, "score": g.Score, "track": g.Track}
		t := g.Asking
		if t != nil {
			row["questions"], row["mean_ruled_out"], row["early_guesses"] = t.Questions, t.RuledOut, t.Early
			row["finds"], row["questions_per_find"] = t.Finds, t.PerFind
			for kind, count := range t.Kinds {
				row[string(kind)] = count
			}
		}
		sheet.Add(row)
		for _, q := range g.Asked {
			row := history.Row{
				"row": "question", "player": r.Name, "date": g.day(), "id": g.ID, "game": g.Game,
				"round": q.Round, "kind": q.Kind, "text": q.Text, "square": q.Square, "answer": q.Answer,
				"left": q.Left, "ruled_out": q.RuledOut, "early": q.Early, "member": q.Member,
			}
			if q.Card {
				row["card"] = true
			}
			sheet.Add(row)
		}
	}
	return sheet
}
