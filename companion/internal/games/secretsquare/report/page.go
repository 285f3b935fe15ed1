package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
)

const (
	margin = 16.0
	gutter = 8.0
	// mostGames is how many games the page has room to show one by one.
	mostGames = 8
)

// page is the sheet as it is filled from the top down.
type page struct {
	*kit.Document
	*Report
	y     float64
	notes []string // on what had to be left out
}

// Pages is a PDF with one page for each report, to go to a parent. A page names no other child.
func Pages(reports []*Report, paper kit.Paper) (pdf []byte, notes []string, err error) {
	document := kit.New("", paper)
	width, height := document.PDF.GetPageSize()
	document.Body = kit.At(margin, margin, width-2*margin, height-2*margin-2)
	for _, r := range reports {
		p := &page{Document: document, Report: r}
		p.fill()
		for _, note := range p.notes {
			if len(reports) > 1 {
				note = r.Name + ": " + note
			}
			notes = append(notes, note)
		}
	}
	title := "Reports"
	if len(reports) == 1 {
		title = strings.TrimSpace("Report " + kit.Printable(reports[0].Name))
	}
	document.PDF.SetTitle(title, true)
	pdf, err = document.Finish()
	return pdf, notes, err
}

func (p *page) fill() {
	p.PDF.AddPage()
	p.heading()
	games := p.squares()
	if p.Asking.Questions > 0 {
		p.asking(games[max(0, len(games)-mostGames):], len(games))
	} else {
		p.results()
	}
	p.Footnote("Made with tableside, from what was recorded at the table. It is a record of games, and not a test.")
}

func (p *page) heading() {
	name := kit.Printable(p.Name)
	p.y = p.Body.Y + 8
	if name == "" {
		p.Label("", kit.At(p.Body.X-1, p.y, 80, 1))
		p.notes = append(p.notes, "The page's font lacks letters of the name, so there is a line to write it on.")
	}
	p.Fitted(kit.Bold, 24, kit.Black, p.Body.X, p.y, p.Body.W, name)
	p.y += 2
	p.Pen(kit.Blue, kit.Thick)
	p.PDF.Line(p.Body.X, p.y+1, p.Body.Right(), p.y+1)
	p.y += 2
	p.say(kit.Regular, 10.5, kit.Grey, "A report on "+p.period()+".")
	for _, game := range slices.Sorted(maps.Keys(p.Games)) {
		first := slices.IndexFunc(p.History, func(g *Game) bool { return g.Game == game })
		f, title := p.Games[game], p.History[first].title
		line := fmt.Sprintf("%s: finished %s and won %d.", title, text.Count(f.Played, "game"), f.Won)
		if f.Scored > 0 {
			line += fmt.Sprintf(" Mean score %s, best %d.", history.Decimal(f.MeanScore), *f.BestScore)
		}
		p.say(kit.Regular, 10.5, kit.Grey, line)
	}
}

func (p *page) say(weight kit.Weight, points float64, ink kit.Ink, words string) {
	p.y = p.Paragraph(weight, points, ink, kit.At(p.Body.X, p.y, p.Body.W, 0), words)
}

func (p *page) section(title string) {
	p.y += 4
	p.say(kit.Bold, 12, kit.Black, title)
}

func (p *page) asking(games []*Game, of int) {
	p.section("Asking questions in Secret Square")
	p.say(kit.Regular, 9.5, kit.Black, "A chip is hidden under one picture, and the others find it with questions that Yes or No answers. "+
		`“Is it alive?” can rule out half of the pictures at once, while a wrong guess rules out only one.`)
	p.tiles(p.askingTiles())
	p.charts(games)
	p.section(gameByGame(len(games), of))
	p.y = p.Ledger(p.gameRows(games, (*Game).shortDay), p.y+2)
	for _, line := range p.trend() {
		p.y++
		p.say(kit.Regular, 9, kit.Black, line)
	}
	small := fmt.Sprintf("The table counts each kind of question that the chart names. A guess is early with %d or more pictures left. "+
		"Chance plays a part in what a question rules out. "+
		"A dash means that the record gives no figure. %s", earlyFrom, strings.Join(p.Unknown, " "))
	if p.Asking.Cards > 0 {
		small += " " + p.Asking.onCards()
	}
	top := p.Body.Bottom() + 3 - p.Depth(8, p.Body.W, small)
	p.ownWords(top - 2)
	p.y = top
	p.say(kit.Regular, 8, kit.Grey, small)
}

