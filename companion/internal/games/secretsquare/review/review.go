// Package review tells the story of a game of Secret Square.
package review

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// history is a match played through once. Nothing reads where a chip was hidden, so an
// unfinished practice game gives nothing away.
type history struct {
	*narrate.Narrator
	game   *secretsquare.Game // as the record leaves it
	rounds []*round
}

// round is one round, since it last began afresh.
type round struct {
	n         int
	hider     engine.Seat
	questions []asked
	// found is the find, and picture what it was, if the record tells.
	found   *secretsquare.SquareFound
	picture string
}

// asked is a question or a guess, and the game on either side of it.
type asked struct {
	*match.Step
	before, after *secretsquare.Game
	// removed is how many squares it took away, which is none for a find.
	removed int
}

func replay(n *narrate.Narrator) *history {
	h := &history{Narrator: n, game: n.Match.Start().(*secretsquare.Game)}
	r, before := &round{n: 1, hider: h.game.Hider()}, h.game.Clone().(*secretsquare.Game)
	for step, events := range n.Match.Replay(h.game) {
		after := h.game.Clone().(*secretsquare.Game)
		for _, event := range events {
			switch e := event.(type) {
			case secretsquare.Answered:
				r.questions = append(r.questions, asked{step, before, after, e.Removed.Len()})
			case secretsquare.SquareFound:
				if r.questions, r.found = append(r.questions, asked{step, before, after, 0}), &e; e.Known {
					r.picture = cmp.Or(before.Picture(e.Cell), e.Cell.String())
				}
			case secretsquare.RoundBegan:
				if r.found != nil {
					h.rounds = append(h.rounds, r)
				}
				r = &round{n: e.Round, hider: e.Hider}
			}
		}
		before = after
	}
	if r.questions != nil {
		h.rounds = append(h.rounds, r)
	}
	return h
}

// Tell implements story.Teller.
func Tell(n *narrate.Narrator, s *story.Story) {
	h := replay(n)
	for i, p := range s.Players {
		found := 0
		for _, r := range h.rounds {
			if r.found != nil && h.Name(r.found.Finder) == p.Name {
				found++
			}
		}
		s.Players[i].Detail = text.Count(found, "square") + " found"
	}
	s.Add(h.chips(), h.finds(), h.bestQuestions(), h.betterQuestions())
}

func (h *history) finds() story.Chapter {
	c := story.Chapter{ID: "rounds", Title: "The rounds", Table: &story.Table{Header: []string{"Round", "Hider", "Questions", "Found by"}}}
	var finished []*round
	for _, r := range h.rounds {
		finder := "nobody"
		if r.found != nil {
			if finder, finished = h.Name(r.found.Finder), append(finished, r); r.picture != "" {
				finder += ": " + r.picture
			}
		} else if h.game.Status() == engine.Playing {
			finder = "nobody yet"
		}
		c.Table.Add(r.n, h.Name(r.hider), len(r.questions), finder)
	}
	if len(finished) > 1 {
		r := slices.MinFunc(finished, func(a, b *round) int { return len(a.questions) - len(b.questions) })
		c.Claims = []story.Claim{{Kind: "quickest", Player: h.Name(r.found.Finder), Round: r.n, Value: story.Value(len(r.questions)),
			Text: fmt.Sprintf("No square was found sooner than in round %d, which took %s.", r.n, text.Count(len(r.questions), "question"))}}
	}
	return c
}
