package referee_test

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
)

func TestALineThatAnswersAnOldSceneDoesNotCount(t *testing.T) {
	for _, c := range []struct{ record, before, meanwhile, late string }{
		{plotGame, "", "c3", "a1"},
		{plotGame, "c3", "undo", "a1"},
		{pictured, "n", "mark owl", ""},
		{pictured, "is it in row 1?", "is it in row 2?", "y"},
		{scoring + "Ana: secret 7c\nBen: secret Kh\n", "", "1", "1"},
	} {
		tb := sit(t, c.record, referee.Options{}).takes(c.before)
		seen := tb.now().Revision
		current, moves := tb.takes(c.meanwhile).now().Revision, tb.match.Last().N
		err := tb.Submit(tb.viewer, seen, c.late).Refusal
		if !errors.Is(err, scene.ErrStale) {
			t.Errorf("%q, typed before %q was seen, gives %v", c.late, c.meanwhile, err)
			continue
		}
		err = tb.stands(moves, "").Submit(tb.viewer, current, c.late).Refusal
		if err != nil {
			t.Errorf("%q, typed after %q was seen, gives %v", c.late, c.meanwhile, err)
		}
	}
}

func TestChangedFiresForMovesAndForWhatIsPendingAndForNothingElse(t *testing.T) {
	tb := sit(t, pictured, referee.Options{})
	for _, c := range []struct {
		line    string
		changes bool
	}{
		{"help", false}, {"view flip", false}, {"guess z9 n", false}, {"can it fly?", true}, {"n", true},
		{"mark cake", true}, {"mark cake", false}, {"log", false}, {"", true}, {"undo", true}, {"rename Ana, Al", true}, {"quit", false},
	} {
		one, another, seen := tb.Changed(), tb.Changed(), tb.now().Revision
		tb.send(c.line)
		if closed(one) != c.changes || closed(another) != c.changes || (tb.now().Revision != seen) != c.changes {
			t.Errorf("%q: Changed fired %v, and the revision went from %d to %d", c.line, closed(one), seen, tb.now().Revision)
		}
	}
}

func closed(changed <-chan struct{}) bool {
	select {
	case <-changed:
		return true
	default:
		return false
	}
}

func TestOfManyWhoAnswerOneSceneExactlyOneCounts(t *testing.T) {
	tb := savedIn(t, t.TempDir(), plotGame)
	seen := tb.now().Revision
	var screens sync.WaitGroup
	var stale atomic.Int32
	cells := []string{"a1", "b2", "c3", "d4", "e5"}
	for _, cell := range cells {
		screens.Go(func() {
			if errors.Is(tb.Submit(scene.Viewer{}, seen, cell).Refusal, scene.ErrStale) {
				stale.Add(1)
			}
		})
	}
	screens.Wait()
	tb.stands(1, "").isOnDisk()
	if int(stale.Load()) != len(cells)-1 {
		t.Errorf("%d lines were stale", stale.Load())
	}
}

func TestScreensThatPlayAndWatchAtOnceLoseNothing(t *testing.T) {
	const players, each = 4, 10
	tb := savedIn(t, t.TempDir(), "chips: off\n"+pictured)
	last := tb.now().Revision + players*each
	var screens sync.WaitGroup
	for i := range players {
		v := scene.Viewer{Flipped: i%2 == 0, Words: i > 1}
		screens.Go(func() {
			for range each {
				outcome := tb.Submit(v, scene.Latest, "can it fly? n remove none")
				if outcome.Refusal != nil || outcome.Viewer != v {
					t.Errorf("%+v gets %+v", v, outcome)
				}
			}
		})
		screens.Go(func() {
			// Asking for the channel before the scene is what keeps a change from being missed.
			for changed := tb.Changed(); tb.Scene(v).Revision < last; changed = tb.Changed() {
				if tb.unsaved() || len(tb.Complete("guess o")) != 1 {
					t.Error("a watcher sees a broken game")
				}
				<-changed
			}
		})
	}
	screens.Wait()
	tb.stands(1+players*each, "").isOnDisk()
}
