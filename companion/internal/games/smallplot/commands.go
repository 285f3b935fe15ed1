package smallplot

import (
	"errors"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/repair"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
)

// Commands implements game.Host.
func (h *host) Commands() session.Commands {
	hints := session.Command{
		Name: "hints", Usage: "hints remember|forget", Help: "keep hints on the grid, or don't",
		Takes: session.Keywords, Completions: []string{"remember", "forget"}, Run: h.keepHints,
		Button: session.ButtonIf(h.game().Status() == engine.Playing, h.keepHintsChoice()),
	}
	hint := session.Command{Name: "hint", Takes: session.OwnText, Completions: syntax.HintWords(), Run: h.hint}
	if h.practice() {
		return session.Commands{hint, hints}
	}
	hint.Usage = "hint hearts"
	hint.Help = "add a hint to the card just played"
	table := session.Command{
		Name: "table", Help: "mark what is really on the table, and have the slips found",
		Button: session.ButtonIf(h.mayMend() && h.Match.Last().N > 0, h.tableDiffers()),
	}
	// From a script, and with cells after it, table is the notation's override.
	if h.View.IsPerson && h.mayMend() {
		table.Run = func(string) error { return h.tableDiffers().Do() }
	}
	commands := session.Commands{hint, hints, table, h.trackCommand()}
	if h.game().ByRounds() {
		commands = nil // they are all about single moves
	}
	if h.voice().guiding() {
		commands = append(commands, h.revealCommand())
	}
	if h.switchGap() != nil {
		commands = append(commands, session.Command{
			Name: "count", Help: "give the counts that the review lacks", Run: h.beginRecount,
			Button: &scene.Choice{Label: "count the other suits", Key: "c"},
		})
	}
	return commands
}

func (h *host) tableDiffers() scene.Choice {
	begin := func() error {
		h.beginMending(repair.Of(h.game()))
		return nil
	}
	return scene.Choice{ID: "table", Kind: scene.Tool, Label: "table differs", Icon: scene.LookIcon, Key: "t", Do: begin}
}

func (h *host) keepHints(setting string) error {
	if setting != "remember" && setting != "forget" {
		return errors.New("hints takes remember (keep them on the grid) or forget")
	}
	h.View.Hints = setting == "remember"
	h.Redraw = true
	return nil
}

func (h *host) keepHintsChoice() scene.Choice {
	toggle := func() error {
		h.View.Hints = !h.View.Hints
		h.Redraw = true
		return nil
	}
	return scene.Choice{Label: "keep hints in sight", Icon: scene.SpeechIcon, Rare: true, Chosen: h.View.Hints, Do: toggle}
}

// MoveHelp implements game.Host.
func (h *host) MoveHelp() (rows [][]string, whole bool) {
	switch {
	case h.voice().guiding():
		rows = [][]string{
			{"7c, 10h, Kd", "a secret card: its rank, then c, d, h or s"},
			{"5", "how many cards of the suit that I ask about"},
			{"5 2", "both counts at once: for, then against"},
			{"3c Kd 10h, none", "the whole pile instead, as cards or as 5 clubs, 2 diamonds"},
			{"ace low, ace high", "the ace's rank, where it decides the switch"},
			{"undo", "take back the last entry"},
			{"allow", "let a pile of the wrong size stand"},
			{"why, rules WORDS", "explain the switch or a refusal; look up a rule"},
			{"quit", "leave"},
		}
		if h.game().Revealable() {
			reveal := []string{"reveal", "if the pick-up order was kept: each card's suit, and who lied"}
			rows = slices.Insert(rows, 4, reveal)
		}
		return rows, true
	case h.game().ByRounds():
		return [][]string{
			{"3 4, took 3 4", "end the round: how many cards each took, " + h.Name(0) + "'s first"},
			{"lost", "both lost on the grid, in a way that the counts can't show"},
		}, false
	case h.practice():
		rows = [][]string{
			{"7h c3, 7h c3h", "play a card from your hand, with a hint if you like"},
			{"c3", "place a token"},
			{"advice", "suggest a move, and say why"},
		}
	default:
		rows = [][]string{
			{"c3", "a card or a token, as the round needs; several fit on a line"},
			{`c3h, c3 hint "text"`, "a card with a hint: c, d, h, s, red, black or any text"},
			{"fix d4 e4", "correct the latest move on d4"},
		}
	}
	byRule := []struct {
		rule       engine.RuleID
		typed, use string
	}{
		{engine.SPEndRound, "end, pass (e, p)", "end the round; or, when blocked, let the other move"},
		{engine.FDStop, "stop (s)", "place no more tokens in this round"},
		{engine.FMStop, "stop (s)", "place no token on this turn"},
		{engine.FMRequest, "c3 ask stop|continue", "a token with a request"},
		{engine.FDFlip, "flip h d s", "the suits under your tokens (or hds)"},
	}
	for _, row := range byRule {
		if h.inForce(row.rule) {
			rows = append(rows, []string{row.typed, row.use})
		}
	}
	return rows, false
}

// Completions implements game.Host.
func (h *host) Completions(string) []string { return strings.Fields(h.game().Choices().Cells.String()) }
