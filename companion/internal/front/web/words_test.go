package web

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

var (
	tags = regexp.MustCompile(`<[^>]*>`)
	// terminalTalk is advice on typing, rule ids, commands and the notation.
	terminalTalk = regexp.MustCompile(strings.Join([]string{
		`\b[Tt]yp(e|ing)\b`, `\bEnter\b[^ ]*( alone| to|$)`, `[Pp]ress Enter`, `\b(sp|ss|fd|fm)-[a-z]+`, `tableside \w`, `--\w`,
		`view flip`, `answer (moved|found)`, `\b(fix|insert|drop) \d`, `drawn below`, `\(y, n`, `\(Enter\)`,
		`[a-i]\d hint\b`, `: (card|token) [a-i]\d`, `: (hide|ask|guess|flip|secret|pile)\b`, `red none`,
	}, "|"))
)

// wander taps at random, mostly on what moves things on, and returns every piece of text that a page showed.
func wander(shared *session.Session, taps int) map[string]bool {
	noArt := func(string, string) ([]byte, bool) { return nil, false }
	t := &table{server: &Server{options: Options{Art: noArt}}}
	from := look{}.viewer()
	texts := map[string]bool{}
	rng := rand.New(rand.NewPCG(1, 1))
	outcome := shared.Start(from)
	for range taps {
		now := shared.Scene(from)
		if now.Kind == scene.Menu { // the course is over
			break
		}
		v := t.view(now, look{})
		v.Board = nil // which is most of the cost, and has only names
		page := render(language.English, "scene", v)
		if !outcome.Changed {
			page += render(language.English, "remark", remark{Said: t.paragraphs(outcome.Said)})
		}
		for _, text := range tags.Split(page, -1) {
			texts[html.UnescapeString(text)] = true
		}
		all := slices.DeleteFunc(append(now.Choices, outcome.Choices...), func(c scene.Choice) bool { return c.Do == nil })
		plain := slices.DeleteFunc(slices.Clone(all), func(c scene.Choice) bool { return c.Illegal || c.Kind == scene.Tool })
		id := all[rng.IntN(len(all))].ID
		_, canSkip := now.Choice("skip")
		switch {
		case now.Kind == scene.Lesson && canSkip && rng.IntN(4) == 0:
			id = []scene.ChoiceID{"skip", "skip", "hint", "show"}[rng.IntN(4)]
		case len(plain) > 0 && rng.IntN(4) > 0:
			id = plain[rng.IntN(len(plain))].ID
		}
		outcome = shared.Choose(from, now.Revision, id)
	}
	return texts
}

func TestAPageNeverTalksLikeATerminal(t *testing.T) {
	games := game.List(secretsquare.Definition{}, smallplot.Definition{})
	o := lobby.Options{Seed: 1, NoSave: true}
	openers := map[string]func(*lobby.Lobby) (session.Activity, error){}
	for _, kind := range []string{"secret-square", "small-plot standard", "small-plot family", "small-plot first-day"} {
		name, rules, _ := strings.Cut(kind, " ")
		a := game.Answers{Coach: true}.With(notation.KeyGame, name).With(notation.KeyRules, rules)
		openers["play "+kind] = func(l *lobby.Lobby) (session.Activity, error) { return l.Play(a.WithPlayers("Ana", "Ben"), o) }
		openers["practise "+kind] = func(l *lobby.Lobby) (session.Activity, error) { return l.Practise(a, o) }
	}
	courses, err := lobby.Courses(games)
	if err != nil {
		t.Fatal(err)
	}
	for _, course := range courses {
		openers["learn "+string(course.Name)] = func(l *lobby.Lobby) (session.Activity, error) {
			return l.Learn(lobby.Learning{Options: o, Course: course})
		}
	}
	for name, open := range openers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := lobby.New(store.Store{Dir: t.TempDir(), Games: games})
			first, err := open(l)
			if err != nil {
				t.Fatal(err)
			}
			shared := session.New(language.English, first)
			defer shared.Leave(scene.Viewer{})
			for text := range wander(shared, 200) {
				if terminalTalk.MatchString(text) {
					t.Errorf("the page says %q", text)
				}
			}
		})
	}
}
