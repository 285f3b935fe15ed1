package companion

import (
	"errors"
	"fmt"
	"math"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// ResumeOptions is which game to go on with.
type ResumeOptions struct {
	// Game is a saved game's name or a record's path. Empty means the latest unfinished.
	Game string
	// Recover goes on from a damaged record's last good move, in a copy, without asking.
	Recover bool
	Sitting
}

// Resume goes on with a saved game, or with a copy of any other record.
func (c *Companion) Resume(o ResumeOptions) error {
	ready, err := c.prepare(o.Sitting)
	if err != nil {
		return err
	}
	path, err := c.unfinished(o.Game)
	if err != nil {
		return err
	}
	r, journal, err := c.open(path, o.Recover)
	if err != nil {
		return err
	}
	defer journal.Close()
	ready.Journal, ready.Resumed = journal, true
	return c.sit(r.Match, ready, o.Pictures)
}

// unfinished is the path of the game named, or else of the one to go on with.
func (c *Companion) unfinished(name string) (string, error) {
	if name != "" {
		return c.store.Find(name)
	}
	limit := 1
	if c.out.Attended() {
		limit = math.MaxInt
	}
	games, passed, err := c.store.Unfinished(limit)
	for _, bad := range passed {
		c.out.Alert(prompts.Warning, "Passed over "+bad.ID+", which can't be read: "+bad.Error.Error())
	}
	switch {
	case err != nil:
		return "", err
	case len(games) == 0:
		return "", errors.New(`there is no unfinished game: "tableside play" starts one, and "tableside games" lists those saved`)
	case len(games) == 1:
		return games[0].File, nil
	}
	q := prompts.Question{Text: "Which game?"}
	for _, game := range games {
		q.Options = append(q.Options, fmt.Sprintf("%s, %s: %s, %s", game.Saved.Local().Format("Jan 2 15:04"), text.And(game.Players), kind(game), state(game)))
	}
	i, err := c.choose(q)
	return games[i].File, err
}

// choose asks from a menu that has no question before it to go back to.
func (c *Companion) choose(q prompts.Question) (int, error) {
	for {
		if i, err := c.out.Select(q); !errors.Is(err, prompts.ErrBack) {
			return i, err
		}
	}
}

// open reads a record, and gives it a journal: its own file if the store wrote it
// and it is sound, and otherwise a copy.
func (c *Companion) open(path string, recoverIt bool) (*record.Record, *store.Journal, error) {
	var journal *store.Journal
	var raw []byte
	var err error
	if c.store.Holds(path) {
		journal, raw, err = c.store.Open(path)
	} else {
		raw, err = store.ReadFile(path)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", store.ID(path), err)
	}
	r := record.Read(raw, c.store.Games)
	c.noteTorn(r)
	if journal != nil && r.Problem == nil && r.Saved() && !text.Wide(raw) {
		return r, journal, nil
	}
	if journal != nil {
		journal.Close()
	}
	if r.Problem != nil {
		if err := c.offerRecovery(path, r, recoverIt); err != nil {
			return nil, nil, err
		}
	}
	r, journal, twin, err := c.store.Copy(r, now())
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	if c.out.Notice(scene.Message{Text: "Going on in a copy. " + path + " stays as it is."}); twin != "" {
		c.out.Notice(scene.Message{Text: "This game is already saved as " + store.Label(twin) + ", so the copy is kept only if you make a move."})
	}
	return r, journal, nil
}

func (c *Companion) noteTorn(r *record.Record) {
	if r.Torn != "" {
		c.out.Notice(scene.Message{Tone: scene.Warning, Alert: true, Text: fmt.Sprintf("The last line was only half written, and is set aside: %q", text.Clip(r.Torn, 60))})
	}
}

// offerRecovery returns nil if the game is to go on from its last good move.
func (c *Companion) offerRecovery(path string, r *record.Record, agreed bool) error {
	damage := fmt.Errorf("%s: %w", path, r.Problem)
	switch {
	case r.Match == nil:
		return damage
	case !agreed && !c.out.Attended():
		return fmt.Errorf("%w\nThe file is kept as it is. To go on from the last good move (move %d) in a copy, run resume again with --recover", damage, r.Match.Last().N)
	}
	c.out.Alert(prompts.Warning, damage.Error())
	if agreed {
		return nil
	}
	i, err := c.choose(prompts.Question{Text: "The file is kept. What now?", Options: []string{
		fmt.Sprintf("Go on from move %d, in a copy", r.Match.Last().N), "Leave it for now",
	}})
	if err == nil && i == 1 {
		return prompts.ErrQuit
	}
	return err
}
