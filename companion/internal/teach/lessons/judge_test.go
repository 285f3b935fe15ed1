package lessons

import (
	"strings"
	"testing"

	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

func TestRepliesAreJudgedByWhatTheyMean(t *testing.T) {
	for _, c := range []struct {
		lesson  Name
		step    int
		want    outcome
		note    string
		replies string
	}{
		{"hiding", 1, right, "", "owl|The Owl.|c3|hide cow|under the hat"},
		{"hiding", 1, refused, "[off-board]", "f9"},
		{"hiding", 1, missed, "", "found|is it red?"},
		{"hiding", 2, right, "", "2|Two.|+2|2 chips"},
		{"hiding", 2, unclear, "one number", "some|2 or 3"},
		{"asking", 1, right, "", "can it fly|Is it red?|top row|is it the owl?|does it start with b|Did Grandpa have one?"},
		{"asking", 1, refused, "[ss-yes-no]", "what is it?|Where is it"},
		{"asking", 1, missed, "", "yes|found|restart"},
		{"asking", 2, right, "[ss-yes-no]", "n|No.|NOPE|not allowed"},
		{"asking", 2, missed, "[ss-yes-no]", "y|Yes!"},
		{"taking-away", 1, right, "", "apple bus hat|Hat, the bus and the apple.|b1 c1 e1|keep dog owl|remove b1-c1 e1"},
		{"taking-away", 1, missed, "dog fits", "dog apple"},
		{"taking-away", 1, missed, "2 of the 3", "apple bus"},
		{"taking-away", 1, refused, "[ss-remove]", "cow|row 1"},
		{"turns", 2, right, "", "ben|B|It's Ben's turn."},
		{"finding", 1, right, "", "owl|Is it the owl?|d1|guess owl"},
		{"finding", 1, missed, "", "duck|found|can it fly?"},
		{"finding", 1, refused, "[ss-guess]", "dog"},
		{"oops", 1, right, "", "duck|rehide bee|rehide"},
		{"oops", 1, refused, "[ss-rehide]", "owl|dog"},
		{"cards", 4, refused, "[sp-card-adjacent]", "b2"},
		{"cards", 4, refused, "[sp-card-empty]", "c3"},
		{"cards", 4, refused, "[turn]", "Ben: c2"},
		{"cards", 4, unclear, "one plain move", "allow a1|c2 c1|undo 2|score|rename Ana, Al"},
		{"cards", 6, right, "", `b3h|card b3 hint red|c2 hint "a nice one"`},
		{"cards", 6, missed, "no hint", "b3"},
		{"blocked", 1, missed, "does not cut Ben off", "d3|end"},
		{"blocked", 2, missed, "closes the round", "end"},
		{"room", 2, missed, "would not fit", "end"},
		{"room", 2, right, "", "a2|b1|c2|b3"},
		{"piles", 1, right, "", "3|+3|plus three|5 - 2 = 3"},
		{"piles", 1, missed, "", "-3|− 3|minus 3|7"},
		{"piles", 2, missed, "", "both|nobody|Ana and Ben"},
		{"same-suit", 1, right, "", "ana s|Ana, spades.|a ♠|Ana switches from clubs to spades|spades"},
		{"same-suit", 1, unclear, "To which suit?", "Ana"},
		{"same-suit", 1, missed, "", "Ben spades|Ana hearts|nobody"},
		{"mixed-suits", 5, right, "", "nobody|No one.|neither|none"},
		{"mixed-suits", 5, missed, "", "Ana|spades"},
		{"stopping", 2, right, "", "stop|end|pass"},
		{"trapped", 1, missed, "both lose", "c2"},
		{"minus-two", 1, right, "", "3"},
		{"turning-up", 2, right, "", "1"},
	} {
		e := stepOf(t, c.lesson, c.step)
		for reply := range strings.SplitSeq(c.replies, "|") {
			if got := e.judge(reply); got.outcome != c.want || !strings.Contains(got.note, c.note) {
				t.Errorf("%s %d, %q: got %d %q, want %d %q", c.lesson, c.step, reply, got.outcome, got.note, c.want, c.note)
			}
		}
	}
}

func TestAnyLegalCellIsAcceptedAndNoOther(t *testing.T) {
	for _, e := range []*exercise{stepOf(t, "cards", 1), stepOf(t, "cards", 4), stepOf(t, "tokens", 1)} {
		legal := e.position.Game().(*smallplot.Game).Choices().Cells
		for cell := range grid.Full(6).All() {
			if got := e.judge(cell.String()).outcome; (got == right) != legal.Has(cell) || got != right && got != refused {
				t.Errorf("%q, %v: outcome %d", e.task, cell, got)
			}
		}
	}
}

func TestQuizzesAreSoundAndVariedOverManySeeds(t *testing.T) {
	const seeds = 100
	for _, course := range allCourses(t) {
		answers := make([]map[string]int, len(quizOf(t, course, 0)))
		for seed := range uint64(seeds) {
			again := quizOf(t, course, seed)
			for i, s := range quizOf(t, course, seed) {
				if s.record != again[i].record || s.then != again[i].then || s.task != again[i].task {
					t.Fatalf("%s, seed %d gives two different quizzes", course.Name, seed)
				}
				e := prepared(t, s.step)
				if e.judge(e.answer).outcome != right {
					t.Errorf("%s, seed %d: %q rejects %q", course.Name, seed, s.task, e.answer)
				}
				for _, other := range []string{"yes", "no", "99", "nobody"} {
					if other != e.answer && e.answer != "nobody" && e.judge(other).outcome == right {
						t.Errorf("%s, seed %d: %q takes %q as well as %q", course.Name, seed, s.task, other, e.answer)
					}
				}
				if s.goal.kind == isLegal && e.sequel.refusal != nil && e.judge(e.answer).rule != s.rules[0] {
					t.Errorf("%s, seed %d: %q is refused by a rule that it is not about: %v", course.Name, seed, s.task, e.sequel.refusal)
				}
				if answers[i] == nil {
					answers[i] = map[string]int{}
				}
				answers[i][e.answer]++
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
