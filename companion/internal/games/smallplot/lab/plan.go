// Package lab plays many games of The Small Plot between practice partners and
// reports how they came out.
package lab

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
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
	Workers  int                // zero means every core
}

// check refuses a plan that is too large.
func (p Plan) check() error {
	rows := 1
	for _, n := range []int{len(p.Rules), len(p.Boards), len(p.Hands), len(p.Partners)} {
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
	if err := p.check(); err != nil {
		return nil, err
	}
	var rows []Row
	for _, rules := range orDefault(p.Rules, smallplot.RuleSets()[0]) {
		usual, err := smallplot.New(smallplot.Options{Rules: rules})
		if err != nil {
			return nil, err
		}
		opts := usual.Options()
		for _, board := range orDefault(p.Boards, opts.Board) {
			for _, hand := range orDefault(p.Hands, opts.Hand) {
				for _, pair := range orDefault(p.Partners, [2]partner.Style{partner.Friendly, partner.Friendly}) {
					row := Row{Setup: Setup{opts.Rules, board, hand, pair}}
					if _, err := smallplot.New(row.options()); err != nil {
						row.Unplayable = err.Error()
					}
					rows = append(rows, row)
				}
			}
		}
	}
	if len(rows) == 1 && rows[0].Unplayable != "" {
		return nil, errors.New(rows[0].Unplayable)
	}
	return rows, nil
}

func (s Setup) options() smallplot.Options {
	return smallplot.Options{Rules: s.Rules, Board: s.Board, Hand: s.Hand}
}

func orDefault[T comparable](list []T, usual T) []T {
	if len(list) == 0 {
		return []T{usual}
	}
	return list
}
