package sharing

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
)

func TestTheHomePageFollowsTheBrowserUntilSomeoneChooses(t *testing.T) {
	home := serveHome(t, t.TempDir())
	jar, err := cookiejar.New(nil)
	must(t, err)
	browser := &http.Client{Jar: jar}
	page := func(path string) string {
		request, err := http.NewRequest(http.MethodGet, home.url+path, nil)
		must(t, err)
		request.Header.Set("Accept-Language", "de-AT, en;q=0.5")
		response, err := browser.Do(request)
		must(t, err)
		body, err := io.ReadAll(response.Body)
		must(t, err)
		must(t, response.Body.Close())
		return string(body)
	}
	for _, step := range []struct{ path, code, words string }{
		{"", "de", "The Small Plot ist auf Englisch."},
		{"?lang=fr", "fr", "Jouer avec Robot"},
		{"rules?game=secret-square", "fr", "Cacher le jeton"},
		{"rules?game=small-plot", "en", "Every rule in full"},
	} {
		body := page(step.path)
		if !strings.Contains(body, `<html lang="`+step.code+`">`) || !strings.Contains(body, step.words) {
			t.Errorf("%q should be in %s, with %q:\n%s", step.path, step.code, step.words, body)
		}
	}
}

func TestATableKeepsItsLanguageAfterARestart(t *testing.T) {
	folder := t.TempDir()
	home := serveHome(t, folder, "--lang", "es")
	square := home.openTable("game: secret-square\nplayers: Ana, Ben")
	plot := home.openTable(plotHeader)
	home.visit(plot.URL).mustHave("", `<html lang="en">`, "Back to the table")
	table := home.visit(square.URL)
	table.do(table.request("move", url.Values{"line": {"no"}}))
	spanish := []string{`<html lang="es">`, "Volver a la mesa", "Ronda 1 de 6", "Un doble toque cuenta una vez."}
	table.mustHave("", spanish...)
	home.kill()
	serveHome(t, folder).visit(square.URL).mustHave("", spanish...)
}
