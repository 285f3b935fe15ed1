package lobby

import (
	"errors"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/text"
)

// Courses reads every course of some games, in the order that they are offered.
func Courses(games notation.Games) (courses []*lessons.Course, err error) {
	courses = unreadCourses(games)
	for _, course := range courses {
		err = errors.Join(err, course.Parse())
	}
	return courses, err
}

func unreadCourses(games notation.Games) (courses []*lessons.Course) {
	for _, listed := range games {
		offered := game.Of(listed).Abilities().Courses
		if offered != nil {
			courses = append(courses, offered()...)
		}
	}
	return courses
}

// Learning is what to learn. Whatever is left out is asked for.
type Learning struct {
	Options
	// Game, if not nil, keeps the choice to its own courses.
	Game   notation.Syntax
	Course *lessons.Course
	// From is the lesson to start at. If it is empty, the learner goes on where they left off.
	From    lessons.Name
	Learner string
	Restart bool
	// Shared means that the session is shared already, so no set-up need offer that.
	Shared bool
}

// Learn teaches a game, and then offers to play it.
func (l *Lobby) Learn(what Learning) (session.Activity, error) {
	if what.Course != nil {
		return l.withLearner(what, true)
	}
	games := l.store.Games
	if what.Game != nil {
		games = notation.Games{what.Game}
	}
	courses, err := Courses(games)
	if err != nil {
		return nil, err
	}
	if len(courses) == 1 {
		what.Course = courses[0]
		return l.withLearner(what, false)
	}
	q := &session.Question{
		Text: what.Language.T("What would you like to learn?"),
		Help: what.Language.T("A game's first course needs no other."),
	}
	for _, course := range courses {
		what.Course = course
		chosen := what
		q.Offer(course.Title, func() (session.Activity, error) { return l.withLearner(chosen, false) })
	}
	return q, nil
}

const learnerHelp = "Each name has its own place in the lessons."

// withLearner finds out whose progress to go on with. Someone who has named their course
// is not asked while there is nobody else's progress to mix theirs with.
func (l *Lobby) withLearner(what Learning, courseNamed bool) (session.Activity, error) {
	what.Language = what.Language.For(what.Course.Game)
	if what.Learner != "" || !what.Ask {
		return l.class(what, what.Learner)
	}
	names := lessons.Learners(l.store)
	namelessBegun := lessons.Learner{Store: l.store}.Begun()
	switch {
	case names == nil && !namelessBegun && courseNamed:
		return l.class(what, "")
	case names == nil && !namelessBegun:
		return askName(what.Language, func(name string) (session.Activity, error) { return l.class(what, name) }), nil
	}
	q := &session.Question{Text: what.Language.T("Who is learning?"), Help: what.Language.T(learnerHelp)}
	for _, name := range names {
		q.OfferPictured(scene.Portrait(name), name, func() (session.Activity, error) { return l.class(what, name) })
	}
	nameless := func() (session.Activity, error) { return l.class(what, "") }
	q.OfferPictured(scene.ForwardIcon, what.Language.T("Go on without a name"), nameless)
	named := func(name string) (session.Activity, error) {
		if names == nil && name != "" {
			return l.offerProgress(what, name)
		}
		return l.class(what, name)
	}
	newcomer := func() (session.Activity, error) { return askName(what.Language, named), nil }
	q.OfferPictured(scene.AddIcon, what.Language.T("Someone new"), newcomer)
	return q, nil
}

func askName(in language.Language, then func(name string) (session.Activity, error)) *session.Question {
	q := &session.Question{
		Text:       in.T("Your name, to keep your place:"),
		Help:       in.T(learnerHelp),
		Typed:      then,
		TypedLabel: in.T("your name"),
	}
	q.OfferPictured(scene.ForwardIcon, in.T("Go on without a name"), func() (session.Activity, error) { return then("") })
	return q
}

