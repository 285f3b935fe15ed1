package prompts

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
)

func TestEachNewSizeOfTheWindowIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		measure := func() (int, int) {
			if time.Since(start) < time.Second {
				return 80, 24
			}
			return 100, 30
		}
		stop := make(chan struct{})
		time.AfterFunc(2*time.Second, func() { close(stop) })
		var sent []tea.Msg
		followSize(measure, tea.WindowSizeMsg{Width: 80, Height: 24}, func(size tea.Msg) { sent = append(sent, size) }, stop)
		if !slices.Equal(sent, []tea.Msg{tea.WindowSizeMsg{Width: 100, Height: 30}}) {
			t.Errorf("it sent %v", sent)
		}
	})
}
