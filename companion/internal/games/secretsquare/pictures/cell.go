package pictures

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"example.com/tableside.git/companion/internal/text"
)

// named makes a picture from a cell such as "3. 🦉 owl".
func named(cell string) Picture {
	p := Picture{Name: strings.Trim(withoutMarker(cell), "* "), Traits: map[Trait]Truth{}}
	if first, rest, _ := strings.Cut(p.Name, " "); rest != "" && isEmoji(first) {
		p.Name, p.Emoji = rest, first
	} else if i := strings.LastIndex(p.Name, " "); i > 0 && isEmoji(p.Name[i+1:]) {
		p.Name, p.Emoji = p.Name[:i], p.Name[i+1:]
	}
	return p
}

// withoutMarker takes off a bullet, a tick box, or a number such as "1." or "(1)".
func withoutMarker(cell string) string {
	const wordBullet = "\uf0b7"
	cell = strings.TrimLeft(cell, "•◦▪‣·●○■□☐ "+wordBullet)
	for _, bullet := range [...]string{"- ", "* ", "+ ", "– ", "— ", "[ ] ", "[x] "} {
		if rest, found := strings.CutPrefix(cell+" ", bullet); found {
			cell = strings.TrimSpace(rest)
		}
	}
	if len(cell) > 1 && (cell[0] == '-' || cell[0] == '*') && startsWith(cell[1:], unicode.IsLetter) {
		return cell[1:]
	}
	number := strings.TrimPrefix(cell, "(")
	rest := strings.TrimLeft(number, "0123456789")
	for _, mark := range [...]string{".", ")", ":", " - "} {
		// "3.5" and "10:30" are names.
		if name, found := strings.CutPrefix(rest, mark); found && rest != number && !startsWith(name, unicode.IsDigit) {
			return strings.TrimSpace(name)
		}
	}
	return cell
}

func startsWith(s string, kind func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return kind(first)
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// isEmoji reports whether a text is one pictorial character, however many code
// points make it up.
func isEmoji(s string) bool {
	const keycap, firstPictorial = 0x20E3, 0x2190
	return uniseg.GraphemeClusterCount(s) == 1 && strings.ContainsFunc(s, func(r rune) bool {
		return r == keycap || r >= firstPictorial && r != utf8.RuneError && unicode.IsSymbol(r) || r >= 0x1FA70 && r <= 0x1FAFF
	})
}

// readTruth reads a cell of a trait's column. An empty cell is Unknown.
func readTruth(cell string) (Truth, bool) {
	switch strings.TrimRight(text.Fold(cell), ".\ufe0f") {
	case "", "?", "n/a", "na", "#n/a", "null", "unknown", "-", "–", "—":
		return Unknown, true
	case "yes", "y", "true", "t", "1", "1.0", "1,0", "x", "✓", "✔", "✅", "☑":
		return Yes, true
	case "no", "n", "false", "f", "0", "0.0", "0,0", "✗", "✘", "❌", "☐":
		return No, true
	case "depends", "it depends", "maybe", "sometimes":
		return Depends, true
	}
	return Unknown, false
}
