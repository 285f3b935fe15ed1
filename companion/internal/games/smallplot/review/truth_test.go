package review_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/companion/internal/games/smallplot/review"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/games/smallplot/truth"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

var games = flag.Int("games", 336, "how many games to hold against the truth")

// telling is a way in which a table tells its game.
type telling int

const (
	faithfully telling = iota
	withRepairs
	withOverrides
	givingUp
	scoreOnly
	byRounds
	droppingToRounds
	revealing
	tellings
)

// told is a real game, and what the companion made of it.
type told struct {
	*truth.Teller
	story  *story.Story
	rounds []realRound
	// counted is how each pile was given.
	counted [2]truth.Counting
}

func tell(t *testing.T, seed int) told {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(seed), 7))
	opts := smallplot.Options{Rules: smallplot.RuleSets()[seed%3]}
	houses := []string{"", "penalty 0", "penalty 3, target 2"}
	if opts.Rules.Switches() {
		houses = append(houses, "switch lower", "switch off")
		opts.Ace = []smallplot.Ace{smallplot.AceHigh, smallplot.AceLow}[rng.IntN(2)]
	}
	lines := []string{"rules: " + string(opts.Rules)}
	house := houses[rng.IntN(len(houses))]
	if house != "" {
		opts.House, _ = syntax.ParseHouse(house)
		lines = append(lines, "house: "+house)
	}
	dealt := truth.Deal(opts, []float64{0, 0.6}[rng.IntN(2)], rng)
	how := telling(seed/3) % tellings
	if how == byRounds {
		lines = append(lines, "track: rounds")
	}
	// Any table may give a pile in order, whether or not its record can use that.
	counted := [2]truth.Counting{truth.Counting(rng.IntN(4)), truth.Counting(rng.IntN(4))}
	if how == revealing {
		counted = [2]truth.Counting{truth.InOrder, truth.InOrder}
	}
	table := &truth.Teller{Match: matchOf(t, lines...), Real: dealt, Rand: rng}
	table.Overrides, table.GivesUp = how == withOverrides, how == givingUp
	var err error
	switch how {
	case faithfully, revealing:
		err = table.Play(0)
	case byRounds, droppingToRounds:
		err = table.PlayByRounds()
	case scoreOnly:
		err = table.Enter(notation.Draft{By: engine.Anyone, Move: smallplot.ScoreNow{Untracked: true}})
	default:
		err = table.Play(1 + rng.IntN(2))
	}
	err = cmp.Or(err, table.Score(counted))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	// The review is of the game as it was saved, and as it is then exported.
	saved := matchOf(t, append(lines, table.Saved...)...)
	table.Match = record.Read([]byte(record.Export(saved)), notation.Games{saved.Header.Game}).Match
	return told{table, story.Of(table.Match, scene.Viewer{}), realRounds(dealt), counted}
}

// realRound is what really happened in a round.
type realRound struct {
	room, needed  int
	taken, forced [2]int
	cornered      [2]grid.Set
	ender         engine.Seat
	scores        [2]int
}

func realRounds(dealt truth.Game) (rounds []realRound) {
	before, _ := smallplot.New(dealt.End.Options())
	for _, move := range dealt.Moves {
		if before.Status() != engine.Playing {
			break
		}
		if len(rounds) < before.Round() {
			side := before.Options().Board
			rounds = append(rounds, realRound{room: side*side - before.Cards().Len(), needed: 2 * before.InHand(0)})
		}
		r, seat := &rounds[len(rounds)-1], move.By
		switch made := move.Move.(type) {
		case smallplot.Token:
			r.taken[seat]++
			r.ender = engine.Anyone
			couldDecline := len(before.Legal()) > before.Choices().Cells.Len()
			if couldDecline || before.Tokens(seat).Empty() {
				break
			}
			r.forced[seat]++
			if before.Blocked(1 - seat) {
				r.cornered[seat] = r.cornered[seat].With(made.Cell)
			}
		case smallplot.End, smallplot.Pass, smallplot.Stop:
			r.ender = seat
		case smallplot.Flip:
			score, _ := move.After.Score(seat)
			r.scores[seat] = score.Points
		}
		before = move.After
	}
	if !dealt.End.Options().Rules.HasSecrets() {
		return rounds
	}
	for _, card := range dealt.Taken() {
		for i := card.Round - 1; i < len(rounds); i++ {
			rounds[i].scores[card.Taker] += dealt.End.Worth(dealt.End.Suit(card.Taker), card.Face.Suit)
		}
	}
	return rounds
}

var names = []string{"Ana", "Ben"}

func seatOf(c story.Claim) engine.Seat { return engine.Seat(slices.Index(names, c.Player)) }

// listed is the real rounds that a chapter's table has rows for.
func (g told) listed(id string) (rounds []realRound) {
	for _, row := range chapter(g.story, id).Table.Rows {
		n, _ := strconv.Atoi(row[0])
		rounds = append(rounds, g.rounds[n-1])
	}
	return rounds
}

