package question

import (
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

type comparer func(it, other pictures.Picture) pictures.Truth

// measure is a way to compare with a known thing.
type measure struct {
	words pattern
	gloss string
	test  comparer
}

func bigger(it, other pictures.Picture) pictures.Truth  { return it.Size.Exceeds(other.Size, 1) }
func smaller(it, other pictures.Picture) pictures.Truth { return other.Size.Exceeds(it.Size, 1) }

// by compares height, length or weight. A size is of the whole thing, so the two
// must be well apart, or else the bigger must be known for that trait.
func by(trait pictures.Trait, less bool) comparer {
	return func(it, other pictures.Picture) pictures.Truth {
		const apart, farApart = 2, 4
		if less {
			it, other = other, it
		}
		truth := it.Size.Exceeds(other.Size, apart)
		if truth == pictures.No {
			it, other = other, it
		}
		known := it.Traits[trait] != pictures.No && (it.Traits[trait] >= other.Traits[trait] || it.Traits == nil)
		far := it.Size.Exceeds(other.Size, farApart) == pictures.Yes && it.Traits["weather"] <= pictures.No
		if truth == pictures.Unknown || known || far {
			return truth
		}
		return pictures.Depends
	}
}

// atLeast is "as big as", to which a far bigger thing may get either answer.
func atLeast(test comparer) comparer {
	return func(it, other pictures.Picture) pictures.Truth { return min(test(it, other), pictures.Depends) }
}

func sameSize(it, other pictures.Picture) pictures.Truth {
	truth := it.Size.Exceeds(other.Size, 2)
	if truth != pictures.Yes {
		return truth
	}
	return pictures.No
}

// fitsIn leaves a step to spare in a large thing: a car holds far less than its own size.
func fitsIn(it, other pictures.Picture) pictures.Truth {
	const bag = 5
	truth := smaller(it, other)
	if truth == pictures.Yes && other.Size.Least > bag {
		return other.Size.Exceeds(it.Size, 2)
	}
	return truth
}

func measureOf(name string) comparer {
	return map[string]comparer{
		"is bigger than": bigger, "is smaller than": smaller,
		"is as big as": atLeast(bigger), "is as small as": atLeast(smaller),
		"is taller than": by("tall", false), "is shorter than": by("tall", true),
		"is as tall as":   atLeast(by("tall", false)),
		"is heavier than": by("heavy", false), "is lighter than": by("heavy", true),
		"is as heavy as": atLeast(by("heavy", false)),
		"is longer than": by("long", false), "is the size of": sameSize, "can fit in": fitsIn,
	}[name]
}

// comparison reads "bigger than me", "as tall as a door" and "fits in a pocket".
func (d *description) comparison() (claim, role, bool) {
	for _, m := range vocabulary().measures {
		start := d.at
		if !d.fits(deed) || d.noun || !d.take(m.words) {
			continue
		}
		other, name, known := d.yardstick()
		if d.someone && d.peek(-1) == "you" && !oneOf(d.words[d.at-1].said, listed("grown")) {
			known = false // a baby is no measure of a person
		}
		if !known {
			d.at = start
			continue
		}
		return d.judge(ofTrait, m.gloss+" "+name, func(s square) pictures.Truth {
			if other.Name != "" && s.picture.Name == other.Name && strings.HasSuffix(m.gloss, "than") {
				return pictures.No // nothing is bigger than itself
			}
			return m.test(s.picture, other)
		}), deed, true
	}
	return claim{}, "", false
}

// yardstick reads the thing that another is compared with.
func (d *description) yardstick() (_ pictures.Picture, name string, known bool) {
	d.take("whole|real|normal|regular|average?")
	start, end := d.at, d.at
	var best pictures.Picture
	for _, y := range vocabulary().yardsticks {
		d.at = start
		if d.take(y.words) && d.at > end {
			best, end = pictures.Picture{Size: y.size}, d.at
		}
	}
	d.at = start
	p, found := d.knownPicture()
	if found && d.at > end && p.Size.Most > 0 {
		return p, withArticle(p.Name), true
	}
	d.at = end
	if end == start {
		return best, "", false
	}
	return best, withArticle(strings.Replace(d.said(start), "you", "person", 1)), true
}
