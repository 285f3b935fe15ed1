package prompts

import (
	"errors"
	"strings"
	"testing"

	"example.com/tableside.git/prompts/internal/layout"
)

// printed is what some use of a piped console prints at a given width.
func printed(t *testing.T, columns, input string, use func(*Console)) string {
	t.Setenv("COLUMNS", columns)
	var out strings.Builder
	c := New(strings.NewReader(input), &out, &out, Options{})
	use(c)
	err := c.Close()
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEmojiAndWideNamesKeepTheirColumns(t *testing.T) {
	board := Board{Side: 3}
	for _, name := range []string{"owl", "fire engine", "猫", "a", "b", "c", "x\x1by", "Zoë", "z"} {
		board.Spots = append(board.Spots, Spot{Sign: "🦉", Label: name})
	}
	board.Spots[4].Sign = ""
	want := "   a              b              c\n" +
		"1  🦉 owl         🦉 fire engine 🦉 猫\n" +
		"2  🦉 a              b           🦉 c\n" +
		"3  🦉 xy          🦉 Zoë         🦉 z\n"
	got := printed(t, "80", "", func(c *Console) { c.Draw(board) })
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestEveryBoardAndTableFitsFortyColumns(t *testing.T) {
	long := strings.Repeat("hippopotamus ", 3)
	for side := 3; side <= 9; side++ {
		board := Board{Side: side}
		for range side * side {
			board.Spots = append(board.Spots, Spot{Sign: "🦉", Label: long})
		}
		for line := range strings.Lines(printed(t, "40", "", func(c *Console) {
			c.Draw(board)
			c.Table([]string{"a", "b", "c"}, [][]string{{long[:side*3], "x", long}})
		})) {
			if layout.Width(strings.TrimSuffix(line, "\n")) > 40 {
				t.Errorf("side %d: %q", side, line)
			}
		}
	}
}

func TestAPlainMenuTakesEnterANumberOrWords(t *testing.T) {
	q := Question{Text: "Which?", Options: []string{"Anna", "Ann", "first-day: the draft"}}
	printed(t, "80", "\n3\nann\r\nFirst Day\nan\n7\nhelp\ndraft\nundo\n", func(c *Console) {
		for _, want := range []int{0, 2, 1, 2, 2} {
			got, err := c.Select(q)
			if got != want || err != nil {
				t.Errorf("chose %d (%v), want %d", got, err, want)
			}
		}
		for _, want := range []error{ErrBack, ErrQuit} {
			_, err := c.Select(q)
			if !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
		}
	})
}
