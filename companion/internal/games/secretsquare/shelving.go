package secretsquare

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/companion/internal/text/codepage"
	"example.com/tableside.git/engine/secretsquare"
)

// sets implements game.Pictures.
type sets struct{}

// Credit implements game.Pictures.
func (sets) Credit() string { return art.Credit }

// Art implements game.Pictures.
func (sets) Art(entry, emoji string) (png []byte, found bool) {
	return pictures.Picture{Entry: entry, Emoji: emoji}.Art()
}

// Used implements game.Pictures.
func (sets) Used(a game.Answers) bool {
	return a.Value(notation.KeyTrack) != string(secretsquare.TrackCounts)
}

// Kept implements game.Pictures.
func (sets) Kept(home string) []game.KeptSet {
	var kept []game.KeptSet
	for _, name := range shelf.In(home).Names() {
		set, err := shelf.In(home).Kept(name)
		if err == nil {
			kept = append(kept, game.KeptSet{PictureSet: ownSet{Set: set}, Name: name, Count: len(set.All())})
		}
	}
	return kept
}

// Recall implements game.Pictures. Without its set a game goes on with what the catalogue knows.
func (sets) Recall(home string, m *match.Match) (err error) {
	o := optionsOf(m)
	if o.SetID != "" {
		o.Reader.Set, err = shelf.In(home).Recall(o.SetID)
	}
	return err
}

// Open implements game.Pictures.
func (sets) Open(c game.Console, from game.PictureSource) (game.PictureSet, error) {
	set, err := readSet(c, from, canAsk(c))
	if set == nil {
		return nil, err
	}
	// A script may count on the cells that its file's pictures get in whole rows.
	_, notFile := os.Stat(from.Set)
	return ownSet{Set: set, inWholeRows: notFile == nil && !c.Attended()}, nil
}

// ownSet implements game.PictureSet.
type ownSet struct {
	*pictures.Set
	inWholeRows bool
}

// Remember implements game.PictureSet.
func (s ownSet) Remember(home string, h notation.Header) error {
	id, err := shelf.In(home).Snapshot(s.Set)
	if id == shelf.Catalogue || err != nil {
		id = ""
	}
	syntax.OptionsOf(h).SetID = id
	return err
}

// Use implements game.PictureSet.
func (s ownSet) Use(m *match.Match) {
	o := optionsOf(m)
	o.Reader.Set = s.Set
	o.AsListed = s.inWholeRows && o.Track != secretsquare.TrackNames
}

// Opening implements game.PictureSet: all of the set, in its order, if there is room, and otherwise as dealt.
func (s ownSet) Opening(r *game.Referee) notation.Draft {
	all := s.All()
	if len(all) <= room(r.Match) {
		return laying(r.Match, pictures.Names(all))
	}
	return inPlay{r}.firstDeal()
}

func canAsk(c game.Console) bool { return c.Attended() && c.OnScreen() }

// readSet reads the set that flags name, or is nil if they name none. What a file leaves
// in doubt is asked, if ask is true, and otherwise told on the error stream.
func readSet(c game.Console, from game.PictureSource, ask bool) (*pictures.Set, error) {
	if from == (game.PictureSource{}) {
		return nil, nil
	}
	if from.Set == "" {
		return nil, errors.New("--column and --encoding say how to read a file: name it with --pictures")
	}
	reading, err := shelf.In(c.Home()).Read(from.Set, pictures.Options{Column: from.Column, Encoding: from.Encoding})
	doubt, inDoubt := errors.AsType[*codepage.Doubt](err)
	switch {
	case ask && inDoubt && len(doubt.Guesses) > 0:
		from.Encoding, err = askEncoding(c, from.Set, doubt)
	case ask && err == nil && from.Column == "" && reading.Choices != nil:
		from.Column, err = askColumn(c, from.Set, reading.Choices)
	case err == nil:
		tellNotes(c, from.Set, reading.Notes, ask)
		return reading.Set, nil
	}
	if err != nil {
		return nil, err
	}
	return readSet(c, from, ask)
}

func tellNotes(c game.Console, file string, notes []string, onScreen bool) {
	for _, note := range notes {
		said := scene.Message{Text: text.Clean(filepath.Base(file)) + ": " + note, Alert: !onScreen}
		c.Notice(said)
	}
}

// choose asks for one of some options, and returns its index.
func choose(c game.Console, question, help string, options []string) (chosen int, err error) {
	q := &session.Question{Text: question, Help: help}
	for i, option := range options {
		q.Offer(option, func() (session.Activity, error) {
			chosen = i
			return session.Stop()
		})
	}
	err = c.Run(q)
	return chosen, err
}

func askEncoding(c game.Console, file string, doubt *codepage.Doubt) (string, error) {
	var options []string
	for _, guess := range doubt.Guesses {
		options = append(options, fmt.Sprintf("%s (%s)", guess.Sample, guess.Name))
	}
	const help = "The file is not in UTF-8. --encoding answers this in advance."
	i, err := choose(c, "Which of these is spelt as in "+text.Clean(file)+"?", help, append(options, "none of them"))
	if err != nil {
		return "", err
	}
	if i == len(doubt.Guesses) {
		return "", fmt.Errorf(`%s: save it as "CSV UTF-8", or name its code page with --encoding`, text.Clean(file))
	}
	return doubt.Guesses[i].Name, nil
}

func askColumn(c game.Console, file string, columns []pictures.Choice) (string, error) {
	const menuMargin = 8
	var options []string
	for _, column := range columns {
		option := column.Label + ": " + strings.Join(column.Sample, ", ")
		options = append(options, text.Clip(option, max(c.Width()-menuMargin, text.MaxName)))
	}
	i, err := choose(c, "Which are the pictures in "+text.Clean(file)+"?", "--column answers this in advance.", options)
	return columns[i].Column, err
}

func warn(c game.Console, notes ...string) {
	var said scene.Script
	for _, note := range notes {
		said.Alert(scene.Warning, note)
	}
	c.Print(said)
}
