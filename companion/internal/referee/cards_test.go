package referee_test

import (
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
)

func TestSpellingCardsAreOnlyForThoseWhoRead(t *testing.T) {
	// The set knows none of these, so only places and spelling tell them apart.
	const record = "game: secret-square\nplayers: Ana, Ben\nsquares zib, ebo, zuzu, emmel\n"
	tb := sit(t, record, referee.Options{})
	tb.viewer.WantsChoices = true
	spelling := func() bool {
		return slices.ContainsFunc(tb.now().Choices, func(c scene.Choice) bool { return c.ID == "card-letter-e" })
	}
	if spelling() {
		t.Error("a player not known to read is offered a spelling card")
	}
	tb.taps("Ben can read")
	if !spelling() {
		t.Error("a reader is offered no spelling card")
	}
	tb.taps("Ben can't read yet")
	if spelling() {
		t.Error("the spelling cards stay")
	}
}

func TestTheProgramsReplyIsInTheScene(t *testing.T) {
	tb := practice(t, "game: secret-square\nplayers: Ana, Robot\nchips: off\n", "hider")
	if tb.now().Reply != nil {
		t.Error("there is a reply before any question")
	}
	var icons []scene.Icon
	for _, question := range []string{"is it in the top row?", "is it not in the top row?"} {
		icons = append(icons, tb.takes(question).now().Reply.Icon)
		tb.takes("undo")
	}
	if !slices.Contains(icons, scene.YesIcon) || !slices.Contains(icons, scene.NoIcon) {
		t.Errorf("opposite questions get %v", icons)
	}
}
