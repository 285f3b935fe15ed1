package lessons_test

import (
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

func TestRepliesAreJudgedByWhatTheyMean(t *testing.T) {
	for _, c := range []struct {
		lesson  lessons.Name
		step    int
		want    lessons.Result
		note    string
		replies string
	}{
		{"hiding", 1, lessons.Right, "", "owl|The Owl.|c3|hide cow|under the hat"},
		{"hiding", 1, lessons.Refused, "[off-board]", "f9"},
		{"hiding", 1, lessons.Missed, "", "found|is it red?"},
		{"hiding", 2, lessons.Right, "", "2|Two.|+2|2 chips"},
		{"hiding", 2, lessons.Unclear, "one number", "some|2 or 3"},
		{"asking", 1, lessons.Right, "", "can it fly|Is it red?|top row|is it the owl?|does it start with b|Did Grandpa have one?"},
		{"asking", 1, lessons.Refused, "[ss-yes-no]", "what is it?|Where is it"},
		{"asking", 1, lessons.Missed, "", "yes|found|restart"},
		{"asking", 2, lessons.Right, "[ss-yes-no]", "n|No.|NOPE|not allowed"},
		{"asking", 2, lessons.Missed, "[ss-yes-no]", "y|Yes!"},
		{"taking-away", 1, lessons.Right, "", "apple bus hat|Hat, the bus and the apple.|b1 c1 e1|keep dog owl|remove b1-c1 e1"},
		{"taking-away", 1, lessons.Missed, "dog fits", "dog apple"},
		{"taking-away", 1, lessons.Missed, "2 of the 3", "apple bus"},
		{"taking-away", 1, lessons.Refused, "[ss-remove]", "cow|row 1"},
		{"turns", 2, lessons.Right, "", "ben|B|It's Ben's turn."},
		{"finding", 1, lessons.Right, "", "owl|Is it the owl?|d1|guess owl"},
		{"finding", 1, lessons.Missed, "", "duck|found|can it fly?"},
		{"finding", 1, lessons.Refused, "[ss-guess]", "dog"},
		{"oops", 1, lessons.Right, "", "duck|rehide bee|rehide"},
		{"oops", 1, lessons.Refused, "[ss-rehide]", "owl|dog"},
		{"cards", 4, lessons.Refused, "[sp-card-adjacent]", "b2"},
		{"cards", 4, lessons.Refused, "[sp-card-empty]", "c3"},
		{"cards", 4, lessons.Refused, "[turn]", "Ben: c2"},
		{"cards", 4, lessons.Unclear, "one plain move", "allow a1|c2 c1|undo 2|score|rename Ana, Al"},
		{"cards", 5, lessons.Right, "", `b3h|card b3 hint red|c2 hint "a nice one"`},
		{"cards", 5, lessons.Missed, "no hint", "b3"},
		{"blocked", 1, lessons.Missed, "does not cut Ben off", "d3|end"},
		{"blocked", 2, lessons.Missed, "closes the round", "end"},
		{"room", 2, lessons.Missed, "would not fit", "end"},
		{"room", 2, lessons.Right, "", "a2|b1|c2|b3"},
		{"piles", 1, lessons.Right, "", "3|+3|plus three|5 - 2 = 3"},
		{"piles", 1, lessons.Missed, "", "-3|− 3|minus 3|7"},
		{"piles", 2, lessons.Missed, "", "both|nobody|Ana and Ben"},
		{"same-suit", 1, lessons.Right, "", "ana d|Ana, diamonds.|a ♦|Ana switches from hearts to diamonds|diamonds"},
		{"same-suit", 1, lessons.Unclear, "To which suit?", "Ana"},
		{"same-suit", 1, lessons.Missed, "", "Ben diamonds|Ana hearts|nobody"},
		{"cards", 3, lessons.Right, "The referee says no too.", "no"},
		{"memory", 1, lessons.Right, "", "5c a1|e5 9♣|card c3 with 5c hint hearts"},
		{"memory", 1, lessons.Missed, "", "7d a1|Kh c3"},
		{"memory", 1, lessons.Unclear, "Pick a card from your hand", "c3|Ac c3"},
		{"memory", 2, lessons.Missed, "", "d4"}, // a club, but the learner can't know that
		{"hints", 3, lessons.Right, "", "4s a3 hint hearts"},
		{"hints", 3, lessons.Missed, "", "4s a3|4s a3 hint spades|Kh a3 hint hearts"},
		{"high-card", 1, lessons.Right, "22 turn it into spades", "spades|♠|s"},
		{"high-card", 1, lessons.Missed, "", "clubs|none"},
		{"high-card", 2, lessons.Right, "", "none|No.|neither"},
		{"high-card", 2, lessons.Unclear, "a suit, or none", "perhaps"},
		{"timing", 1, lessons.Right, "", "end|stop"},
		{"clearing", 2, lessons.Missed, "you both lose", "end"},
		{"stopping", 2, lessons.Right, "", "stop|end|pass"},
		{"trapped", 1, lessons.Missed, "both lose", "c2"},
		{"minus-two", 1, lessons.Right, "", "3"},
		{"turning-up", 2, lessons.Right, "", "1"},
	} {
		e := stepOf(t, c.lesson, c.step)
		for reply := range strings.SplitSeq(c.replies, "|") {
			got := e.Judge(reply)
			if got.Result != c.want || !strings.Contains(got.Note+got.Detailed, c.note) {
				t.Errorf("%s %d, %q: got %d %q, want %d %q", c.lesson, c.step, reply, got.Result, got.Note, c.want, c.note)
			}
		}
	}
}

func TestAnyLegalCellIsAcceptedAndNoOther(t *testing.T) {
	for _, e := range []*lessons.Exercise{stepOf(t, "cards", 1), stepOf(t, "cards", 4), stepOf(t, "tokens", 1)} {
		legal := e.Position.Game().(*smallplot.Game).Choices().Cells
		for cell := range grid.Full(6).All() {
			got := e.Judge(cell.String()).Result
			if (got == lessons.Right) != legal.Has(cell) || got != lessons.Right && got != lessons.Refused {
				t.Errorf("%q, %v: outcome %d", e.Task, cell, got)
			}
		}
	}
}

func TestQuizzesAreSoundAndVariedOverManySeeds(t *testing.T) {
	const seeds = 100
	for _, course := range allCourses(t) {
		if course.Puzzles != nil {
			continue // its questions are puzzles, which their game checks by brute force
		}
		answers := make([]map[string]int, len(quizOf(t, course, 0)))
		for seed := range uint64(seeds) {
			again := quizOf(t, course, seed)
			for i, s := range quizOf(t, course, seed) {
				if s.Record != again[i].Record || s.Then != again[i].Then || s.Task != again[i].Task {
					t.Fatalf("%s, seed %d gives two different quizzes", course.Name, seed)
				}
				e := prepared(t, s)
				if e.Judge(e.Answer).Result != lessons.Right {
					t.Errorf("%s, seed %d: %q rejects %q", course.Name, seed, s.Task, e.Answer)
				}
				for _, other := range []string{"yes", "no", "99", "nobody"} {
					if other != e.Answer && e.Answer != "nobody" && e.Judge(other).Result == lessons.Right {
						t.Errorf("%s, seed %d: %q takes %q as well as %q", course.Name, seed, s.Task, other, e.Answer)
					}
				}
				if s.Goal.Kind == lessons.IsLegal && e.Sequel.Refusal != nil && e.Judge(e.Answer).Rule != s.Rules[0] {
					t.Errorf("%s, seed %d: %q is refused by a rule that it is not about: %v", course.Name, seed, s.Task, e.Sequel.Refusal)
				}
				if answers[i] == nil {
					answers[i] = map[string]int{}
				}
				answers[i][e.Answer]++
			}
		}
		for i, counts := range answers {
			for answer, n := range counts {
				if n > seeds*7/10 {
					t.Errorf("%s, question %d is %q for %d of %d seeds", course.Name, i+1, answer, n, seeds)
				}
			}
		}
	}
}
