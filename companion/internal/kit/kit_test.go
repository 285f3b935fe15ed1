package kit

import (
	"bytes"
	"compress/zlib"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// pagesOf reads the lines of text on each page back out of a PDF.
func pagesOf(t *testing.T, pdf []byte) [][]string {
	t.Helper()
	shown := regexp.MustCompile(`(?s)Td \((.*?)\) Tj ET`)
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
	var pages [][]string
	for _, page := range bytes.Split(pdf, []byte("/Type /Page\n"))[1:] {
		_, stream, _ := bytes.Cut(page, []byte("stream\n"))
		reader, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(reader)
		if err != nil {
			t.Fatal(err)
		}
		var lines []string
		for _, match := range shown.FindAllSubmatch(content, -1) {
			lines = append(lines, text.Decode([]byte("\xFE\xFF"+unescape.Replace(string(match[1])))))
		}
		pages = append(pages, lines)
	}
	return pages
}

func count(pages [][]string, line string) int {
	return len(slices.DeleteFunc(slices.Concat(pages...), func(l string) bool { return l != line }))
}

func checkRulesAndCells(t *testing.T, pages [][]string, rules []engine.Rule, side int) {
	t.Helper()
	first := strings.Join(pages[0], " ")
	for _, rule := range sheetRules(rules) {
		if !strings.Contains(first, rule.Text) {
			t.Errorf("page 1 lacks %s", rule.ID)
		}
		for _, ruling := range rule.Rulings {
			if !strings.Contains(first, "Ruling: "+string(ruling)) {
				t.Errorf("page 1 does not mark %q", ruling)
			}
		}
	}
	for i := range side * side {
		if n := count(pages, grid.At(i, side).String()); n != 1 {
			t.Errorf("%s is printed %d times", grid.At(i, side), n)
		}
	}
}

func TestSecretSquareKitHasEverythingNeededToPlay(t *testing.T) {
	all := pictures.Catalogue().All()
	for _, paper := range []Paper{A4, Letter} {
		var pdf bytes.Buffer
		notes, err := SecretSquare(&pdf, SecretSquareOptions{Paper: paper, Pictures: all})
		if err != nil || len(notes) > 0 {
			t.Fatalf("the whole catalogue should print with its art: %v %q", err, notes)
		}
		pages := pagesOf(t, pdf.Bytes())
		checkRulesAndCells(t, pages, engine.Rules(engine.InSecretSquare), 5)
		for _, p := range all {
			if count(pages, p.Name) != 1 {
				t.Errorf("no single square for %s", p.Name)
			}
		}
		chips, counters, credits := count(pages, "?"), count(pages, "round"), count(pages, artCredit)
		if chips != 52 || counters != 6 || credits != (len(all)+19)/20 {
			t.Errorf("%d chips, %d counters and %d credits", chips, counters, credits)
		}
	}
}

func TestSmallPlotKitHasItsRulesOnOnePageAndEveryCell(t *testing.T) {
	for _, paper := range []Paper{A4, Letter} {
		for rules, side := range map[smallplot.RuleSet]int{smallplot.Standard: 5, smallplot.FirstDay: 9, smallplot.Family: 4} {
			var pdf bytes.Buffer
			if _, err := SmallPlot(&pdf, SmallPlotOptions{paper, smallplot.Options{Rules: rules, Board: side}}); err != nil {
				t.Fatal(err)
			}
			pages := pagesOf(t, pdf.Bytes())
			game, _ := smallplot.New(smallplot.Options{Rules: rules, Board: side})
			checkRulesAndCells(t, pages, game.Rules(), side)
			if got := slices.Contains(pages[0], "on equal rank"); got != rules.Switches() {
				t.Errorf("%s: a switch table is %v", rules, got)
			}
			if rules == smallplot.Standard && len(pages) != 6 {
				t.Errorf("the usual kit takes %d pages of %s", len(pages), paper)
			}
		}
	}
}

func TestSeamsFitThePaperAndMissTheNames(t *testing.T) {
	for _, paper := range []Paper{A4, Letter} {
		d, err := newDocument("", paper)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range [][2]float64{{squareCell, d.body.w}, {squareCell, d.body.h}, {cardWidth + cardSlack, d.body.w}, {cardHeight + cardSlack, d.body.h}} {
			for side := grid.MinSide; side <= grid.MaxSide; side++ {
				cell, room := c[0], c[1]
				edges := seams(side, cell, room)
				for i, edge := range edges[1:] {
					fromName := math.Abs(math.Mod(edge-band, cell) - cell/2)
					if length := edge - edges[i]; length <= 0 || length > room+0.01 || fromName < clearance-0.01 {
						t.Errorf("%d cells of %v in %v: %v", side, cell, room, edges)
					}
				}
			}
		}
	}
}

func TestAKitFollowsTheGamesOptions(t *testing.T) {
	var pdf bytes.Buffer
	game := secretsquare.Options{Board: 3, Rounds: 99, Chips: secretsquare.Chips{Hider: 2, Seeker: 20}}
	if _, err := SecretSquare(&pdf, SecretSquareOptions{Pictures: []pictures.Picture{{Name: "owl"}}, Game: game}); err != nil {
		t.Fatal(err)
	}
	pages := pagesOf(t, pdf.Bytes())
	if rules := strings.Join(pages[0], " "); !strings.Contains(rules, "Pick 9 picture") || !strings.Contains(rules, "after 99 rounds") {
		t.Errorf("the rules are %s", rules)
	}
	if chips, counters := count(pages, "?"), count(pages, "round"); chips != 142 || counters != 99 {
		t.Errorf("%d chips and %d counters", chips, counters)
	}
}

func TestScoreTableFollowsTheRuleSet(t *testing.T) {
	for rules, want := range map[smallplot.RuleSet][]string{
		smallplot.Standard: {"♣ clubs", "+1", "−1", "0", "0"},
		smallplot.Family:   {"♣ clubs", "+1", "0", "0", "−2"},
		smallplot.FirstDay: {"red", "0", "−1", "+1", "0"},
	} {
		game, err := smallplot.New(smallplot.Options{Rules: rules})
		if err != nil {
			t.Fatal(err)
		}
		if got := scoreTable(game).rows[1]; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", rules, got, want)
		}
	}
}

