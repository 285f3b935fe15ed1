package table

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/store"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

func (s *Session) save(line string) {
	if s.Journal != nil {
		path := s.Journal.Path()
		s.reportSave(s.Journal.Append(line), true)
		if s.Match.Last() != s.opening && path != s.Journal.Path() {
			s.Out.Alert(prompts.Warning, "Something else has changed "+path+", so the game is now saved in "+s.Journal.Path())
		}
	}
}

// sync tries to put on disk whatever is not there yet.
func (s *Session) sync() {
	if s.Journal != nil {
		s.reportSave(s.Journal.Sync(), false)
	}
}

func (s *Session) reportSave(err error, moved bool) {
	switch {
	case err != nil && !s.unsaved:
		s.Out.Alert(prompts.Warning, fmt.Sprintf("NOT SAVED: %v: %s\n  The game goes on, and every move tries again. To keep it somewhere else: save FOLDER", err, s.Journal.Path()))
	case err != nil && moved:
		s.Out.Alert(prompts.Warning, fmt.Sprintf("Still NOT SAVED: %v. Try: save FOLDER", err))
	case err == nil && s.unsaved:
		s.say("Saving works again: every move is on disk, in " + s.Journal.Path())
	}
	s.unsaved = err != nil
}

// saveElsewhere is the way out when the disk is full or read-only.
func (s *Session) saveElsewhere(place string) error {
	if s.Journal == nil {
		return errors.New("this game was started with --no-save, so nothing is kept")
	}
	if s.sync(); !s.unsaved {
		s.say("There is no need to save. Every move is already in " + s.Journal.Path())
		return nil
	}
	if place = strings.Trim(place, `"'`); place == "" {
		return errors.New("the game is still NOT SAVED. Give a folder that can be written to: save FOLDER")
	}
	if err := s.Journal.MoveTo(place); err != nil {
		return fmt.Errorf("can't write to %s either: %w. Try another folder", place, err)
	}
	s.unsaved = false
	s.say("The game is saved, from now on, in " + s.Journal.Path())
	return nil
}

// leave says how to go on later. A game that can't be saved is printed instead.
func (s *Session) leave() {
	if s.Journal == nil {
		return
	}
	defer s.Journal.Close()
	for s.sync(); s.unsaved && s.Out.Attended(); {
		place, err := s.Out.Input(prompts.Question{Text: "Folder to save in (Enter prints the game):"})
		if err != nil || strings.TrimSpace(place) == "" {
			break
		}
		if err := s.saveElsewhere(strings.TrimSpace(place)); err != nil {
			s.refuse(err)
		}
	}
	name := s.Journal.Path()
	if store.Default().Holds(name) {
		name = store.ID(name)
	}
	switch {
	case s.unsaved:
		s.Out.Alert(prompts.Warning, "This game is NOT SAVED. Its record follows: copy it into a file, and resume that file.")
		_, _ = s.Out.Write([]byte(record.Export(s.Match)))
	case s.Match.Game().Status() == engine.Finished:
		s.say("Saved. To see it again:\n  tableside replay " + name)
	default:
		s.say("Saved. To go on:\n  tableside resume " + name)
	}
}
