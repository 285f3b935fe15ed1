package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// Answers is what flags or a set-up have settled about a new game.
type Answers struct {
	// Values is the header's values as typed. A missing or empty one takes its default.
	Values map[notation.Key]string
	// Partner is how the program plays in practice, and Seekers the people whom it hides for.
	Partner, Seekers string
	// Pictures is nil unless a set has been named.
	Pictures     PictureSet
	Coach, Share bool
	// SetOut, if not empty, is all that need be said to begin, as nothing is laid out on a table.
	SetOut string
	// Language is that in which set-up asks.
	Language language.Language
}

// Placeholders stand in for players who have not been named.
func Placeholders(l language.Language) []string {
	return []string{l.T("Player %d", 1), l.T("Player %d", 2)}
}

// IsPlaceholder reports whether a name is one that the program made up.
func IsPlaceholder(name string) bool {
	return slices.ContainsFunc(language.All(), func(l language.Language) bool {
		return name == Nameless(l) || slices.Contains(Placeholders(l), name)
	})
}

// Value is one of the header's values, or "" if it is still open.
func (a Answers) Value(key notation.Key) string { return a.Values[key] }

// Players is the names that have been given.
func (a Answers) Players() []string { return notation.SplitNames(a.Value(notation.KeyPlayers)) }

// With is a copy with one more of the header's values.
func (a Answers) With(key notation.Key, value string) Answers {
	values := map[notation.Key]string{}
	maps.Copy(values, a.Values)
	values[key] = value
	a.Values = values
	return a
}

// WithPlayers is a copy with these players.
func (a Answers) WithPlayers(names ...string) Answers {
	return a.With(notation.KeyPlayers, notation.Names(names))
}

// Header reads the answers, and refuses a game that can't be played.
func (a Answers) Header(games notation.Games) (notation.Header, error) {
	name := a.Game(games)
	if name == "" {
		return notation.Header{}, errors.New("name the game: " + text.Or(games.Names()))
	}
	a = a.With(notation.KeyGame, name)
	listed, unknown := games.Find(name) // which ParseHeader refuses
	if a.Value(notation.KeyPlayers) == "" && unknown == nil {
		a = a.WithPlayers(Placeholders(a.Language.For(listed))...)
	}
	var fields []notation.Field
	for key, value := range a.Values {
		if value != "" {
			fields = append(fields, notation.Flag(key, value))
		}
	}
	header, err := games.ParseHeader(fields)
	if err != nil {
		return header, err
	}
	_, err = header.NewGame()
	return header, err
}

// Program is what the program is called, where it plays.
const Program = "Robot"

// Nameless is what a person is called who plays the program without giving a name.
func Nameless(l language.Language) string { return l.T("Player") }

// PracticeHeader is Header for a game between one person and the program, who sit in
// that order. The answers may name the person, or both.
func (a Answers) PracticeHeader(kind Definition) (notation.Header, error) {
	names := a.Players()
	usual := []string{Nameless(a.Language), Program}
	if len(names) > len(usual) {
		return notation.Header{}, fmt.Errorf("a practice game has you and the program, not %d players: give one name",
			len(names))
	}
	names = append(names, usual[len(names):]...)
	return a.WithPlayers(names...).Header(List(kind))
}

// Game is the game that was named, or else one that another answer belongs to.
func (a Answers) Game(games notation.Games) string {
	if a.Value(notation.KeyGame) != "" {
		return a.Value(notation.KeyGame)
	}
	for _, key := range slices.Sorted(maps.Keys(a.Values)) {
		owner := games.Owner(key)
		if a.Value(key) != "" && owner != nil {
			return string(owner.Name())
		}
	}
	return ""
}

// Setup is what there is to ask before a refereed game.
type Setup struct {
	// FewestPlayers and MostPlayers bound the table.
	FewestPlayers, MostPlayers int
	// Way is the one thing that is always asked, and whose answer starts the game. seasoned says
	// that everyone has played it before. It is nil if there is no choice to make.
	Way func(a Answers, seasoned bool) *Question
	// Settings is what may be changed first, but seldom is.
	Settings []Step
}

// Step is a question of set-up, or nil if it does not apply to the answers so far.
type Step func(Answers) *Question

// Question is a menu, if it has options, and otherwise takes a line of text.
type Question struct {
	Text, Help string
	// Standing says how a setting stands, such as "Rules: standard". Usual means that this goes without saying.
	Standing string
	Usual    bool
	Options  []Option
	// Read makes the answers from a line. A menu that has it takes a line too.
	Read func(typed string) Answers
}

// Offer adds an option.
func (q *Question) Offer(label string, then Answers) { q.OfferPictured("", label, then) }

// OfferPictured adds an option that a child can pick by its picture.
func (q *Question) OfferPictured(icon scene.Icon, label string, then Answers) {
	q.Options = append(q.Options, Option{Label: label, Icon: icon, Answers: then})
}

// Option is one line of a menu, and the answers once it is chosen.
type Option struct {
	Label   string
	Icon    scene.Icon
	Answers Answers
}

// AskFirst is the setting that turns the seating, so that it starts from the player chosen.
// standing says who is first, with %s for the name.
func AskFirst(question, standing, help string) Step {
	return func(a Answers) *Question {
		names := a.Players()
		q := &Question{
			Text: a.Language.Text(question), Help: a.Language.Text(help),
			Standing: a.Language.T(standing, names[0]),
		}
		for i, name := range names {
			q.Offer(name, a.WithPlayers(slices.Concat(names[i:], names[:i])...))
		}
		return q
	}
}

// AnswersOf is the answers that would give a header.
func AnswersOf(h notation.Header) Answers {
	a := Answers{}.With(notation.KeyGame, string(h.Game.Name())).WithPlayers(h.Players...)
	for _, key := range h.Game.Keys() {
		a = a.With(key, h.Options.Value(key))
	}
	return a
}
