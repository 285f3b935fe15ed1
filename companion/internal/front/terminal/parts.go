package terminal

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/prompts"
)

// drawPlayers gives each player a line of their own if there is room, and otherwise runs them on.
func (l *live) drawPlayers(players []scene.Player, width int, roomy bool) (lines []string) {
	const mostChipsDrawn, longestName = 12, 14
	var items []string
	for _, p := range players {
		lead, tone := "  ", prompts.Normal
		if p.Turn {
			lead, tone = "> ", prompts.Strong
		} else if p.Winner {
			lead, tone = "* ", prompts.Good
		}
		if !roomy {
			lead = strings.TrimSpace(lead)
		}
		if p.Token != scene.NoToken {
			lead += l.Paint(toneOf(p.Token), p.Token.Sign()) + " "
		}
		facts := slices.Clone(p.Facts)
		if p.Chips != nil && roomy && *p.Chips <= mostChipsDrawn {
			facts = append(facts, strings.TrimSpace(fmt.Sprintf("%d %s", *p.Chips, strings.Repeat("●", *p.Chips))))
		} else if p.Chips != nil {
			facts = append(facts, "●"+strconv.Itoa(*p.Chips))
		}
		name := l.Paint(tone, l.fit(p.Name, longestName))
		if p.Role != "" {
			name += " (" + p.Role + ")"
		}
		items = append(items, strings.TrimSuffix(lead+name+": "+l.Paint(prompts.Normal, strings.Join(facts, ", ")), ": "))
	}
	if roomy {
		for _, item := range items {
			const indent = "    "
			if ansi.StringWidth(item) > width {
				item = strings.ReplaceAll(ansi.Wrap(item, width-len(indent), ""), "\n", "\n"+indent)
			}
			lines = append(lines, strings.Split(item, "\n")...)
		}
		return lines
	}
	lines, _ = flow(items, width, "   ")
	return lines
}

// flow runs items on in lines of a width, and says where each has come.
func flow(items []string, width int, gap string) (lines []string, places []image.Rectangle) {
	for _, item := range items {
		last := len(lines) - 1
		if last < 0 || ansi.StringWidth(lines[last]+gap+item) > width {
			lines, last = append(lines, ""), last+1
		} else {
			lines[last] += gap
		}
		from := ansi.StringWidth(lines[last])
		lines[last] += item
		places = append(places, image.Rect(from, last, from+ansi.StringWidth(item), last+1))
	}
	return lines, places
}

// drawChoices is a button for each choice, which shows its key. The targets count lines from the first.
func (l *live) drawChoices(choices []scene.Choice, width int) ([]string, []target) {
	var buttons []string
	for i, choice := range choices {
		button := buttonText(choice)
		if choice.Kind == scene.Hint && choice.Card.Suit != 0 && (i == 0 || choices[i-1].Kind != scene.Hint) {
			button = "hint " + button
		}
		tone := prompts.Strong
		if choice.Kind == scene.Tool || choice.Kind == scene.Hint {
			tone = prompts.Normal
		}
		if choice.Chosen {
			button, tone = button+"✓", prompts.Picked
		}
		buttons = append(buttons, l.Paint(tone, l.fit(button, width)))
	}
	lines, places := flow(buttons, width, "  ")
	// Packed tightly, and with just the key of help, they may leave the words a line.
	for i, choice := range choices {
		if choice.ID == helpButton {
			buttons[i] = "[" + string(choice.Key) + "]"
		}
	}
	tight, tightPlaces := flow(buttons, width, " ")
	if len(tight) < len(lines) {
		lines, places = tight, tightPlaces
	}
	targets := make([]target, len(places))
	for i, place := range places {
		targets[i] = target{place, choices[i].ID}
	}
	return lines, targets
}

func buttonText(choice scene.Choice) string {
	key := string(choice.Key)
	switch {
	case choice.Card.Rank != 0:
		return "[" + choice.Card.Rank.String() + choice.Card.Suit.Symbol() + "]"
	case key == "" || key == choice.Label:
		return "[" + choice.Label + "]"
	case choice.Kind == scene.Hint && choice.Card.Suit != 0:
		return "[" + key + "]" + choice.Card.Suit.Symbol()
	}
	return "[" + key + "] " + choice.Label
}

// drawMoment is a moment as far as it has been revealed: in a frame if it has the
// screen to itself and there is room. Its size does not change as the steps come.
func (l *live) drawMoment(m *scene.Moment, width, room int, alone bool) []string {
	const widest, margin = 60, 2
	inner := min(width, widest) - 2
	if !alone {
		inner = width + 2*margin
	}
	var lines []string
	title := m.Title
	if alone || m.Staged() {
		if m.Found.Emoji != "" && !l.ASCII() {
			title = m.Found.Emoji + " " + title + " " + m.Found.Emoji
		}
		lines = append(l.render(scene.Script{{Tone: scene.Good, Text: title}}, inner-2*margin), "")
	}
	for i, step := range m.Steps {
		message := scene.Message{Text: step}
		if m.Staged() && i == len(m.Steps)-1 {
			message.Tone = scene.Good
		}
		rendered := l.render(scene.Script{message}, inner-2*margin)
		if i >= l.revealed {
			clear(rendered)
		}
		lines = append(lines, rendered...)
	}
	if !alone || len(lines)+2 > room {
		return lines
	}
	if len(lines)+6 <= room {
		lines = slices.Concat([]string{""}, lines, []string{""})
	}
	part := l.parts(thickFrame)
	for i, line := range lines {
		lines[i] = centre(part[5]+centre(line, inner)+part[5], width)
	}
	edge := strings.Repeat(part[4], inner)
	return slices.Concat([]string{centre(part[0]+edge+part[1], width)}, lines, []string{centre(part[2]+edge+part[3], width)})
}
