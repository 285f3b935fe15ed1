package review

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// fewEnoughToName is the number of squares at which a guess splits them as well as any question.
const fewEnoughToName = 3

// mostShown bounds the pictures and the better questions, which are slow to find, in a long game.
const mostShown = 12

func (q asked) among() int { return q.before.Squares().Len() }

// smaller is the smaller of the two groups that a question parted the squares into.
func (q asked) smaller() int { return min(q.removed, q.among()-q.removed) }

// evenness compares two questions. An odd square over counts against neither.
func evenness(a, b asked) int {
	return cmp.Compare(a.smaller()*(b.among()/2), b.smaller()*(a.among()/2))
}

// judged is the questions whose split is on record and was a matter of choice. One that
// removed nothing may only have been entered without its list.
func (r *round) judged() []asked {
	return slices.DeleteFunc(slices.Clone(r.questions), func(q asked) bool { return q.smaller() == 0 || q.among() <= fewEnoughToName })
}

func (q asked) wording() string {
	switch m := q.Action.Move.(type) {
	case secretsquare.Guess:
		return "guess of " + cmp.Or(q.before.Picture(m.Cell), m.Cell.String())
	case secretsquare.Ask:
		if m.Text != "" {
			return `"` + m.Text + `"`
		}
	}
	return fmt.Sprintf("question at move %d", q.N)
}

// picture is the grid that a question was asked of, with some squares marked.
func (h *history) picture(q asked, marked grid.Set, caption string) story.Picture {
	p := story.Picture{Caption: caption, Move: q.N - 1, Grid: h.Voice.Grid(q.before, q.N-1), Extra: true, Placeless: q.before.Placeless()}
	for cell := range marked.All() {
		p.Grid.At(cell).Last = true
	}
	return p
}

func (h *history) bestQuestions() story.Chapter {
	c := story.Chapter{ID: "best-questions", Title: "Each round's best question"}
	for _, r := range h.rounds {
		judged := r.judged()
		if len(judged) == 0 {
			continue
		}
		q := slices.MaxFunc(judged, evenness)
		c.Claims = append(c.Claims, story.Claim{Kind: "best-question", Player: h.Name(q.Seat), Round: r.n, Move: q.N, Value: story.Value(q.removed),
			Text: fmt.Sprintf("Round %d: %s's %s took away %d of %d squares.", r.n, h.Name(q.Seat), q.wording(), q.removed, q.among())})
		if len(c.Pictures) < mostShown {
			c.Pictures = append(c.Pictures, h.picture(q, q.after.Squares(), fmt.Sprintf("Round %d: %s's %s left the marked squares.", r.n, h.Name(q.Seat), q.wording())))
		}
		c.Method = "The best question is the one that came nearest to halving the squares, as that needs the least luck. One that took none away is not judged."
	}
	if c.Claims == nil && h.rounds != nil {
		c.Claims = []story.Claim{{Kind: "unknown", Text: "Questions can be compared only where the record says which squares they took away."}}
	}
	return c
}

// betterQuestions offers another for each round's least even question.
func (h *history) betterQuestions() story.Chapter {
	c := story.Chapter{ID: "better-questions", Title: "What would have split the squares better"}
	var uneven []asked
	for _, r := range h.rounds {
		if judged := slices.DeleteFunc(r.judged(), func(q asked) bool { return q.smaller() == q.among()/2 }); len(judged) > 0 {
			uneven = append(uneven, slices.MinFunc(judged, evenness))
		}
	}
	if slices.SortStableFunc(uneven, evenness); len(uneven) > mostShown {
		uneven, c.Method = uneven[:mostShown], fmt.Sprintf("Only the %d least even rounds were looked at.", mostShown)
	}
	slices.SortFunc(uneven, func(a, b asked) int { return a.N - b.N })
	for _, q := range uneven {
		round, layout := q.before.Round(), syntax.OptionsOf(h.Match.Header).ReaderFor(q.before).Layout(q.before)
		better := question.Best(layout)
		yes := question.Read(better, layout).Fits.Intersect(q.before.Squares())
		no := q.among() - yes.Len()
		if min(yes.Len(), no) < q.smaller()+max(1, q.among()/10) {
			continue // too little better to be worth saying
		}
		c.Claims = append(c.Claims, story.Claim{Kind: "better-question", Player: h.Name(q.Seat), Round: round, Move: q.N, Value: story.Value(min(yes.Len(), no)), Instead: []string{better},
			Text: fmt.Sprintf(`Round %d: %s's %s split %d squares into %d and %d. "%s" makes it %d and %d.`,
				round, h.Name(q.Seat), q.wording(), q.among(), q.among()-q.removed, q.removed, better, yes.Len(), no)})
		c.Pictures = append(c.Pictures, h.picture(q, yes, fmt.Sprintf(`Round %d: "%s" is Yes for the marked squares.`, round, better)))
	}
	return c
}
