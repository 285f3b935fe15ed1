package story

import (
	"bytes"
	"embed"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
)

//go:embed page.html page.css
var files embed.FS

// IsHTML reports whether a file is one that HTML wrote.
func IsHTML(content []byte) bool {
	return bytes.Contains(content, []byte(`<meta name="generator" content="tableside review">`))
}

// HTML is the story as one file, which has no script and fetches nothing.
func (s *Story) HTML() ([]byte, error) {
	page, err := template.New("page.html").Funcs(template.FuncMap{
		"draw": draw, "spots": spots, "describe": describe, "hinted": hinted,
	}).ParseFS(files, "page.html", "page.css")
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err = page.Execute(&b, s)
	return b.Bytes(), err
}

// spot is a cell of a picture, or a letter or number on its edge.
type spot struct {
	scene.Cell
	Class, Edge string
}

func spots(g *scene.Grid) (spots []spot) {
	spots = []spot{{Class: "edge"}}
	for col := range g.Side {
		spots = append(spots, spot{Class: "edge", Edge: string(rune('a' + col))})
	}
	for place := range grid.Full(g.Side).All() {
		if place.Col == 0 {
			spots = append(spots, spot{Class: "edge", Edge: strconv.Itoa(place.Row + 1)})
		}
		cell := *g.At(place)
		class := [...]string{
			scene.Nothing: "gap", scene.Empty: "empty", scene.FaceDown: "back", scene.Picture: "picture",
			scene.Unnamed: "back",
		}[cell.Piece]
		if cell.Face != (cards.Card{}) {
			class = "face " + cell.Face.Suit.Color().String()
		}
		if cell.Last {
			class += " marked"
		}
		spots = append(spots, spot{Cell: cell, Class: class})
	}
	return spots
}

// hinted reports whether any of the pictures shows a hint in place of a card's face.
func hinted(pictures []Picture) bool {
	return slices.ContainsFunc(pictures, func(p Picture) bool {
		return slices.ContainsFunc(p.Grid.Cells, func(c scene.Cell) bool { return c.Hint != "" && c.Face == cards.Card{} })
	})
}

// describe is a grid for someone who can't see it.
func describe(g *scene.Grid) string {
	var parts []string
	for place := range grid.Full(g.Side).All() {
		cell := g.At(place)
		if cell.Words != "" {
			parts = append(parts, place.String()+": "+cell.Words)
		}
	}
	return "The grid. " + strings.Join(parts, "; ")
}
