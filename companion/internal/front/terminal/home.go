package terminal

import (
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/prompts"
)

// ShowAddress prints an address, with its QR code where that can be drawn.
func (t *Terminal) ShowAddress(url string) { t.printInvitation(t.invitation(url)) }

func (t *Terminal) printInvitation(said scene.Script, code []string) {
	t.Print(said)
	if code != nil {
		t.Print(scene.Script{{Text: strings.Join(code, "\n"), Literal: true}})
	}
}

// Await waits for a line, or for a signal on wake.
func (t *Terminal) Await(prompt string, wake <-chan struct{}) (line string, woken bool, err error) {
	if !t.Live() {
		return t.Listen(prompt, wake)
	}
	err = t.Show(prompts.Screen{
		Inline: true, Wake: wake,
		Draw: func(int, int, string) prompts.Frame { return prompts.Frame{Prompt: prompt} },
		Handle: func(e prompts.Event) prompts.Response {
			line = e.Line
			woken = e.Kind == prompts.Woken
			if woken || e.Kind == prompts.Entered {
				return prompts.Done
			}
			return prompts.Ignored
		},
	})
	return line, woken, err
}
