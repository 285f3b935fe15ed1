package web

import (
	"cmp"
	"slices"

	"example.com/tableside.git/companion/internal/scene"
)

// group is the choices of one kind.
type group struct {
	Kind scene.ChoiceKind
	// Name is what a screen reader calls them, and Caption what is written beside them.
	Name, Caption string
	Buttons       []button
}

var groupNames = map[scene.ChoiceKind]string{
	scene.Answer: "Answers", scene.Hand: "Your hand", scene.Suit: "Suits", scene.Rank: "Ranks",
	scene.Number: "Numbers", scene.Hint: "Hints", scene.Question: "Questions to ask", onward: "Go on",
}

type button struct {
	scene.Choice
	// Face is what is written on it, and Symbol the icon or the suit that is drawn on it.
	Face, Symbol string
	Image        string
}

// Once reports whether a quick second tap on it is a slip even while the same answer is
// put together, as it would give the next count too.
func (b button) Once() bool { return b.Kind == scene.Number }

func (t *table) button(choice scene.Choice) button {
	b := button{Choice: choice, Face: choice.Label, Symbol: string(choice.Icon)}
	b.Image = t.source(scene.Image{Emoji: choice.Emoji})
	if choice.Fill != nil {
		b.Prompt = cmp.Or(choice.Prompt, choice.Label)
	}
	if choice.Card.Suit != 0 {
		b.Symbol = choice.Card.Suit.String()
	}
	if choice.Card.Rank != 0 {
		b.Face = choice.Card.Rank.String()
	}
	return b
}

func (t *table) buttons(choices []scene.Choice) (all []button) {
	for _, choice := range choices {
		all = append(all, t.button(choice))
	}
	return all
}

// controls is a scene's choices in their places. Each kind has the same place in every
// scene, so that a button stays where it is, and what follows a tap is not under the finger.
type controls struct {
	// Upper is what is picked from, and the button that goes on.
	Upper []group
	// Lower is the row of answers, and Tools is beside or under it.
	Lower []group
	Tools []button
	// Options and More are a menu's answers: the usual ones, and those that are folded away.
	Options, More []button
	// Unfolded is true if one of More is chosen, and so must be seen.
	Unfolded bool
	// Menu is the choices that are seldom wanted.
	Menu []button
	Undo bool
}

// onward is the place of the choice that goes on, which is apart from the answers that lead to it.
const onward scene.ChoiceKind = "onward"

// toolsBesideAnswers is how many tools fit in a phone's row of answers.
const toolsBesideAnswers = 2

// controls sorts the choices into their places. Those of cells are on the board.
func (t *table) controls(now scene.Scene) controls {
	if now.Kind == scene.Menu {
		return t.menuControls(now)
	}
	var c controls
	var harmless []button
	byKind := map[scene.ChoiceKind][]button{}
	for _, choice := range now.Choices {
		switch {
		case choice.Kind == scene.Place:
		case choice.ID == scene.Undo:
			c.Undo = true
		case choice.Rare && choice.ShowsOnly:
			harmless = append(harmless, t.button(choice))
		case choice.Rare:
			c.Menu = append(c.Menu, t.button(choice))
		case choice.Key == scene.EnterKey:
			byKind[onward] = append(byKind[onward], t.button(choice))
		default:
			byKind[choice.Kind] = append(byKind[choice.Kind], t.button(choice))
		}
	}
	// From the top down. What comes of a tap is above it, where it pushes nothing aside.
	upper := []scene.ChoiceKind{scene.Hint, scene.Question, scene.Rank, scene.Number, scene.Suit, scene.Hand, onward}
	lower := []scene.ChoiceKind{scene.Answer}
	lowerToo := func(kind scene.ChoiceKind) {
		upper = slices.DeleteFunc(upper, func(other scene.ChoiceKind) bool { return other == kind })
		lower = append(lower, kind)
	}
	if byKind[scene.Hand] != nil {
		lowerToo(scene.Hint)
	}
	if now.Kind == scene.Lesson { // where a number is an answer, and Next follows it
		lowerToo(scene.Number)
	}
	c.Upper = groupsOf(upper, byKind, now)
	c.Lower = groupsOf(lower, byKind, now)
	c.Tools = byKind[scene.Tool]
	if isSteady(now) && c.Lower != nil && len(c.Tools) > toolsBesideAnswers {
		c.Menu = slices.Concat(c.Tools[toolsBesideAnswers:], c.Menu)
		c.Tools = c.Tools[:toolsBesideAnswers]
	}
	c.Menu = append(harmless, c.Menu...) // the menu opens under the finger
	return c
}

func groupsOf(kinds []scene.ChoiceKind, byKind map[scene.ChoiceKind][]button, now scene.Scene) (groups []group) {
	for _, kind := range kinds {
		g := group{Kind: kind, Name: now.Language.Text(groupNames[kind]), Buttons: byKind[kind]}
		if kind == scene.Hint {
			g.Caption = now.HintsFor
			g.Name = cmp.Or(now.HintsFor, g.Name)
		}
		if g.Buttons != nil {
			groups = append(groups, g)
		}
	}
	return groups
}

func (t *table) menuControls(now scene.Scene) (c controls) {
	for _, choice := range now.Choices {
		switch {
		case choice.ID == scene.Undo, choice.Key == scene.EnterKey:
			c.Tools = append(c.Tools, t.button(choice))
		case choice.Rare:
			c.More = append(c.More, t.button(choice))
			c.Unfolded = c.Unfolded || choice.Chosen
		default:
			c.Options = append(c.Options, t.button(choice))
		}
	}
	return c
}
