package record_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
)

func read(raw []byte) *record.Record { return record.Read(raw, games) }

var games = notation.Games{square.Definition{}, plot.Definition{}}

const clean = `game: small-plot
rules: standard
players: Zoë, Ben

Zoë: card c3 hint "café, #1"
Ben: card a1
Zoë: card c4
`

const (
	plotHeader   = "game: small-plot\nplayers: Ana, Ben\n"
	squareHeader = "game: secret-square\nplayers: Ana, Ben, Cleo\n"
	savedLine    = "saved: 2026-01-02T15:04:05Z\n"
)

func encoded(e encoding.Encoding, s string) string {
	out, _ := e.NewEncoder().String(s)
	return out
}

func numbered(s string) string {
	var b strings.Builder
	for i, line := range strings.Split(strings.TrimSpace(s), "\n") {
		fmt.Fprintf(&b, "%d. %s\n", i+1, line)
	}
	return b.String()
}

func variants() map[string]string {
	return map[string]string{
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":             "\uFEFF" + clean,
		"UTF-16LE":        encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16BE, bare":  encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Windows-1252":    encoded(charmap.Windows1252, strings.Replace(clean, `"café, #1"`, "“café, #1”", 1)),
		"decomposed":      strings.Replace(clean, "ë", "e\u0308", 2),
		"tabs":            strings.ReplaceAll(clean, " ", "\t"),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"semicolons":      strings.Replace(clean, "Zoë, Ben", "Zoë; Ben", 1),
		"numbered":        numbered(clean),
		"blank rows":      "\n" + strings.ReplaceAll(clean, "\n", "\n , \n\n"),
		"title":           "Friday: our first game\n======\n" + clean,
		"no last newline": strings.TrimSpace(clean),
		"capitals":        strings.NewReplacer("game: small-plot", "GAME : The Small Plot", "card c4", "CARD C4").Replace(clean),
	}
}

func TestARecordAsPeopleSaveItGivesTheCleanResult(t *testing.T) {
	for name, text := range variants() {
		r := read([]byte(text))
		if r.Problem != nil || record.Export(r.Match) != clean {
			t.Errorf("%s: %v", name, r.Problem)
		}
	}
}

func TestTheFirstBadLineIsNamed(t *testing.T) {
	for _, c := range []struct {
		text string
		line int
		rule engine.RuleID
		says string
	}{
		{"", 1, "", "no game is named"},
		{"card c3\n" + plotHeader, 1, "", "before any header"},
		{"colour: red\n" + plotHeader, 1, "", `mean "colors"`},
		{"colours: black, red\n" + plotHeader, 1, "", `mean "colors"`},
		{"game: small-plot\nplayers: O’Brien, B\nO’Brien: token c3\n", 3, engine.Phase, "cards are being played"},
		{squareHeader + "is it f6? no remove a1\n", 3, engine.OffBoard, "no f6"},
		{plotHeader + "bord: 4\n", 3, "", `mean "board"`},
		{plotHeader + "game: small-plot\n", 3, "", "twice"},
		{plotHeader + "c3\n\nOur second game\n" + squareHeader + "y\n", 5, "", "two games, the second named on line 6"},
		{plotHeader + "c3\n" + savedLine + plotHeader, 4, "", "two games"},
		{plotHeader + plotHeader, 3, "", "two games"},
		{plotHeader + "rounds: 3\n", 3, "", "belongs to Secret Square"},
		{plotHeader + "ace: low\nrules: family\n", 3, "", "only to the standard"},
		{plotHeader + "hand: 14\n", 3, "", "1 to 13"},
		{plotHeader + "board: 3\n", 3, "", "only 9 cells"},
		{"game: small-plot\nplayers: A, B, C\n", 2, "", "2 players"},
		{"game: small-plot\nplayers: Hand, B\n", 2, "", "header line"},
		{"game: small-plot\nplayers: " + strings.Repeat("é", 41) + ", B\n", 2, "", "40 characters"},
		{"format: 99\nclock: on\n" + plotHeader, 1, "", "newer"},
		{plotHeader + "c3\n# " + strings.Repeat("x", notation.MaxLine), 4, "", "4 KiB"},
		{plotHeader + "c3 a1 e5\n", 3, engine.SPCardAdjacent, "touches no card"},
		{plotHeader + "c3\nundo 2\n", 4, engine.Phase, "at most 1 move"},
		{plotHeader + "c3\nundo\na1\nredo\n", 6, engine.Phase, "nothing to redo"},
		{plotHeader + "c3\ndrop 2\n", 4, engine.Phase, "no move 2"},
		{plotHeader + "Ana: c3\nBen: a1\ndrop 1\n", 5, engine.Turn, "move 2 (Ben: card a1)"},
		{plotHeader + "c3\nallow c3\n", 4, engine.SPCardEmpty, "already has a card"},
		{squareHeader + "can it fly?\n", 3, "", "needs its answer"},
		{squareHeader + "ask \"Is it in row 2?\" yes remove a1\n", 3, engine.SSRemove, "disagree"},
	} {
		p := read([]byte(c.text)).Problem
		if p == nil || p.Line != c.line || p.Rule != c.rule || !strings.Contains(p.Message, c.says) {
			t.Errorf("%.70q gives %v, want line %d [%s] %q", c.text, p, c.line, c.rule, c.says)
		}
	}
}

