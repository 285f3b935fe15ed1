package web

import (
	"net/http"

	"example.com/tableside.git/companion/internal/language"
)

// languageCookie keeps the language that someone chose on the home page.
const languageCookie = "tableside-language"

// languageOf is the language of the home page for whoever asks: the one that they chose, the one
// that --lang gave, or else their browser's.
func (h *Home) languageOf(r *http.Request) language.Language {
	chosen, err := language.Parse(r.URL.Query().Get("lang"))
	if err == nil {
		return chosen
	}
	cookie, err := r.Cookie(languageCookie)
	if err == nil {
		chosen, err = language.Parse(cookie.Value)
	}
	if err == nil {
		return chosen
	}
	if h.server.options.Language != nil {
		return *h.server.options.Language
	}
	return language.Accepted(r.Header.Get("Accept-Language"), language.English)
}

// keepLanguage has the browser remember a language that the request chooses.
func (h *Home) keepLanguage(w http.ResponseWriter, r *http.Request) {
	const aYear = 365 * 24 * 60 * 60
	chosen, err := language.Parse(r.URL.Query().Get("lang"))
	if err != nil {
		return
	}
	http.SetCookie(w, &http.Cookie{
		Name: languageCookie, Value: chosen.Code(), Path: "/" + string(h.key) + "/",
		MaxAge: aYear, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

// givenLanguage is that of a table which a script opens: English, unless --lang gave another.
func (h *Home) givenLanguage() language.Language {
	if h.server.options.Language == nil {
		return language.English
	}
	return *h.server.options.Language
}
