package companion

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"example.com/tableside.git/companion/internal/game"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/games/smallplot/lab"
	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// SimulateOptions is what to simulate. Rules, Boards, Hands, Aces and Memories are
// lists with commas, and they multiply with Partners and Houses into a comparison.
type SimulateOptions struct {
	Game                 string
	Games, Workers       int
	Seed                 Seed
	Rules, Boards, Hands string
	// Partners has one style for both seats, or two with a comma, for each pairing.
	Partners       []string
	JSON, CSV      bool
	Aces, Memories string
	// Houses has a set of house rules for each row, or for several where a number is a range.
	Houses []string
	// Betrayal plays each deck with the first player lying and not, and reports the difference.
	Betrayal bool
}

// each reads every item of a list.
func each[T ~string | ~int](list string, read func(string) (T, error)) ([]T, error) {
	var values []T
	for _, item := range commaList(list) {
		value, err := read(item)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func between(flag string, least, most int) func(string) (int, error) {
	return func(item string) (int, error) {
		n, err := strconv.Atoi(item)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%s takes numbers from %d to %d with commas between, not %q", flag, least, most, item)
		}
		return n, nil
	}
}

func (o SimulateOptions) plan() (lab.Plan, error) {
	if _, err := game.List(plot.Definition{}).Find(o.Game); err != nil {
		return lab.Plan{}, errors.New("only The Small Plot can be simulated: run simulate small-plot")
	}
	plan := lab.Plan{Games: o.Games, Workers: o.Workers, Seed: seedOr(o.Seed), Betrayal: o.Betrayal}
	var errs [5]error
	plan.Rules, errs[0] = each(o.Rules, syntax.ParseRuleSet)
	plan.Boards, errs[1] = each(o.Boards, between("--board", grid.MinSide, grid.MaxSide))
	plan.Hands, errs[2] = each(o.Hands, between("--hand", 1, smallplot.MaxHand))
	plan.Aces, errs[3] = each(o.Aces, func(ace string) (smallplot.Ace, error) {
		return notation.Choose("--ace", ace, smallplot.AceHigh, smallplot.AceLow)
	})
	plan.Recalls, errs[4] = each(o.Memories, partner.ParseRecall)
	for _, list := range o.Houses {
		houses, err := syntax.ParseHouses(cmp.Or(list, syntax.NoHouse))
		if err != nil {
			return plan, err
		}
		plan.Houses = append(plan.Houses, houses...)
	}
	for _, pairing := range o.Partners {
		styles, err := each(pairing, partner.ParseStyle)
		if err == nil && (len(styles) < 1 || len(styles) > 2) {
			err = errors.New("--partners takes one style for both seats, or two with a comma: repeat the flag to compare")
		}
		if err != nil {
			return plan, err
		}
		plan.Partners = append(plan.Partners, [2]partner.Style{styles[0], styles[len(styles)-1]})
	}
	return plan, errors.Join(errs[:]...)
}

// Simulate plays many games between the program's own partners, and reports how they came out.
func (c *Companion) Simulate(ctx context.Context, o SimulateOptions) error {
	const quiet, every = time.Second, 200 * time.Millisecond
	plan, err := o.plan()
	if err != nil {
		return err
	}
	next, shown := time.Now().Add(quiet), false
	report, err := lab.Run(ctx, plan, func(done, total int) {
		if time.Now().After(next) {
			next, shown = time.Now().Add(every), true
			c.out.Progress(fmt.Sprintf("%d%% of %d games", int64(done)*100/int64(total), total))
		}
	})
	if shown {
		c.out.Progress("")
	}
	switch {
	case err != nil:
		return err
	case o.JSON:
		return report.WriteJSON(c.out)
	case o.CSV:
		return report.WriteCSV(c.out)
	}
	c.showReport(report)
	return nil
}

func (c *Companion) showReport(report lab.Report) {
	for _, block := range report.Blocks(c.out.Width(), c.out.ASCII()) {
		if block.Rows != nil {
			c.out.Table(nil, block.Rows)
		} else {
			c.out.Say(prompts.Normal, block.Text)
		}
	}
}
