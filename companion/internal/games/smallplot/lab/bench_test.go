package lab

import (
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/engine/smallplot"
)

// BenchmarkGame is one game for each operation. Run it with -cpu 1, so that the
// garbage collector shares the core.
func BenchmarkGame(b *testing.B) {
	for _, style := range partner.Styles() {
		for _, rules := range smallplot.RuleSets() {
			b.Run(string(style)+"/"+string(rules), func(b *testing.B) {
				b.ReportAllocs()
				plan := Plan{Games: b.N, Rules: []smallplot.RuleSet{rules}, Partners: [][2]partner.Style{{style, style}}, Workers: 1}
				_, err := Run(b.Context(), plan, nil)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
			})
		}
	}
}
