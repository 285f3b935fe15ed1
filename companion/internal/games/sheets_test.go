package games_test

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
	squaresheets "example.com/tableside.git/companion/internal/games/secretsquare/sheets"
	plotsheets "example.com/tableside.git/companion/internal/games/smallplot/sheets"
	"example.com/tableside.git/companion/internal/kit"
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

// count is how often a line is printed.
func count(pages [][]string, line string) int {
	return len(slices.DeleteFunc(slices.Concat(pages...), func(l string) bool { return l != line }))
}

// checkRulesAndCells wants the rules of play on the first page, and each cell named once.
func checkRulesAndCells(t *testing.T, pages [][]string, rules []engine.Rule, side int) {
	t.Helper()
	first := strings.Join(pages[0], " ")
	for _, rule := range rules {
		if rule.Scope != engine.InEveryGame && !strings.Contains(first, rule.Text) {
			t.Errorf("page 1 lacks %s", rule.ID)
		}
		for _, ruling := range rule.Rulings {
			if !strings.Contains(first, "Ruling: "+string(ruling)) {
				t.Errorf("page 1 does not mark %q", ruling)
			}
		}
	}
	for i := range side * side {
		n := count(pages, grid.At(i, side).String())
		if n != 1 {
			t.Errorf("%s is printed %d times", grid.At(i, side), n)
		}
	}
}

func TestSecretSquareKitHasEverythingNeededToPlay(t *testing.T) {
	all := slices.DeleteFunc(pictures.Catalogue().All(), func(p pictures.Picture) bool { return p.Emoji == "" && p.Extra == "" })
	for _, paper := range []kit.Paper{kit.A4, kit.Letter} {
		pdf, notes, err := squaresheets.Make(secretsquare.Options{}, squaresheets.Kit{Pictures: all}, paper)
		if err != nil || len(notes) > 0 {
			t.Fatalf("the whole catalogue should print with its art: %v %q", err, notes)
		}
		pages := pagesOf(t, pdf)
		checkRulesAndCells(t, pages[1:], engine.Rules(engine.InSecretSquare), 5)
		for _, p := range all {
			if count(pages, p.Name) != 1 {
				t.Errorf("no single square for %s", p.Name)
			}
		}
		chips, counters, credits := count(pages[1:], "?"), count(pages, "round"), count(pages, art.Credit)
		if chips != 52 || counters != 6 || credits != 1+(len(all)+19)/20 {
			t.Errorf("%d chips, %d counters and %d credits", chips, counters, credits)
		}
	}
}

func TestAKitFollowsTheGamesOptions(t *testing.T) {
	game := secretsquare.Options{Board: 3, Rounds: 99, Chips: secretsquare.Chips{Hider: 2, Seeker: 20}}
	pdf, _, err := squaresheets.Make(game, squaresheets.Kit{Pictures: pictures.Catalogue().All()[:9]}, kit.A4)
	if err != nil {
		t.Fatal(err)
	}
	pages := pagesOf(t, pdf)
	rules := strings.Join(pages[0], " ")
	if !strings.Contains(rules, "Pick 9 picture") || !strings.Contains(rules, "after 99 rounds") {
		t.Errorf("the rules are %s", rules)
	}
	chips, counters := count(pages[1:], "?"), count(pages, "round")
	if chips != 142 || counters != 99 {
		t.Errorf("%d chips and %d counters", chips, counters)
	}
}

func TestTheFirstPageIsShortAndFitsASmallSet(t *testing.T) {
	all := pictures.Catalogue().All()
	all[0].Second = "segundo"
	for n, want := range map[int]string{12: "the 12 picture squares and lay them face up, 4 by 3.", 10: "in rows of 4, with 2 in the last"} {
		pdf, _, err := squaresheets.Make(secretsquare.Options{}, squaresheets.Kit{Pictures: all[:n], Name: "farm", Command: "tableside play --pictures farm"}, kit.Letter)
		if err != nil {
			t.Fatal(err)
		}
		pages := pagesOf(t, pdf)
		front, back := strings.Join(pages[0], " "), strings.Join(pages[1], " ")
		words := len(strings.Fields(front))
		if words > 300 || strings.Contains(front, "Ruling:") || !strings.Contains(front, "--pictures farm") {
			t.Errorf("the first page has %d words: %s", words, front)
		}
		if !strings.Contains(front, want) || !strings.Contains(back, want) || strings.Contains(front+back, "25") {
			t.Errorf("for %d pictures the rules are %s", n, front+back)
		}
		if count(pages, "d3") != 1 || count(pages, "e1")+count(pages, "a4") != 0 || count(pages, "segundo") != 1 {
			t.Errorf("the pieces are %q", pages[2:])
		}
	}
}

func TestWhatCannotBePrintedGetsANote(t *testing.T) {
	pdf, notes, err := squaresheets.Make(secretsquare.Options{}, squaresheets.Kit{Pictures: []pictures.Picture{
		{Name: `(a) \ b`}, {Name: "猫", Emoji: "🐈"}, {Name: "ножницы 🎉", Emoji: "✂️"}, {Name: "dog", Entry: "dog", Emoji: "😀"},
	}}, kit.A4)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`no art for "(a) \ b", so`, `letters of "猫"`, `symbols in "ножницы 🎉"`, `emoji of "dog"`} {
		if !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("no note says %s: %q", want, notes)
		}
	}
	pages := pagesOf(t, pdf)
	if count(pages, `(a) \ b`) != 1 || count(pages, "ножницы") != 1 {
		t.Errorf("the labels are %q", pages[1])
	}
}

func TestARefusedKitSaysWhy(t *testing.T) {
	owl := pictures.Picture{Name: "owl"}
	for want, c := range map[string]struct {
		board int
		all   []pictures.Picture
	}{
		"no pictures":      {},
		"from 3 to 9":      {10, []pictures.Picture{owl}},
		`image for "Gran"`: {0, []pictures.Picture{owl, {Name: "Gran", Image: "missing.png"}}},
	} {
		pdf, _, err := squaresheets.Make(secretsquare.Options{Board: c.board}, squaresheets.Kit{Pictures: c.all}, kit.A4)
		if pdf != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSmallPlotKitHasItsRulesOnOnePageAndEveryCell(t *testing.T) {
	for _, paper := range []kit.Paper{kit.A4, kit.Letter} {
		for rules, side := range map[smallplot.RuleSet]int{smallplot.Standard: 5, smallplot.FirstDay: 9, smallplot.Family: 4} {
			pdf, err := plotsheets.Make(smallplot.Options{Rules: rules, Board: side}, paper)
			if err != nil {
				t.Fatal(err)
			}
			pages := pagesOf(t, pdf)
			game, _ := smallplot.New(smallplot.Options{Rules: rules, Board: side})
			checkRulesAndCells(t, pages, game.Rules(), side)
			got := slices.Contains(pages[0], "on equal rank")
			if got != rules.Switches() {
				t.Errorf("%s: a switch table is %v", rules, got)
			}
			if rules == smallplot.Standard && len(pages) != 6 {
				t.Errorf("the usual kit takes %d pages of %s", len(pages), paper)
			}
		}
	}
}