// offerProgress lets the first to give a name keep what they did without one.
func (l *Lobby) offerProgress(what Learning, name string) (session.Activity, error) {
	learner, err := lessons.NewLearner(l.store, name)
	if err != nil {
		return nil, err
	}
	q := &session.Question{Text: what.Language.T("Were the lessons so far %s's?", learner.Name)}
	q.Offer(what.Language.T("No: start from the beginning"), func() (session.Activity, error) {
		return l.class(what, name)
	})
	q.Offer(what.Language.T("Yes: go on from there"), func() (session.Activity, error) {
		err := learner.Inherit()
		if err != nil {
			return nil, what.Language.Errorf("that progress can't be copied in %s: %w", l.store.Dir, store.Cause(err))
		}
		return l.class(what, name)
	})
	return q, nil
}

func (l *Lobby) class(what Learning, name string) (session.Activity, error) {
	learner, err := lessons.NewLearner(l.store, name)
	if err != nil {
		return nil, err
	}
	class, err := lessons.NewClass(learner, what.Course.In(what.Language), what.From, what.Seed, what.Restart)
	if err != nil {
		return nil, err
	}
	class.Onward = l.afterCourse(what, learner)
	return class, nil
}

// afterCourse is the games that a learner can go on to, with the coach on.
func (l *Lobby) afterCourse(what Learning, learner lessons.Learner) []session.Option {
	a := game.Answers{Coach: true, Share: what.Shared && !what.Served}
	a = a.With(notation.KeyGame, string(what.Course.Game.Name())).With(notation.KeyRules, what.Course.Rules)
	o := what.Options
	o.Ask = true // whoever picks one of these is a person
	referee := func() (session.Activity, error) { return l.Play(a, o) }
	onward := []session.Option{{
		Label:      what.Language.T("Set up a real game, with the coach on"),
		Icon:       scene.NextIcon,
		StartsAnew: true,
		Then:       referee,
	}}
	if !game.Practises(game.Of(what.Course.Game).Abilities()) {
		return onward
	}
	practise := func() (session.Activity, error) {
		if notation.CheckName(learner.Name, []string{game.Program}) != nil {
			return l.Practise(a, o)
		}
		return l.askPractice(game.Of(what.Course.Game), a.WithPlayers(learner.Name), o)
	}
	return append(onward, session.Option{
		Label: what.Language.T("Play with %s", game.Program), Icon: scene.RobotIcon, StartsAnew: true,
		Then: practise,
	})
}

// classCalled is the class whose progress is shared under a name, or nil if there is none.
func (l *Lobby) classCalled(name string, o Options) (session.Activity, error) {
	courses, err := Courses(l.store.Games)
	if err != nil {
		return nil, err
	}
	if name == lessons.PuzzlesName {
		return l.Puzzles("", PuzzleNumber(o.Seed))
	}
	for _, learner := range append(lessons.Learners(l.store), "") {
		for _, course := range courses {
			if course.NameFor(lessons.Learner{Name: learner}) == name {
				return l.class(Learning{Options: o, Course: course}, learner)
			}
		}
	}
	return nil, nil
}

// PuzzleCourse is the course that has puzzles, or nil if none has.
func PuzzleCourse(games notation.Games) *lessons.Course {
	for _, course := range unreadCourses(games) { // puzzles need none of the lessons
		if course.Puzzles != nil {
			return course
		}
	}
	return nil
}

// Puzzles sets puzzles until the solver leaves. words is their kind, which may follow the game's name.
func (l *Lobby) Puzzles(words string, first uint64) (session.Activity, error) {
	course := PuzzleCourse(l.store.Games)
	if course == nil {
		return nil, errors.New("no game has puzzles")
	}
	words = strings.ReplaceAll(text.Fold(text.Clean(words)), " ", "-")
	words = strings.Trim(strings.TrimPrefix(words, string(course.Game.Name())), "-")
	if words == "" {
		return lessons.NewPuzzles(course, "", first), nil
	}
	kind, err := notation.Choose("the kind of puzzle", words, course.Puzzles...)
	if err != nil {
		return nil, err
	}
	return lessons.NewPuzzles(course, kind, first), nil
}

// PuzzleNumber is where puzzles start when nobody has said. It heads the screen, and is short enough to tell a friend.
func PuzzleNumber(seed uint64) uint64 { return seed % 100_000 }
