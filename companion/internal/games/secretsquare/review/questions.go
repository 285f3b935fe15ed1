package review

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/review/measure"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

// fewEnoughToName is the number of squares at which a guess splits them as well as any question.
const fewEnoughToName = 3

// mostShown bounds the pictures and the better questions, which are slow to find, in a long game.
const mostShown = 12

// among and removed are only for a question that is measured.
func (q asked) among() int   { return *q.Left }
func (q asked) removed() int { return *q.RuledOut }

// smaller is the smaller of the two groups that a question parted the squares into.
func (q asked) smaller() int { return min(q.removed(), q.among()-q.removed()) }

// evenness compares two questions. An odd square over counts against neither.
func evenness(a, b asked) int {
	return cmp.Compare(a.smaller()*(b.among()/2), b.smaller()*(a.among()/2))
}

// judged is the questions whose split is known and was a matter of choice.
func (r *round) judged() []asked {
	return slices.DeleteFunc(slices.Clone(r.questions), func(q asked) bool {
		return q.RuledOut == nil || q.among() <= fewEnoughToName
	})
}

// gap is why some of a round's questions can't be judged, if any can't.
func (r *round) gap() measure.Gap {
	for _, q := range r.questions {
		if !q.Finds && q.Gap != measure.NoGap {
			return q.Gap
		}
	}
	return measure.NoGap
}

func (q asked) wording() string {
	switch m := q.Action.Move.(type) {
	case secretsquare.Guess:
		return "guess of " + cmp.Or(q.Before.Picture(m.Cell), m.Cell.String())
	case secretsquare.Ask:
		if m.Text != "" {
			return `"` + m.Text + `"`
		}
	}
	return fmt.Sprintf("question at move %d", q.N)
}

// picture is the grid that a question was asked of, with some squares marked.
func (h *history) picture(q asked, marked grid.Set, caption string) story.Picture {
	p := story.Picture{Caption: caption, Move: q.N - 1, Extra: true, Placeless: q.Before.Placeless()}
	p.Grid = h.Voice.Grid(q.Before, q.N-1)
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
		subject := fmt.Sprintf("Round %d: %s's %s", r.n, h.Name(q.Seat), q.wording())
		claim := h.claimOn(q, "best-question", q.removed())
		claim.Text = fmt.Sprintf("%s took away %d of %d squares.", subject, q.removed(), q.among())
		c.Claims = append(c.Claims, claim)
		if len(c.Pictures) < mostShown {
			c.Pictures = append(c.Pictures, h.picture(q, q.After.Squares(), subject+" left the marked squares."))
		}
		c.Method = "The best question is the one that came nearest to halving the squares, as that needs the least luck."
	}
	c.Claims = append(c.Claims, h.unjudged()...)
	if c.Claims == nil && h.rounds != nil {
		c.Claims = []story.Claim{{Kind: "unknown", Text: "No question split enough squares to be compared."}}
	}
	return c
}

// unjudged says which rounds have questions that can't be compared, once for each reason.
func (h *history) unjudged() []story.Claim {
	rounds := map[measure.Gap][]string{}
	for _, r := range h.rounds {
		rounds[r.gap()] = append(rounds[r.gap()], strconv.Itoa(r.n))
	}
	delete(rounds, measure.NoGap)
	var claims []story.Claim
	for _, gap := range slices.Sorted(maps.Keys(rounds)) {
		which := "round " + text.And(rounds[gap])
		if len(rounds[gap]) > 1 {
			which = "rounds " + text.And(rounds[gap])
		}
		said := fmt.Sprintf("In %s it is not known what every question took away, since %s.", which, gap.Reason())
		claims = append(claims, story.Claim{Kind: "unknown", Text: said})
	}
	return claims
}

func (h *history) claimOn(q asked, kind string, value int) story.Claim {
	return story.Claim{Kind: kind, Player: h.Name(q.Seat), Round: q.Before.Round(), Move: q.N, Value: story.Value(value)}
}

// betterQuestions offers another for each round's least even question.
func (h *history) betterQuestions() story.Chapter {
	c := story.Chapter{ID: "better-questions", Title: "What would have split the squares better"}
	var uneven []asked
	for _, r := range h.rounds {
		judged := slices.DeleteFunc(r.judged(), func(q asked) bool { return q.smaller() == q.among()/2 })
		if len(judged) > 0 {
			uneven = append(uneven, slices.MinFunc(judged, evenness))
		}
	}
	slices.SortStableFunc(uneven, evenness)
	if len(uneven) > mostShown {
		uneven = uneven[:mostShown]
		c.Method = fmt.Sprintf("Only the %d least even rounds were looked at.", mostShown)
	}
	slices.SortFunc(uneven, func(a, b asked) int { return a.N - b.N })
	for _, q := range uneven {
		h.addBetter(&c, q)
	}
	return c
}

// addBetter offers a question in place of one, if it is enough better to be worth saying.
func (h *history) addBetter(c *story.Chapter, q asked) {
	layout := syntax.OptionsOf(h.Match.Header).ReaderFor(q.Before).Layout(q.Before)
	better := question.Best(layout)
	fits := question.Read(better, layout).Fits.Intersect(q.Before.Squares())
	yes, no := fits.Len(), q.among()-fits.Len()
	if min(yes, no) < q.smaller()+max(1, q.among()/10) {
		return
	}
	claim := h.claimOn(q, "better-question", min(yes, no))
	claim.Instead = []string{better}
	claim.Text = fmt.Sprintf(`Round %d: %s's %s split %d squares into %d and %d. "%s" makes it %d and %d.`,
		claim.Round, claim.Player, q.wording(), q.among(), q.among()-q.removed(), q.removed(), better, yes, no)
	c.Claims = append(c.Claims, claim)
	caption := fmt.Sprintf(`Round %d: "%s" is Yes for the marked squares.`, claim.Round, better)
	c.Pictures = append(c.Pictures, h.picture(q, fits, caption))
}
