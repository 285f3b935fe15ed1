package smallplot

import (
	"errors"
	"fmt"
	"strconv"

	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

// mending is the table saying how it really looks: first marking its pieces, then
// answering what they leave open, and last accepting a plan.
type mending struct {
	table repair.Table
	// tokensOf is whose tokens a tap puts on or takes off. For Anyone, it is cards.
	tokensOf engine.Seat
	// inquiry is nil while pieces are being marked. After that it has a question or a plan.
	inquiry  *repair.Inquiry
	question *repair.Question
	plan     *repair.Plan
}

// mayMend reports whether there is a real grid for the record to differ from.
func (h *host) mayMend() bool {
	g := h.game()
	hasGrid := !g.Dealt() && !g.ByRounds() && h.Opening == nil
	return hasGrid && (g.Status() != engine.Finished || g.Lost())
}

// onBoard reports whether a table could be real: if not, the engine says why.
func (h *host) onBoard(table smallplot.Table) bool {
	return h.Match.Start().(*smallplot.Game).Try(table)
}

func (h *host) beginMending(table repair.Table) {
	h.dropQuestion()
	h.mending = &mending{table: table, tokensOf: engine.Anyone}
}

// mend takes a line while the table is being marked, or asked about.
func (h *host) mend(line string, command *session.Command) (taken bool, err error) {
	m := h.mending
	words := notation.Lex(line)
	switch {
	case command != nil && command.ShowsOnly:
		return false, nil
	case words.Word(0) == "undo" || words.Word(0) == "cancel":
		h.leaveMending("Nothing has changed.")
	case m.question != nil:
		err = h.answerMending(line)
	case m.plan != nil:
		err = h.decideMending(line)
	case line == "" || words.Word(0) == "done":
		h.inquire()
	default:
		m.table, err = h.marked(m.table, words)
		if err == nil {
			h.Restate(scene.Message{Grid: h.sketch()})
		}
	}
	return true, err
}

func (h *host) leaveMending(why string) {
	h.mending = nil
	h.Redraw = true
	h.Say(why)
}

// inquire compares the record with the table as it has been marked.
func (h *host) inquire() {
	h.mending.inquiry = repair.Begin(h.Match, h.mending.table, h.stumbled)
	h.advanceMending()
}

// advanceMending goes on to the inquiry's next question, or to its plan.
func (h *host) advanceMending() {
	m := h.mending
	m.question, m.plan = m.inquiry.Next()
	switch {
	case m.question != nil:
	case m.plan == nil:
		m.inquiry = nil
		h.Say("No game by the rules has that grid and those answers. Nothing has changed. Check the grid once more.")
	case m.plan.Change == nil:
		h.leaveMending("The record already matches the table.")
	default:
		for _, sentence := range h.voice().plan(m.plan) {
			h.Say(sentence)
		}
	}
}

func (h *host) answerMending(line string) error {
	m := h.mending
	for _, answer := range m.question.Answers {
		label := h.voice().answer(m.question.Topic, answer)
		if text.Same(line, label) || line == answerKey(m.question.Topic, answer) {
			return h.giveAnswer(answer)
		}
	}
	return errors.New("the answer is " + h.voice().answers(m.question))
}

func (h *host) giveAnswer(answer repair.Answer) error {
	h.mending.inquiry.Answer(h.mending.question.Fact, answer)
	h.advanceMending()
	return nil
}

// answerKey is the shortest line that gives an answer.
func answerKey(topic repair.Topic, answer repair.Answer) string {
	switch {
	case topic == repair.Stopped && answer == repair.Yes:
		return "y"
	case topic == repair.Stopped:
		return "n"
	case topic == repair.Turn:
		return strconv.Itoa(int(answer) + 1)
	}
	return strconv.Itoa(int(answer))
}

// decideMending takes a yes or a no to the plan. Enter alone is no yes to losing something.
func (h *host) decideMending(line string) error {
	plan := h.mending.plan
	word := text.Fold(line)
	harmless := !plan.Override && plan.Loses == repair.Loss{}
	switch {
	case word == "y" || word == "yes" || word == "" && harmless:
		return h.acceptPlan()
	case word == "n" || word == "no":
		return h.declinePlan()
	}
	return errors.New("the answer is yes or no")
}

func (h *host) acceptPlan() error {
	err := h.EnterUntold(h.mending.plan.Change)
	if err == nil {
		h.Say("The record now matches the table.")
	}
	return err
}

func (h *host) declinePlan() error {
	if h.mending.plan.Override {
		h.leaveMending("Nothing has changed.")
		return nil
	}
	h.mending.inquiry.Decline()
	h.advanceMending()
	return nil
}

// marked is a table after a line such as "b3 c3", "b3 none" or "b3 Ana". A cell alone
// gains a card or loses it.
func (h *host) marked(table repair.Table, words notation.Words) (repair.Table, error) {
	was, side := table, h.game().Options().Board
	for words.More() {
		var cells grid.Set
		for cell, ok := words.TakeCell(); ok; cell, ok = words.TakeCell() {
			if !cell.On(side) {
				return was, fmt.Errorf("there is no %v on this grid", cell)
			}
			cells = cells.With(cell)
		}
		seat := syntax.TakeOwner(&words, h.Match.Players())
		others := table.Cards.Minus(cells)
		switch {
		case cells.Empty():
			return was, errors.New("a mark is a cell and what is on it: a card, none, or the name of the token's owner")
		case seat != engine.Anyone || words.Take("card"):
			table.Cards = others.Union(cells)
		case words.Take("none", "empty"):
			table.Cards = others
		default:
			table.Cards = others.Union(cells.Minus(table.Cards))
		}
		table.Tokens = [2]grid.Set{table.Tokens[0].Minus(cells), table.Tokens[1].Minus(cells)}
		if seat != engine.Anyone {
			table.Tokens[seat] = table.Tokens[seat].Union(cells)
		}
	}
	return table, nil
}

// sketch is the table as it has been marked.
func (h *host) sketch() *scene.Grid {
	table := h.mending.table
	changed := table.Differences(repair.Of(h.game()))
	shown := &scene.Grid{Side: h.game().Options().Board}
	for place := range grid.Full(shown.Side).All() {
		cell := h.voice().piecesOn(place, table)
		cell.Last = changed.Has(place)
		shown.Cells = append(shown.Cells, cell)
	}
	return shown
}

// toggle puts a card or a token on a cell of the sketch, or takes it off.
func (m *mending) toggle(place grid.Cell) {
	t := &m.table
	had := t.Cards.Has(place)
	if m.tokensOf != engine.Anyone {
		had = t.Tokens[m.tokensOf].Has(place)
	}
	for seat := range t.Tokens {
		t.Tokens[seat] = t.Tokens[seat].Without(place)
	}
	if !had {
		t.Cards = t.Cards.With(place)
	}
	if had && m.tokensOf == engine.Anyone {
		t.Cards = t.Cards.Without(place)
	}
	if !had && m.tokensOf != engine.Anyone {
		t.Tokens[m.tokensOf] = t.Tokens[m.tokensOf].With(place)
	}
}

func (h *host) pendingMending() scene.Pending {
	m := h.mending
	pending := scene.Pending{Prompt: "table", Begun: fmt.Sprint(m.table, m.tokensOf, m.plan)}
	switch {
	case m.question != nil:
		pending.Question = h.voice().question(m.question.Fact)
	case m.plan != nil:
		pending.Question = consent(m.plan)
	case m.tokensOf == engine.Anyone:
		pending.Question = "Make the grid look like the table. Pick a cell to add a card, or to take one away."
	default:
		pending.Question = fmt.Sprintf("Make the grid look like the table. Pick a cell to add a token of %s's, or to take one away.", h.Name(m.tokensOf))
	}
	if m.inquiry == nil {
		pending.DetailedQuestion = "Which cell differs, and what is on it: a card, none, or whose token? Or done?"
	}
	return pending
}

func (h *host) offerMending(s *scene.Scene) {
	m := h.mending
	s.Grid = h.sketch()
	s.Notes = nil
	s.Result = nil
	s.Moment = nil
	switch {
	case m.question != nil:
		h.offerFacts(s)
	case m.plan != nil:
		s.Offer(scene.Word(scene.Answer, "yes", scene.YesIcon, h.acceptPlan), scene.Word(scene.Answer, "no", scene.NoIcon, h.declinePlan))
	default:
		h.offerSketching(s)
	}
	cancel := func() error {
		h.TakeBack()
		return nil
	}
	s.Offer(scene.Choice{ID: "cancel", Kind: scene.Tool, Label: "cancel", Icon: scene.NoIcon, Key: "cancel", Do: cancel})
}

// offerFacts is the answers to the inquiry's question.
func (h *host) offerFacts(s *scene.Scene) {
	asked := h.mending.question
	for _, answer := range asked.Answers {
		choice := scene.NumberChoice(int(answer), func() error { return h.giveAnswer(answer) })
		choice.Label = h.voice().answer(asked.Topic, answer)
		choice.Key = scene.Key(answerKey(asked.Topic, answer))
		if asked.Topic == repair.Turn || asked.Topic == repair.Stopped {
			choice.Kind = scene.Answer
		}
		s.Offer(choice)
	}
}

// offerSketching is the cells, and which piece a tap on one is about.
func (h *host) offerSketching(s *scene.Scene) {
	m := h.mending
	sketching := func(change func()) func() error {
		return func() error {
			change()
			h.SameStep = true
			return nil
		}
	}
	s.Offer(scene.Onward("done", func() error {
		h.inquire()
		return nil
	}))
	for i, owner := range []engine.Seat{engine.Anyone, 0, 1} {
		number := strconv.Itoa(i + 1)
		choice := scene.Choice{ID: scene.ID("piece", number), Kind: scene.Tool, Label: "cards", Key: scene.Key(number)}
		if owner != engine.Anyone {
			choice.Label = h.Name(owner) + "'s tokens"
		}
		choice.Chosen = owner == m.tokensOf
		choice.Do = sketching(func() { m.tokensOf = owner })
		s.Offer(choice)
	}
	for place := range grid.Full(s.Grid.Side).All() {
		s.Offer(scene.CellChoice(place, sketching(func() { m.toggle(place) })))
	}
}