func TestNoCutOfASavedGameIsReadAsADifferentMove(t *testing.T) {
	header := savedLine + squareHeader
	whole := header + "ask \"Is it é?\" no remove a1 b1 c1\nguess d1 no\nundo 1\nyes keep a2 b2\n"
	for cut := len(header); cut < len(whole); cut++ {
		torn, lines := read([]byte(whole[:cut])), whole[:strings.LastIndexByte(whole[:cut], '\n')+1]
		if torn.Problem != nil || record.Export(torn.Match) != record.Export(read([]byte(lines)).Match) || (torn.Torn == "") != (len(lines) == cut) {
			t.Fatalf("cut after %q: %v, torn %q", whole[:cut], torn.Problem, torn.Torn)
		}
	}
}

func TestTheWordingOfASavedQuestionIsNotJudgedAgain(t *testing.T) {
	moves := "ask \"Which row?\" yes remove a1\nask \"Is it c3?\" yes remove b1\nask \"Is it in row 2?\" yes remove c1\n"
	r := read([]byte(savedLine + squareHeader + moves))
	report := r.Report()
	if r.Problem != nil || len(report.Squares) != 22 {
		t.Errorf("%v, with %d squares left", r.Problem, len(report.Squares))
	}
}

func TestARecordPastTheLimitIsRefusedUnread(t *testing.T) {
	endless := bytes.NewReader(make([]byte, 2*notation.MaxRecord))
	_, err := record.Slurp(endless)
	if !errors.Is(err, record.ErrTooLarge) || endless.Len() < notation.MaxRecord-1 {
		t.Errorf("%v, with %d bytes unread", err, endless.Len())
	}
}

// FuzzRecord checks that whatever part of a record is accepted can be exported
// and read again to the same place.
func FuzzRecord(f *testing.F) {
	for _, text := range variants() {
		f.Add([]byte(text))
	}
	f.Add([]byte(plotHeader + "hand: 1\nc3 a1\nc3 a1\ntable b2\nallow Ana: e5\nrename Ana, \"a:b\"\nundo 2\nredo\nfix 1 c3h\nscore\nBen: pile 3c\n"))
	f.Add([]byte(squareHeader + "squares owl, cat, -, bee\nhide owl\ncan it fly? y remove cat\nallow what is it? n\ninsert 3 rehide\nrestart\nf\n"))
	f.Add([]byte(plotHeader + "track: rounds\ntook 3 4\nallow took 0 5\nfix 1 5 5\ntable a1 b1\nlost\n"))
	f.Add([]byte(plotHeader + "c3h d3\ntrack rounds\ntook 5 5\nscore\nAna: secret 7c\nBen: reveal h d 3s\n"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		r := read(raw)
		if r.Match == nil || r.Saved() {
			return
		}
		exported := record.Export(r.Match)
		again := read([]byte(exported))
		if again.Problem != nil && !errors.Is(again.Problem, notation.ErrLongLine) {
			t.Errorf("the export does not read back: %v\n%s", again.Problem, exported)
		} else if again.Problem == nil && record.Export(again.Match) != exported {
			t.Errorf("the export reads back differently:\n%s\n%s", exported, record.Export(again.Match))
		}
	})
}

// BenchmarkCheckTenTimesAsLong reports how much longer a record ten times as
// long takes to judge. A third of its lines are undo and redo.
func BenchmarkCheckTenTimesAsLong(b *testing.B) {
	ofLength := func(lines int) []byte {
		return []byte(squareHeader + "chips: off\n" + strings.Repeat("yes\nno\nrehide\nundo 3\nredo 2\nno\n", lines/6))
	}
	short, long := ofLength(5_000), ofLength(50_000)
	var spent [2]float64
	for b.Loop() {
		for i, raw := range [][]byte{short, long} {
			start := b.Elapsed()
			r := read(raw)
			if r.Problem != nil {
				b.Fatal(r.Problem)
			}
			spent[i] += float64(b.Elapsed() - start)
		}
	}
	b.ReportMetric(spent[1]/spent[0], "x-time")
}
