package companion

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/prompts"
)

// 6. The list of games.
var threeGames = slices.Concat(games, game.List(sticks{}))

// home is a folder of saved games, for a program that also knows Sticks.
type home struct {
	t   *testing.T
	dir string
}

func (h home) try(typed string, command func(*Companion) error) (string, error) {
	var out strings.Builder
	c := New(strings.NewReader(typed), &out, &out, prompts.Options{})
	c.store.Dir, c.store.Games = h.dir, threeGames
	c.lobby = lobby.New(*c.store)
	err := command(c)
	c.Finish(err, false)
	return out.String(), err
}

// run checks that a command succeeds and prints some phrases, however they are wrapped.
func (h home) run(typed string, command func(*Companion) error, phrases ...string) string {
	h.t.Helper()
	out, err := h.try(typed, command)
	if err != nil {
		h.t.Fatalf("%v, after:\n%s", err, out)
	}
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(out), " "), phrase) {
			h.t.Errorf("%q is missing from:\n%s", phrase, out)
		}
	}
	return out
}

func playSticks(players string) func(*Companion) error {
	return func(c *Companion) error { return c.Play(PlayOptions{Setup: Setup{Game: "sticks", Players: players}}) }
}

func resumeLatest(c *Companion) error { return c.Resume(ResumeOptions{}) }
func exportLatest(c *Companion) error { return c.Export("", false) }
func listGames(c *Companion) error    { return c.Games(false) }
func checkInput(c *Companion) error   { return c.Check("-", false) }

func TestAThirdGameIsPlayedSavedResumedListedExportedAndChecked(t *testing.T) {
	for _, first := range []string{"Ana", "Heap"} { // the second is named like the game's own key
		h := home{t, t.TempDir()}
		h.run("3\nwhy\n"+first+": take 1\n2\nundo\nfix 1 "+first+": 2\n", playSticks(first+", Ben"), "[st-take]", takingRule.Text, "count the heap", "3 in the heap")
		h.run("", listGames, "sticks", first+" and Ben", "playing")
		h.run("1\n2\n", resumeLatest, "3 in the heap", first+" wins")
		h.run("", listGames, first+" won")
		exported := h.run("", exportLatest)
		want := "game: sticks\nplayers: " + first + ", Ben\nheap: 5\n\n" + first + ": take 2\nBen: take 1\n" + first + ": take 2\n"
		if exported != want {
			t.Errorf("exported as:\n%s", exported)
		}
		h.run(exported, checkInput, "3 moves", first+" wins")
		h.run("", func(c *Companion) error { return c.Export("", true) }, `"game": "sticks"`, `"move": "take 1"`)
		h.run("", func(c *Companion) error { return c.Replay(ReplayOptions{}) }, "Ben: take 1", first+" wins")
		h.run("", func(c *Companion) error { return c.Stats(false) }, "sticks", "1 finished")
	}
}

func TestAGamesOwnKeyIsToldFromAMove(t *testing.T) {
	h := home{t, t.TempDir()}
	for text, want := range map[string]string{
		"game: sticks\nplayers: Ana, Ben\nheap: 2\n1\n":                   "1 in the heap",
		"game: sticks\n\nplayers: Ana, Ben\n\nheap: 2\n":                  "2 in the heap",
		"heap: 2\ngame: sticks\nplayers: Ana, Ben\n":                      "2 in the heap",
		"game: sticks\nplayers: Heap, Ben\nheap: 9\nHeap: 2\n":            "7 in the heap",
		"game: sticks\nplayers: Heap, Ben\nHeap: take 2\n":                "3 in the heap",
		"game: sticks\nplayers: Heap, Ben\n\nHeap: 2\n":                   "3 in the heap",
		"game: small-plot\nplayers: Heap, Ben\nHeap: c3\n":                "1 move",
		"game: secret-square\nplayers: Ana, Heap\nHeap: can it fly? no\n": "1 move",
	} {
		h.run(text, checkInput, want)
	}
	for text, want := range map[string]string{
		"game: sticks\nplayers: Ana, Ben\nheap: 100\n":        "1 to 99",
		"game: sticks\nplayers: Ana, Ben\nheap: 2\nheap: 2\n": "twice",
		"game: sticks\nplayers: Ana, Ben\nhand: 2\n":          "belongs to The Small Plot",
		"game: small-plot\nplayers: Ana, Ben\nheap: 9\n":      "belongs to Sticks",
	} {
		_, err := h.try(text, checkInput)
		if problem, ok := errors.AsType[*record.Problem](err); !ok || !strings.Contains(problem.Message, want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAGamesOwnKeyOutlastsACopyAndAnExportCanBeWrittenAgain(t *testing.T) {
	h, path := home{t, t.TempDir()}, filepath.Join(t.TempDir(), "game.txt")
	err := os.WriteFile(path, []byte("game: sticks\nheap: 9\nplayers: Heap, Ben\nHeap: 2\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	h.run("1\n", func(c *Companion) error { return c.Resume(ResumeOptions{Game: path}) }, "6 in the heap")
	h.run("", func(c *Companion) error { return c.ExportTo(ExportOptions{Output: path}) })
	h.run("", func(c *Companion) error { return c.Check(path, false) }, "6 in the heap")
}

func TestAThirdGameShowsItsOwnHelpAndRules(t *testing.T) {
	h := home{t, t.TempDir()}
	rules := func(o RulesOptions) func(*Companion) error { return func(c *Companion) error { return c.Rules(o) } }
	shown := h.run("help\n", playSticks("Ana, Ben"), "shrink the heap", "undo") +
		h.run("rules\n", playSticks("Ana, Ben"), takingRule.Text) +
		h.run("coach on\n", playSticks("Ana, Ben"), takingRule.Text) +
		h.run("moves\nboard\nboard words\n", playSticks("Ana, Ben"), "Take 1 or 2") +
		h.run("", rules(RulesOptions{Words: []string{"sticks"}}), takingRule.Text) +
		h.run("", rules(RulesOptions{Words: []string{"sticks"}, Full: true}), "[st-take]")
	for _, foreign := range []string{"card", "token", "Hider", "[sp-", "[ss-"} {
		if strings.Contains(shown, foreign) {
			t.Errorf("%q belongs to another game:\n%s", foreign, shown)
		}
	}
}

func TestAThirdGameRefusesWhatItLacksAndLeavesNoFile(t *testing.T) {
	h, setup := home{t, t.TempDir()}, Setup{Game: "sticks"}
	for want, command := range map[string]func(*Companion) error{
		"can't play Sticks": func(c *Companion) error { return c.Practice(PracticeOptions{PlayOptions: PlayOptions{Setup: setup}}) },
		"nothing to print": func(c *Companion) error {
			return c.Print(PrintOptions{Setup: setup, Output: filepath.Join(h.dir, "kit.pdf")})
		},
	} {
		_, err := h.try("", command)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	left, err := os.ReadDir(h.dir)
	if err != nil || len(left) > 0 {
		t.Errorf("left behind: %v (%v)", left, err)
	}
}
