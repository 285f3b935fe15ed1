package smallplot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/lab"
	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// simulate plays many games between the program's own partners, and reports how they came out.
func simulate(ctx context.Context, c game.Console, s game.Simulation) error {
	plan, err := planOf(s)
	if err != nil {
		return err
	}
	report, err := runWithProgress(ctx, c, plan)
	switch {
	case err != nil:
		return err
	case s.JSON:
		return report.WriteJSON(c)
	case s.CSV:
		return report.WriteCSV(c)
	}
	c.Print(ReportScript(report, c.Width(), c.ASCII()))
	return nil
}

// ReportScript is a simulation's report, laid out for a width.
func ReportScript(report lab.Report, width int, ascii bool) (said scene.Script) {
	for _, block := range report.Blocks(width, ascii) {
		said.Add(scene.Message{Text: block.Text, Rows: block.Rows})
	}
	return said
}

// runWithProgress says how far a long run has come.
func runWithProgress(ctx context.Context, c game.Console, plan lab.Plan) (lab.Report, error) {
	const quiet, every = time.Second, 200 * time.Millisecond
	next := time.Now().Add(quiet)
	shown := false
	report, err := lab.Run(ctx, plan, func(done, total int) {
		if time.Now().After(next) {
			next = time.Now().Add(every)
			shown = true
			c.Progress(fmt.Sprintf("%d%% of %d games", int64(done)*100/int64(total), total))
		}
	})
	if shown {
		c.Progress("")
	}
	return report, err
}

func planOf(s game.Simulation) (lab.Plan, error) {
	plan := lab.Plan{Games: s.Games, Workers: s.Workers, Seed: s.Seed, Betrayal: s.Betrayal}
	for _, list := range s.Houses {
		houses, err := syntax.ParseHouses(cmp.Or(list, syntax.NoHouse))
		if err != nil {
			return plan, err
		}
		plan.Houses = append(plan.Houses, houses...)
	}
	for _, pairing := range s.Partners {
		styles, err := each(pairing, partner.ParseStyle)
		if err != nil {
			return plan, err
		}
		if len(styles) < 1 || len(styles) > 2 {
			return plan, errors.New("--partners takes one style for both seats, or two with a comma: repeat the flag to compare")
		}
		plan.Partners = append(plan.Partners, [2]partner.Style{styles[0], styles[len(styles)-1]})
	}
	var errs [5]error
	plan.Rules, errs[0] = each(s.Rules, syntax.ParseRuleSet)
	plan.Boards, errs[1] = each(s.Boards, readBoard)
	plan.Hands, errs[2] = each(s.Hands, readHand)
	plan.Aces, errs[3] = each(s.Aces, readAce)
	plan.Recalls, errs[4] = each(s.Memories, partner.ParseRecall)
	return plan, errors.Join(errs[:]...)
}

// each reads every item of a flag's list, such as "4,5".
func each[T ~string | ~int](list string, read func(string) (T, error)) ([]T, error) {
	var values []T
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || r == ' ' }
	for item := range strings.FieldsFuncSeq(list, isSeparator) {
		value, err := read(item)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func readBoard(item string) (int, error) {
	side, err := notation.ParseSide(item)
	if err != nil {
		return 0, outOfRange("--board", grid.MinSide, grid.MaxSide, item)
	}
	return side, nil
}

func readHand(item string) (int, error) {
	hand, err := notation.InRange(notation.KeyHand, item, 1, smallplot.MaxHand)
	if err != nil {
		return 0, outOfRange("--hand", 1, smallplot.MaxHand, item)
	}
	return hand, nil
}

func outOfRange(flag string, least, most int, item string) error {
	return fmt.Errorf("%s takes numbers from %d to %d with commas between, not %q", flag, least, most, item)
}

func readAce(item string) (smallplot.Ace, error) {
	return notation.Choose("--ace", item, smallplot.AceHigh, smallplot.AceLow)
}
