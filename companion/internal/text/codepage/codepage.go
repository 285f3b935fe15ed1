// Package codepage reads text that was not saved as Unicode. No file says which
// code page it is in, so where that is in doubt the user is shown the choices.
package codepage

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"

	"example.com/tableside.git/companion/internal/text"
)

// western is the code page that a file is taken to have, unless it reads badly.
const western = "windows-1252"

// usual lists the code pages that spreadsheets save in, the likelier first.
func usual() []string {
	return []string{western, "windows-1251", "windows-1250", "macintosh", "cp850",
		"windows-1253", "windows-1254", "windows-1257", "shift_jis", "gbk", "big5", "euc-kr",
		"windows-1255", "windows-1256", "windows-874", "koi8-r", "cp866", "iso-8859-2"}
}

func lookup(name string) (encoding.Encoding, error) {
	label := strings.NewReplacer("_", "", "-", "", " ", "").Replace(text.Fold(name))
	number := label
	for _, prefix := range []string{"cp", "windows", "win", "ibm", "dos"} {
		number = strings.TrimPrefix(number, prefix)
	}
	dos := map[string]encoding.Encoding{
		"437": charmap.CodePage437, "850": charmap.CodePage850, "852": charmap.CodePage852,
	}[number]
	if dos != nil {
		return dos, nil
	}
	// Windows and Python have names of their own.
	other := map[string]string{
		"macroman": "mac", "ansi": western, "utf8sig": "utf8",
		"utf16": "utf-16", "utf16le": "utf-16le", "utf16be": "utf-16be",
		"shiftjis": "sjis", "cp932": "sjis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5", "cp874": "windows-874",
	}[label]
	for _, label := range []string{name, label, other, "cp" + number} {
		found, err := htmlindex.Get(label)
		if err == nil && found != encoding.Replacement {
			return found, nil
		}
	}
	return nil, fmt.Errorf(`there is no encoding called "%s": give one such as utf-8, utf-16, %s`,
		text.Clip(text.Clean(name), text.MaxName), text.Or(usual()[:5]))
}

// Decode reads a file in the encoding that is named. A file that marks itself as
// Unicode is believed.
func Decode(raw []byte, name string) (string, error) {
	page, err := lookup(name)
	if err != nil {
		return "", err
	}
	if text.Wide(raw) || bytes.HasPrefix(raw, []byte("\xEF\xBB\xBF")) && utf8.Valid(raw) {
		return text.Decode(raw), nil
	}
	decoded, err := page.NewDecoder().Bytes(raw)
	at := bytes.IndexFunc(decoded, isDamage)
	if err != nil || at >= 0 {
		return "", fmt.Errorf("line %d is not in the encoding %s: name another, or leave --encoding out",
			1+bytes.Count(decoded[:max(at, 0)], []byte("\n")), text.Clean(name))
	}
	return text.Decode(decoded), nil
}

func isDamage(r rune) bool {
	return r == utf8.RuneError || r > unicode.MaxASCII && unicode.IsControl(r)
}

// Guess is a code page, and a few of a file's words as it reads them.
type Guess struct{ Name, Sample string }

// Doubt is the error for a file whose code page can't be told.
type Doubt struct{ Guesses []Guess }

func (d *Doubt) Error() string {
	message := `it is not in UTF-8, and its encoding can't be told: save it as "CSV UTF-8", or add the --encoding that spells its words rightly`
	for _, g := range d.Guesses {
		message += fmt.Sprintf("\n  --encoding %-12s  %s", g.Name, g.Sample)
	}
	return message
}

