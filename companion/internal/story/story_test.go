package story

import (
	"fmt"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/scene"
)

func TestAChartSpansItsValuesAndBreaksAtAGap(t *testing.T) {
	d := draw(&Chart{Labels: []string{"1", "", "2", "3"}, Series: []Series{{Values: []*int{new(-3), new(12), nil, new(0)}}}})
	got := fmt.Sprint(d.Down, d.Across)
	if got != "[{194 -5} {149 0} {104 5} {59 10} {14 15}] [{97 1} {350 2} {477 3}]" {
		t.Error(got)
	}
	got = d.Lines[0].Path
	if got != "M97 176L224 41M477 149" {
		t.Error(got)
	}
}

func TestUsersTextIsNeverMarkup(t *testing.T) {
	const typed = `"><script>x</script>`
	g := &scene.Grid{Side: 1, Cells: []scene.Cell{{Piece: scene.Picture, Image: scene.Image{Name: typed, Emoji: typed}, Words: typed}}}
	s := Story{Title: typed, Result: typed, Players: []Player{{Name: typed}}, Chapters: []Chapter{{
		Claims: []Claim{{Text: typed}}, Table: &Table{Header: []string{typed}, Rows: [][]string{{typed}}},
		Chart:    &Chart{Labels: []string{typed}, Series: []Series{{Name: typed, Values: []*int{new(1)}}}},
		Pictures: []Picture{{Caption: typed, Grid: g}},
	}}}
	page, err := s.HTML()
	if err != nil || !IsHTML(page) || strings.Contains(string(page), "<script") || strings.Count(string(page), "&lt;script&gt;") != 13 {
		t.Errorf("%d escaped, %v", strings.Count(string(page), "&lt;script&gt;"), err)
	}
}