func gameByGame(shown, of int) string {
	if shown < of {
		return fmt.Sprintf("The latest %d of %d games", shown, of)
	}
	return "Game by game"
}

// tile is a figure to take in at a glance, and two lines that say what it is.
type tile [3]string

func (p *page) askingTiles() []tile {
	t, early := p.Asking, history.Whole(p.Asking.Early)
	if t.Judged > 0 {
		early += " of " + strconv.Itoa(t.Judged)
	}
	finding := tile{"0", "hidden pictures", "found so far"}
	if t.Finds > 0 {
		finding = tile{history.Decimal(t.PerFind), "questions to find a picture,", "over " + text.Count(t.Finds, "find")}
	}
	return []tile{
		{strconv.Itoa(t.Questions), "questions and guesses", "in " + text.Count(len(p.squares()), "game")},
		{history.Percent(t.RuledOut), "of the pictures ruled out", "by an average question"},
		finding,
		{early, "guesses came", "too early"},
	}
}

func (p *page) tiles(tiles []tile) {
	const height, gap = 19.0, 3.0
	width := (p.Body.W+gap)/float64(len(tiles)) - gap
	p.y += 3
	for i, tile := range tiles {
		box := kit.At(p.Body.X+float64(i)*(width+gap), p.y, width, height)
		p.Fill(kit.Shade)
		p.Rect(box, kit.Filled)
		p.Style(kit.Bold, 17, kit.Blue)
		p.Centred(kit.At(box.X, box.Y+1, box.W, 9), tile[0])
		p.Style(kit.Regular, 8.5, kit.Black)
		p.Centred(kit.At(box.X, box.Y+10, box.W, 3.6), tile[1])
		p.Centred(kit.At(box.X, box.Y+13.6, box.W, 3.6), tile[2])
	}
	p.y += height
}

// charts shows the kinds, and beside them the best figure that is known game by game.
func (p *page) charts(games []*Game) {
	const height = 46.0
	left := kit.At(p.Body.X, p.y+5, 0.4*p.Body.W, height)
	right := kit.At(left.Right()+gutter, left.Y, p.Body.W-left.W-gutter, height)
	var sorts, shares, counts []kit.Bar
	for _, kind := range kinds {
		// A kind that was never tried is worth seeing, unless it is only a gap in the record.
		n := p.Asking.Kinds[kind.sort]
		isGap := kind.sort == untyped || kind.sort == question.NotKnown || kind.sort == question.Open
		if n > 0 || !isGap {
			sorts = append(sorts, kit.Bar{Label: kind.label, Value: float64(n), Figure: strconv.Itoa(n)})
		}
	}
	p.Bars("Kinds of question", sorts, left)
	for _, g := range games {
		share := kit.Bar{Label: g.shortDay(), Figure: history.Percent(g.Asking.RuledOut), OutOf: 1}
		if g.Asking.RuledOut != nil {
			share.Value = *g.Asking.RuledOut
		}
		asked := g.Asking.Questions
		shares = append(shares, share)
		counts = append(counts, kit.Bar{Label: g.shortDay(), Value: float64(asked), Figure: strconv.Itoa(asked)})
	}
	if slices.ContainsFunc(games, func(g *Game) bool { return g.Asking.Measured > 0 }) {
		p.Columns("How much a question ruled out, game by game", shares, right)
	} else {
		p.Columns("Questions asked, game by game", counts, right)
	}
	p.y = left.Bottom()
}

