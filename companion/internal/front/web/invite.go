package web

import (
	"net/http"

	"github.com/skip2/go-qrcode"
)

// invite serves the table's address as a QR code, so that a latecomer can scan it from a phone.
func (t *table) invite(w http.ResponseWriter, _ *http.Request) {
	sendCode(w, t.server.url(t.ticket.Key))
}

// inviteToWatch is invite for the address that only watches.
func (t *table) inviteToWatch(w http.ResponseWriter, _ *http.Request) {
	sendCode(w, t.server.url(t.ticket.Watch))
}

func sendCode(w http.ResponseWriter, address string) {
	const pixelsAModule = 8
	png, err := qrcode.Encode(address, qrcode.Medium, -pixelsAModule)
	if err != nil {
		fail(w, http.StatusInternalServerError, "This address is too long for a QR code.")
		return
	}
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(png) // whoever asked has gone
}
