package smallplot

import (
	"cmp"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// Setup implements game.Definition.
func (Definition) Setup() game.Setup {
	return game.Setup{
		FewestPlayers: 2, MostPlayers: 2,
		Way: askPace, Settings: []game.Step{rulesSetting, starterSetting, colorsSetting, houseSetting},
	}
}

// askPace offers the quick way first to those who know the rules, and every move first to those who may not.
func askPace(a game.Answers, seasoned bool) *game.Question {
	if a.Value(notation.KeyTrack) != "" {
		return nil
	}
	q := &game.Question{Text: "How much will you tell me?"}
	q.Help = "Once a round, I keep count and score. With every move, I also check the rules, and can show who lied."
	everyMove := "Every move: I check each one, and show who lied"
	if hasColors(a) { // its cards are turned up in every round
		everyMove = "Every move: I check each one"
	}
	q.Offer(everyMove, a.With(notation.KeyTrack, "moves"))
	q.Offer("Once a round: just how many cards each took", a.With(notation.KeyTrack, "rounds"))
	if seasoned {
		slices.Reverse(q.Options)
	}
	return q
}

func rulesSetting(a game.Answers) *game.Question {
	q := &game.Question{Text: "Which rules?", Help: "If in doubt, take standard."}
	q.Standing = "Rules: " + cmp.Or(a.Value(notation.KeyRules), string(smallplot.Standard))
	offer := func(rules smallplot.RuleSet, blurb string) {
		q.Offer(string(rules)+": "+blurb, withRules(a, rules))
	}
	offer(smallplot.Standard, "the final game")
	offer(smallplot.FirstDay, "the first draft, red against black")
	offer(smallplot.Family, "the draft on a smaller grid")
	return q
}

// withRules leaves out the colours or the ace where the rule set has no use for them.
func withRules(a game.Answers, rules smallplot.RuleSet) game.Answers {
	if rules.HasSecrets() {
		a = a.With(notation.KeyColors, "")
	}
	if rules != smallplot.Standard {
		a = a.With(notation.KeyAce, "")
	}
	return a.With(notation.KeyRules, string(rules))
}

// starterSetting lets each player keep their colour, which the header lists by seat.
func starterSetting(a game.Answers) *game.Question {
	q := game.AskFirst("Who starts?", "%s starts", "If you can't agree, the youngest does.")(a)
	if hasColors(a) {
		second := &q.Options[1].Answers
		*second = withRed(*second, redPlayer(a))
	}
	return q
}

func hasColors(a game.Answers) bool {
	rules, _ := syntax.ParseRuleSet(cmp.Or(a.Value(notation.KeyRules), string(smallplot.Standard)))
	return !rules.HasSecrets()
}

func redPlayer(a game.Answers) string {
	h, _ := a.Header(game.List(Definition{})) // set-up goes on only with answers that can be played
	g, _ := h.NewGame()
	if g.(*smallplot.Game).Options().Colors[0] == cards.Red {
		return h.Players[0]
	}
	return h.Players[1]
}

func withRed(a game.Answers, name string) game.Answers {
	if a.Players()[0] == name {
		return a.With(notation.KeyColors, "red, black")
	}
	return a.With(notation.KeyColors, "black, red")
}

func colorsSetting(a game.Answers) *game.Question {
	if !hasColors(a) {
		return nil
	}
	q := &game.Question{Text: "Who is red?", Help: "The other player is black.", Standing: redPlayer(a) + " is red"}
	for _, name := range a.Players() {
		q.Offer(name, withRed(a, name))
	}
	return q
}

func houseSetting(a game.Answers) *game.Question {
	house := strings.TrimSpace(a.Value(notation.KeyHouse))
	q := &game.Question{Text: "House rules, such as penalty 2, target 5:", Help: "They are: " + syntax.HouseValues + "."}
	q.Standing = "House rules: " + cmp.Or(house, syntax.NoHouse)
	q.Usual = house == "" || house == syntax.NoHouse
	q.Read = func(typed string) game.Answers {
		return a.With(notation.KeyHouse, cmp.Or(strings.TrimSpace(typed), syntax.NoHouse))
	}
	q.Offer("No house rules", q.Read(""))
	return q
}

// The rest is for a game that is only scored. Its rules and colours are asked, as nothing may be assumed of them.

func askRules(a game.Answers) *game.Question {
	if a.Value(notation.KeyRules) != "" {
		return nil
	}
	q := rulesSetting(a)
	if a.Value(notation.KeyHouse) == "" {
		q.Offer("house rules: one of these, with changes of your own", a.With(notation.KeyHouse, houseWanted))
	}
	return q
}

// houseWanted is the answer of a table that has house rules and has yet to give them.
// It reads as none, so that the answers are playable at every step.
const houseWanted = " " + syntax.NoHouse

// askBaseRules follows askRules, and is left with something to ask only if that chose house rules.
func askBaseRules(a game.Answers) *game.Question {
	q := askRules(a)
	if q != nil {
		q.Text = "Which rules do they change?"
	}
	return q
}

func askHouse(a game.Answers) *game.Question {
	if a.Value(notation.KeyHouse) != houseWanted {
		return nil
	}
	return houseSetting(a)
}

func askColors(a game.Answers) *game.Question {
	if a.Value(notation.KeyColors) != "" {
		return nil
	}
	return colorsSetting(a)
}
