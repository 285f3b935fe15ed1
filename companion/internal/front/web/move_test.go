package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

func FuzzAMoveFormIsTakenOrRefusedInJSON(f *testing.F) {
	const encoded, parts = "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"
	for _, form := range []string{
		"revision=1&line=c3", "page=play&hints=true&revision=2&line=%3Cscript%3E", "line=c3", "revision=-1&line=c3",
		"revision=18446744073709551615&line=", "revision=1&line=%zz", "revision=1;line=c3", "revision=1&line=%ff%00",
		"revision=1&line=" + strings.Repeat("y", maxRequest),
	} {
		f.Add(encoded, form)
	}
	f.Add(parts, "--b\r\nContent-Disposition: form-data; name=revision\r\n\r\n1\r\n--b\r\nContent-Disposition: form-data; name=line\r\n\r\nc3\r\n--b--")
	f.Add(parts, "--b\r\n")
	f.Add("application/json", `{"revision": 1, "line": "c3"}`)
	f.Fuzz(func(t *testing.T, contentType, body string) {
		shared := session.New(language.English, &echo{})
		s := &table{server: &Server{}, session: neverStale{shared}, ticket: newTicket()}
		before := shared.Scene(scene.Viewer{}).Revision
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/move", strings.NewReader(body))
		r.Header.Set("Content-Type", contentType)
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		s.move(w, r)

		var answer struct {
			Scene string
			Error *struct{ Message string }
		}
		err := json.Unmarshal(w.Body.Bytes(), &answer)
		if err != nil || strings.Contains(answer.Scene, "<script") {
			t.Fatalf("%v in %.200q", err, w.Body)
		}
		moved, explained := shared.Scene(scene.Viewer{}).Revision != before, answer.Error != nil && answer.Error.Message != ""
		taken := w.Code == http.StatusOK
		if moved != taken || explained == taken || w.Code >= http.StatusInternalServerError {
			t.Errorf("status %d, moved %v, error %v", w.Code, moved, answer.Error)
		}
	})
}
