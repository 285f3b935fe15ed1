package partner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

// Style is a way of playing, then perhaps a colon and a Recall: "sly:hazy". A level
// of practice is a style too.
type Style string

// The ways of playing.
const (
	Friendly Style = "friendly" // hints truthfully and plays for both to win
	Sly      Style = "sly"      // plays for itself, and lies when that pays
	Random   Style = "random"   // makes any legal move, and never hints
	Selfish  Style = "selfish"  // plays for itself, and hints truthfully
	Quiet    Style = "quiet"    // plays for both to win, and never hints
)

// The levels of practice, named for how hard it is to win beside them.
const (
	Easy Style = "easy"
	Fair Style = "fair"
	Hard Style = "hard"
)

// Styles lists the ways of playing, the default first.
func Styles() []Style { return []Style{Friendly, Sly, Random, Selfish, Quiet} }

// Levels lists the levels of practice, the easiest first.
func Levels() []Style { return []Style{Easy, Fair, Hard} }

// ParseStyle reads a style. A perfect memory is the default, so it is not kept in the name.
func ParseStyle(name string) (Style, error) {
	way, memory, both := strings.Cut(text.Fold(text.Narrow(name)), ":")
	style, known := Style(strings.TrimSpace(way)), slices.Concat(Styles(), Levels())
	switch {
	case !slices.Contains(known, style):
		names := text.Strings(known)
		meant := text.DidYouMean(way, names)
		return "", fmt.Errorf("there is no partner %q: choose %s.%s", text.Clip(name, 30), text.Or(names), meant)
	case !both:
		return style, nil
	case style == Random || slices.Contains(Levels(), style):
		return "", fmt.Errorf("the partner %s takes no memory after its name: leave it out, or use a style such as friendly:hazy", style)
	}
	recall, err := ParseRecall(strings.TrimSpace(memory))
	return style.With(recall), err
}

// parts is a style's way of playing and its memory.
func (s Style) parts() (Style, Recall) {
	switch s {
	case Easy:
		return Friendly, Perfect
	case Fair:
		return Selfish, Hazy
	case Hard:
		return Quiet, Hazy
	}
	way, recall, _ := strings.Cut(string(s), ":")
	return Style(way), cmp.Or(Recall(recall), Perfect)
}

// Blurb is a few words on a level, or on the partner that lies, for a menu.
func (s Style) Blurb() string {
	return map[Style]string{
		Easy: "helps you, hints the truth and forgets nothing",
		Fair: "hints the truth, but plays for itself and forgets",
		Hard: "never hints, and forgets",
		Sly:  "plays for itself, and lies when that pays",
	}[s]
}

// Model is a sentence on how the style plays. Its Recall has another.
func (s Style) Model() string {
	way, recall := s.parts()
	if slices.Contains(Levels(), s) {
		return fmt.Sprintf("The level %s is %s with a %s memory: it %s.", s, way, recall, way.habits())
	}
	return fmt.Sprintf("A %s partner %s.", way, way.habits())
}

func (s Style) habits() string {
	return map[Style]string{
		Friendly: "hints the truth and plays for both",
		Sly:      "plays for itself and lies when that pays",
		Random:   "makes any legal move and never hints",
		Selfish:  "hints the truth and plays for itself",
		Quiet:    "plays for both and never hints",
	}[s]
}

// Recall is how well the style remembers.
func (s Style) Recall() Recall {
	_, recall := s.parts()
	return recall
}

// With is the same way of playing with another memory. Random has no use for one.
func (s Style) With(recall Recall) Style {
	way, _ := s.parts()
	if recall == Perfect || way == Random {
		return way
	}
	return way + ":" + Style(recall)
}

// temper is all that differs between the styles that think.
type temper struct {
	care   float64 // what the other player's gain is worth, against 1 for its own
	lies   bool
	silent bool
}

func (s Style) temper() temper {
	way, _ := s.parts()
	switch way {
	case Sly:
		return temper{lies: true}
	case Selfish:
		return temper{}
	case Quiet:
		return temper{care: 1, silent: true}
	}
	return temper{care: 1}
}
