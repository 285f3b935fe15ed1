package pictures

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// Every row has a word of its own, which must turn up in the set unless a note gives its line.
func TestEveryRowGivesAPictureOrIsReported(t *testing.T) {
	shapes := []string{
		"W", "W|X", "W|X", "W|X", "W|X|yes", "|W", "W:", "#W", "#W|X", "W|The ___ is here", "W: ____",
		`"W|X`, "W|X, X", "Please bring W back soon", "1. W", "W|#REF!", "Total W|4",
	}
	headings := []string{"", "", "name|note", "English|Spanish", "#separator:tab"}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		separator := []string{",", ";", "\t", " - "}[rng.IntN(4)]
		usual := shapes[rng.IntN(5)]
		lines := []string{headings[rng.IntN(len(headings))]}
		words := map[int]string{}
		for i := range 4 + rng.IntN(6) {
			shape := usual
			if rng.IntN(3) == 0 {
				shape = shapes[rng.IntN(len(shapes))]
			}
			if rng.IntN(8) == 0 {
				lines = append(lines, "")
			}
			word := "zorp" + string(rune('a'+i))
			lines = append(lines, strings.NewReplacer("W", word, "X", word+"ix").Replace(shape))
			words[len(lines)] = word
		}
		content := strings.ReplaceAll(strings.Join(lines, "\n"), "|", separator)
		reading, err := ReadFrom(strings.NewReader(content), Options{})
		if err != nil {
			continue // the whole file is refused, with its cause
		}
		names, notes := bothNames(reading.Set), strings.Join(reading.Notes, "\n")
		for line, word := range words {
			reported := strings.Contains(notes, fmt.Sprintf("Line %d:", line)) ||
				strings.Contains(notes, fmt.Sprintf("Line %d is", line))
			if !strings.Contains(names, word) && !reported {
				t.Fatalf("line %d is lost from\n%s\nwhich gives %s\n%s", line, content, names, notes)
			}
		}
	}
}
