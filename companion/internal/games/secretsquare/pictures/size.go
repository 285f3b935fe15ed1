package pictures

import (
	"cmp"
	"strconv"
	"strings"
)

// Size is the steps of a scale that examples of a thing span. The zero Size is not known.
//
//	1 ant     4 shoe    7 child      10 elephant   13 mountain
//	2 coin    5 cat     8 grown-up   11 house      14 moon
//	3 apple   6 chair   9 car        12 castle
type Size struct{ Least, Most int }

// ParseSize reads "3" or "3-5".
func ParseSize(s string) Size {
	from, to, _ := strings.Cut(s, "-")
	least, _ := strconv.Atoi(from) // anything else is 0, which is not known
	most, _ := strconv.Atoi(cmp.Or(to, from))
	return Size{least, most}
}

// Exceeds is whether one size is the bigger. It depends, unless so many steps part them.
func (s Size) Exceeds(other Size, steps int) Truth {
	switch {
	case s.Most == 0 || other.Most == 0:
		return Unknown
	case s.Least >= other.Most+steps:
		return Yes
	case other.Least >= s.Most+steps:
		return No
	}
	return Depends
}
