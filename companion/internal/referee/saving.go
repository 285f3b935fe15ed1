package referee

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// save puts a line on disk. The move may be acknowledged only once it returns.
func (r *Referee) save(line string) {
	if r.Journal != nil {
		r.Journal.Needs(r.table.Match.Format())
		r.reportSave(r.Journal.Append(line), true)
	}
}

// sync checks the file, and tries to put in it whatever is not there.
func (r *Referee) sync() {
	if r.Journal != nil {
		r.reportSave(r.Journal.Sync(), false)
	}
}

func (r *Referee) reportSave(saved store.Outcome, moved bool) {
	switch err := saved.Err; {
	case saved.MovedFrom != "":
		r.table.Alert(scene.Warning, "Something else has changed "+saved.MovedFrom+", so the game is now saved in "+r.Journal.Path())
	case err != nil && !r.unsaved:
		r.table.Alert(scene.Warning, fmt.Sprintf("NOT SAVED: %v: %s\n  The game goes on, and every move tries again. To keep it somewhere else: save FOLDER", err, r.Journal.Path()))
	case err != nil && moved:
		r.table.Alert(scene.Warning, fmt.Sprintf("Still NOT SAVED: %v. Try: save FOLDER", err))
	case err == nil && r.unsaved:
		r.table.Say("Saving works again: every move is on disk, in " + r.Journal.Path())
	case saved.Restored:
		r.table.Alert(scene.Warning, "Something else had removed moves from "+r.Journal.Path()+", so the whole game is saved there again.")
	}
	r.unsaved, r.table.SavedAs = saved.Err != nil, store.ID(r.Journal.Path())
}

// saveElsewhere is the way out when the disk is full or read-only.
func (r *Referee) saveElsewhere(place string) error {
	if r.Journal == nil {
		return errors.New("this game was started with --no-save, so nothing is kept")
	}
	if r.sync(); !r.unsaved {
		r.table.Say("There is no need to save. Every move is already in " + r.Journal.Path())
		return nil
	}
	if place = strings.Trim(place, `"'`); place == "" {
		return errors.New("the game is still NOT SAVED. Give a folder that can be written to: save FOLDER")
	}
	if err := r.Journal.MoveTo(place); err != nil {
		return fmt.Errorf("can't write to %s either: %w. Try another folder", place, err)
	}
	r.unsaved = false
	r.table.Say("The game is saved, from now on, in " + r.Journal.Path())
	return nil
}

// Unsaved checks the file, and reports whether the game is in danger of being lost.
func (r *Referee) Unsaved() (scene.Outcome, bool) {
	r.Lock()
	defer r.Unlock()
	r.sync()
	return r.handOver(), r.unsaved
}

// Leave implements scene.Session. It says how to go on later, and lets go of the
// file. A game that can't be saved is given whole instead.
func (r *Referee) Leave() scene.Outcome {
	r.Lock()
	defer r.Unlock()
	t := r.table
	if t.View.Drawn = false; !r.host.Pending().Marks.Open.Empty() {
		t.Say("The last question was not finished, so it does not count.")
	}
	switch r.sync(); {
	case r.Journal == nil:
		return r.handOver()
	case r.unsaved:
		t.Alert(scene.Warning, "This game is NOT SAVED. Its record follows: copy it into a file, and resume that file.")
		t.Literal(strings.TrimSuffix(record.Export(t.Match), "\n"))
	case t.Match.Game().Status() == engine.Finished:
		t.Literal("Saved. To see it again:\n  tableside replay " + r.Journal.Name())
	default:
		t.Literal("Saved. To go on:\n  tableside resume " + r.Journal.Name())
	}
	r.Journal.Close()
	return r.handOver()
}
