// Package lab plays many games of The Small Plot between practice partners and
// reports how they came out.
package lab

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/engine/smallplot"
)

// The limits of a plan.
const (
	MaxGames   = 10_000_000 // for each row
	MaxRows    = 300
	MaxWorkers = 1024
)

// Plan is what to simulate. Its lists multiply into the rows of a comparison, and
// an empty list stands for the default.
type Plan struct {
	Games    int // for each row
	Seed     uint64
	Rules    []smallplot.RuleSet
	Boards   []int
	Hands    []int
	Partners [][2]partner.Style // first and second seat; two friendly ones by default
	Aces     []smallplot.Ace
	Houses   []smallplot.House
	Recalls  []partner.Recall // each replaces the memory of both partners
	// Betrayal has the first player play each deck twice, as Sly and as Selfish.
	Betrayal bool
	Workers  int // zero means every core
}

// check refuses a plan that is too large.
func (p Plan) check() error {
	rows := 1
	lists := []int{
		len(p.Rules), len(p.Boards), len(p.Hands), len(p.Partners), len(p.Aces), len(p.Houses), len(p.Recalls),
	}
	for _, n := range lists {
		rows = min(rows*max(1, n), MaxRows+1)
	}
	switch {
	case p.Games < 1 || p.Games > MaxGames:
		return fmt.Errorf("games must be from 1 to %s, not %d", thousands(MaxGames), p.Games)
	case p.Workers < 0 || p.Workers > MaxWorkers:
		return fmt.Errorf("workers must be from 1 to %d, or 0 for every core, not %d", MaxWorkers, p.Workers)
	case rows > MaxRows:
		return fmt.Errorf("those lists make more than %d combinations: shorten one", MaxRows)
	}
	return nil
}

// rows is every combination of the lists, without results.
func (p Plan) rows() ([]Row, error) {
	err := p.check()
	if err != nil {
		return nil, err
	}
	var rows []Row
	if len(p.Rules) == 0 {
		p.Rules = smallplot.RuleSets()[:1]
	}
	for _, rules := range p.Rules {
		usual, err := smallplot.New(smallplot.Options{Rules: rules})
		if err != nil {
			return nil, err
		}
		opts := usual.Options()
		friends := [2]partner.Style{partner.Friendly, partner.Friendly}
		rows = append(rows, Row{Setup: Setup{Rules: rules, Board: opts.Board, Hand: opts.Hand, Partners: friends}})
	}
	rows = vary(rows, p.Boards, func(s *Setup, board int) { s.Board = board })
	rows = vary(rows, p.Hands, func(s *Setup, hand int) { s.Hand = hand })
	rows = vary(rows, p.Aces, func(s *Setup, ace smallplot.Ace) { s.Ace = ace })
	rows = vary(rows, p.Houses, func(s *Setup, house smallplot.House) { s.House = syntax.FormatHouse(house) })
	rows = vary(rows, p.Partners, func(s *Setup, pair [2]partner.Style) { s.Partners = pair })
	rows = vary(rows, p.Recalls, func(s *Setup, recall partner.Recall) {
		s.Partners = [2]partner.Style{s.Partners[0].With(recall), s.Partners[1].With(recall)}
	})
	for i := range rows {
		row := &rows[i]
		if p.Betrayal {
			row.Setup = row.firstPlaying(partner.Sly)
		}
		_, err := smallplot.New(row.options())
		if err != nil {
			row.Unplayable = err.Error()
		}
	}
	if len(rows) == 1 && rows[0].Unplayable != "" {
		return nil, errors.New(rows[0].Unplayable)
	}
	return rows, nil
}

// vary turns each row into one for each value. With no values, they stay as they are.
func vary[T any](rows []Row, values []T, set func(*Setup, T)) []Row {
	if len(values) == 0 {
		return rows
	}
	var varied []Row
	for _, row := range rows {
		for _, value := range values {
			next := row
			set(&next.Setup, value)
			varied = append(varied, next)
		}
	}
	return varied
}

func (s Setup) options() smallplot.Options {
	house, _ := syntax.ParseHouse(s.House) // only an empty one fails, and that is none
	return smallplot.Options{Rules: s.Rules, Board: s.Board, Hand: s.Hand, Ace: s.Ace, House: house}
}
