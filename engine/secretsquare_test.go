package engine_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	ss "example.com/tableside.git/engine/secretsquare"
)

func secretSquareExamples() []example {
	return []example{
		{"ss-setup", "25 squares, 3 chips for the Hider and 7 for each Seeker", func(t *testing.T) {
			s := squareAfter(t)
			equal(t, "squares", s.Squares().Len(), 25)
			equal(t, "hider", s.Hider(), 0)
			s.holds(2, 7, 7) // the Hider's third is hidden
		}},
		{"ss-setup", "pictures fill the grid in reading order, with gaps", func(t *testing.T) {
			s := squareAfter(t, ss.Squares{Names: []string{"owl", "", "bus", "", "", "key"}})
			s.leaves("a1 c1 a2")
			equal(t, "picture", s.Picture(cell("a2")), "key")
			s.do(ss.Found{})
			s.leaves("a1 c1 a2")
			s.do(yes)
			s.forbids(anyone(ss.Squares{Names: []string{"owl", "bus"}}), "phase")
		}},
		{"ss-setup", "no picture twice, and no more than fit", func(t *testing.T) {
			s := newSquare(t, ss.Options{Players: 2, Board: 3})
			s.forbids(anyone(ss.Squares{Names: []string{"owl", "bus", "Owl"}}), "ss-setup")
			s.forbids(anyone(ss.Squares{Names: strings.Fields("a b c d e f g h i j")}), "ss-setup")
		}},
		{"ss-hide", "the Hider hides once, under a square", func(t *testing.T) {
			s := squareAfter(t, ss.Squares{Names: []string{"owl", "bus"}})
			s.refuses(by(1, hide("a1")), "turn")
			s.forbids(anyone(hide("c1")), "ss-hide")
			s.accepts(by(0, hide("a1")))
			s.forbids(anyone(hide("b1")), "phase")
		}},
		{"ss-order", "Yes keeps the turn, and No passes it over the Hider", func(t *testing.T) {
			s := squareAfter(t, yes)
			s.turnIs(1)
			s.do(no)
			s.turnIs(2)
			s.do(no)
			s.turnIs(1)
			s.forbids(by(0, yes), "turn")
		}},
		{"ss-order", "a lone Seeker keeps asking", func(t *testing.T) {
			s := newSquare(t, ss.Options{Players: 2})
			s.do(no, no)
			s.turnIs(1)
		}},
		{"ss-yes-no", "an open question is refused at no cost", func(t *testing.T) {
			s := squareAfter(t)
			s.refuses(anyone(about(ss.Open, "", false)), "ss-yes-no")
			s.holds(2, 7, 7)
			s.turnIs(1)
		}},
		{"ss-pay", "every question pays the Hider one chip", func(t *testing.T) {
			squareAfter(t, yes, no, guess("a1", false)).holds(5, 5, 6)
		}},
		{"ss-pay", "nobody pays in a game without chips", func(t *testing.T) {
			s := newSquare(t, ss.Options{Players: 2, Chips: ss.Chips{Off: true}})
			s.do(no, no, no, no, no, no, no, no)
			s.holds(0, 0)
			s.isAt(engine.Playing, 1)
		}},
		{"ss-remove", "squares go by either list, or none goes", func(t *testing.T) {
			squareAfter(t, keep("a1 b1 c1 d1"), remove("b1"), remove(""), yes).leaves("a1 c1 d1")
		}},
		{"ss-remove", "not a square that is gone, nor all, nor the secret one", func(t *testing.T) {
			s := squareAfter(t, hide("a1"), keep("a1 b1 c1"))
			for _, m := range []ss.Ask{remove("e5"), keep("a1 e5"), remove("a1"), keep("b1")} {
				s.refuses(anyone(m), "ss-remove")
			}
			s.forbids(anyone(remove("a1 b1 c1")), "ss-remove")
			s.forbids(anyone(keep("")), "ss-remove")
		}},
		{"ss-remove", "place and spelling are worked out", func(t *testing.T) {
			squareAfter(t, about(ss.Place, "a1 b1 c1", true), about(ss.Spelling, "b1 e5", false)).leaves("a1 c1")
			doubtful := about(ss.Spelling, "a1", true)
			doubtful.Meaning.Doubtful = grid.Of(cell("b1"))
			squareAfter(t, doubtful).leaves("a1 b1")
		}},
		{"ss-remove", "a list may contradict spelling but not place", func(t *testing.T) {
			s, m := squareAfter(t), about(ss.Place, "a1 b1", true)
			m.List = keep("a1 c1").List
			s.refuses(anyone(m), "ss-remove")
			m.Meaning.Kind = ss.Spelling
			s.do(m)
			s.leaves("a1 c1")
		}},
		{"ss-guess", "a wrong guess is a No and removes its square", func(t *testing.T) {
			s := squareAfter(t, keep("a1 b1 c1"), guess("b1", false))
			s.leaves("a1 c1")
			s.turnIs(2)
			s.refuses(anyone(guess("b1", true)), "ss-guess")
		}},
		{"ss-guess", "the last square must be named, and can't get a No", func(t *testing.T) {
			s := squareAfter(t, keep("a1"))
			s.isAt(engine.Playing, 1)
			s.forbids(anyone(guess("a1", false)), "ss-guess")
			s.do(guess("a1", true))
			s.isAt(engine.Playing, 2)
		}},
		{"ss-guess", "a question that names a square is a guess, paid for once", func(t *testing.T) {
			m := ss.Ask{Text: "Is it the owl?", Yes: true, Meaning: ss.Meaning{Kind: ss.Naming, Cell: cell("c3")}}
			equal(t, "explicit", squareAfter(t).Explicit(m), engine.Move(guess("c3", true)))
			s := squareAfter(t, m)
			s.isAt(engine.Playing, 2)
			s.holds(3, 6, 7)
		}},
		{"ss-guess", "the answer must match the hidden chip", func(t *testing.T) {
			s := squareAfter(t, hide("a1"))
			s.refuses(anyone(guess("a1", false)), "ss-guess")
			s.refuses(anyone(guess("b1", true)), "ss-guess")
		}},
	}
}

