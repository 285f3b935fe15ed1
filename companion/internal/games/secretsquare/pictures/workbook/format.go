package workbook

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// numberFormat is a code such as "0.00%" or "h:mm", which says how a cell shows its number.
type numberFormat string

// builtInFormats is those that a file gives only by number (ECMA-376, 18.8.30). The short
// date follows the reader's country, so it is given in the order that nobody misreads.
var builtInFormats = map[string]numberFormat{
	"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00",
	"12": "# ?/?", "13": "# ??/??", "14": "yyyy-mm-dd", "15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy",
	"18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss", "22": "yyyy-mm-dd h:mm",
	"37": "#,##0;(#,##0)", "38": "#,##0;(#,##0)", "39": "#,##0.00;(#,##0.00)", "40": "#,##0.00;(#,##0.00)",
	"45": "mm:ss", "46": "[h]:mm:ss", "47": "mm:ss.0",
}

// token is one piece of a format.
type token string

var tokenPattern = text.Pattern(`(?is)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|y+|m+|d+|h+|s+|` +
	`[#0?]+ +[#0?]+/[#?\d]+|[#0?]+/[#?\d]+|\.?[#0?][#0?,.]*(?:e[+-]0+)?|.`)

// literal is what a token shows that has nothing to do with the number.
func (t token) literal() string {
	switch t[0] {
	case '"':
		return strings.Trim(string(t), `"`)
	case '\\':
		return string(t[1:])
	case '_', '*': // padding
		return ""
	case '[': // a colour, or a currency and its country: [$£-809]
		currency, isCurrency := strings.CutPrefix(strings.Trim(string(t), "[]"), "$")
		if !isCurrency {
			return ""
		}
		symbol, _, _ := strings.Cut(currency, "-")
		return symbol
	}
	return string(t)
}

func (t token) isDigits() bool {
	return strings.ContainsAny(string(t[:1]), "#0?") || len(t) > 1 && t[0] == '.'
}

// sections cuts a format into its parts for positive numbers, negative ones and zero.
func (f numberFormat) sections() [][]token {
	sections := [][]token{nil}
	for _, piece := range tokenPattern().FindAllString(string(f), -1) {
		if piece == ";" {
			sections = append(sections, nil)
			continue
		}
		last := len(sections) - 1
		sections[last] = append(sections[last], token(piece))
	}
	return sections
}

// show writes a number as the format says. With a format that has conditions, it is written plainly.
func (f numberFormat) show(n float64, from1904 bool) string {
	const longest = 255 // Excel's own limit
	if f == "" || f == "General" || len(f) > longest || strings.ContainsAny(string(f), "<>=") || math.IsInf(n, 0) {
		return plainNumber(n)
	}
	sections := f.sections()
	tokens, sign := sections[0], ""
	switch {
	case slices.ContainsFunc(tokens, token.isTime):
		return showTime(tokens, n, from1904)
	case n == 0 && len(sections) > 2:
		tokens = sections[2]
	case n < 0 && len(sections) > 1:
		tokens = sections[1]
	case n < 0:
		sign = "-"
	}
	return strings.TrimSpace(sign + showNumber(tokens, math.Abs(n)))
}

func plainNumber(n float64) string {
	const shownDigits = 15
	return strconv.FormatFloat(n, 'g', shownDigits, 64)
}

func showNumber(tokens []token, n float64) string {
	if slices.Contains(tokens, "%") {
		n *= 100
	}
	var shown strings.Builder
	written := false
	for _, t := range tokens {
		switch {
		case t == "@", strings.EqualFold(string(t), "general"):
			shown.WriteString(plainNumber(n))
		case !t.isDigits():
			shown.WriteString(t.literal())
		case written: // the digits are spread out, as in a telephone number
			return plainNumber(n)
		case strings.Contains(string(t), "/"):
			shown.WriteString(showFraction(string(t), n))
			written = true
		default:
			shown.WriteString(showDecimal(string(t), n))
			written = true
		}
	}
	return shown.String()
}

// showDecimal follows a code such as "#,##0.00" or "0.0E+00".
func showDecimal(code string, n float64) string {
	code, _, scientific := strings.Cut(strings.ToUpper(code), "E")
	for strings.HasSuffix(code, ",") { // each stands for a thousand
		code, n = code[:len(code)-1], n/1000
	}
	wholeCode, partCode, _ := strings.Cut(code, ".")
	if scientific {
		return strconv.FormatFloat(n, 'E', len(partCode), 64)
	}
	// A sheet rounds a half up, and does so on the digits that it would show.
	scale := math.Pow10(len(partCode))
	scaled, _ := strconv.ParseFloat(plainNumber(n*scale), 64)
	whole, part, _ := strings.Cut(strconv.FormatFloat(math.Round(scaled)/scale, 'f', len(partCode), 64), ".")
	whole = padded(strings.TrimLeft(whole, "0"), strings.Count(wholeCode, "0"))
	for at := len(whole) - 3; at > 0 && strings.Contains(wholeCode, ","); at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	for len(part) > strings.Count(partCode, "0") && strings.HasSuffix(part, "0") {
		part = part[:len(part)-1]
	}
	return strings.TrimSuffix(whole+"."+part, ".")
}

func padded(digits string, width int) string {
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

// showFraction follows a code such as "# ?/?" or "?/8".
func showFraction(code string, n float64) string {
	whole := 0.0
	if strings.Contains(code, " ") {
		whole = math.Floor(n)
	}
	_, under, _ := strings.Cut(code, "/")
	denominator := float64(positive(under, 0))
	if denominator == 0 {
		denominator = bestDenominator(n-whole, len(under))
	}
	numerator := math.Round((n - whole) * denominator)
	fraction := plainNumber(numerator) + "/" + plainNumber(denominator)
	switch {
	case numerator == 0, numerator == denominator:
		return plainNumber(math.Round(n))
	case whole == 0:
		return fraction
	}
	return plainNumber(whole) + " " + fraction
}

// bestDenominator is the one of up to so many digits that comes nearest to a number.
func bestDenominator(n float64, digits int) float64 {
	const mostDigits, noise = 3, 1e-12
	miss := func(d float64) float64 { return math.Abs(n - math.Round(n*d)/d) }
	best := 1.0
	for d := 2.0; d < math.Pow10(min(digits, mostDigits)); d++ {
		if miss(d) < miss(best)-noise {
			best = d
		}
	}
	return best
}
