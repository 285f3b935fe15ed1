package terminal

import (
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/prompts"
)

// page is something long to read, in place of the game.
type page struct {
	said scene.Script
	// code is a QR code to show under it.
	code []string
	// top is the first line in sight, and room how many are.
	top, room int
}

// scroll reports whether a key moves the page. idle means that nothing is being typed.
func (p *page) scroll(key prompts.Key, idle bool) bool {
	const wheel, all = 3, 1 << 30
	by := map[prompts.Key]int{
		"up": -1, "down": 1, "wheelup": -wheel, "wheeldown": wheel, "pgup": -p.room, "pgdown": p.room,
	}[key]
	if idle {
		by += map[prompts.Key]int{"space": p.room, "home": -all, "end": all}[key]
	}
	p.top += by
	return by != 0
}

func (l *live) drawPage(width, height int) []string {
	p := l.page
	lines := append(l.render(p.said, width), p.code...)
	p.room = height - 1
	p.top = max(0, min(p.top, len(lines)-p.room))
	foot := l.now.Language.T("Enter goes back.")
	if len(lines) > p.room {
		foot = l.now.Language.T("%d%%. Arrows scroll. %s", 100*(p.top+p.room)/len(lines), foot)
	}
	lines = append(lines[p.top:], make([]string, p.room)...)[:p.room]
	return append(lines, l.Paint(prompts.Picked, " "+foot+" "))
}
