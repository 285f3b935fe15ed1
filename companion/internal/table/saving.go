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

func (r *Referee) append(line string) {
	if r.Journal != nil {
		r.reportSave(r.Journal.Append(line), true)
	}
}

// save is append for a game under way, whose table must hear if its file changes.
func (r *Referee) save(line string) {
	if r.Journal == nil {
		return
	}
	path := r.Journal.Path()
	if r.append(line); path != r.Journal.Path() {
		r.Out.Alert(prompts.Warning, "Something else has changed "+path+", so the game is now saved in "+r.Journal.Path())
	}
}

// sync tries to put on disk whatever is not there yet.
func (r *Referee) sync() {
	if r.Journal != nil {
		r.reportSave(r.Journal.Sync(), false)
	}
}

func (r *Referee) reportSave(err error, moved bool) {
	switch {
	case err != nil && !r.unsaved:
		r.Out.Alert(prompts.Warning, fmt.Sprintf("NOT SAVED: %v: %s\n  The game goes on, and every move tries again. To keep it somewhere else: save FOLDER", err, r.Journal.Path()))
	case err != nil && moved:
		r.Out.Alert(prompts.Warning, fmt.Sprintf("Still NOT SAVED: %v. Try: save FOLDER", err))
	case err == nil && r.unsaved:
		r.say("Saving works again: every move is on disk, in " + r.Journal.Path())
	}
	r.unsaved = err != nil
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
	name := r.Journal.Path()
	if store.Default().Holds(name) {
		name = store.ID(name)
	}
	switch {
	case r.unsaved:
		r.Out.Alert(prompts.Warning, "This game is NOT SAVED. Its record follows: copy it into a file, and resume that file.")
		_, _ = r.Out.Write([]byte(record.Export(r.Match)))
	case r.Match.Game().Status() == engine.Finished:
		r.say("Saved. To see it again:\n  tableside replay " + name)
	default:
		r.say("Saved. To go on:\n  tableside resume " + name)
	}
}
