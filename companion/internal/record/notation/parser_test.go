package notation_test

import (
	"strings"
	"testing"

	square "example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	plot "example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

var smallPlot, secretSquare notation.Syntax = plot.Syntax{}, square.Syntax{}

// reader is a parser with a new game to resolve its drafts against.
func reader(t testing.TB, game notation.Syntax) (notation.Parser, engine.Game) {
	h := notation.Header{Game: game, Players: []string{"Ana", "Mary Jo"}, Options: game.NewOptions()}
	g, err := h.NewGame()
	if err == nil && game == secretSquare {
		names := []string{"owl", "fire engine", "fire", "No. 5", "b2"}
		for len(names) < 25 {
			names = append(names, "thing "+strings.Repeat("x", len(names)))
		}
		_, err = g.Apply(engine.Action{By: engine.Anyone, Move: secretsquare.Squares{Names: names}})
	}
	if err != nil {
		t.Fatal(err)
	}
	return notation.Parser{Header: &h, Players: h.Players}, g
}

// inFull is a line as the program would write it.
func inFull(p notation.Parser, g engine.Game, line string) (string, error) {
	statements, err := p.Parse(line)
	var written []string
	for _, statement := range statements {
		switch s := statement.(type) {
		case notation.Draft:
			statement, err = s.Resolve(g)
		case notation.Correction:
			for i := 0; i < len(s) && err == nil; i++ {
				s[i].Draft, err = s[i].Draft.Resolve(g)
			}
		}
		if err != nil {
			return "", err
		}
		written = append(written, p.Line(statement))
	}
	return strings.Join(written, " | "), err
}

var plotLines = map[string]string{
	"  CARD   C3  ":                         "card c3",
	"Mary Jo: card c3 hint red  # as saved": "Mary Jo: card c3 hint red",
	"token e5":                              "token e5",
	"C 3.":                                  "card c3",
	"c3, d3,":                               "card c3 | card d3",
	"c3h d 4 red end":                       "card c3 hint hearts | card d4 hint red | end",
	"c3♠️":                                  "card c3 hint spades",
	"mary  jo : c3; Ana: token d3":          "Mary Jo: card c3 | Ana: token d3",
	"12.\tAna: card c3 # so there":          "Ana: card c3",
	"3) c3 ask stop":                        "token c3 ask stop",
	"card c3 hint “it's #1: \"big\"”":       `card c3 hint "it's #1: \"big\""`,
	"card c3 hint 'don't look'":             `card c3 hint "don't look"`,
	"card c3 hint \"a\x1b[2J\u202eb\"":      `card c3 hint "ab"`,
	"Ana: allow z99":                        "allow Ana: card z99",
	"d1 c3 e":                               "card d1 | card c3 | end",
	"e e 3 p a1, s":                         "end | card e3 | pass | card a1 | stop",
	"c3 s":                                  "card c3 hint spades",
	"ｃ３、Ｄ４　ｈ":                               "card c3 | card d4 hint hearts",
	"Ana：ｅｎｄ。":                              "Ana: end",
	"Ana: pile clubs 5 diamonds 2":          "Ana: pile 5 clubs, 2 diamonds",
	"Ana: pile hearts x five and other = 9": "Ana: pile 5 hearts, 9 other",
	"Ana: pile A 3 9 J K of clubs":          "Ana: pile Ac 3c 9c Jc Kc",
	"Ana: pile 2, 3 and 4 of ♥; Q K spades": "Ana: pile 2h 3h 4h Qs Ks",
	"Ana: pile clubs: A 3 9, hearts: 4 K":   "Ana: pile Ac 3c 9c 4h Kh",
	"e":                                     "end",
	"s":                                     "stop",
	"flip hds, 2 clubs":                     "flip h d s c c",
	"Ana: secret Queen of Hearts":           "Ana: secret Qh",
	"Ana: secret 7 clubs":                   "Ana: secret 7c",
	"Ana: pile 3c, 3 of hearts, A♠, 10D":    "Ana: pile 3c 3h As 10d",
	"Ana: pile 3 clubs; h and 9 others":     "Ana: pile 3 clubs, 1 heart, 9 other",
	"Ana: pile clubs: 3, hearts 2":          "Ana: pile 3 clubs, 2 hearts",
	"Ana: pile none":                        "Ana: pile none",
	"table a1-b2, col e":                    "table a1 b1 e1 a2 b2 e2 e3 e4 e5",
	"Track Rounds":                          "track rounds",
	"took three and 4; lost":                "took 3 4 | lost",
	"allow took 0 each":                     "allow took 0 0",
	"Ana: reveal hds, queen of clubs":       "Ana: reveal h d s Qc",
	"table a1-c1 Ana a1, blue: c1":          "table a1 b1 c1 red a1 blue c1",
	"Undo 3":                                "undo 3",
	"fix 2 Ana: c3; insert 4 a1;drop 5":     "fix 2 Ana: card c3; insert 4 card a1; drop 5",
	"rename mary jo to Jo":                  "rename Mary Jo, Jo",
	"# only a comment":                      "",
	",,,":                                   "",
}

var squareLines = map[string]string{
	"y n, f":                             "yes | no | found",
	"Yes, keep row 1.":                   "yes keep a1 b1 c1 d1 e1",
	"n remove fire engine, fire; owl":    "no remove a1 b1 c1",
	"n remove rows 4-5 and b2":           "no remove b2 a4 b4 c4 d4 e4 a5 b5 c5 d5 e5",
	`n remove "b2", No. 5`:               "no remove d1 e1",
	"can it fly? y":                      `ask "can it fly?" yes`,
	"can it fly, no remove none":         `ask "can it fly" no remove none`,
	"does it start with n n":             `ask "does it start with n" no`,
	`does it have a "y"? y`:              `ask "does it have a \"y\"?" yes`,
	"ask “Is it #1?” yes keep A 1":       `ask "Is it #1?" yes keep a1`,
	"Ana: is it this: a bird? n":         `Ana: ask "is it this: a bird?" no`,
	"guess the Fire Engine no":           "guess b1 no",
	"has it a tail? yes it does":         `ask "has it a tail?" yes`,
	"is it alive no, it isn’t":           `ask "is it alive" no`,
	"found owl":                          "guess a1 yes",
	"c3 n; rehide d4":                    "guess c3 no | rehide d4",
	`squares owl; "salt, pepper"; -; x.`: `squares owl, "salt, pepper", -, x`,
	"score 4, 6":                         "score 4 6",
}

func TestLinesAreReadAsMeant(t *testing.T) {
	for game, lines := range map[notation.Syntax]map[string]string{smallPlot: plotLines, secretSquare: squareLines} {
		p, g := reader(t, game)
		for line, want := range lines {
			got, err := inFull(p, g, line)
			if got != want || err != nil {
				t.Errorf("%q is read as %q (%v), want %q", line, got, err, want)
			}
		}
	}
}

func TestAnUnreadableLineNamesItsCause(t *testing.T) {
	for game, lines := range map[notation.Syntax]map[string]string{
		smallPlot: {
			"card 3c": "wants the place", "c2 harts": `mean "hearts"`, "Ana c3": "needs a colon", "7 of hearts": "wants the place", "tokn c3": `mean "token"`, "Anna: c3": `"Anna" is not playing. Did you mean "Ana"`,
			"c3 zzz": `"zzz" is not a move`, `c3 hint "open`: "between two quotes", "secret 7c": "owner's name",
			"Ana: secret h": "needs its rank", "Ana: pile 1c": "not a card or a count", "undo 0": "number of moves",
			"fix c3": "number of a move", "fix 1 c3 d3": "one move", "rename Ana, board": "header line",
			"Ana: pile 5 clubs, 2 dimonds": `"dimonds" is not a card or a count. Did you mean "diamonds"`, "Ana: pile A 3 of clbs": `mean "clubs"`,
			"Ana: pile 5 2 clubs": "not a card or a count", "Ana: pile clubs 5 hearts A K": "not a card or a count",
			"Ana: secret 7 of harts": `mean "hearts"`, "Ana: secret quen of hearts": `mean "queen"`, "flip 2 spdes": `mean "spades"`,
			"fix 1": "a move must follow", "fix 1 zzz": `"zzz" is not a move`,
			"board: 4": "above the first move", strings.Repeat("c3 ", 1400): "4 KiB",
		},
		secretSquare: {
			"yes a1 b2": "keep or remove", "n remove owll": `mean "owl"`, "y keep": "list is empty",
			`ask "Is it big?" maybe`: "yes, no or found", `ask "Is it big? yes`: "never closed",
			"squares " + strings.Repeat("x", 41): "40 characters",
		},
	} {
		p, g := reader(t, game)
		for line, want := range lines {
			_, err := inFull(p, g, line)
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40q gives %v, want %q", line, err, want)
			}
		}
	}
}

// FuzzMove checks that whatever is read as one move reads back the same once written.
func FuzzMove(f *testing.F) {
	for line := range plotLines {
		f.Add(false, line)
	}
	for line := range squareLines {
		f.Add(true, line)
	}
	f.Fuzz(func(t *testing.T, square bool, line string) {
		p, g := reader(t, map[bool]notation.Syntax{false: smallPlot, true: secretSquare}[square])
		statements, _ := p.Parse(line)
		written, err := inFull(p, g, line)
		if err != nil || len(statements) != 1 || len(written) > notation.MaxLine {
			return
		}
		again, err := inFull(p, g, written)
		if again != written || err != nil {
			t.Errorf("%q is written as %q, which reads back as %q (%v)", line, written, again, err)
		}
	})
}