// Detect reads a file in whatever encoding it has. The guess is empty for Unicode.
// Words that are known settle what the shapes of the words alone would not.
func Detect(raw []byte, known func(word string) bool) (string, Guess, error) {
	if text.Wide(raw) || utf8.Valid(raw) {
		return text.Decode(raw), Guess{}, nil
	}
	// Only these lines are in doubt: files get joined, and a UTF-8 one gets added to.
	const enough = 16 << 10
	var doubtful []byte
	for line := range bytes.FieldsFuncSeq(raw, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if !utf8.Valid(line) && len(doubtful) < enough {
			doubtful = append(append(doubtful, line...), '\n')
		}
	}
	var likely, unlikely []Guess
	var best Guess
	mostKnown := 0
	for _, name := range usual() {
		content, err := Decode(doubtful, name)
		words := unusualWords(content)
		guess := Guess{name, text.Clip(strings.Join(words[:min(len(words), 4)], ", "), text.MaxName)}
		if err != nil || misshapen().MatchString(content) ||
			slices.ContainsFunc(slices.Concat(likely, unlikely), func(g Guess) bool { return g.Sample == guess.Sample }) {
			continue
		}
		if odd(content) {
			unlikely = append(unlikely, guess)
		} else {
			likely = append(likely, guess)
			if name == western {
				best = guess
			}
		}
		// The known words are Western ones, which a Polish or Czech list may share by chance.
		if name == "macintosh" || name == "cp850" || name == best.Name {
			n := len(slices.DeleteFunc(words, func(word string) bool { return !known(word) }))
			if n > mostKnown {
				best, mostKnown = guess, n
			}
		}
	}
	switch best.Name {
	case western:
		return text.Decode(raw), best, nil
	case "":
		return "", Guess{}, &Doubt{append(likely, unlikely...)}
	}
	content, err := Decode(raw, best.Name)
	return content, best, err
}

// unusualWords lists the words that are not all ASCII.
func unusualWords(content string) []string {
	words := strings.FieldsFunc(content, func(r rune) bool { return r <= unicode.MaxASCII && !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = text.Clean(word)
		if utf8.RuneCountInString(word) == len(word) {
			words[i] = ""
		}
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

const (
	accented    = `[^\P{Latin}A-Za-zªº]`
	otherScript = `[\p{Cyrillic}\p{Greek}\p{Hebrew}\p{Arabic}\p{Thai}]`
	start, end  = `(?:^|[^\pL])`, `(?:$|[^\pL])`
)

// misshapen matches what no language writes.
var misshapen = text.Pattern(
	`\p{Ll}[^\P{Lu}A-Z]`, // cafŽ
	`\pL[‚ƒ„†‡ˆ‰‹˜¡¢¤¥¦§¨¬¯±µ¶¸¹¼½¾¿÷─-▟]\pL|\pL[ƒ‡ˆ‰˜¢¤¥¦¨¬¯¶¸─-▟]|[ƒˆ˜¢¤¥¦¨¬¯±¶¸¹³¼¾─-▟]\pL|\pL‚`,
	`\p{Latin}`+otherScript+`|`+otherScript+`\p{Latin}|ς\pL|ΰ`,
	accented+`{5}|`+start+accented+`{4}`+end, // another alphabet: êîøêà
	`[\x{E000}-\x{F8FF}\x{FF61}-\x{FF9F}]`,   // private, or half-width kana
)

// foreign matches what other code pages look like when they are misread.
var foreign = text.Pattern(
	start+`[À-ãç-õù-ûýÿæø][À-ÿ]{2}`+end+`|[À-ÿ]{4}|[А-Я]{3}`,            // êîò, КНЬ
	start+`[À-ÿ][¡-¬®-º¼-¿]|[¡-ª¬®-¿]{3}|\pL[„¡§¿¹¾]`,                   // Chinese, Korean, DOS
	`(?i:è[aeiouyáíýk]|aè|[ìù][a-z]|ø[íá]|[áíý]\pL*ø|ø\pL*[áíý])`,       // Czech, Croatian: koèka, kuøe
	`(?i:ñ`+end+`|ê[œæ]|œ[cmnwlæ]|[aeiou]æ|æa`+end+`|[a-z]Ÿ[a-z]|º\pL)`, // Polish, Romanian: koñ, gêœ
	`(?i:\pLþ|`+start+`ð|õ`+end+`)`,                                     // Turkish, Baltic, Hungarian: kuþ
	`[a-z]”[a-z]|[a-z]—n\b|[a-z]–[ao]s?\b`,                              // Mac, DOS: le—n, ni–o
)

func odd(content string) bool {
	// Turkish ı and ğ come out as Icelandic ý and ð, but without Icelandic's other letters.
	turkish := strings.ContainsAny(content, "ýÝð") && !strings.ContainsAny(content, "áéíóúæ")
	return turkish || foreign().MatchString(content)
}
