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
			counts = append(counts, count{"", r.n, q.after})
		}
		if r.found != nil {
			counts[len(counts)-1].label = strconv.Itoa(r.n)
		}
	}
	end := count{"now", h.game.Round(), h.game}
	if h.game.Status() == engine.Finished {
		end.label = "end"
	}
	switch last := &counts[len(counts)-1]; {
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
	c := story.Chapter{ID: "chips", Title: "The chips", Table: &story.Table{Header: append([]string{"After round"}, h.Match.Players()...)},
		Chart: &story.Chart{Title: "Chips, question by question"}, Method: "These are chips in hand, without the hidden one."}
	for _, name := range h.Match.Players() {
		c.Chart.Series = append(c.Chart.Series, story.Series{Name: name})
	}
	most, peak := 0, story.Claim{Kind: "most-chips"}
	for _, at := range h.counts() {
		row := []any{at.label}
		for seat := range c.Chart.Series {
			s, held := &c.Chart.Series[seat], at.game.Chips(engine.Seat(seat))
			if !slices.Contains(at.game.Seated(), engine.Seat(seat)) {
				s.Values, row = append(s.Values, nil), append(row, "away")
				continue
			}
			if s.Values, row = append(s.Values, &held), append(row, held); held > most {
				most, peak.Player, peak.Round = held, s.Name, at.round
			}
		}
		if c.Chart.Labels = append(c.Chart.Labels, at.label); at.label != "" {
			c.Table.Add(row...)
		}
	}
	peak.Value, peak.Text = story.Value(most), fmt.Sprintf("Nobody held more than the %s that %s had in round %d.", text.Count(most, "chip"), peak.Player, peak.Round)
	c.Claims = []story.Claim{peak}
	if last := h.lastQuestion(); last.after.Status() == engine.Finished && last.after.Chips(last.Seat) == 0 {
		c.Claims = append(c.Claims, story.Claim{Kind: "out-of-chips", Player: h.Name(last.Seat), Round: h.game.Round(), Move: last.N,
			Text: fmt.Sprintf("%s ran out of chips in round %d, which ended the game.", h.Name(last.Seat), h.game.Round())})
	}
	return c
}
