package match

// The tests play real games, which import this package, so they stand outside it.

var ErrTooManyMoves = errTooManyMoves

// UseUpMoves brings a match to its limit without the time that playing there takes.
func (m *Match) UseUpMoves() { m.spent.moves = maxMoves }
