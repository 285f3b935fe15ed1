package web

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/cards"
)

func drawn(now scene.Scene, l look) string {
	t := &table{server: &Server{}}
	return render(language.English, "scene", t.view(now, l))
}

func wantInOrder(t *testing.T, html string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		var found bool
		_, html, found = strings.Cut(html, part)
		if !found {
			t.Fatalf("%s is missing, or out of order", part)
		}
	}
}

var setUp = scene.Scene{Kind: scene.Menu, Title: "Secret Square", Task: "Who is playing?", Help: "Tick everyone at the table.", Choices: []scene.Choice{
	{ID: "old", Kind: scene.Answer, Label: "Someone who has not played for a long time", Rare: true},
	{ID: "ana", Kind: scene.Answer, Label: "Ana, Ben and Cleo, as on Tuesday, with the farm pictures", Chosen: true},
	{ID: "new", Kind: scene.Answer, Label: "a new name", Fill: func(string) error { return nil }},
	{ID: scene.Undo, Kind: scene.Tool, Label: "Go back", Icon: scene.BackIcon},
}}

func TestAMenuStacksItsOptionsAndFoldsTheRareOnes(t *testing.T) {
	wantInOrder(t, drawn(setUp, look{}), "Tick everyone", `data-choice="ana"`, `aria-pressed="true"`,
		`<form data-fills="new"`, "<summary>More", `data-choice="old"`, "</details>", "Go back")
}

func TestAResultDrawsACardForEachThatCounts(t *testing.T) {
	sum := &scene.Sum{For: 3, Against: 2, ForSuit: cards.Spades, AgainstSuit: cards.Hearts, Penalty: 2, Points: -1}
	html := drawn(scene.Scene{Moment: &scene.Moment{Kind: scene.Result, Standings: []scene.Standing{{Name: "Ana", Sum: sum}}}}, look{})
	var suits []string
	for _, match := range regexp.MustCompile(`<i class="card is-(\w+)`).FindAllStringSubmatch(html, -1) {
		suits = append(suits, match[1])
	}
	if !slices.Equal(suits, []string{"spades", "spades", "spades", "hearts", "hearts"}) || strings.Contains(html, "crown") {
		t.Errorf("it draws %v in %s", suits, html)
	}
	wantInOrder(t, html, "+3", "−2×2", "−1")
}

func TestAProjectorGetsNoAsides(t *testing.T) {
	now := scene.Scene{Kind: scene.Game, News: scene.Script{{Text: "Read as: flies.", Aside: true}}}
	if strings.Contains(drawn(now, look{Watch: true}), "Read as") || !strings.Contains(drawn(now, look{}), "Read as") {
		t.Error("an aside is for the pages that play, and only for those")
	}
}
