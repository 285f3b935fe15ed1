package referee_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

const tenCards = "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2\n"

func TestARefusalOffersTheTableAndAMissedMoveIsFoundAndPutRight(t *testing.T) {
	tb := sit(t, plotGame+"a1 b1 c1 d1 a2 b2 c2 d2 e2\n", referee.Sitting{}).refuses("a1").says("already has a card", "type table")
	tb.takes("table", "e1", "a1 Ana", "").says("card on e1 was missed", "Ana's token on a1 was missed").stands(9, "")
	tb.takes("y").stands(11, "Ana: token a1").omits("shifted")
	if len(tb.match.Overrides()) > 0 {
		t.Error("a repair is no override")
	}
	tb.takes("undo").stands(9, "")
}

func TestEachClickMovesACellOnAndEveryScreenHearsOfIt(t *testing.T) {
	tb := sit(t, plotGame+"c3\n", referee.Sitting{})
	tb.viewer.Drawn = true
	tb.takes("table")
	for _, want := range []string{"card", "Ana's token", "Ben's token", ""} {
		before := tb.now()
		if now := tb.takes(before.Grid.Cells[0].Line).now(); now.Grid.Cells[0].Words != want || now.Revision == before.Revision {
			t.Errorf("a1 is %q at revision %d after %d, want %q", now.Grid.Cells[0].Words, now.Revision, before.Revision, want)
		}
	}
	tb.refuses("z9", "what").takes("").says("already matches").stands(1, "")
}

func TestTheTablesWordIsTakenIfNoFewSlipsExplainItOrItIsAskedFor(t *testing.T) {
	sit(t, plotGame+"a1\n", referee.Sitting{}).takes("table a1-e2 Ana a1 b1, Ben: e2").says("override").stands(2, "red a1 b1 blue e2")
	sit(t, plotGame+"a1\n", referee.Sitting{}).takes("table a1 b1", "n").stands(2, "table a1 b1 red none blue none")

	script := sit(t, plotGame+"a1\n", referee.Sitting{})
	script.viewer.Asks = false
	if script.takes("table a1 b1").stands(2, "").match.Format() != notation.Format2 {
		t.Error("the last release could not read that")
	}
}

func TestAMoveIsCorrectedByItsCell(t *testing.T) {
	tb := sit(t, plotGame+"d4h a1 b1\n", referee.Sitting{}).takes("fix d4 e4").says("fix 1 card e4 hint hearts")
	tb.refuses("fix d4 e5").says("no move has been made on d4").takes("drop b1").stands(2, "")
	sit(t, plotGame+tenCards+"a1\n", referee.Sitting{}).takes("fix a1 to b1").stands(11, "token b1")
}

// drift is a real game, and a companion that is told of it with a few slips.
type drift struct {
	*referee.Referee
	match   *match.Match
	real    *smallplot.Game
	slowest time.Duration
	repairs int
}

var person = scene.Viewer{Asks: true}

func (d *drift) send(line string) bool { return d.Submit(person, scene.Latest, line).Refusal == nil }

func (d *drift) recorded() *smallplot.Game { return d.match.Game().(*smallplot.Game) }

func (d *drift) looksRight() bool {
	return repair.Of(d.recorded()) == repair.Of(d.real) && d.recorded().Round() == d.real.Round()
}

func (d *drift) isRight() bool {
	return d.looksRight() && d.recorded().Turn() == d.real.Turn() && d.recorded().Choices() == d.real.Choices() && d.recorded().Phase() == d.real.Phase()
}

// mend marks the table as it is, and picks the explanation that is true, as its players would.
func (d *drift) mend(refused string) {
	d.repairs++
	line := written(smallplot.Table{Cells: d.real.Cards().Cells(), Tokens: &[2][]grid.Cell{d.real.Tokens(0).Cells(), d.real.Tokens(1).Cells()}})
	// An explanation may be true and yet lack a stop, which leaves no piece to see.
	for try, answer := range []string{"1", "2", "3", "1", "2", "3", "no"} {
		start := time.Now()
		d.send(line)
		if d.slowest = max(d.slowest, time.Since(start)); d.Scene(person).Prompt != "table" {
			return
		}
		if d.send(answer) && (d.isRight() || try >= 3 && d.looksRight() || answer == "no") {
			return
		}
		d.send("undo")
		if refused != "" && d.send(refused) {
			d.send("undo")
		}
	}
}

