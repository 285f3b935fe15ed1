package syntax

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// mostPeople bounds the names in one game, which every line is searched for.
const mostPeople = 99

// parseJoin reads "Dev" or "Dev after Ana". Someone who was here before has their old seat.
func parseJoin(p notation.Parser, w notation.Words, by engine.Seat) (draft notation.Draft, err error) {
	join := secretsquare.Join{Seat: by, After: engine.Anyone}
	for i := w.Len() - 1; i >= 0; i-- {
		if w.Word(i) == "after" {
			join.After, err = parsePlayer(p, w.After(i+1), "after")
			if err != nil {
				return draft, err
			}
			w = w.Cut(i)
			break
		}
	}
	names := w.Names()
	switch {
	case len(names) == 1:
		name := names[0]
		last := w.At(w.Len() - 1)
		if last.Kind == notation.Word && p.Seat(name) == engine.Anyone {
			name = w.Value()
		}
		join.Seat = p.Seat(name)
		if join.Seat == engine.Anyone {
			join.Seat, draft.Newcomer, err = engine.Seat(len(p.Players)), name, notation.CheckName(name, p.Players)
		}
	case len(names) > 1 || by == engine.Anyone:
		err = errors.New(`join takes one name: "join Dev" to sit last, or "join Dev after Ana"`)
	}
	if join.Seat >= mostPeople {
		err = fmt.Errorf("a game can have %d different players in all: start a new one", mostPeople)
	}
	draft.Move = join
	return draft, err
}

func parseLeave(p notation.Parser, w notation.Words, by engine.Seat) (_ notation.Draft, err error) {
	if w.More() || by == engine.Anyone {
		by, err = parsePlayer(p, w, "leave")
	}
	return notation.Draft{Move: secretsquare.Leave{Seat: by}}, err
}

func parsePlayer(p notation.Parser, w notation.Words, after string) (engine.Seat, error) {
	seat := p.Seat(w.Text())
	if seat == engine.Anyone {
		seat = p.Seat(w.Value())
	}
	switch {
	case w.Done():
		return seat, fmt.Errorf("%s needs a player's name: %s", after, text.Or(p.Players))
	case seat == engine.Anyone:
		return seat, p.NotPlaying(w.Text())
	}
	return seat, nil
}
