package workbook

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// unit is the letter of a token that shows a part of a date or a time, and otherwise 0.
func (t token) unit() byte {
	code := strings.ToLower(strings.Trim(string(t), "[]"))
	if code == "" || strings.Trim(code, code[:1]) != "" || !strings.Contains("ymdhs", code[:1]) {
		return 0
	}
	return code[0]
}

func (t token) isTime() bool { return t.unit() != 0 }

func (t token) isHalfDay() bool {
	return strings.EqualFold(string(t), "am/pm") || strings.EqualFold(string(t), "a/p")
}

// moment is a number of days, as a format shows it.
type moment struct {
	time.Time
	seconds    int64 // in all
	twelveHour bool
}

// showTime writes a number of days as a date or a time. Months and days get their English names.
func showTime(tokens []token, days float64, from1904 bool) string {
	const lastDay, secondsADay = 2_958_465, 24 * 60 * 60 // the end of the year 9999
	if !(days >= 0 && days <= lastDay) {
		return plainNumber(days)
	}
	start := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if from1904 {
		start = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	m := moment{seconds: int64(math.Round(days * secondsADay))}
	m.Time = time.Unix(start.Unix()+m.seconds, 0).UTC()
	m.twelveHour = slices.ContainsFunc(tokens, token.isHalfDay)
	var shown strings.Builder
	for i, t := range tokens {
		switch {
		case t.isHalfDay():
			shown.WriteString(m.Format("PM"))
		case t.isTime():
			shown.WriteString(m.part(t, meansMinutes(tokens, i)))
		default:
			shown.WriteString(t.literal())
		}
	}
	return strings.TrimSpace(shown.String())
}

// meansMinutes reports whether an "m" comes after hours or before seconds. Elsewhere it is the month.
func meansMinutes(tokens []token, at int) bool {
	var before byte
	for _, t := range tokens[:at] {
		if t.isTime() {
			before = t.unit()
		}
	}
	later := tokens[at+1:]
	next := slices.IndexFunc(later, token.isTime)
	return before == 'h' || next >= 0 && later[next].unit() == 's'
}

// namedParts is Go's layout for each code that is not just a number.
var namedParts = map[string]string{
	"y": "06", "yy": "06", "yyy": "2006", "yyyy": "2006",
	"mmm": "Jan", "mmmm": "January", "ddd": "Mon", "dddd": "Monday",
}

func (m moment) part(t token, minutes bool) string {
	code := strings.ToLower(strings.Trim(string(t), "[]"))
	layout, named := namedParts[code]
	if named {
		return m.Format(layout)
	}
	var n int
	unit := t.unit()
	switch {
	case t[0] == '[': // time that has passed, which may be over a day
		n = int(m.seconds / map[byte]int64{'h': 3600, 'm': 60, 's': 1, 'd': 1, 'y': 1}[unit])
	case unit == 'h' && m.twelveHour:
		n = (m.Hour()+11)%12 + 1
	case unit == 'h':
		n = m.Hour()
	case unit == 'm' && minutes:
		n = m.Minute()
	case unit == 'm':
		n = int(m.Month())
	case unit == 's':
		n = m.Second()
	default:
		n = m.Day()
	}
	return padded(strconv.Itoa(n), min(len(code), 2))
}
