package smallplot

import (
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/sheets"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
)

func makeKit(h notation.Header, paper kit.Paper) ([]byte, error) {
	return sheets.Make(syntax.OptionsOf(h).Options, paper)
}

func printKit(_ game.Console, p game.Printing) error {
	pdf, err := makeKit(p.Header, p.Paper)
	if err != nil {
		return err
	}
	return p.Write(pdf, nil)
}

// usualKit is in English, whatever the language.
func usualKit(h notation.Header, paper kit.Paper, _ language.Language) ([]byte, error) {
	return makeKit(h, paper)
}
