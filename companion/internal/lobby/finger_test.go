package lobby_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/game"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

var (
	games = game.List(square.Definition{}, plot.Definition{})
	phone = scene.Viewer{Screen: "phone", Remote: true, IsPerson: true, WantsChoices: true}
)

func newLobby(t *testing.T) (*lobby.Lobby, store.Store) {
	t.Helper()
	saved := store.Store{Dir: t.TempDir(), Games: games}
	return lobby.New(saved), saved
}

// finger is someone at a table who only ever taps.
type finger struct {
	t     *testing.T
	table *session.Session
	// first is what the table was opened with.
	first session.Activity
	rng   *rand.Rand
	// offered came with the answer to the last tap.
	offered []scene.Choice
	tapped  []string
}

// opener is one of the lobby's ways to open something.
type opener func(*lobby.Lobby, lobby.Options) (session.Activity, error)

func sitDown(t *testing.T, l *lobby.Lobby, o lobby.Options, open opener) *finger {
	t.Helper()
	first, err := open(l, o)
	if err != nil {
		t.Fatal(err)
	}
	f := &finger{t: t, table: session.New(language.English, first), first: first, rng: rand.New(rand.NewPCG(o.Seed, 7))}
	t.Cleanup(func() { f.table.Leave(phone) })
	err = f.table.Start(phone).Refusal
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// steps is the moves of a game that was opened with no set-up.
func (f *finger) steps() []*match.Step {
	shown := f.first.About().Match
	if shown == nil {
		return nil
	}
	return shown.Steps()
}

func (f *finger) now() scene.Scene { return f.table.Scene(phone) }

// choices is all that is meant to work with one tap.
func (f *finger) choices() []scene.Choice {
	all := append(f.now().Choices, f.offered...)
	return slices.DeleteFunc(all, func(c scene.Choice) bool { return c.Illegal || c.Fill != nil })
}

func (f *finger) find(label string) (scene.Choice, bool) {
	for _, choice := range append(f.now().Choices, f.offered...) {
		if choice.Label == label {
			return choice, true
		}
	}
	return scene.Choice{}, false
}

func (f *finger) labelled(label string) scene.Choice {
	f.t.Helper()
	choice, found := f.find(label)
	if !found {
		f.t.Fatalf("%q is not offered after %q: %+v", label, f.tapped, f.now())
	}
	return choice
}

// tap fails the test if the choice is refused, or ends the program.
func (f *finger) tap(choice scene.Choice) scene.Outcome {
	f.t.Helper()
	outcome := f.table.Choose(phone, f.now().Revision, choice.ID)
	f.tapped = append(f.tapped, choice.Label)
	f.offered = outcome.Choices
	if outcome.Refusal != nil || outcome.Quit {
		last := f.tapped[max(0, len(f.tapped)-12):]
		f.t.Fatalf("the last of %q gives %v (quit: %v)", last, outcome.Refusal, outcome.Quit)
	}
	return outcome
}

func (f *finger) taps(labels ...string) {
	f.t.Helper()
	for _, label := range labels {
		f.tap(f.labelled(label))
	}
}

// writes fills in the choice that has a label.
func (f *finger) writes(label, words string) {
	f.t.Helper()
	err := f.table.Fill(phone, f.now().Revision, f.labelled(label).ID, words).Refusal
	if err != nil {
		f.t.Fatalf("%q gives %v", words, err)
	}
}

// pick takes a kind of choice first and then one of that kind, so that few answers are
// not crowded out by many cells. Now and then it takes a tool.
func (f *finger) pick() scene.Choice {
	f.t.Helper()
	wantsTool := f.rng.IntN(25) == 0
	byKind := map[scene.ChoiceKind][]scene.Choice{}
	var kinds []scene.ChoiceKind
	for _, choice := range f.choices() {
		if choice.Kind == scene.Tool && !wantsTool {
			continue
		}
		if byKind[choice.Kind] == nil {
			kinds = append(kinds, choice.Kind)
		}
		byKind[choice.Kind] = append(byKind[choice.Kind], choice)
	}
	if kinds == nil {
		f.t.Fatalf("there is no way on after %q: %+v", f.tapped[max(0, len(f.tapped)-12):], f.now())
	}
	ofOneKind := byKind[kinds[f.rng.IntN(len(kinds))]]
	return ofOneKind[f.rng.IntN(len(ofOneKind))]
}
