// Package setup turns flags, and questions for whatever they leave out, into the
// header of a new game.
package setup

import (
	"errors"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

// Answers is a header's values as typed. A missing or empty one takes its default.
type Answers map[notation.Key]string

// placeholders stands in for players who have not been named.
const placeholders = "Player 1, Player 2"

// Header reads the answers, and refuses a game that can't be played.
func (a Answers) Header() (notation.Header, error) {
	game := a.Game()
	if game == "" {
		return notation.Header{}, errors.New("name the game: secret-square or small-plot")
	}
	all := a.with(notation.KeyGame, game)
	if all[notation.KeyPlayers] == "" {
		all[notation.KeyPlayers] = placeholders
	}
	var fields []notation.Field
	for key, value := range all {
		if value != "" {
			fields = append(fields, notation.Flag(key, value))
		}
	}
	header, err := notation.ParseHeader(fields)
	if err == nil {
		_, err = header.NewGame()
	}
	return header, err
}

// Game is the game that was named, or the one that the other answers belong to.
func (a Answers) Game() string {
	switch {
	case a[notation.KeyGame] != "":
		return a[notation.KeyGame]
	case a[notation.KeyRules]+a[notation.KeyHand]+a[notation.KeyAce]+a[notation.KeyColors] != "":
		return string(notation.SmallPlot)
	case a[notation.KeyRounds]+a[notation.KeyChips]+a[notation.KeyTrack] != "":
		return string(notation.SecretSquare)
	}
	return ""
}

func (a Answers) with(key notation.Key, value string) Answers {
	next := Answers{key: value}
	for k, v := range a {
		if k != key {
			next[k] = v
		}
	}
	return next
}

// Step asks one question and returns the answers with it added, or nil if it
// does not apply.
type Step func(*prompts.Console, Answers) (Answers, error)

// ForPlay is every question before a refereed game.
func ForPlay() []Step { return []Step{askGame, askRules, askPlayers, askFirst, askColors, askTrack} }

// ForScore is the questions before scoring a game that nobody tracked.
func ForScore() []Step { return []Step{askRules, askPlayers, askColors} }

// ForPractice is the one question that a practice game may need.
func ForPractice() []Step { return []Step{askGame} }

// Ask goes through the steps. An answer that makes the game unplayable is asked
// again, and undo goes back a question.
func Ask(out *prompts.Console, given Answers, steps []Step) (Answers, error) {
	type asked struct {
		step   int
		before Answers
	}
	if _, err := given.Header(); err != nil && given.Game() != "" {
		return nil, err // no answer could mend a bad flag
	}
	var trail []asked
	for i := 0; i < len(steps); {
		next, err := steps[i](out, given)
		if err == nil && next != nil {
			_, err = next.Header()
		}
		switch {
		case errors.Is(err, prompts.ErrQuit):
			return nil, err
		case errors.Is(err, prompts.ErrBack) && len(trail) > 0:
			last := trail[len(trail)-1]
			i, given, trail = last.step, last.before, trail[:len(trail)-1]
		case errors.Is(err, prompts.ErrBack):
			out.Say(prompts.Normal, "This is the first question.")
		case err != nil:
			out.Alert(prompts.Refused, text.Sentence(err.Error()))
		case next == nil:
			i++
		default:
			trail = append(trail, asked{i, given})
			given = next
			i++
		}
	}
	return given, nil
}

func (a Answers) is(game notation.GameName) bool {
	named, _ := notation.ParseGame(a.Game())
	return named == game
}

// menu asks for one key's value. Each option is shown with its value first.
func menu(out *prompts.Console, a Answers, key notation.Key, q prompts.Question, values ...string) (Answers, error) {
	i, err := out.Select(q)
	return a.with(key, values[i]), err
}

func askGame(out *prompts.Console, a Answers) (Answers, error) {
	if a.Game() != "" {
		return nil, nil
	}
	return menu(out, a, notation.KeyGame, prompts.Question{Text: "Which game?", Options: []string{
		"Secret Square: yes/no questions, for children", "The Small Plot: cards and tokens, for two",
	}}, string(notation.SecretSquare), string(notation.SmallPlot))
}

func askRules(out *prompts.Console, a Answers) (Answers, error) {
	if !a.is(notation.SmallPlot) || a[notation.KeyRules] != "" {
		return nil, nil
	}
	return menu(out, a, notation.KeyRules, prompts.Question{Text: "Which rules?", Help: "If in doubt, take standard.", Options: []string{
		"standard: the final game", "first-day: the first draft, red against black", "family: the draft on a smaller grid",
	}}, string(smallplot.Standard), string(smallplot.FirstDay), string(smallplot.Family))
}

func askPlayers(out *prompts.Console, a Answers) (Answers, error) {
	if a[notation.KeyPlayers] != "" {
		return nil, nil
	}
	q := prompts.Question{Text: "Both names, with a comma:", Help: "For example: Ana, Ben. Enter alone gives " + placeholders + "."}
	if a.is(notation.SecretSquare) {
		q.Text = "Names, clockwise, with commas:"
	}
	typed, err := out.Input(q)
	names := notation.SplitNames(typed)
	if len(names) == 1 {
		// Without commas, "Ana Ben" and "Ana and Ben" can only be two players.
		if names = strings.Split(names[0], " and "); len(names) == 1 {
			names = strings.Fields(names[0])
		}
	}
	if names == nil {
		return a.with(notation.KeyPlayers, placeholders), err
	}
	return a.with(notation.KeyPlayers, notation.Names(names)), err
}

// askFirst turns the seating so that it starts from the player chosen.
func askFirst(out *prompts.Console, a Answers) (Answers, error) {
	names := notation.SplitNames(a[notation.KeyPlayers])
	q := prompts.Question{Text: "Who starts?", Help: "If you can't agree, the youngest does.", Options: names}
	if a.is(notation.SecretSquare) {
		q.Text, q.Help = "Who is youngest?", "The youngest is the first Hider."
	}
	first, err := out.Select(q)
	return a.with(notation.KeyPlayers, notation.Names(slices.Concat(names[first:], names[:first]))), err
}

func askColors(out *prompts.Console, a Answers) (Answers, error) {
	if rules, _ := notation.ParseRuleSet(a[notation.KeyRules]); rules != smallplot.FirstDay || a[notation.KeyColors] != "" {
		return nil, nil
	}
	return menu(out, a, notation.KeyColors, prompts.Question{Text: "Who is red?", Help: "The other player is black.",
		Options: notation.SplitNames(a[notation.KeyPlayers])}, "red, black", "black, red")
}

func askTrack(out *prompts.Console, a Answers) (Answers, error) {
	if !a.is(notation.SecretSquare) || a[notation.KeyTrack] != "" {
		return nil, nil
	}
	q := prompts.Question{Text: "What shall I track?", Help: "With counts only, a question takes one key and Enter.", Options: []string{
		"squares: the grid, chips, turns and rounds", "counts only: no grid, just y, n or f",
	}}
	if a[notation.KeyChips] == "" {
		q.Options = append(q.Options, "no chips: the grid, turns and rounds")
	}
	switch i, err := out.Select(q); i {
	case 1:
		return a.with(notation.KeyTrack, "counts"), err
	case 2:
		return a.with(notation.KeyChips, "off"), err
	default:
		return a.with(notation.KeyTrack, "squares"), err
	}
}
