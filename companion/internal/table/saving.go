package table

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

func (r *Referee) append(line string) { r.save(line) }

// save puts a line on disk. The move may be acknowledged only once it returns.
func (r *Referee) save(line string) {
	if r.Journal != nil {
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
		r.Out.Alert(prompts.Warning, "Something else has changed "+saved.MovedFrom+", so the game is now saved in "+r.Journal.Path())
	case err != nil && !r.unsaved:
		r.Out.Alert(prompts.Warning, fmt.Sprintf("NOT SAVED: %v: %s\n  The game goes on, and every move tries again. To keep it somewhere else: save FOLDER", err, r.Journal.Path()))
	case err != nil && moved:
		r.Out.Alert(prompts.Warning, fmt.Sprintf("Still NOT SAVED: %v. Try: save FOLDER", err))
	case err == nil && r.unsaved:
		r.say("Saving works again: every move is on disk, in " + r.Journal.Path())
	case saved.Restored:
		r.Out.Alert(prompts.Warning, "Something else had removed moves from "+r.Journal.Path()+", so the whole game is saved there again.")
	}
	r.unsaved = saved.Err != nil
}

// saveElsewhere is the way out when the disk is full or read-only.
func (r *Referee) saveElsewhere(place string) error {
	if r.Journal == nil {
		return errors.New("this game was started with --no-save, so nothing is kept")
	}
	if r.sync(); !r.unsaved {
		r.say("There is no need to save. Every move is already in " + r.Journal.Path())
		return nil
	}
	if place = strings.Trim(place, `"'`); place == "" {
		return errors.New("the game is still NOT SAVED. Give a folder that can be written to: save FOLDER")
	}
	if err := r.Journal.MoveTo(place); err != nil {
		return fmt.Errorf("can't write to %s either: %w. Try another folder", place, err)
	}
	r.unsaved = false
	r.say("The game is saved, from now on, in " + r.Journal.Path())
	return nil
}

// leave says how to go on later. A game that can't be saved is printed instead.
func (r *Referee) leave() {
	if r.Journal == nil {
		return
	}
	defer r.Journal.Close()
	for r.sync(); r.unsaved && r.Out.Attended(); {
		place, err := r.Out.Input(prompts.Question{Text: "Folder to save in (Enter prints the game):"})
		if err != nil || strings.TrimSpace(place) == "" {
			break
		}
		if err := r.saveElsewhere(strings.TrimSpace(place)); err != nil {
			r.refuse(err)
		}
	}
	// Commands are not wrapped, so that they can be pasted.
	switch r.sync(); {
	case r.unsaved:
		r.Out.Alert(prompts.Warning, "This game is NOT SAVED. Its record follows: copy it into a file, and resume that file.")
		_, _ = r.Out.Write([]byte(record.Export(r.Match)))
	case r.Match.Game().Status() == engine.Finished:
		_, _ = fmt.Fprintf(r.Out, "Saved. To see it again:\n  tableside replay %s\n", r.Journal.Name())
	default:
		_, _ = fmt.Fprintf(r.Out, "Saved. To go on:\n  tableside resume %s\n", r.Journal.Name())
	}
}
