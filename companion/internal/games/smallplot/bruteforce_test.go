package smallplot_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
)

// plot is a round as read off a screen, and played by rules of its own. It shares nothing
// with the engine or the search, so that it can judge them. Player 0 is the learner, who started.
type plot struct {
	cards  [25]string // the suits that each may have
	owner  [25]int    // a player, plus one
	hand   []string   // the learner's
	laying int        // cards yet to be laid, by both
	turn   int
	over   bool
}

// wager is what a puzzle asks for.
type wager struct {
	scoring     [2][]string // each player's suit and its partner, for every suit that they may have
	force, both bool
	target      int
}

const anySuit = "♣♦♥♠"

var (
	scoringPair = regexp.MustCompile(`\+(.) −(.)`)
	taskTarget  = regexp.MustCompile(`[+−](\d)`)
)

func readPlot(s scene.Scene) (p plot, w wager) {
	mine, theirs, _ := strings.Cut(s.Notes[0].Text, "Ben")
	for player, words := range []string{mine, theirs} {
		for _, pair := range scoringPair.FindAllStringSubmatch(words, -1) {
			w.scoring[player] = append(w.scoring[player], pair[1]+pair[2])
		}
	}
	w.target, _ = strconv.Atoi(taskTarget.FindStringSubmatch(s.Task)[1])
	w.force, w.both = strings.Contains(s.Task, "Ben to"), strings.Contains(s.Task, "each get")
	for i, cell := range s.Grid.Cells {
		p.cards[i] = cell.Hint
		if strings.Contains(cell.Hint, "?") {
			p.cards[i] = anySuit
		}
		if cell.Token != scene.NoToken {
			p.owner[i] = map[bool]int{true: 1, false: 2}[strings.Contains(mine, cell.Token.Sign())]
		}
	}
	for _, choice := range s.Choices {
		if choice.Kind == scene.Hand {
			p.hand, p.laying = append(p.hand, choice.Card.String()), p.laying+2
		}
	}
	return p, w
}

func beside(i int, is func(int) bool) bool {
	return i%5 > 0 && is(i-1) || i%5 < 4 && is(i+1) || i >= 5 && is(i-5) || i < 20 && is(i+5)
}

func cellName(i int) string { return string([]byte{'a' + byte(i%5), '1' + byte(i/5)}) }

func (p *plot) tokens(player int) (n int) {
	for _, owner := range p.owner {
		if owner == player+1 {
			n++
		}
	}
	return n
}

func (p *plot) reach(player int) (cells []string) {
	first := p.tokens(player) == 0
	for i, card := range p.cards {
		if card != "" && p.owner[i] == 0 && (first || beside(i, func(j int) bool { return p.owner[j] == player+1 })) {
			cells = append(cells, cellName(i))
		}
	}
	return cells
}

func (p *plot) moves() (moves []string) {
	if p.over {
		return nil
	}
	if p.laying == 0 {
		moves = p.reach(p.turn)
		if moves == nil {
			moves = []string{"pass"}
		}
		if p.tokens(0) == p.tokens(1) && p.tokens(0) > 0 {
			moves = slices.Insert(moves, 0, "end")
		}
		return moves
	}
	for i, card := range p.cards {
		if card != "" || !beside(i, func(j int) bool { return p.cards[j] != "" }) {
			continue
		}
		if p.turn == 1 {
			moves = append(moves, cellName(i))
			continue
		}
		for _, face := range p.hand {
			moves = append(moves, face+" "+cellName(i))
		}
	}
	return moves
}

func (p plot) after(move string) plot {
	i := int(move[len(move)-2]-'a') + 5*int(move[len(move)-1]-'1')
	face, _, mine := strings.Cut(move, " ")
	switch {
	case move == "end" || move == "pass":
		p.over = move == "end"
	case mine:
		p.cards[i] = string([]rune(anySuit)[strings.IndexByte("cdhs", face[len(face)-1])])
		p.hand, p.laying = slices.DeleteFunc(slices.Clone(p.hand), func(held string) bool { return held == face }), p.laying-1
	case p.laying > 0:
		p.cards[i], p.laying = anySuit, p.laying-1
	default:
		p.owner[i] = p.turn + 1
	}
	p.turn = 1 - p.turn
	if p.laying == 0 && p.reach(p.turn) == nil {
		if p.reach(1-p.turn) == nil {
			p.over = true
		} else if p.tokens(0) != p.tokens(1) {
			p.turn = 1 - p.turn
		}
	}
	return p
}

// met judges a round that is over, with every doubt going against the learner. Before
// that, it tells whether the target is still in sight, given every good card that is left.
func (w wager) met(p *plot) bool {
	left := 0
	for i, card := range p.cards {
		if card != "" && p.owner[i] == 0 {
			left++
		}
	}
	sure := func(player int) bool {
		return !slices.ContainsFunc(w.scoring[player], func(pair string) bool {
			good, bad, points := pair[:len(pair)/2], pair[len(pair)/2:], 0
			if w.force {
				good, bad = bad, good
			}
			for i, card := range p.cards {
				if (p.owner[i] == player+1 || p.owner[i] == 0 && !p.over) && card == good {
					points++
				} else if p.owner[i] == player+1 && strings.Contains(card, bad) {
					points--
				}
			}
			return points < w.target
		})
	}
	return (left <= 15 || !p.over) && (w.force || sure(0)) && (!w.force && !w.both || sure(1))
}

func (w wager) wins(p plot) bool {
	met := p.laying > 0 || w.met(&p)
	if p.over || !met {
		return met
	}
	if p.turn == 0 || w.both {
		return slices.ContainsFunc(p.moves(), func(move string) bool { return w.wins(p.after(move)) })
	}
	return !slices.ContainsFunc(p.moves(), func(move string) bool { return !w.wins(p.after(move)) })
}
