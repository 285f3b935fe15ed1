package lobby

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/replay"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Resuming is how to go on with a game.
type Resuming struct {
	Options
	game.Answers
	// Recover goes on from a damaged record's last good move, in a copy, without asking.
	Recover bool
	// Notices is what the table should be told first.
	Notices scene.Script
}

// ResumeLatest goes on with the latest unfinished game or, if there is someone to ask, with any of them.
func (l *Lobby) ResumeLatest(how Resuming) (session.Activity, error) {
	limit := 1
	if how.Ask {
		limit = math.MaxInt
	}
	games, passed, err := l.store.Unfinished(limit)
	if err != nil {
		return nil, err
	}
	var passedOver []string
	for _, bad := range passed {
		passedOver = append(passedOver, "Passed over "+bad.ID+", which can't be read: "+bad.Error.Error())
		how.Notices.Alert(scene.Warning, passedOver[len(passedOver)-1])
	}
	switch len(games) {
	case 0:
		const none = `there is no unfinished game: "tableside play" starts one, and "tableside games" lists those saved`
		return nil, errors.New(strings.Join(slices.Insert(passedOver, 0, none), "\n"))
	case 1:
		return l.Resume(games[0].File, how)
	}
	q := &session.Question{Text: how.Options.Language.T("Which game?"), Said: how.Notices}
	how.Notices = nil
	for _, summary := range games {
		in := how.Options.Language
		when := summary.Saved.Local().Format(in.T("2 Jan 2006, 15:04"))
		label := fmt.Sprintf("%s, %s: %s, %s", when, in.And(summary.Players), history.Kind(summary), history.StateIn(in, summary))
		q.Offer(label, func() (session.Activity, error) { return l.Resume(summary.File, how) })
	}
	return q, nil
}

// Resume goes on with a record: in its own file if the store wrote it and it is sound, and otherwise in a copy.
func (l *Lobby) Resume(path string, how Resuming) (session.Activity, error) {
	journal, raw, err := l.read(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", store.ID(path), err)
	}
	r := record.Read(raw, l.store.Games)
	how.Notices.Add(TornNotice(r)...)
	if journal != nil && r.Problem == nil && r.Saved() && !text.Wide(raw) {
		return l.goOn(r.Match, journal, how)
	}
	if journal != nil {
		journal.Close()
	}
	if r.Problem == nil {
		return l.goOnInCopy(path, r, how)
	}
	return l.offerRecovery(path, r, how)
}

// read claims one of the store's own games. Any other record is only read, and has no journal.
func (l *Lobby) read(path string) (*store.Journal, []byte, error) {
	if l.store.Holds(path) {
		return l.store.Open(path)
	}
	raw, err := store.ReadFile(path)
	return nil, raw, err
}

// TornNotice tells of a half-written last line, if a record has one.
func TornNotice(r *record.Record) (notice scene.Script) {
	if r.Torn != "" {
		notice.Alert(scene.Warning, fmt.Sprintf("The last line was only half written, and is set aside: %q",
			text.Clip(r.Torn, 60)))
	}
	return notice
}

// offerRecovery goes on from a damaged record's last good move, if the table agrees.
func (l *Lobby) offerRecovery(path string, r *record.Record, how Resuming) (session.Activity, error) {
	damage := fmt.Errorf("%s: %w", path, r.Problem)
	if r.Match == nil {
		return nil, damage
	}
	lastGood := r.Match.Last().N
	if !how.Recover && !how.Ask {
		const advice = "The file is kept as it is. To go on from the last good move (move %d) in a copy, run resume again with --recover"
		return nil, fmt.Errorf("%w\n"+advice, damage, lastGood)
	}
	how.Notices.Alert(scene.Warning, damage.Error())
	if how.Recover {
		return l.goOnInCopy(path, r, how)
	}
	q := &session.Question{Text: "The file is kept. What now?", Said: how.Notices}
	how.Notices = nil
	q.Offer(fmt.Sprintf("Go on from move %d, in a copy", lastGood), func() (session.Activity, error) {
		return l.goOnInCopy(path, r, how)
	})
	q.Offer("Leave it for now", session.Stop)
	return q, nil
}

func (l *Lobby) goOnInCopy(path string, r *record.Record, how Resuming) (session.Activity, error) {
	r, journal, twin, err := l.store.Copy(r, now())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	how.Notices.Say("Going on in a copy. " + path + " stays as it is.")
	if twin != "" {
		how.Notices.Say("This game is already saved as " + store.Label(twin) + ", so the copy is kept only if you make a move.")
	}
	return l.goOn(r.Match, journal, how)
}

// goOn makes the referee for a game that is under way. journal may be nil.
func (l *Lobby) goOn(m *match.Match, journal *store.Journal, how Resuming) (session.Activity, error) {
	notices, err := l.GivePictures(m, how.Pictures)
	if err != nil {
		if journal != nil {
			journal.Close()
		}
		return nil, err
	}
	refereeing := l.refereeing(how.Answers, how.Options)
	refereeing.Journal = journal
	refereeing.Resumed = true
	refereeing.Notices = append(how.Notices, notices...)
	return referee.New(m, refereeing), nil
}

// Replay shows a game again a move at a time. From any move it can be played on, in a copy.
func (l *Lobby) Replay(m *match.Match, o Options) session.Activity {
	return replay.New(m, func(move int) (session.Activity, error) { return l.PlayFrom(m, move, o) })
}

// PlayFrom goes on with a copy of a match's first so many moves.
func (l *Lobby) PlayFrom(m *match.Match, move int, o Options) (session.Activity, error) {
	latest := m.Last().N
	if m.Game().Status() == engine.Finished {
		latest--
	}
	if move < 0 || move > latest {
		return nil, fmt.Errorf("this game can't go on from move %d: give a move from 0, its start, to %d", move, latest)
	}
	// An export ends with one line for each move that stands. What was refused was asked in the other game.
	lines := slices.Collect(strings.Lines(record.Export(m)))
	lines = slices.DeleteFunc(lines, notation.IsRefused)
	dropped := m.Last().N - move
	r := record.Read([]byte(strings.Join(lines[:len(lines)-dropped], "")), l.store.Games)
	if r.Problem != nil {
		return nil, r.Problem
	}
	setID := m.Header.Options.Value(notation.KeySet)
	if setID != "" {
		_ = r.Match.Header.Options.Set(notation.KeySet, notation.Lex(setID)) // it has been read once already
	}
	how := Resuming{Options: o}
	how.Notices.Say(fmt.Sprintf("Going on from move %d in a copy. The game itself stays as it is.", move))
	if o.NoSave {
		return l.goOn(r.Match, nil, how)
	}
	r, journal, _, err := l.store.Copy(r, now())
	if err != nil {
		return nil, err
	}
	return l.goOn(r.Match, journal, how)
}
