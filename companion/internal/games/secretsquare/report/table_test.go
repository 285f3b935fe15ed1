package report_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

// realTable plays Secret Square with no help from the engine. It knows the pictures, the secret
// and every chip, and writes down only what a table would tell the companion.
type realTable struct {
	rng     *rand.Rand
	track   string
	box     []string // the pictures that the companion is told of
	laid    []string // those on the table as a round begins, in reading order
	careful bool     // every list is given, and no rule is set aside
	lines   []string
	moves   int

	seated              []string
	chips, chipsAtStart map[string]int
	hider, turn, opener string
	left                []string
	secret              string
	round, lastRound    int
	over                bool

	asked    []realQuestion
	inRound  []realQuestion // since the round last began
	finds    []realFind
	held     []realHolding
	broke    string
	recounts bool
}

type realQuestion struct {
	move, round     int
	asker, answer   string
	left            []string
	gone            int
	guess, card     bool
	ownInRound, all int
}

type realFind struct {
	round, questions       int
	hider, finder, picture string
}

type realHolding struct {
	player       string
	round, chips int
}

const realSide = 5

func playRealGame(seed uint64) *realTable {
	rng := rand.New(rand.NewPCG(seed, 21))
	t := &realTable{rng: rng, careful: rng.IntN(3) == 0, lastRound: 2 + rng.IntN(3)}
	t.track = []string{"squares", "squares", "names", "names", "counts"}[rng.IntN(5)]
	t.laid = pictures.Names(pictures.Catalogue().Deal(rng, 60))
	t.box, t.laid = t.laid, slices.Clone(t.laid[:realSide*realSide])
	if t.track == "names" && rng.IntN(2) == 0 {
		rng.Shuffle(len(t.box), func(i, j int) { t.box[i], t.box[j] = t.box[j], t.box[i] })
	} else {
		t.box = t.laid
	}
	t.seated = []string{"Ana", "Ben", "Cleo"}[:2+rng.IntN(2)]
	each := 5 + rng.IntN(20)
	t.lines = []string{fmt.Sprintf("game: secret-square\nplayers: %s\nrounds: %d\nchips: 3, %d\ntrack: %s\n",
		strings.Join(t.seated, ", "), t.lastRound, each, t.track)}
	t.chips = map[string]int{"Ana": 3}
	for _, name := range t.seated[1:] {
		t.chips[name] = each
	}
	t.tell("squares " + strings.Join(t.box, ", "))
	t.beginRound("Ana")
	t.noteChips(1)
	for !t.over {
		round := t.round
		t.act(each)
		t.noteChips(round)
	}
	return t
}

func (t *realTable) record() string { return strings.Join(t.lines, "\n") + "\n" }

func (t *realTable) tell(line string) {
	t.lines = append(t.lines, line)
	t.moves++
}

func (t *realTable) noteChips(round int) {
	for _, name := range t.seated {
		t.held = append(t.held, realHolding{name, round, t.chips[name]})
	}
}

func (t *realTable) seekerAfter(name string) string {
	next := t.seated[(slices.Index(t.seated, name)+1)%len(t.seated)]
	if next == t.hider {
		return t.seekerAfter(next)
	}
	return next
}

func (t *realTable) beginRound(hider string) {
	t.round++
	t.hider = hider
	t.chips[hider]--
	t.chipsAtStart = maps.Clone(t.chips)
	t.opener = t.seekerAfter(hider)
	t.layOut()
}

func (t *realTable) layOut() {
	t.left, t.turn, t.inRound = slices.Clone(t.laid), t.opener, nil
	t.secret = t.left[t.rng.IntN(len(t.left))]
}

func (t *realTable) act(newcomersChips int) {
	leaver := t.seated[t.rng.IntN(len(t.seated))]
	mayLeave := len(t.seated) > 2 && !slices.Contains([]string{t.hider, t.turn, t.opener}, leaver)
	_, devHasPlayed := t.chips["Dev"]
	roll := t.rng.IntN(100)
	switch {
	case roll < 3:
		t.tell("restart")
		t.chips = maps.Clone(t.chipsAtStart)
		t.layOut()
	case roll < 6 && !devHasPlayed:
		t.tell("join Dev")
		t.seated = append(slices.Clone(t.seated), "Dev")
		t.chips["Dev"], t.chipsAtStart["Dev"] = newcomersChips, newcomersChips
	case roll < 9 && mayLeave:
		t.tell("leave " + leaver)
		t.seated = slices.DeleteFunc(slices.Clone(t.seated), func(name string) bool { return name == leaver })
	case roll < 11 && t.asked != nil:
		t.stopEarly()
	case roll < 15 && !t.careful && len(t.left) < len(t.laid):
		t.putBack()
	case roll < 30 || len(t.left) < 3:
		t.guess()
	case roll < 45 && t.track == "squares":
		t.askPlace()
	case roll < 55:
		t.askSpelling()
	default:
		t.askOther()
	}
}

