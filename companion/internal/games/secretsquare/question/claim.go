package question

import "example.com/tableside.git/engine/grid"

// topic is the set of things that a claim is about.
type topic uint8

const (
	ofPlace topic = 1 << iota
	ofSpelling
	ofTrait
)

// axis is the kind of line that a place is made of, if any.
type axis uint8

const (
	rows axis = iota + 1
	columns
)

// across is the other kind of line.
func (a axis) across() axis { return rows + columns - a }

// of is the line that a cell is on, counted from zero.
func (a axis) of(c grid.Cell) int {
	if a == rows {
		return c.Row
	}
	return c.Col
}

// claim is what some words say about the secret square.
type claim struct {
	// The answer is Yes by every reading, by some, and by the one to propose.
	sure, possible, likely grid.Set

	unknown  grid.Set
	topic    topic
	gloss    string
	axis     axis
	names    bool       // worded as the name of a square, so a guess if it comes to one cell
	anyOne   bool       // it names a picture as "a bed", which may mean any bed
	offBoard *grid.Cell // the cell named, when the board lacks it
	relative bool       // it has an object, as "next to the owl" has
	led      bool       // it has its own preposition, so it is no further object of the clause before
	negated  bool
	compound bool // it joins traits, as "a red fruit" does
	choices  bool // it has an "or" between traits
	object   bool // it ends with an object, as "bigger than a cat" does
	noun     bool // it opens with a noun, which could be a further object of the clause before
	yours    bool // its own "you" could reach into the next clause, as in "something you ride or fly"
	framed   bool // it has its own subject and verb
	lacks    bool // it denies a trait from within, as "has no legs" does
	placed   bool // it depends on where the pictures lie, as a bare name does not
}

// readings is a place with each of the given readings, the one to propose first.
func readings(likely grid.Set, others ...grid.Set) claim {
	c := claim{sure: likely, possible: likely, likely: likely, topic: ofPlace}
	for _, other := range others {
		c.sure, c.possible = c.sure.Intersect(other), c.possible.Union(other)
	}
	return c
}

func (c claim) exact() bool { return c.sure == c.possible }

func (c claim) along(a axis) claim {
	c.axis = a
	return c
}

func (c claim) naming() claim {
	c.names = true
	return c
}

// orElse adds the readings of d, and still proposes that of c.
func (c claim) orElse(d claim) claim {
	c.sure, c.possible = c.sure.Intersect(d.sure), c.possible.Union(d.possible)
	return c
}

func (c claim) and(d claim) claim {
	both := c.combine(d, grid.Set.Intersect, " and ")
	both.names = c.axis != 0 && d.axis == c.axis.across() && !c.relative && !d.relative
	return both
}

func (c claim) or(d claim) claim {
	either := c.combine(d, grid.Set.Union, " or ")
	if c.axis == d.axis {
		either.axis = c.axis
	}
	return either
}

func (c claim) combine(d claim, op func(a, b grid.Set) grid.Set, joiner string) claim {
	return claim{
		sure: op(c.sure, d.sure), possible: op(c.possible, d.possible), likely: op(c.likely, d.likely),
		unknown: c.unknown.Union(d.unknown), topic: c.topic | d.topic, gloss: c.gloss + joiner + d.gloss,
		relative: c.relative || d.relative, led: c.led, placed: c.placed || d.placed,
		choices: c.choices || d.choices, lacks: c.lacks || d.lacks,
	}
}

func (b *board) not(c claim) claim {
	all := b.scope(c.topic)
	return claim{
		sure: all.Minus(c.possible), possible: all.Minus(c.sure), likely: all.Minus(c.likely),
		unknown: c.unknown, topic: c.topic, gloss: opposite(c.gloss),
		relative: c.relative, led: true, negated: true, placed: c.placed,
	}
}

// unsure is a claim whose Yes could mean either that it holds or that it does not.
func (b *board) unsure(c claim) claim {
	return claim{
		possible: b.scope(c.topic), likely: c.likely, unknown: c.unknown,
		topic: c.topic, gloss: c.gloss, placed: c.placed,
	}
}
