package web

import (
	"regexp"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/scene"
)

// paragraph is a message with its class, and its grid ready to draw.
type paragraph struct {
	scene.Message
	Class string
	Board *board
}

// remark is what only the sender of a line is told, and what they can do about it.
type remark struct {
	Said    []paragraph
	Buttons []button
}

const bullet = "- "

func (s *Server) paragraphs(said scene.Script) (all []paragraph) {
	classes := map[scene.Tone]string{scene.Strong: "strong", scene.Good: "good", scene.Right: "right",
		scene.Refused: "refused", scene.Warning: "warning", scene.Coaching: "coaching"}
	for _, m := range said {
		class := classes[m.Tone]
		if item, listed := strings.CutPrefix(m.Text, bullet); listed && !strings.Contains(item, "\n") {
			m.Text, class = item, class+" item"
		}
		if m.Text = strings.TrimSpace(m.Text); m.Text != "" || m.Rows != nil || m.Grid != nil {
			all = append(all, paragraph{m, class, s.board(m.Grid, scene.Marks{}, false)})
		}
	}
	return all
}

// suits names the icon for each symbol, which phones would otherwise draw as they please.
var suits = map[string]string{"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}

// span is some text, and then perhaps a playing card.
type span struct{ Text, Rank, Suit string }

var (
	playingCard = pattern(`\b(10|[2-9JQKA])([♣♦♥♠])`)
	suitWord    = pattern(`\b(clubs|diamonds|hearts|spades)\b`)
	// keysToType ends a question whose answers are buttons here.
	keysToType = pattern(` \([^()]* or [^()]*\)$`)
)

// pattern is compiled on first use, so that no other command starts slower for it.
func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

func spansOf(text string) (spans []span) {
	from := 0
	for _, at := range playingCard().FindAllStringSubmatchIndex(text, -1) {
		spans, from = append(spans, span{text[from:at[0]], text[at[2]:at[3]], suits[text[at[4]:at[5]]]}), at[1]
	}
	return append(spans, span{Text: text[from:]})
}