// stopEarly ends the game. A chip may have changed hands unrecorded, and then the chips are counted.
func (t *realTable) stopEarly() {
	t.over = true
	t.recounts = !t.careful && t.chips[t.turn] > 0 && t.rng.IntN(2) == 0
	t.chips[t.hider]++
	if !t.recounts {
		t.tell("score")
		return
	}
	t.chips[t.turn]--
	t.chips[t.hider]++
	var counts []string
	for _, name := range t.seated {
		counts = append(counts, fmt.Sprint(t.chips[name]))
	}
	t.tell("score " + strings.Join(counts, ", "))
}

// putBack is an answer after which the table, having thought again, has one more picture than before.
func (t *realTable) putBack() {
	gone := slices.IndexFunc(t.laid, func(name string) bool { return !slices.Contains(t.left, name) })
	stay := append(slices.Clone(t.left), t.laid[gone])
	t.tell("allow yes keep " + strings.Join(stay, ", "))
	t.answer(realQuestion{answer: "yes"}, stay)
}

func (t *realTable) guess() {
	named := t.left[t.rng.IntN(len(t.left))]
	if named != t.secret {
		t.tell("guess " + named + " no")
		stay, _ := t.part(func(name string) bool { return name == named })
		t.answer(realQuestion{answer: "no", guess: true}, stay)
		return
	}
	t.tell([]string{"found", "guess " + named + " yes"}[t.rng.IntN(2)])
	t.pay(realQuestion{answer: "found", guess: true})
	t.finds = append(t.finds, realFind{t.round, len(t.inRound), t.hider, t.turn, t.secret})
	t.chips[t.turn]++
	t.over = t.round == t.lastRound
	if !t.over {
		t.beginRound(t.turn)
	}
}

// part is the pictures that answer a question as the secret one does, and the others.
func (t *realTable) part(fits func(name string) bool) (stay, gone []string) {
	for _, name := range t.left {
		if fits(name) == fits(t.secret) {
			stay = append(stay, name)
		} else {
			gone = append(gone, name)
		}
	}
	return stay, gone
}

func (t *realTable) askPlace() {
	row := t.rng.IntN(realSide)
	inRow := func(name string) bool { return slices.Index(t.laid, name)/realSide == row }
	t.ask(fmt.Sprintf(`ask "Is it in row %d?"`, row+1), inRow, false)
}

func (t *realTable) askSpelling() {
	letter := string(rune('a' + t.rng.IntN(26)))
	starts := func(name string) bool { return strings.HasPrefix(strings.ToLower(name), letter) }
	t.ask(fmt.Sprintf(`ask "Does it start with the letter %s?"`, letter), starts, false)
}

// askOther is a question that only the Hider can answer. Some rule nothing out.
func (t *realTable) askOther() {
	share := []float64{0, 0.2, 0.5, 0.5}[t.rng.IntN(4)]
	fits := map[string]bool{}
	for _, name := range t.left {
		fits[name] = t.rng.Float64() < share
	}
	opening := []string{`ask "Would Gran like it?"`, `ask "Is it famous?"`, ""}[t.rng.IntN(3)]
	if !t.careful && t.rng.IntN(8) == 0 {
		opening = `allow ask "What is it like?"`
	}
	t.ask(opening, func(name string) bool { return fits[name] }, t.careful || t.rng.IntN(5) > 0)
}

func (t *realTable) ask(opening string, fits func(name string) bool, listed bool) {
	stay, gone := t.part(fits)
	q := realQuestion{answer: "no", card: opening != "" && t.rng.IntN(4) == 0}
	if fits(t.secret) {
		q.answer = "yes"
	}
	line := opening + " " + q.answer
	switch {
	case !listed || t.track == "counts":
	case gone == nil:
		line += " remove none"
	case t.rng.IntN(2) == 0:
		line += " keep " + strings.Join(stay, ", ")
	default:
		line += " remove " + strings.Join(gone, ", ")
	}
	if q.card {
		line += " # card"
	}
	t.tell(line)
	t.answer(q, stay)
}

func (t *realTable) pay(q realQuestion) {
	t.chips[t.turn]--
	t.chips[t.hider]++
	q.move, q.round, q.asker, q.left = t.moves, t.round, t.turn, t.left
	q.all, q.ownInRound = len(t.inRound)+1, 1
	for _, earlier := range t.inRound {
		if earlier.asker == q.asker {
			q.ownInRound++
		}
	}
	t.asked, t.inRound = append(t.asked, q), append(t.inRound, q)
}

func (t *realTable) answer(q realQuestion, stay []string) {
	q.gone = max(0, len(t.left)-len(stay))
	t.pay(q)
	t.left = stay
	switch {
	case t.chips[t.turn] == 0:
		t.broke, t.over = t.turn, true
		t.chips[t.hider]++
	case q.answer == "no":
		t.turn = t.seekerAfter(t.turn)
	}
}

func (t *realTable) won(name string) bool {
	return !slices.ContainsFunc(t.seated, func(other string) bool { return t.chips[other] > t.chips[name] })
}
