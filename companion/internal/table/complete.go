package table

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
)

// complete lists the ways to finish the last word, or the last picture's name.
func (r *Referee) complete(typed string) []string {
	for start := range len(typed) + 1 {
		if start > 0 && !strings.ContainsRune(" ,;", rune(typed[start-1])) {
			continue
		}
		head, partial := typed[:start], strings.ToLower(typed[start:])
		var lines []string
		for _, word := range r.wordsAfter(head) {
			if strings.HasPrefix(strings.ToLower(word), partial) {
				lines = append(lines, head+word)
			}
		}
		if lines != nil {
			slices.Sort(lines)
			return slices.Compact(lines)
		}
	}
	return nil
}

// wordsAfter is the words that can follow the start of a line.
func (r *Referee) wordsAfter(head string) []string {
	before := strings.Fields(strings.ToLower(head))
	if len(before) == 0 {
		return slices.Concat(notation.Verbs(r.Match.Header.Game), r.commandNames(), r.places())
	}
	switch before[len(before)-1] {
	case "hint":
		return notation.HintWords()
	case "view":
		return []string{"flip", "words", "grid"}
	case "board":
		return []string{"words"}
	case "coach":
		return []string{"on", "off"}
	case "hints":
		return []string{"remember", "forget"}
	case "rename":
		return r.Match.Players()
	case "y", "yes", "n", "no":
		return []string{string(secretsquare.Keep), string(secretsquare.Remove)}
	}
	return r.places()
}

// places is the legal cells, and the pictures still on the table.
func (r *Referee) places() []string {
	var places []string
	switch g := r.Match.Game().(type) {
	case *smallplot.Game:
		places = strings.Fields(g.Choices().Cells.String())
	case *secretsquare.Game:
		for cell := range g.Squares().All() {
			if places = append(places, cell.String()); g.Picture(cell) != "" {
				places = append(places, g.Picture(cell))
			}
		}
	}
	return places
}
