package secretsquare

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strconv"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// usualSide is the grid's side before any list of pictures has made it grow.
func usualSide(m *match.Match) int { return m.Start().(*secretsquare.Game).Options().Board }

// room is the most pictures that a round can have.
func room(m *match.Match) int {
	side := usualSide(m)
	o := optionsOf(m)
	if o.Track == secretsquare.TrackNames && o.Board == 0 {
		side = grid.MaxSide
	}
	return side * side
}

// columnsFor is how wide some pictures lie when they are as near a square as can be.
func columnsFor(count int) int { return int(math.Ceil(math.Sqrt(float64(count)))) }

// laying is the move that lays pictures out in the order given: twelve as 4 by 3. Gaps
// end the short rows, since a list in a record fills whole ones.
func laying(m *match.Match, names []string) notation.Draft {
	var squares secretsquare.Squares
	columns, side := columnsFor(len(names)), usualSide(m)
	for i, name := range names {
		if i > 0 && i%columns == 0 && !optionsOf(m).AsListed {
			squares.Names = append(squares.Names, make([]string, max(0, side-columns))...)
		}
		squares.Names = append(squares.Names, name)
	}
	return notation.Draft{By: engine.Anyone, Move: squares}
}

// dealing lays out so many of the game's pictures at random, or a usual grid of them for zero.
func (p inPlay) dealing(rng *rand.Rand, count int) notation.Draft {
	side := usualSide(p.Match)
	count = cmp.Or(count, side*side)
	return laying(p.Match, pictures.Names(p.toDealFrom(count).Deal(rng, count)))
}

// firstDeal is the usual grid that a game opens with.
func (p inPlay) firstDeal() notation.Draft { return p.dealing(rand.New(rand.NewPCG(p.Seed, 0)), 0) }

// toDealFrom keeps to the pictures that need no reading, if there are enough, until everyone is
// known to read. A script has the whole set, so that its seed deals what it always has.
func (p inPlay) toDealFrom(count int) *pictures.Set {
	set := setOf(p.Match)
	if p.Scripted || p.everyoneReads() {
		return set
	}
	familiar := set.Familiar()
	usable := len(familiar.All())
	if usable < count {
		return set
	}
	isOwn := set != nil && set != pictures.Catalogue()
	if isOwn && usable < len(set.All()) && p.game().Round() == 1 {
		p.Say(p.T("Until I am told that everyone can read, I deal only the %d pictures that need no reading.", usable))
	}
	return familiar
}

func (h *host) deal(count string) error {
	n, err := strconv.Atoi(count)
	if count != "" && (err != nil || n < 2 || n > room(h.Match)) {
		return h.Errorf("deal stands alone, or takes a number of pictures from 2 to %d", room(h.Match))
	}
	return h.Enter(h.dealing(rand.New(rand.NewPCG(h.Seed, uint64(h.Match.Last().N))), n))
}

// whole puts every picture of the set in play, whichever of them are on the table.
func (h *host) whole(rest string) error {
	all := setOf(h.Match).All()
	switch {
	case rest != "" && rest != "set":
		return h.Errorf("whole stands alone, and puts the whole set in play")
	case setOf(h.Match) == nil:
		return h.Errorf("this game has no set of its own: name the pictures with squares, or start one with --pictures")
	case len(all) > room(h.Match):
		return h.Errorf("the set has %d pictures and there is room for %d: choose some, or deal", len(all), room(h.Match))
	default:
		return h.Enter(laying(h.Match, pictures.Names(all)))
	}
}