func (g told) lies(by engine.Seat) (n int) {
	for _, move := range g.Real.Moves {
		card, _ := move.Move.(smallplot.Card)
		if partner.Lied(card.Hint, card.Face) && (by == engine.Anyone || by == move.By) {
			n++
		}
	}
	return n
}

func (g told) switchGain(seat engine.Seat) (gain int) {
	end, pile := g.Real.End, g.Real.Pile(seat)
	for _, suit := range cards.Suits() {
		gain += pile.Of(suit) * (end.Worth(end.Suit(seat), suit) - end.Worth(end.Shown(seat).Suit, suit))
	}
	return gain
}

// exposed is the false hints in the piles that were given in order, by the move that played them.
func (g told) exposed(by engine.Seat) map[int]truth.Taken {
	lies := map[int]truth.Taken{}
	for _, card := range g.Real.Taken() {
		inOrder := g.counted[card.Taker] == truth.InOrder
		if inOrder && partner.Lied(card.Hint, card.Face) && (by == engine.Anyone || by == card.By) {
			lies[card.Move] = card
		}
	}
	return lies
}

// cost is what a false hint of a suit took from the player who heard it.
func (g told) cost(lie truth.Taken) int {
	hearer, end := 1-lie.By, g.Real.End
	seemed, was := end.Worth(end.Suit(hearer), lie.Hint.Suit), end.Worth(end.Suit(hearer), lie.Face.Suit)
	switch {
	case lie.Taker == hearer:
		return max(0, seemed-was)
	case seemed < was:
		return max(0, was)
	}
	return 0
}

func (g told) margin(seat engine.Seat) int {
	score, _ := g.Real.End.Score(seat)
	return score.Points - g.Real.End.Target()
}

// checkReveal holds the named hints against the truth, wherever the record has every move as it was made.
func (g told) checkReveal(t *testing.T, seed int) {
	how := telling(seed/3) % tellings
	if how != faithfully && how != revealing || !g.Real.End.Options().Rules.HasSecrets() {
		return
	}
	named := claims(g.story, "false-hint")
	if len(named) != len(g.exposed(engine.Anyone)) {
		t.Errorf("seed %d: %d false hints are named, of %d", seed, len(named), len(g.exposed(engine.Anyone)))
	}
	for seat, hints := range review.CheckedHints(g.Match) {
		if hints.Checked-hints.True != len(g.exposed(engine.Seat(seat))) {
			t.Errorf("seed %d: the stats of %s would have %+v", seed, names[seat], hints)
		}
	}
}

// holds reports whether a claim is true of the real game.
func (g told) holds(c story.Claim) bool {
	seat, value, total := seatOf(c), int(*cmp.Or(c.Value, new(0.0))), 0
	switch c.Kind {
	case "unknown", "override":
		return true
	case "false-hints", "false-hints-by":
		return value <= g.lies(seat)
	case "false-hint":
		lie, told := g.exposed(seat)[c.Move]
		return told && value == g.cost(lie) && strings.Contains(c.Text, lie.Cell.String())
	case "lies":
		return value == len(g.exposed(seat))
	case "decided-lies":
		for _, lie := range g.exposed(seat) {
			total += g.cost(lie)
		}
		enough := g.margin(1-seat) < 0 && g.margin(1-seat)+total >= 0
		return value == total && enough == strings.Contains(c.Text, "enough to win")
	case "decided-margin":
		return value == g.margin(seat) && value >= 0 == strings.Contains(c.Text, " won ")
	case "decided-round":
		if c.Round > 1 {
			total = g.rounds[c.Round-2].scores[seat]
		}
		return value == g.rounds[c.Round-1].scores[seat]-total
	case "switch", "decided-switch":
		return value == g.switchGain(seat)
	case "no-switch":
		s, _ := g.Real.End.Switch()
		return s.Seat == engine.Anyone
	case "tightest":
		spare := func(r realRound) int { return r.room - r.needed }
		tighter := slices.ContainsFunc(g.rounds, func(r realRound) bool { return spare(r) < value })
		return !tighter && spare(g.rounds[c.Round-1]) == value
	case "forced-by-block", "decided-block":
		run := g.rounds[c.Round-1].cornered[seat]
		return value == run.Len() && strings.Contains(c.Text, run.String())
	case "ended":
		for _, r := range g.listed("rounds") {
			if r.ender == seat {
				total++
			}
		}
	case "forced":
		for _, r := range g.listed("rounds") {
			total += r.forced[seat]
		}
	default:
		return false
	}
	whole := len(g.listed("rounds")) == len(g.rounds)
	return value == total && whole != strings.Contains(c.Text, "since")
}

// row is what a chapter's table should say of a round.
func (r realRound) row(id string) string {
	switch id {
	case "room":
		return fmt.Sprint(r.room, r.needed, r.room-r.needed)
	case "taken":
		return fmt.Sprint(r.taken[0], r.taken[1])
	case "scores":
		return fmt.Sprint(r.scores[0], r.scores[1])
	}
	var cells []string
	for seat := range r.taken {
		cell := fmt.Sprintf("%d (%d forced)", r.taken[seat], r.forced[seat])
		cells = append(cells, strings.TrimSuffix(cell, " (0 forced)"))
	}
	return strings.Join(append(cells, []string{"a block", "Ana", "Ben"}[r.ender+1]), " ")
}

