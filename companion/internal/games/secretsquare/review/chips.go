package review

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// count is a moment at which the chips are counted. One with a label is in the table too.
type count struct {
	label string
	round int
	game  *secretsquare.Game
}

// counts is the start, every question that stands, and the end of the record.
func (h *history) counts() []count {
	counts := []count{{"start", 1, h.Match.Start().(*secretsquare.Game)}}
	for _, r := range h.rounds {
		for _, q := range r.questions {
			counts = append(counts, count{"", r.n, q.After})
		}
		if r.found != nil {
			counts[len(counts)-1].label = strconv.Itoa(r.n)
		}
	}
	end := count{"now", h.game.Round(), h.game}
	if h.game.Status() == engine.Finished {
		end.label = "end"
	}
	last := &counts[len(counts)-1]
	switch {
	case h.lastQuestion().N != h.Match.Last().N:
		counts = append(counts, end)
	case last.label == "":
		*last = end
	}
	return counts
}

func (h *history) lastQuestion() asked {
	questions := h.rounds[len(h.rounds)-1].questions
	return questions[len(questions)-1]
}

func (h *history) chips() story.Chapter {
	if h.game.Options().Chips.Off || h.rounds == nil {
		return story.Chapter{}
	}
	c := story.Chapter{ID: "chips", Title: "The chips", Method: "These are chips in hand, without the hidden one."}
	c.Table = &story.Table{Header: append([]string{"After round"}, h.Match.Players()...)}
	c.Chart = &story.Chart{Title: "Chips, question by question"}
	for _, name := range h.Match.Players() {
		c.Chart.Series = append(c.Chart.Series, story.Series{Name: name})
	}
	for _, at := range h.counts() {
		row := []any{at.label}
		for seat := range c.Chart.Series {
			s, held := &c.Chart.Series[seat], at.game.Chips(engine.Seat(seat))
			if slices.Contains(at.game.Seated(), engine.Seat(seat)) {
				s.Values, row = append(s.Values, &held), append(row, held)
			} else {
				s.Values, row = append(s.Values, nil), append(row, "away")
			}
		}
		c.Chart.Labels = append(c.Chart.Labels, at.label)
		if at.label != "" {
			c.Table.Add(row...)
		}
	}
	c.Claims = []story.Claim{h.mostChips()}
	last, round := h.lastQuestion(), h.game.Round()
	if last.After.Status() == engine.Finished && last.After.Chips(last.Seat) == 0 {
		name := h.Name(last.Seat)
		c.Claims = append(c.Claims, story.Claim{
			Kind: "out-of-chips", Player: name, Round: round, Move: last.N,
			Text: fmt.Sprintf("%s ran out of chips in round %d, which ended the game.", name, round),
		})
	}
	return c
}

// mostChips finds the most that anyone held after any move, even one that a restart took back.
func (h *history) mostChips() story.Claim {
	if h.recounted() {
		said := "The chips that were counted at the end differ from the record's, so it is not known who held how many before that."
		return story.Claim{Kind: "unknown", Text: said}
	}
	most, peak := 0, story.Claim{Kind: "most-chips"}
	look := func(g *secretsquare.Game, round int) {
		for _, seat := range g.Seated() {
			if g.Chips(seat) > most {
				most, peak.Player, peak.Round = g.Chips(seat), h.Name(seat), round
			}
		}
	}
	look(h.moves[0].Before, 1)
	for _, move := range h.moves {
		look(move.After, move.Before.Round())
	}
	peak.Value = story.Value(most)
	peak.Text = fmt.Sprintf("Nobody held more than the %s that %s had in round %d.",
		text.Count(most, "chip"), peak.Player, peak.Round)
	return peak
}

// recounted reports whether the game ended with a count of the chips that the record does not come to.
func (h *history) recounted() bool {
	last := h.moves[len(h.moves)-1]
	_, scored := last.Action.Move.(secretsquare.ScoreNow)
	if !scored {
		return false
	}
	uncounted := last.Before.Clone().(*secretsquare.Game)
	_, err := uncounted.Apply(engine.Action{By: engine.Anyone, Move: secretsquare.ScoreNow{}})
	differs := func(seat engine.Seat) bool { return uncounted.Chips(seat) != last.After.Chips(seat) }
	return err != nil || slices.ContainsFunc(last.After.Seated(), differs)
}
