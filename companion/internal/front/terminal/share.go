package terminal

import (
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"

	"example.com/tableside.git/companion/internal/front/lan"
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

// share starts to share a session, and returns what to tell the table.
func (t *Terminal) share() (said scene.Script, code []string) {
	t.ShareAtOnce = false
	if t.Share == nil {
		said.Alert(scene.Refused, "Only a game or a lesson can be shared.")
		return said, nil
	}
	address, err := t.Share()
	if err != nil {
		said.Alert(scene.Refused, text.Sentence(err.Error()))
		return said, nil
	}
	t.shared = true
	return t.invitation(address)
}

// invitation is an address, and its QR code where that can be drawn.
func (t *Terminal) invitation(address string) (said scene.Script, code []string) {
	said.Literal("Share: " + address)
	said.Add(otherNetworks(address, lan.Hosts)...)
	if !t.OnScreen() || t.ASCII() {
		return said, nil
	}
	colored := t.Paint(prompts.Paper, " ") != " "
	for _, row := range qrCode(address, colored, t.Width()) {
		code = append(code, t.Paint(prompts.Paper, row))
	}
	return said, code
}

// otherNetworks lists this computer's other addresses, if the table is on one of several.
func otherNetworks(shared string, find func() ([]string, error)) (said scene.Script) {
	address, err := url.Parse(shared)
	if err != nil {
		return nil
	}
	host := address.Hostname()
	ip, err := netip.ParseAddr(host)
	if err != nil || !ip.IsPrivate() {
		return nil
	}
	hosts, _ := find() // with none, there is nothing to add
	var others []string
	for _, other := range hosts {
		if other != host {
			others = append(others, net.JoinHostPort(other, "0"))
		}
	}
	if others != nil {
		said.Say("This computer is on other networks too. If phones can't connect, share on " + strings.Join(others, " or ") + ".")
	}
	return said
}

// qrCode draws an address, to be painted black on white. With no colours the terminal may be
// dark or light, so the code is drawn for a dark one and, if there is room, for a light one beside it.
func qrCode(address string, colored bool, width int) []string {
	qr, err := qrcode.New(address, qrcode.Low)
	if err != nil {
		return nil
	}
	// The usual margin of four would not fit 24 lines, and cameras need no more than two.
	const margin = "  "
	qr.DisableBorder = true
	rows := strings.Split(strings.TrimSuffix(qr.ToSmallString(true), "\n"), "\n")
	side := len(qr.Bitmap())
	blank := strings.Repeat(" ", side)
	bothFit := 2*(side+2*len(margin))+len(margin) <= width
	negative := strings.NewReplacer(" ", "█", "█", " ", "▀", "▄", "▄", "▀")
	var code []string
	for _, row := range slices.Concat([]string{blank}, rows, []string{blank}) {
		onLight := margin + row + margin
		onDark := negative.Replace(onLight)
		switch {
		case colored:
			code = append(code, onLight)
		case bothFit:
			code = append(code, onDark+margin+onLight)
		default:
			code = append(code, onDark)
		}
	}
	return code
}
