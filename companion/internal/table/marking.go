package table

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/prompts"
)

// marking reads what is typed at the picker. A list adds marks, a list after "-"
// or "not" clears them, and keep, remove or none starts afresh.
func marking(layout notation.Layout) func(string, prompts.Picker) (prompts.Picker, error) {
	return func(typed string, p prompts.Picker) (prompts.Picker, error) {
		typed = strings.ToLower(strings.TrimSpace(typed))
		first, rest, _ := strings.Cut(typed, " ")
		list, unmark := strings.CutPrefix(typed, "-")
		switch mode := notation.ListModeOf(first); {
		case mode != "" && rest != "":
			list, p.Marked, p.Stay = rest, grid.Set{}, mode == secretsquare.Keep
		case first == "not":
			list, unmark = rest, true
		case typed == "none":
			p.Marked = grid.Set{}
		}
		cells, err := notation.ParseCells(list, layout)
		if err != nil {
			return p, err
		}
		for _, cell := range cells {
			if !p.Open.Has(cell) {
				return p, fmt.Errorf("%v is not on the table", cell)
			}
		}
		if unmark {
			p.Marked = p.Marked.Minus(grid.Of(cells...))
		} else {
			p.Marked = p.Marked.Union(grid.Of(cells...))
		}
		return p, nil
	}
}
