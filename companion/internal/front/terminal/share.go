package terminal

import (
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// remindToShare offers to bring back the pages that a game or a course had before.
func (t *Terminal) remindToShare(start scene.Outcome) (said scene.Script) {
	if t.Attended() && !start.Share && t.SharedBefore != nil && t.SharedBefore() {
		said.Tell(scene.Strong, "This was shared before. To bring its pages back, type share.")
	}
	return said
}

// share starts to share a session, and returns what to tell the table: the page's
// address, and its QR code where that can be drawn.
func (t *Terminal) share() (said scene.Script, code []string) {
	t.ShareAtOnce = false
	if t.Share == nil {
		said.Alert(scene.Refused, "Only a game or a lesson can be shared.")
		return said, nil
	}
	url, err := t.Share()
	if err != nil {
		said.Alert(scene.Refused, text.Sentence(err.Error()))
		return said, nil
	}
	t.shared = true
	said.Literal("Share: " + url)
	qr, err := qrcode.New(url, qrcode.Low)
	if err != nil || !t.OnScreen() || t.ASCII() {
		return said, nil
	}
	// The usual margin of four would not fit 24 lines, and cameras need no more than two.
	const margin = "  "
	qr.DisableBorder = true
	rows := strings.Split(strings.TrimSuffix(qr.ToSmallString(true), "\n"), "\n")
	blank := strings.Repeat(" ", len(qr.Bitmap()))
	for _, row := range slices.Concat([]string{blank}, rows, []string{blank}) {
		code = append(code, t.Paint(prompts.Paper, margin+row+margin))
	}
	return said, code
}
