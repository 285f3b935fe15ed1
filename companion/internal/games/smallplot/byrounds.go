package smallplot

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// briefing is all that a table needs to play a round that is not tracked.
func (n voice) briefing(g *smallplot.Game) (said scene.Script) {
	hand := text.Count(g.HandSize(g.Round()), "card")
	said.Say(fmt.Sprintf("%s starts this round, with hands of %s.", n.Name(g.Starter()), hand))
	if g.LeftOver() > 0 {
		said.Say(fmt.Sprintf("Earlier rounds left %s on the grid.", text.Count(g.LeftOver(), "card")))
	}
	fewest := smallplot.Took{Tokens: [2]int{1, 1}}
	switch {
	case g.Round() == g.Rounds():
		said.Say("This is the last round.")
	case !g.Fatal(fewest):
		said.Say("The next round will fit, however few are taken.")
	default:
		needed := text.Count(g.Shortfall(), "card")
		said.Tell(scene.Warning, fmt.Sprintf("Take at least %s between you, or the next round won't fit.", needed))
	}
	return said
}

// howToEndRound is how to type a round's counts.
func (n voice) howToEndRound(g *smallplot.Game) string {
	example := "took 3 4"
	if g.EndsLevel() {
		example = "took 3 3"
	}
	return fmt.Sprintf("Next, how many cards %s and %s took, such as: %s", n.Name(0), n.Name(1), example)
}

// noRoomByRounds says why both lost, in a game whose moves are not tracked.
func noRoomByRounds(e smallplot.BothLost, g *smallplot.Game) string {
	if e.Rule() != engine.SPNoRoom {
		return "The table says that both lost on the grid."
	}
	const reason = "With %s left on the grid, there is no room for both hands."
	return fmt.Sprintf(reason, text.Count(g.LeftOver(), "card"))
}

// pendingTook asks for the next of a round's counts. A round that ends level needs only one.
func (h *host) pendingTook() scene.Pending {
	pending := scene.Pending{Prompt: "took"}
	soFar, begun := h.partial.(smallplot.Took)
	switch {
	case begun:
		pending.Begun = written(soFar)
		pending.Question = fmt.Sprintf("And how many did %s take?", h.Name(1))
	case h.game().EndsLevel():
		pending.Question = "When the round is over: how many cards did each take?"
	default:
		pending.Question = fmt.Sprintf("When the round is over: how many cards did %s take?", h.Name(0))
	}
	return pending
}

// tookWith is the round's counts with the one that is asked for. It is not whole while the
// second is still to come, and then has the least that the second can be.
func (h *host) tookWith(n int) (took smallplot.Took, whole bool) {
	soFar, begun := h.partial.(smallplot.Took)
	switch {
	case begun:
		return smallplot.Took{Tokens: [2]int{soFar.Tokens[0], n}}, true
	case h.game().EndsLevel():
		return smallplot.Took{Tokens: [2]int{n, n}}, true
	}
	return smallplot.Took{Tokens: [2]int{n, 1}}, false
}

// possibleCounts is the answers that the rules would accept, from the lowest up.
func (h *host) possibleCounts() (counts []int) {
	for n := range h.game().OnGrid() + 1 {
		took, _ := h.tookWith(n)
		if !h.Refuses(engine.Anyone, took) {
			counts = append(counts, n)
		}
	}
	return counts
}

// countTaken takes the count that was asked for.
func (h *host) countTaken(n int) error {
	took, whole := h.tookWith(n)
	if whole {
		return h.Making(took)()
	}
	possible := h.possibleCounts()
	if !slices.Contains(possible, n) {
		const outside = "the grid had %d cards, so %s took from %d to %d"
		return fmt.Errorf(outside, h.game().OnGrid(), h.Name(0), slices.Min(possible), slices.Max(possible))
	}
	h.partial = took
	h.Say(fmt.Sprintf("%s took %s.", h.Name(0), text.Count(n, "card")))
	return nil
}

// answerTook takes a line that is a round's counts without their verb, or one of them.
func (h *host) answerTook(line string) (taken bool, err error) {
	words := notation.Lex(line)
	took, notBoth := syntax.ParseTook(words, nil)
	if notBoth == nil {
		return true, h.Making(took)()
	}
	if h.View.IsPerson {
		took, named := tookByName(line, h.Match.Players())
		if named {
			return true, h.Making(took)()
		}
	}
	counts, allNumbers := words.Numbers()
	switch {
	case !allNumbers || len(counts) == 0:
		return false, nil
	case len(counts) == 1 && h.View.IsPerson:
		return true, h.countTaken(counts[0])
	}
	return true, fmt.Errorf("a round takes two numbers. %s", h.Legal())
}

// tookByName reads a line such as "Ben 4, Ana took 5", with the players in either order.
func tookByName(line string, players []string) (took smallplot.Took, found bool) {
	count := func(seat int) string { return regexp.QuoteMeta(players[seat]) + `[\s:=]+(?:took )?(\d{1,2})` }
	for first := range players {
		second := 1 - first
		both := regexp.MustCompile(`(?i)^` + count(first) + `[\s,;]+(?:and )?` + count(second) + `\.?$`)
		numbers := both.FindStringSubmatch(line)
		if numbers != nil {
			took.Tokens[first], _ = strconv.Atoi(numbers[1])
			took.Tokens[second], _ = strconv.Atoi(numbers[2])
			return took, true
		}
	}
	return took, false
}

func (h *host) offerTook(s *scene.Scene) {
	g := h.game()
	soFar, begun := h.partial.(smallplot.Took)
	needed := g.Shortfall() - soFar.Tokens[0]
	if begun && needed > 1 {
		s.Notes.Tell(scene.Warning, fmt.Sprintf("Both lose unless %s took at least %d.", h.Name(1), needed))
	}
	for seat := range s.Players {
		s.Players[seat].Turn = !g.EndsLevel() && begun == (seat == 1) // whose count is asked for
	}
	// The second count has the first one's buttons, so that none moves.
	possible := h.possibleCounts()
	most := g.OnGrid() - 1
	if g.EndsLevel() {
		most = g.OnGrid() / 2
	}
	for n := 1; n <= most; n++ {
		choice := scene.NumberChoice(n, func() error { return h.countTaken(n) })
		choice.Illegal = !slices.Contains(possible, n)
		s.Offer(choice)
	}
	if h.inForce(engine.FMBlocked) { // the only loss that the counts can't show
		const label = "blocked and behind: both lose"
		lose := h.Making(smallplot.Lost{})
		s.Offer(scene.Choice{ID: "lost", Kind: scene.Answer, Label: label, Icon: scene.StopIcon, Key: "lost", Do: lose})
	}
}

// trackCommand is the way to stop tracking every move.
func (h *host) trackCommand() session.Command {
	button := scene.Choice{Label: "go on round by round", Icon: scene.NextIcon, Rare: true}
	button.Do = h.Making(smallplot.TrackRounds{})
	return session.Command{
		Name: "track", Usage: "track rounds", Help: "from now on, give only how many cards each took in a round",
		Completions: []string{"rounds"}, Button: session.ButtonIf(h.game().Status() == engine.Playing, button),
	}
}
