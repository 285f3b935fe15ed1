package prompts

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// sizeCheck is how often the window is measured.
const sizeCheck = 100 * time.Millisecond

// followSize reports each new size of the window. Windows has no signal for that, and
// Bubble Tea would hear of it only from the real standard input, which it is not given.
func followSize(measure func() (width, height int), known tea.WindowSizeMsg, send func(tea.Msg), stop <-chan struct{}) {
	tick := time.NewTicker(sizeCheck)
	defer tick.Stop()
	for {
		select {
		case <-stop:
			return
		case <-tick.C:
		}
		width, height := measure()
		now := tea.WindowSizeMsg{Width: width, Height: height}
		if now != known {
			known = now
			send(now)
		}
	}
}