func TestWhatCannotBePrintedGetsANote(t *testing.T) {
	var pdf bytes.Buffer
	notes, err := SecretSquare(&pdf, SecretSquareOptions{Pictures: []pictures.Picture{
		{Name: `(a) \ b`}, {Name: "猫", Emoji: "🐈"}, {Name: "ножницы 🎉", Emoji: "✂️"}, {Name: "dog", Emoji: "😀"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"has 4 pictures", `no art for "(a) \ b", so`, `letters of "猫"`, `symbols in "ножницы 🎉"`, `emoji of "dog"`} {
		if !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("no note says %s: %q", want, notes)
		}
	}
	if pages := pagesOf(t, pdf.Bytes()); count(pages, `(a) \ b`) != 1 || count(pages, "ножницы") != 1 {
		t.Errorf("the labels are %q", pages[1])
	}
}

func TestARefusedKitWritesNothing(t *testing.T) {
	owl := []pictures.Picture{{Name: "owl"}}
	var pdf bytes.Buffer
	for want, o := range map[string]SecretSquareOptions{
		"no pictures":      {},
		"a4 or letter":     {Pictures: owl, Paper: "a3"},
		"from 3 to 9":      {Pictures: owl, Game: secretsquare.Options{Board: 10}},
		`image for "Gran"`: {Pictures: append(owl, pictures.Picture{Name: "Gran", Image: "missing.png"})},
	} {
		if _, err := SecretSquare(&pdf, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := SmallPlot(&pdf, SmallPlotOptions{Game: smallplot.Options{Rules: "house"}}); err == nil || pdf.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, pdf.Len())
	}
}

func TestPaperNamesIgnoreCase(t *testing.T) {
	for name, want := range map[string]Paper{"A4": A4, " Letter": Letter, "legal": ""} {
		if got, err := ParsePaper(name); got != want || (err != nil) != (want == "") {
			t.Errorf("ParsePaper(%q) = %q, %v", name, got, err)
		}
	}
}