func written(move engine.Move) string { return plot.Definition{}.FormatMove(move) }

// realGame is the moves of a game that is not lost on the grid.
func realGame(rules smallplot.RuleSet, rng *rand.Rand) (moves []engine.Move) {
	for {
		g, _ := smallplot.New(smallplot.Options{Rules: rules})
		deck := cards.Deck()
		for moves = nil; g.Status() == engine.Playing; {
			legal := g.Legal()
			if safe := slices.DeleteFunc(slices.Clone(legal), g.Fatal); len(safe) > 0 {
				legal = safe
			}
			if g.Phase() == smallplot.FlipPhase {
				var flip smallplot.Flip
				for range g.Tokens(g.Turn()).Len() {
					flip.Suits, deck = append(flip.Suits, deck[0].Suit), deck[1:]
				}
				legal = []engine.Move{flip}
			}
			moves = append(moves, legal[rng.IntN(len(legal))])
			g.Try(moves[len(moves)-1])
		}
		if !g.Lost() {
			return moves
		}
	}
}

// playWithSlips types a seeded game with one or two moves dropped or mistyped, and marks
// the table whenever a move is refused.
func playWithSlips(tb testing.TB, seed uint64) *drift {
	rng := rand.New(rand.NewPCG(seed, 0))
	rules := smallplot.RuleSets()[seed%3]
	moves := realGame(rules, rng)
	d := &drift{match: record.Read([]byte(plotGame+"rules: "+string(rules)+"\n"), notation.Games{plot.Definition{}}).Match}
	d.Referee = referee.New(d.match, referee.Sitting{})
	d.real, _ = smallplot.New(smallplot.Options{Rules: rules})
	d.Start(person)
	first := rng.IntN(len(moves))
	slips := []int{first, first + 1 + rng.IntN([]int{3, len(moves)}[rng.IntN(2)])}[:1+rng.IntN(2)]
	for i, move := range moves {
		right := written(move)
		cell, isPiece := repair.CellOf(move)
		if isPiece {
			right = cell.String()
		}
		line, others := right, d.real.Choices().Cells.Without(cell).Cells()
		if slices.Contains(slips, i) {
			if line = ""; isPiece && len(others) > 0 && rng.IntN(2) == 0 {
				line = others[rng.IntN(len(others))].String()
			}
		}
		before := d.real.Clone().(*smallplot.Game)
		if d.real.Try(move); line == "" || d.send(line) {
			continue
		}
		// A move that puts down no piece is typed again once the record has caught up.
		if after := d.real; !isPiece {
			for d.real = before; d.repairs < 20; {
				if d.mend(right); d.send(right) {
					break
				}
			}
			d.real = after
		} else if d.mend(""); !d.looksRight() {
			tb.Fatalf("seed %d: after move %d the record is not as the table:\n%s", seed, i+1, tail(record.Export(d.match)))
		}
	}
	if d.recorded().Status() != d.real.Status() {
		d.mend("")
	}
	return d
}

func TestAGameWithOneOrTwoSlipsIsPutRightAndFinishes(t *testing.T) {
	overridden := 0
	const games = 300
	for seed := range uint64(games) {
		d := playWithSlips(t, seed)
		for _, answer := range strings.Fields("7c Kd 1 0 1 0") {
			if d.recorded().Status() == engine.Scoring {
				d.send(answer)
			}
		}
		if d.recorded().Status() != engine.Finished || d.recorded().Lost() || d.repairs >= 20 {
			t.Errorf("seed %d: after %d repairs the game has not finished:\n%s", seed, d.repairs, tail(record.Export(d.match)))
		}
		overridden += min(1, len(d.match.Overrides()))
	}
	if t.Log(overridden, "games needed the table's word"); overridden > games/10 {
		t.Errorf("%d of %d games needed an override: the search explains too little", overridden, games)
	}
}

func tail(record string) string {
	lines := strings.Split(record, "\n")
	return fmt.Sprint(lines[1], "\n", strings.Join(lines[max(0, len(lines)-14):], "; "))
}

// BenchmarkMending reports the slowest answer to a marked table, over seeded games with slips.
func BenchmarkMending(b *testing.B) {
	var slowest time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		slowest = max(slowest, playWithSlips(b, seed).slowest)
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
