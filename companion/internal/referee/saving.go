package referee

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
)

// save puts a line on disk. The move may be acknowledged only once it returns.
func (r *Referee) save(line string) {
	if r.Journal != nil {
		r.Journal.Needs(r.match().Format())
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
	err := saved.Err
	switch {
	case saved.MovedFrom != "":
		r.lent.Alert(scene.Warning, "Something else has changed "+saved.MovedFrom+", so the game is now saved in "+r.Journal.Path())
	case err != nil && !r.unsaved:
		wayOut := r.lent.T("The game goes on, and every move tries again. To keep it somewhere else: save FOLDER")
		r.lent.Alert(scene.Warning, r.lent.T("NOT SAVED: %v: %s", err, r.Journal.Path())+"\n  "+wayOut)
	case err != nil && moved:
		r.lent.Alert(scene.Warning, r.lent.T("Still NOT SAVED: %v. Try: save FOLDER", err))
	case err == nil && r.unsaved:
		r.lent.Say(r.lent.T("Saving works again: every move is on disk, in %s", r.Journal.Path()))
	case saved.Restored:
		r.lent.Alert(scene.Warning, "Something else had removed moves from "+r.Journal.Path()+", so the whole game is saved there again.")
	}
	r.unsaved = err != nil
	r.lent.SavedAs = store.ID(r.Journal.Path())
}

// saveElsewhere is the way out when the disk is full or read-only.
func (r *Referee) saveElsewhere(place string) error {
	if r.Journal == nil {
		return errors.New("this game was started with --no-save, so nothing is kept")
	}
	r.sync()
	if !r.unsaved {
		r.lent.Say(r.lent.T("There is no need to save. Every move is already in %s", r.Journal.Path()))
		return nil
	}
	place = strings.Trim(place, `"'`)
	if place == "" {
		return errors.New("the game is still NOT SAVED. Give a folder that can be written to: save FOLDER")
	}
	err := r.Journal.MoveTo(place)
	if err != nil {
		return fmt.Errorf("can't write to %s either: %w. Try another folder", place, err)
	}
	r.unsaved = false
	r.lent.Say("The game is saved, from now on, in " + r.Journal.Path())
	return nil
}

// Rescue implements session.Activity. It asks for another folder if the game is not on disk.
func (r *Referee) Rescue() {
	r.lent.View = r.Reply.Viewer
	r.sync()
	if r.unsaved {
		r.offer(scene.Choice{
			ID: "save", Kind: scene.Tool, Prompt: "Folder to save in (Enter prints the game):", Fill: r.saveElsewhere,
		})
	}
	r.handOver()
}

// Leave implements session.Activity. It says how to go on later, and lets go of the
// file. A game that can't be saved is given whole instead.
func (r *Referee) Leave() error {
	r.lent.View = r.Reply.Viewer
	defer r.handOver()
	marks := r.host.Pending().Marks
	if marks.Active() && !marks.Ticks {
		r.lent.Say(r.lent.T("The last question was not finished, so it does not count."))
	}
	if r.Journal == nil {
		return nil
	}
	r.sync()
	switch {
	case r.unsaved:
		r.lent.Alert(scene.Warning, r.lent.T("This game is NOT SAVED. Its record follows: copy it into a file, and resume that file."))
		r.lent.Literal(strings.TrimSuffix(record.Export(r.match()), "\n"))
	case r.finished():
		r.lent.Command(r.lent.T("Saved. To see it again:"), "tableside replay "+r.Journal.Name())
	default:
		r.lent.Command(r.lent.T("Saved. To go on:"), "tableside resume "+r.Journal.Name())
	}
	r.Journal.Close()
	return nil
}
