package web

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/cards"
)

// moment is what takes the whole screen until it is tapped away.
type moment struct {
	Kind               scene.MomentKind
	Staged             bool
	Title              string
	Image, Emoji, Icon string
	Board              *board
	Steps              []string
	Standings          []standing
	// Cheer is true if there is something to celebrate.
	Cheer bool
}

// standing is how a player comes out, ready to draw.
type standing struct {
	scene.Standing
	Heap *heap
	// For and Against have a card's suit for each card that counts.
	For, Against []cards.Suit
	// Points has its sign, and Cost is what each card against costs, where that is not 1.
	Points, Cost string
}

func standingOf(from scene.Standing) standing {
	s := standing{Standing: from, Heap: heapOf(from.Chips)}
	sum := from.Sum
	if sum == nil {
		return s
	}
	s.For = slices.Repeat([]cards.Suit{sum.ForSuit}, sum.For)
	s.Against = slices.Repeat([]cards.Suit{sum.AgainstSuit}, sum.Against)
	if sum.Penalty != 1 {
		s.Cost = fmt.Sprint("×", sum.Penalty)
	}
	s.Points = strings.Replace(fmt.Sprintf("%+d", sum.Points), "-", "−", 1)
	if sum.Points == 0 {
		s.Points = "0"
	}
	return s
}

func isCoaching(m scene.Message) bool { return m.Tone == scene.Coaching }

func textsOf(said scene.Script) (texts []string) {
	for _, m := range forPage(said) {
		if m.Text != "" {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

// moment is the scene's own, or else news that is too much to put beside the board:
// a list of things to do, or the coach's advice.
func (t *table) moment(now scene.Scene) *moment {
	m := now.Moment
	if m == nil {
		tooMuch := slices.ContainsFunc(forPage(now.News), func(m scene.Message) bool { return m.Item || isCoaching(m) })
		if !tooMuch || now.Kind != scene.Game || now.Marks.Active() {
			return nil
		}
		return &moment{Kind: "notice", Title: now.Language.T("At the table"), Steps: textsOf(now.News)}
	}
	shown := &moment{
		Kind: m.Kind, Staged: m.Staged(), Title: m.Title, Steps: m.Steps,
		Image: t.source(m.Found), Emoji: m.Found.Emoji, Board: t.figure(m.Grid),
	}
	if !shown.Staged {
		shown.Steps = slices.Concat(m.Steps, textsOf(now.News.Only(isCoaching)))
	}
	for _, s := range m.Standings {
		shown.Standings = append(shown.Standings, standingOf(s))
		shown.Cheer = shown.Cheer || s.Won
	}
	if m.Kind == scene.Find || m.Kind == scene.Passed {
		shown.Icon = "star"
		shown.Cheer = true
	}
	return shown
}
