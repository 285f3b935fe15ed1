package pictures

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"example.com/tableside.git/companion/internal/text"
)

// named makes a picture from a cell such as "3. 🦉 owl".
func named(cell string) Picture {
	p := Picture{Name: strings.Trim(withoutMarker(cell), "* "), Traits: map[Trait]Truth{}}
	first, rest, _ := strings.Cut(p.Name, " ")
	i := strings.LastIndex(p.Name, " ")
	if rest != "" && isEmoji(first) {
		p.Name, p.Emoji = rest, first
	} else if i > 0 && isEmoji(p.Name[i+1:]) {
		p.Name, p.Emoji = p.Name[:i], p.Name[i+1:]
	}
	return p
}

// withoutMarker takes off a bullet, a tick box, or a number such as "1." or "(1)".
func withoutMarker(cell string) string {
	const wordBullet = "\uf0b7"
	cell = strings.TrimLeft(cell, "•◦▪‣·●○■□☐ "+wordBullet)
	for _, bullet := range [...]string{"- ", "* ", "+ ", "– ", "— ", "[ ] ", "[x] "} {
		rest, found := strings.CutPrefix(cell+" ", bullet)
		if found {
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
		name, found := strings.CutPrefix(rest, mark)
		if found && rest != number && !startsWith(name, unicode.IsDigit) {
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
		symbol := r >= firstPictorial && r != utf8.RuneError && unicode.IsSymbol(r)
		recent := r >= 0x1FA70 && r <= 0x1FAFF // some are newer than Go's tables
		return r == keycap || symbol || recent
	})
}

// isPlaceholder reports whether a cell stands for nothing. Saving in a code page
// turns each character that it lacks into a question mark.
func isPlaceholder(cell string) bool {
	truth, readable := readTruth(cell)
	return readable && truth == Unknown || strings.Trim(cell, "?") == "" || isSheetError(cell)
}

func isDecoration(cell string) bool {
	return strings.HasSuffix(cell, ":") || strings.Trim(cell, "-=_*: ") == ""
}

func isImage(cell string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(cell)))
}

func imagePath(cell, dir string) string {
	file := filepath.FromSlash(strings.ReplaceAll(strings.Trim(cell, `"`), `\`, "/"))
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(dir, file)
}

// length counts a cell's words, less an article.
func length(cell string) int {
	n := strings.Count(cell, " ") + 1
	first, _, _ := strings.Cut(cell, " ")
	if n > 1 && isArticle(first) {
		n--
	}
	return n
}

func isArticle(word string) bool {
	return slices.Contains(tableWords()["articles"], strings.Trim(strings.ToLower(word), "'’"))
}

// depicts is the name of the catalogue's picture that a cell names, if any.
func depicts(cell string) string {
	if cell == "" || len(cell) > 2*MaxName {
		return ""
	}
	p, _ := Catalogue().Find(named(cell).Name)
	return p.Name
}

// isPictured reports whether a cell names one of the catalogue's pictures.
func isPictured(cell string) bool { return depicts(cell) != "" }

func clean(s string) string { return text.Squeeze(text.Clean(s)) }

func quote(s string) string { return `"` + text.Clip(s, MaxName) + `"` }

var sheetError = text.Pattern(`^(#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:\d{3})$`)

// isSheetError reports whether a cell is what a spreadsheet writes for a formula that failed.
func isSheetError(cell string) bool {
	return (strings.HasPrefix(cell, "#") || strings.HasPrefix(cell, "Err:")) && sheetError().MatchString(cell)
}

// nameLength is the words in a cell's names, on average, as it may list several: "to do, to make".
func nameLength(cell string) float64 {
	const longestVerb = 2 // "to look at"
	names := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(",;/", r) })
	words := 0
	for _, name := range names {
		name = strings.TrimSpace(name)
		n := length(name)
		if strings.HasPrefix(name, "to ") && n <= longestVerb {
			n = 1
		}
		words += n
	}
	return float64(words) / float64(max(1, len(names)))
}
