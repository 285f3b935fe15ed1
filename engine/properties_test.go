package engine_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/tableside.git/engine"
)

// subject is one set-up of one game, as the property tests need to know it.
type subject interface {
	// start is a new game, the same each time.
	start(t *rapid.T) engine.Game
	// next is an action that takes a game closer to its end.
	next(t *rapid.T, g engine.Game) engine.Action
	// wild is any move of the game, legal or not.
	wild(t *rapid.T, g engine.Game) engine.Move
	// conceivable is every move of the kinds that Legal lists, each as Legal would
	// list it and as it is made.
	conceivable(g engine.Game) (listed, made []engine.Move)
	// pieces is how many chips or cards are accounted for, and how many there are.
	pieces(g engine.Game, history []engine.Event) (found, want int)
}

// longestGame is more moves than any game takes when nobody restarts a round.
const longestGame = 5000

// forEveryGame checks a property on random set-ups of each game and rule set.
func forEveryGame(t *testing.T, property func(*rapid.T, subject)) {
	subjects := plotSubjects()
	subjects["secret-square"] = squareSubjects()
	for name, generator := range subjects {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) { property(t, generator.Draw(t, "set-up")) }))
	}
}

// finish plays to the end, and calls after with each action and what it caused.
func finish(t *rapid.T, s subject, g engine.Game, after func(engine.Action, []engine.Event)) {
	for moves := 0; g.Status() != engine.Finished; moves++ {
		a := s.next(t, g)
		events, err := g.Apply(a)
		if err != nil || moves > longestGame {
			t.Fatalf("stuck after %d moves, at %#v: %v", moves, a, err)
		}
		after(a, events)
	}
}

func sometimes(t *rapid.T) bool { return rapid.IntRange(0, 9).Draw(t, "chance") == 9 }

func wildAction(t *rapid.T, s subject, g engine.Game) engine.Action {
	return by(engine.Seat(rapid.IntRange(-1, 2).Draw(t, "seat")), s.wild(t, g))
}

func TestEveryGameEndsWithNothingLeftToDo(t *testing.T) {
	forEveryGame(t, func(t *rapid.T, s subject) {
		g := s.start(t)
		finish(t, s, g, func(engine.Action, []engine.Event) {
			if g.Status() != engine.Finished && len(g.Winners()) > 0 {
				t.Fatal("there are winners before the end")
			}
		})
		if len(g.Legal()) > 0 || g.Turn() != engine.Anyone || !slices.IsSorted(g.Winners()) {
			t.Fatalf("finished with moves %v, turn %v and winners %v", g.Legal(), g.Turn(), g.Winners())
		}
	})
}

func TestChipsAndCardsAreConserved(t *testing.T) {
	forEveryGame(t, func(t *rapid.T, s subject) {
		g := s.start(t)
		var history []engine.Event
		finish(t, s, g, func(a engine.Action, events []engine.Event) {
			history = append(history, events...)
			found, want := s.pieces(g, history)
			if found != want {
				t.Fatalf("%d pieces of %d after %#v", found, want, a)
			}
		})
	})
}

func TestEventsCiteRulesInForce(t *testing.T) {
	forEveryGame(t, func(t *rapid.T, s subject) {
		g := s.start(t)
		rules := engine.Rules(g.Scope())
		finish(t, s, g, func(_ engine.Action, events []engine.Event) {
			for _, e := range events {
				if !slices.ContainsFunc(rules, func(r engine.Rule) bool { return r.ID == e.Rule() }) {
					t.Fatalf("%#v cites a rule that is not in force", e)
				}
			}
		})
	})
}

func TestLegalAgreesWithApply(t *testing.T) {
	forEveryGame(t, func(t *rapid.T, s subject) {
		g := s.start(t)
		finish(t, s, g, func(engine.Action, []engine.Event) {
			if !sometimes(t) {
				return
			}
			legal := g.Legal()
			listed, made := s.conceivable(g)
			for i, m := range made {
				_, err := g.Clone().Apply(anyone(m))
				inLegal := slices.ContainsFunc(legal, func(l engine.Move) bool { return reflect.DeepEqual(l, listed[i]) })
				if inLegal != (err == nil) {
					t.Fatalf("%#v: listed as legal is %v, but Apply says %v", m, inLegal, err)
				}
			}
		})
	})
}

func TestRefusedMoveChangesNothingAndSaysWhatIsLegal(t *testing.T) {
	forEveryGame(t, func(t *rapid.T, s subject) {
		g := s.start(t)
		finish(t, s, g, func(engine.Action, []engine.Event) {
			a, trial := wildAction(t, s, g), g.Clone()
			a.Allowed = sometimes(t)
			events, err := trial.Apply(a)
			var refusal *engine.RuleError
			switch {
			case err == nil:
			case !errors.As(err, &refusal) || len(events) > 0 || !reflect.DeepEqual(refusal.Legal, g.Legal()):
				t.Fatalf("%#v was refused with %#v and events %v", a, err, events)
			case !reflect.DeepEqual(trial, g):
				t.Fatalf("%#v was refused but changed the game", a)
			}
		})
	})
}

func TestCloneIsIndependent(t *testing.T) {
	forEveryGame(t, func(t *rapid.T, s subject) {
		g, twin := s.start(t), s.start(t)
		for range rapid.IntRange(0, 120).Draw(t, "moves") {
			if g.Status() == engine.Finished {
				break
			}
			a := s.next(t, g)
			_, err := g.Apply(a)
			_, twinErr := twin.Apply(a)
			if err != nil || twinErr != nil {
				t.Fatal(err, twinErr)
			}
		}
		kept, played := g.Clone(), g.Clone()
		finish(t, s, played, func(engine.Action, []engine.Event) {})
		if !reflect.DeepEqual(g, twin) {
			t.Fatal("playing a clone changed the game")
		}
		finish(t, s, g, func(engine.Action, []engine.Event) {})
		if !reflect.DeepEqual(kept, twin) {
			t.Fatal("playing the game changed its clone")
		}
	})
}

func TestOverridesNeverLeaveAGameThatCannotGoOn(t *testing.T) {
	forEveryGame(t, func(t *rapid.T, s subject) {
		g, overrides := s.start(t), 200
		finish(t, s, g, func(engine.Action, []engine.Event) {
			for ; overrides > 0 && rapid.Bool().Draw(t, "override"); overrides-- {
				a := allowed(wildAction(t, s, g))
				events, _ := g.Apply(a)
				if len(eventsOf[engine.Overridden](events)) > 1 {
					t.Fatalf("%#v counts as several overrides", a)
				}
			}
		})
		for _, ruling := range g.Rulings() {
			if !slices.ContainsFunc(engine.Rules(g.Scope()), func(r engine.Rule) bool { return slices.Contains(r.Rulings, ruling) }) {
				t.Fatalf("%q belongs to no rule in force", ruling)
			}
		}
	})
}
