// Package review tells the story of a game of Secret Square.
package review

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/review/measure"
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
	moves  []measure.Move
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

// asked is a question or a guess.
type asked struct{ measure.Move }

func replay(n *narrate.Narrator) *history {
	h := &history{Narrator: n, game: n.Match.Game().(*secretsquare.Game), moves: measure.Moves(n.Match)}
	r := &round{n: 1, hider: n.Match.Start().(*secretsquare.Game).Hider()}
	for _, move := range h.moves {
		if move.Asks {
			r.questions = append(r.questions, asked{move})
		}
		for _, event := range move.Events {
			switch e := event.(type) {
			case secretsquare.SquareFound:
				r.found, r.picture = &e, pictureFound(move, e)
			case secretsquare.RoundBegan:
				if r.found != nil {
					h.rounds = append(h.rounds, r)
				}
				r = &round{n: e.Round, hider: e.Hider}
			}
		}
	}
	if r.questions != nil {
		h.rounds = append(h.rounds, r)
	}
	return h
}

// pictureFound is the name or the cell of the secret square, if the record tells.
func pictureFound(move measure.Move, e secretsquare.SquareFound) string {
	_, unnamed := move.Action.Move.(secretsquare.Found)
	_, told := move.Before.Secret()
	// The record's last square need not be the table's, once the two are known to differ.
	if !e.Known || unnamed && !told && move.Gap == measure.Overridden {
		return ""
	}
	return cmp.Or(move.Before.Picture(e.Cell), e.Cell.String())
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
	c := story.Chapter{ID: "rounds", Title: "The rounds"}
	c.Table = &story.Table{Header: []string{"Round", "Hider", "Questions", "Found by"}}
	var finished []*round
	for _, r := range h.rounds {
		finder := "nobody"
		if r.found != nil {
			finder, finished = h.Name(r.found.Finder), append(finished, r)
			if r.picture != "" {
				finder += ": " + r.picture
			}
		} else if h.game.Status() == engine.Playing {
			finder = "nobody yet"
		}
		c.Table.Add(r.n, h.Name(r.hider), len(r.questions), finder)
	}
	if len(finished) > 1 {
		r := slices.MinFunc(finished, func(a, b *round) int { return len(a.questions) - len(b.questions) })
		took := len(r.questions)
		c.Claims = []story.Claim{{
			Kind: "quickest", Player: h.Name(r.found.Finder), Round: r.n, Value: story.Value(took),
			Text: fmt.Sprintf("No square was found sooner than in round %d, which took %s.",
				r.n, text.Count(took, "question")),
		}}
	}
	return c
}