func (g *Game) shortDay() string { return g.Saved.Local().Format("2 Jan") }

// ownWords quotes different questions, the latest first, as far down as there is room.
// A card's words are not the child's.
func (p *page) ownWords(bottom float64) {
	const step, longest = 5.2, 70
	var quotes [][3]string
	seen, unprintable := map[string]bool{"": true}, 0
	for _, g := range slices.Backward(p.History) {
		for _, q := range slices.Backward(g.Asked) {
			if q.Card {
				continue
			}
			words := kit.Printable(q.Text)
			switch {
			case seen[text.Fold(q.Text)]:
			case words == "":
				unprintable++
			default:
				quotes = append(quotes, [3]string{g.shortDay(), "“" + text.Clip(words, longest) + "”", q.effect()})
			}
			seen[text.Fold(q.Text)] = true
		}
	}
	if unprintable > 0 {
		p.notes = append(p.notes, "The page leaves out "+text.Count(unprintable, "question")+" with letters that its font lacks. --csv has them all.")
	}
	if quotes == nil {
		return
	}
	p.section("In their own words")
	p.y++
	for _, quote := range quotes {
		p.y += step
		if p.y > bottom {
			return
		}
		p.Pen(kit.Shade, kit.Thin)
		p.PDF.Line(p.Body.X, p.y+1.4, p.Body.Right(), p.y+1.4)
		p.Fitted(kit.Regular, 8.5, kit.Grey, p.Body.X, p.y, 14, quote[0])
		p.Fitted(kit.Regular, 10, kit.Black, p.Body.X+15, p.y, p.Body.W-65, quote[1])
		p.Fitted(kit.Regular, 8.5, kit.Grey, p.Body.Right()-46, p.y, 46, quote[2])
	}
}

// results is the page of someone with no questions to show.
func (p *page) results() {
	const mostCharted, mostListed, height = 12, 16, 80.0
	if len(p.History) == 0 {
		return
	}
	// Scores of different games don't compare, so the chart is of the game played last.
	latest := p.History[len(p.History)-1]
	figures := p.Games[latest.Game]
	if figures != nil {
		p.section(latest.title)
		p.tiles(p.resultTiles(latest.Game, figures))
	}
	var scores []kit.Bar
	for _, g := range p.History {
		if g.Game == latest.Game && g.Score != nil {
			scores = append(scores, kit.Bar{Label: g.shortDay(), Value: float64(*g.Score), Figure: history.Whole(g.Score)})
		}
	}
	if scores != nil {
		charted := scores[max(0, len(scores)-mostCharted):]
		p.Columns("Scores, game by game", charted, kit.At(p.Body.X, p.y+6, p.Body.W, height))
		p.y += 6 + height
	}
	games := p.History[max(0, len(p.History)-mostListed):]
	p.section(gameByGame(len(games), len(p.History)))
	rows := [][]string{{"date", "game", "score", "result"}}
	for _, g := range games {
		rows = append(rows, []string{g.day(), g.title, history.Whole(g.Score), g.result()})
	}
	p.Ledger(rows, p.y+2)
}

func (p *page) resultTiles(name notation.GameName, f *history.Figures) []tile {
	together := 0
	for _, pair := range p.Pairs {
		if pair.Game == name {
			together += pair.Both
		}
	}
	tiles := []tile{
		{fmt.Sprintf("%d of %d", f.Won, f.Played), "games", "won"},
		{strconv.Itoa(together), "wins shared", "with another player"},
		{history.Decimal(f.MeanScore), "the mean score,", "over " + text.Count(f.Scored, "game")},
		{history.Whole(f.BestScore), "the best", "score"},
	}
	if f.Hints != nil {
		tiles = append(tiles, tile{fmt.Sprintf("%d of %d", f.Hints.True, f.Hints.Checked), "revealed hints", "were true"})
	}
	return tiles
}