// checkResult holds the review's scores, and the report that stats are counted from, against the truth.
func (g told) checkResult(t *testing.T, seed int) {
	report := record.ReportOf(g.Match)
	for seat := range engine.Seat(2) {
		want, _ := g.Real.End.Score(seat)
		p := g.story.Players[seat]
		if *p.Score != want.Points || p.Winner != want.Wins() || *report.Players[seat].Score != want.Points {
			t.Errorf("seed %d: %+v really scored %+v", seed, p, want)
		}
		if slices.Contains(report.Winners, names[seat]) != want.Wins() {
			t.Errorf("seed %d: the winners are not %v", seed, report.Winners)
		}
		var own, against, each int
		var word string
		read, _ := fmt.Sscanf(p.Detail, "%d %s for and %d %s against at %d", &own, &word, &against, &word, &each)
		if read < 5 {
			each = 1
		}
		if own-each*against != want.Points {
			t.Errorf("seed %d: %q does not come to %d", seed, p.Detail, want.Points)
		}
	}
}

func TestEveryClaimIsTrueOfTheRealGameOrSaysItIsNotKnown(t *testing.T) {
	seen := map[string]int{}
	for seed := range *games {
		g := tell(t, seed)
		g.checkResult(t, seed)
		g.checkReveal(t, seed)
		for _, c := range g.story.Chapters {
			for _, claim := range c.Claims {
				seen[claim.Kind]++
				if !g.holds(claim) {
					t.Errorf("seed %d: this is false: %s", seed, claim.Text)
				}
			}
			if c.Table == nil || c.ID == "lies" { // whose rows are its claims
				continue
			}
			seen[c.ID+" table"]++
			for i, r := range g.listed(c.ID) {
				row := c.Table.Rows[i]
				if strings.Join(row[1:], " ") != r.row(c.ID) {
					t.Errorf("seed %d: %s has the row %q, and the truth is %q", seed, c.ID, row, r.row(c.ID))
				}
			}
		}
	}
	t.Log(seen)
	for _, kind := range []string{"unknown", "false-hints", "false-hints-by", "switch", "no-switch", "tightest",
		"forced-by-block", "ended", "forced", "room table", "scores table", "rounds table", "taken table",
		"false-hint", "lies", "decided-lies", "decided-margin", "decided-round", "decided-switch", "decided-block"} {
		if seen[kind] == 0 {
			t.Errorf("no game had %s", kind)
		}
	}
}

func TestTheMissingCountsPriceTheSwitchTruly(t *testing.T) {
	filled := 0
	for seed := 0; seed < *games; seed += 3 {
		g := tell(t, seed)
		gap := review.SwitchGap(g.Match)
		if gap == nil {
			continue
		}
		filled++
		var counts []int
		for _, suit := range gap.Suits {
			counts = append(counts, g.Real.Pile(gap.Seat).Of(suit))
		}
		err := g.Enter(gap.Filled(counts))
		priced := claims(story.Of(g.Match, scene.Viewer{}), "switch")
		if err != nil || len(priced) != 2 || !g.holds(priced[0]) {
			t.Errorf("seed %d: %v, %+v", seed, err, priced)
		}
	}
	if filled == 0 {
		t.Error("no game lacked a count")
	}
}

func TestTwoCountsOfAnUntrackedPileDoNotPriceTheSwitch(t *testing.T) {
	s := storyOf(t, "score", "Ana: secret Qh", "Ben: secret Qs", "Ana: pile 7 diamonds, 1 club", "Ben: pile 6 spades, 2 hearts")
	wantClaims(t, s, "unknown", "Ana")
	wantClaims(t, s, "switch", "Ben 0")
}

func TestHintsAreCheckedWithTheAceAsItWasRankedAtTheScoring(t *testing.T) {
	// With a low ace Ana switches to diamonds, so her other cards may be hearts.
	lines := short("hint hearts", "", "ace low", "Ana: pile 0 diamonds, 0 clubs, 4 other", "Ben: pile 4 clubs")
	game := strings.NewReplacer("family", "standard", "stop\nstop", "end", "7h", "Qh", "7s", "Ah").Replace(strings.Join(lines, "\n"))
	wantClaims(t, storyOf(t, game), "false-hints", "0")
}

func TestTheReviewNeverFaultsAMoveThatWasAdvised(t *testing.T) {
	for seed := range uint64(*games / 10) {
		deck := fmt.Sprint(partner.Shuffle(rand.New(rand.NewPCG(seed, 0))))
		options := "rules: " + string(smallplot.RuleSets()[seed%3]) + []string{"", "\nboard: 4"}[seed/3%2]
		m := matchOf(t, options, dealt(strings.Trim(deck, "[]")))
		playOn(t, m, seed, advised, []partner.Style{partner.Selfish, partner.Sly, partner.Random}[seed/6%3])
		s := story.Of(m, scene.Viewer{})
		if claims(s, "no-costly-choice") == nil {
			t.Errorf("seed %d: %+v", seed, chapter(s, "choices").Claims)
		}
	}
}
