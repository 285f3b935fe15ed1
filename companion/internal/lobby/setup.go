package lobby

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
)

// opener is what follows once a set-up has its answers.
type opener func(game.Answers) (session.Activity, error)

// withGame goes on with the game that the answers name, or else asks which of some it is.
func (l *Lobby) withGame(a game.Answers, among notation.Games, then opener) (session.Activity, error) {
	if a.Game(l.store.Games) != "" {
		return then(a)
	}
	q := &session.Question{Text: a.Language.T("Which game?")}
	for _, listed := range among {
		chosen := a.With(notation.KeyGame, string(listed.Name()))
		q.Offer(listed.Title()+": "+a.Language.Text(game.Of(listed).Blurb()), func() (session.Activity, error) {
			return then(chosen)
		})
	}
	return q, nil
}

// definition is the game that some answers name. No question could mend a bad flag, so that is refused here.
func (l *Lobby) definition(a game.Answers) (game.Definition, error) {
	header, err := a.Header(l.store.Games)
	if err != nil {
		return nil, err
	}
	return game.Of(header.Game), nil
}

// ask puts the first of some steps that applies, and then the rest.
func ask(kind game.Definition, a game.Answers, steps []game.Step, then opener) (session.Activity, error) {
	for i, step := range steps {
		asked := step(a)
		if asked == nil {
			continue
		}
		goOn := func(answered game.Answers) (session.Activity, error) {
			// One name in practice is no game yet, so the rest of the answers are checked without it.
			_, err := answered.With(notation.KeyPlayers, "").Header(game.List(kind))
			if err != nil {
				return nil, err
			}
			return ask(kind, answered, steps[i+1:], then)
		}
		return put(kind, asked, goOn), nil
	}
	return then(a)
}

// put makes an activity of a game's question.
func put(kind game.Definition, asked *game.Question, then opener) *session.Question {
	q := &session.Question{Title: kind.Title(), Text: asked.Text, Help: asked.Help}
	for _, option := range asked.Options {
		q.OfferPictured(option.Icon, option.Label, func() (session.Activity, error) { return then(option.Answers) })
	}
	if asked.Read != nil {
		q.TypedLabel = "write it"
		q.Typed = func(line string) (session.Activity, error) { return then(asked.Read(line)) }
	}
	return q
}

// preparing is the set-up of a refereed game, from when its players are known.
type preparing struct {
	lobby *Lobby
	kind  game.Definition
	past  []store.Summary
	// served means that there is no call to offer sharing.
	served bool
	start  opener
}

// ready says how the game will be played, and asks the one thing that is always asked.
func (p preparing) ready(a game.Answers) (session.Activity, error) {
	_, err := p.lobby.definition(a)
	if err != nil {
		return nil, err
	}
	newcomers := slices.DeleteFunc(a.Players(), p.hasPlayed)
	way := p.kind.Setup().Way(a, len(newcomers) == 0)
	if way == nil {
		way = &game.Question{Text: a.Language.T("Ready?")}
		way.Offer(a.Language.T("Start"), a)
	}
	q := put(p.kind, way, func(a game.Answers) (session.Activity, error) {
		return ask(p.kind, a, []game.Step{p.askPictures}, p.start)
	})
	q.Said.Say(p.summary(a))
	if len(newcomers) > 0 && !a.Coach {
		coached := a
		coached.Coach = true
		q.Offer(a.Language.T("First turn the coach on, for %s", a.Language.And(newcomers)), func() (session.Activity, error) {
			return p.ready(coached)
		})
	}
	q.Offer(a.Language.T("Change something first"), func() (session.Activity, error) { return p.change(a) })
	return q, nil
}

func (p preparing) hasPlayed(name string) bool {
	return slices.ContainsFunc(p.past, func(summary store.Summary) bool {
		return summary.Game == p.kind.Name() && !summary.Practice && text.Among(summary.Players, name)
	})
}

// settings is those of the game's own that apply, and then those of any game.
func (p preparing) settings(a game.Answers) (asked []*game.Question) {
	steps := append(p.kind.Setup().Settings, askCoach)
	if !p.served {
		steps = append(steps, askSharing)
	}
	for _, step := range steps {
		q := step(a)
		if q != nil {
			asked = append(asked, q)
		}
	}
	return asked
}

func (p preparing) summary(a game.Answers) string {
	sentences := []string{a.Language.T("%s play.", a.Language.And(a.Players()))}
	for _, setting := range p.settings(a) {
		if !setting.Usual {
			sentences = append(sentences, setting.Standing+".")
		}
	}
	return strings.Join(sentences, " ")
}

// change lists the settings. Once one is changed, the game is ready again.
func (p preparing) change(a game.Answers) (session.Activity, error) {
	q := &session.Question{Title: p.kind.Title(), Text: a.Language.T("What shall change?")}
	for _, setting := range p.settings(a) {
		q.Offer(setting.Standing, func() (session.Activity, error) { return put(p.kind, setting, p.ready), nil })
	}
	q.Offer(a.Language.T("Nothing else"), func() (session.Activity, error) { return p.ready(a) })
	return q, nil
}

func askCoach(a game.Answers) *game.Question {
	q := &game.Question{Text: a.Language.T("Shall the coach explain each rule when it first matters?")}
	q.Standing = a.Language.T("Coach: %s", onOrOff(a.Language, a.Coach))
	return asSwitch(q, a, func(a *game.Answers) *bool { return &a.Coach })
}

func askSharing(a game.Answers) *game.Question {
	q := &game.Question{Text: a.Language.T("Shall phones show the game, and take moves too?")}
	q.Standing = a.Language.T("Sharing: %s", onOrOff(a.Language, a.Share))
	return asSwitch(q, a, func(a *game.Answers) *bool { return &a.Share })
}

// asSwitch gives a question a Yes and a No, for a setting that is usually off.
func asSwitch(q *game.Question, a game.Answers, setting func(*game.Answers) *bool) *game.Question {
	q.Usual = !*setting(&a)
	*setting(&a) = true
	q.Offer(a.Language.T("Yes"), a)
	*setting(&a) = false
	q.Offer(a.Language.T("No"), a)
	return q
}

func onOrOff(l language.Language, on bool) string {
	if on {
		return l.T("on")
	}
	return l.T("off")
}

// askPictures offers the kept sets, if there are any and the game has a use for one.
func (p preparing) askPictures(a game.Answers) *game.Question {
	pictures := p.kind.Abilities().Pictures
	if pictures == nil || a.Pictures != nil || a.Value(notation.KeySet) != "" || !pictures.Used(a) {
		return nil
	}
	q := &game.Question{Text: a.Language.T("Which pictures?")}
	for _, kept := range pictures.Kept(p.lobby.store.Dir) {
		withSet := a
		withSet.Pictures = kept.PictureSet
		q.Offer(kept.Name+": "+a.Language.Count(kept.Count, "picture"), withSet)
	}
	if q.Options == nil {
		return nil
	}
	q.Offer(a.Language.T("Others: name or deal them in the game"), a)
	return q
}
