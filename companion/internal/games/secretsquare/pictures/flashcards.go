package pictures

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// ankiSeparators is the separators by Anki's names for them. Without one it writes tabs.
var ankiSeparators = map[string]rune{"comma": ',', "semicolon": ';', "pipe": '|', "colon": ':', "space": ' '}

// ankiDeck reads an export that starts with lines such as "#separator:tab".
func ankiDeck(content string) (t table, found bool) {
	separator, titles, internal := '\t', "", []int(nil)
	for line := range strings.Lines(content) {
		setting, value, _ := strings.Cut(strings.TrimRight(line, "\n"), ":")
		if !strings.HasPrefix(setting, "#") {
			break
		}
		switch setting {
		case "#separator":
			for name, r := range ankiSeparators {
				if strings.EqualFold(strings.TrimSpace(value), name) || value == string(r) {
					separator = r
				}
			}
		case "#columns":
			titles = value
		case "#guid column", "#notetype column", "#deck column", "#tags column":
			n, _ := strconv.Atoi(strings.TrimSpace(value))
			internal = append(internal, n-1)
		case "#html":
		default:
			continue
		}
		found = true
	}
	if !found {
		return table{}, false
	}
	t.rows = withoutMarkup(withoutComments(readRows(content, separator)))
	cells, _ := cutLine(titles, separator)
	if titles != "" {
		t.header = newRow(1, cells)
	}
	for _, r := range t.rows {
		for i := range r.cells {
			if slices.Contains(internal, i) {
				r.cells[i] = ""
			}
		}
	}
	return t, true
}

var ankiSetting = text.Pattern(`^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):`)

func isAnkiSetting(line string) bool { return ankiSetting().MatchString(line) }

// The markup on a flash card.
var (
	lineBreak    = text.Pattern(`(?i)</?(?:br|div|p|li|ul|ol|hr)\b[^<>]*>`)
	silentMarkup = text.Pattern(`(?i)<rt>.*?</rt>|\[sound:[^\]]*\]|` +
		`</?(?:a|b|i|u|em|strong|span|font|img|sub|sup|small|big|ruby|rb|h\d)\b[^<>]*>`)
	cloze = text.Pattern(`\{\{c\d+::(.*?)(?:::.*?)?\}\}`) // a word that the card hides, and perhaps a hint
)

// withoutMarkup leaves the words on flash cards. What follows a line break is an
// example or a hint.
func withoutMarkup(rows []row) []row {
	for _, r := range rows {
		for i, cell := range r.cells {
			if !strings.ContainsAny(cell, "<&[{") {
				continue
			}
			cell = silentMarkup().ReplaceAllString(cell, "")
			cell = cloze().ReplaceAllString(cell, "$1")
			for _, line := range lineBreak().Split(cell, -1) {
				r.cells[i] = clean(html.UnescapeString(line))
				if r.cells[i] != "" {
					break
				}
			}
		}
	}
	return rows
}

// typedPairs reads cards as they are typed, or as Quizlet writes them with
// separators of the user's choice: "cow - vaca", or "cow,vaca;pig,cerdo".
func typedPairs(content string) (t table, found bool) {
	lines := withoutComments(readRows(content, '\x01')) // whole lines
	raw := strings.TrimRight(strings.TrimSpace(content), ";")
	if len(lines) == 1 && !strings.Contains(raw, "\n") {
		cards := strings.Split(raw, ";")
		for _, inner := range []string{"\t", ","} {
			twoSided := count(cards, func(card string) bool { return strings.Count(card, inner) == 1 })
			if len(cards) > 2 && twoSided == len(cards) {
				for _, card := range cards {
					t.rows = append(t.rows, newRow(lines[0].line, strings.Split(card, inner)))
				}
				return t, !isPlainList(t.rows)
			}
		}
	}
	if strings.Contains(content, "\t") {
		return table{}, false
	}
	for _, mark := range []string{" - ", " – ", " — ", "=", " -> ", "→", " / ", ": "} {
		var rows []row
		for _, line := range lines {
			whole := withoutMarker(line.cell(0))
			front, back, cut := strings.Cut(whole, mark)
			if cut && !strings.ContainsAny(front, separators) {
				rows = append(rows, newRow(line.line, []string{front, back}))
			} else {
				rows = append(rows, newRow(line.line, []string{whole}))
			}
		}
		// "Farm: cow, pig, hen" is a list with a label, and "2 + 2 = 4" is a name.
		pairs := count(rows, func(r row) bool {
			return r.size() == 2 && !isNumber(r.cells[1]) && (mark != ": " || !isLabelledList(r.cells[1]))
		})
		if pairs >= 2 && 3*pairs >= 2*len(rows) {
			t, found = findHeader(rows, "")
			if !found {
				t = headless(rows)
			}
			return t, true
		}
	}
	return table{}, false
}

var gap = text.Pattern(`(\S) {2,}(\S)`)

// withTabs puts tabs between columns that were lined up with spaces.
func withTabs(content string) string {
	if strings.ContainsAny(content, separators) {
		return content
	}
	lines := strings.FieldsFunc(content, func(r rune) bool { return r == '\n' })
	aligned := count(lines, func(line string) bool {
		return strings.Contains(withoutMarker(strings.TrimSpace(line)), "  ")
	})
	if aligned < 2 || 4*aligned < 3*len(lines) {
		return content
	}
	return gap().ReplaceAllString(content, "$1\t$2")
}

// isLabelledList reports whether what follows a colon is names, and not a definition.
func isLabelledList(rest string) bool {
	names := strings.Split(rest, ",")
	single := count(names, func(name string) bool { return length(text.Squeeze(name)) == 1 })
	return len(names) > 1 && 2*single > len(names)
}