func secretSquareEndExamples() []example {
	poor := ss.Options{Players: 3, Chips: ss.Chips{Hider: 1, Seeker: 2}}
	return []example{
		{"ss-round", "the finder takes the chip and hides next, on a full grid", func(t *testing.T) {
			s := squareAfter(t, keep("a1 b1"), no, ss.Found{})
			equal(t, "hider, rounds and squares", []int{int(s.Hider()), s.RoundsDone(), s.Squares().Len()}, []int{2, 1, 25})
			s.holds(5, 5, 6)
			s.turnIs(0)
		}},
		{"ss-rehide", "the chip moves and nothing else does", func(t *testing.T) {
			s := squareAfter(t, hide("a1"), keep("a1 b1 c1"), no)
			s.forbids(anyone(rehide("e5")), "ss-rehide")
			s.refuses(anyone(rehide("a1")), "ss-rehide")
			s.accepts(by(0, rehide("b1")))
			s.leaves("a1 b1 c1")
			s.holds(4, 5, 7)
			s.turnIs(2)
			s.refuses(anyone(remove("b1")), "ss-remove")
			s.do(ss.Rehide{}, remove("b1"))
		}},
		{"ss-rehide", "it takes two squares", func(t *testing.T) {
			squareAfter(t, keep("a1")).forbids(anyone(ss.Rehide{}), "ss-rehide")
		}},
		{"ss-restart", "the round goes back to how it began", func(t *testing.T) {
			s := squareAfter(t, ss.Found{}, hide("a1"), keep("a1 b1"), no, ss.Restart{})
			equal(t, "hider and squares", []int{int(s.Hider()), s.Squares().Len()}, []int{1, 25})
			s.isAt(engine.Playing, 2)
			s.holds(3, 6, 7)
			s.turnIs(2)
			s.do(hide("e5"))
		}},
		{"ss-end", "six finished rounds end the game", func(t *testing.T) {
			s := squareAfter(t, slices.Repeat([]engine.Move{ss.Found{}}, 5)...)
			s.isAt(engine.Playing, 6)
			s.do(ss.Found{})
			s.isAt(engine.Finished, 6)
			s.holds(3, 7, 7)
		}},
		{"ss-end", "a last chip that misses ends it, and the hidden chip goes back", func(t *testing.T) {
			s := newSquare(t, poor)
			s.do(yes, keep("a1"))
			s.leaves("a1")
			s.holds(3, 0, 2)
			s.wonBy(0)
			s.decidedBy(engine.HiddenChipReturns)
		}},
		{"ss-end", "a last chip that finds the square plays on", func(t *testing.T) {
			s := newSquare(t, poor)
			s.do(yes, ss.Found{})
			s.holds(2, 0, 2)
			s.do(no)
			s.isAt(engine.Playing, 2)
		}},
		{"ss-winner", "most chips wins, and a tie is shared", func(t *testing.T) {
			s := newSquare(t, ss.Options{Players: 3, Rounds: 1})
			s.do(yes, ss.Found{})
			s.wonBy(2)
			s.decidedBy()

			s = newSquare(t, ss.Options{Players: 3, Rounds: 1})
			s.do(ss.Found{})
			s.wonBy(1, 2)
			s.decidedBy(engine.TieIsShared)
		}},
	}
}

func TestExplicitQuestionNeedsNoMeaningToReplay(t *testing.T) {
	for _, answer := range []bool{true, false} {
		m := about(ss.Place, "a1 b1", answer)
		explicit, _ := squareAfter(t).Explicit(m).(ss.Ask)
		explicit.Meaning = ss.Meaning{}
		equal(t, "the shorter list", explicit.List.Cells, cells("a1 b1"))
		equal(t, "squares", squareAfter(t, explicit).Squares(), squareAfter(t, m).Squares())
	}
}
