package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/results"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/text"
)

// reading is messages as the home's pages show them. None has a grid.
func reading(said scene.Script) (all []paragraph) {
	for _, m := range forPage(said) {
		m.Text = strings.TrimSpace(m.Text)
		if m.Text != "" || m.Rows != nil {
			all = append(all, paragraph{Message: m, Class: toneClasses[m.Tone]})
		}
	}
	return all
}

func (h *Home) gamesPage(w http.ResponseWriter, r *http.Request) {
	const perPage = 20
	saved, err := h.lobby.Files()
	if err != nil {
		showProblem(w, err)
		return
	}
	from, _ := strconv.Atoi(r.URL.Query().Get("from")) // failing that, the first page
	from = min(max(from, 0), len(saved))
	to := min(from+perPage, len(saved))
	var page struct {
		Games []pastGame
		// Older is where the next page starts, or zero if there is none.
		Older int
	}
	for _, file := range saved[from:to] {
		page.Games = append(page.Games, h.pastGame(h.languageOf(r), file))
	}
	if to < len(saved) {
		page.Older = to
	}
	show(w, h.languageOf(r), http.StatusOK, homeFrame{Title: h.languageOf(r).T("Past games")}, "home-games", page)
}

// reviewPage is the file that review -o writes, which has its styles inside it and no script.
func (h *Home) reviewPage(w http.ResponseWriter, r *http.Request) {
	summary, m, err := h.lobby.Saved(r.URL.Query().Get("id"))
	if err != nil {
		showProblem(w, err)
		return
	}
	told := story.Of(m, scene.Viewer{})
	told.Error = summary.Error
	page, err := told.HTML()
	if err != nil {
		showProblem(w, err)
		return
	}
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	// An app on a home screen has no back button.
	const wayBack = `<p style="margin: 1rem"><a href="games" style="color: inherit; padding: 0.8rem">← Past games</a></p>`
	_, _ = w.Write([]byte(strings.Replace(string(page), "<body>", "<body>"+wayBack, 1)))
}

func (h *Home) scope(query url.Values) (results.Scope, error) {
	return results.Scope{Store: h.store}.Within(query.Get("group"))
}

func (h *Home) statsPage(w http.ResponseWriter, r *http.Request) {
	scope, err := h.scope(r.URL.Query())
	if err != nil {
		showProblem(w, err)
		return
	}
	stats, err := scope.Count()
	if err != nil {
		showProblem(w, err)
		return
	}
	said := stats.Script()
	if len(stats.Unreadable) > 0 {
		said.Tell(scene.Warning, "Damaged or unreadable, and not counted: "+text.And(stats.Unreadable)+".")
	}
	all, _ := groups.In(h.store.Dir).All() // their own page tells what is wrong with them
	page := struct {
		Said     []paragraph
		Names    []string
		Groups   []groups.Group
		Group    *groups.Group
		HasPages bool
	}{reading(said), stats.Names(), all, scope.Group, len(stats.Askers) > 0}
	show(w, language.English, http.StatusOK, homeFrame{Title: "Stats and reports"}, "home-stats", page)
}

func (h *Home) reportOn(name string) (game.PlayerReport, error) {
	return results.Scope{Store: h.store}.Reporting().On(h.store, text.Clean(name), time.Time{})
}

func (h *Home) reportPage(w http.ResponseWriter, r *http.Request) {
	report, err := h.reportOn(r.URL.Query().Get("name"))
	if err != nil {
		showProblem(w, err)
		return
	}
	page := struct {
		Name    string
		Said    []paragraph
		HasPage bool
	}{report.Whose(), reading(report.Script()), report.HasQuestions()}
	show(w, language.English, http.StatusOK, homeFrame{Title: report.Whose()}, "home-report", page)
}

// reportsFile is one player's page, or that of everyone in a group who has asked a question.
func (h *Home) reportsFile(w http.ResponseWriter, r *http.Request) {
	sendPDF(w, r, "reports", func(paper kit.Paper) ([]byte, error) {
		scope, err := h.scope(r.URL.Query())
		if err != nil {
			return nil, err
		}
		reports := make([]game.PlayerReport, 1)
		if r.URL.Query().Has("name") {
			reports[0], err = h.reportOn(r.URL.Query().Get("name"))
		} else {
			reports, _, err = scope.Reports()
			reports = slices.DeleteFunc(reports, func(r game.PlayerReport) bool { return !r.HasQuestions() })
		}
		if err != nil {
			return nil, err
		}
		if len(reports) == 0 {
			return nil, errors.New("none of them has asked a question yet, so there is no page to print")
		}
		pdf, _, err := scope.Reporting().Pages(reports, paper)
		return pdf, err
	})
}

func (h *Home) kitFile(w http.ResponseWriter, r *http.Request) {
	header, err := h.headerOf(r.URL.Query())
	if err != nil {
		showProblem(w, err)
		return
	}
	sendPDF(w, r, string(header.Game.Name()), func(paper kit.Paper) ([]byte, error) {
		usualKit := game.Of(header.Game).Abilities().UsualKit
		if usualKit == nil {
			return nil, errors.New("there is nothing to print for " + header.Game.Title())
		}
		return usualKit(header, paper, h.languageOf(r))
	})
}

// sendPDF serves a file that is made for the paper which the request asks for. name is never a user's text.
func sendPDF(w http.ResponseWriter, r *http.Request, name string, makePDF func(kit.Paper) ([]byte, error)) {
	paper, err := kit.ParsePaper(cmp.Or(r.URL.Query().Get("paper"), string(kit.A4)))
	if err != nil {
		showProblem(w, err)
		return
	}
	pdf, err := makePDF(paper)
	if err != nil {
		showProblem(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/pdf")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.pdf"`, name))
	_, _ = w.Write(pdf)
}

// headerOf is the game and the rule set that a request names.
func (h *Home) headerOf(query url.Values) (notation.Header, error) {
	return game.Answers{}.With(notation.KeyGame, query.Get("game")).With(notation.KeyRules, query.Get("rules")).Header(h.store.Games)
}

// rulesPage is a game's rules in brief, every rule, or the one that some words ask about.
func (h *Home) rulesPage(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	header, err := h.headerOf(query)
	if err != nil {
		showProblem(w, err)
		return
	}
	book, err := game.BookIn(h.languageOf(r), header)
	if err != nil {
		showProblem(w, err)
		return
	}
	abilities := game.Of(header.Game).Abilities()
	page := struct {
		Game         notation.GameName
		Rules, Words string
		RuleSets     []string
		HasKit       bool
		Said, Every  []paragraph
	}{Game: header.Game.Name(), Rules: header.Options.Value(notation.KeyRules), HasKit: abilities.UsualKit != nil}
	page.Words = text.Clip(text.Clean(query.Get("words")), 200)
	page.Said = reading(narrate.Rules(book, page.Words))
	if abilities.RuleSets != nil {
		page.RuleSets = abilities.RuleSets.Names()
		page.Rules = cmp.Or(page.Rules, page.RuleSets[0])
	}
	for _, rule := range book.Rules {
		page.Every = append(page.Every, reading(narrate.Rule(book, rule))...)
	}
	show(w, book.Language, http.StatusOK, homeFrame{Title: header.Game.Title()}, "home-rules", page)
}
