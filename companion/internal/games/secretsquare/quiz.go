package secretsquare

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

const (
	quizSide = 5
	// quizPictures keeps a list of squares short enough to type.
	quizPictures = 2 * quizSide
	// longestPicture is the name that still shows whole at 40 columns.
	longestPicture = 6
)

// examiner makes up the positions of one quiz.
type examiner struct {
	rng   *rand.Rand
	words interpreter
}

func (t tutor) Ask(about lessons.Topic, rng *rand.Rand) (lessons.Step, error) {
	x := examiner{rng, interpreter{Language: t.language}}
	switch about {
	case "allowed-question":
		return x.allowedQuestion(), nil
	case "squares-gone":
		return x.squaresGone(), nil
	case "next-asker":
		return x.nextAsker(), nil
	case "last-chip":
		return x.lastChip(), nil
	}
	return lessons.Step{}, fmt.Errorf("there is no quiz topic %q", about)
}

func (x examiner) coin() bool { return x.rng.IntN(2) == 0 }

func (x examiner) deal() question.Layout {
	var names []string
	catalogue := pictures.Catalogue().Familiar()
	for _, picture := range catalogue.Deal(x.rng, len(catalogue.All())) {
		if len(picture.Name) <= longestPicture && len(names) < quizPictures {
			names = append(names, picture.Name)
		}
	}
	laid := grid.Where(quizSide, func(c grid.Cell) bool { return c.Index(quizSide) < len(names) })
	return question.Layout{Side: quizSide, Names: names, Squares: laid}
}

// seating is three or four players in a new order, the Hider first.
func (x examiner) seating() []string {
	players := []string{"Ana", "Ben", "Cleo", "Dev"}[:3+x.rng.IntN(2)]
	x.rng.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	return players
}

func squareRecord(players []string, t question.Layout) string {
	return "game: secret-square\nplayers: " + notation.Names(players) + "\n" + written(secretsquare.Squares{Names: t.Names}) + "\n"
}

func plainQuestions() []string {
	return []string{"Is it an animal?", "Can you eat it?", "Does it have wheels?", "Can it fly?", "Does it have legs?", "Can you wear it?"}
}

func (x examiner) allowedQuestion() lessons.Step {
	asked := lessons.Pick(x.rng, append(plainQuestions(), "What does it eat?", "Where is it?", "Which row is it in?",
		"How big is it?", "What noise does it make?", "How many legs does it have?"))
	players := x.seating()
	return lessons.Step{
		Rules: []engine.RuleID{engine.SSYesNo}, Record: squareRecord(players, x.deal()), View: lessons.GridView,
		Then: "ask " + notation.Quote(asked) + " no remove none", Goal: lessons.Goal{Kind: lessons.IsLegal},
		Task: x.words.T(`%s asks "%s" Is that allowed?`, players[1], x.words.Text(asked)),
		Hint: x.words.T("Could the Hider answer it with just Yes or No?"),
	}
}

// squaresGone deals until a question is clear for every picture and takes a few away.
func (x examiner) squaresGone() lessons.Step {
	const fewest, most = 2, 4
	for {
		table, asked, yes := x.deal(), lessons.Pick(x.rng, plainQuestions()), x.coin()
		reading, answer := question.Read(asked, table), answer(yes)
		gone := reading.RuledOut(yes, table.Squares).Len()
		if !reading.Doubtful.Intersect(table.Squares).Empty() || gone < fewest || gone > most {
			continue
		}
		players := x.seating()
		return lessons.Step{
			Rules: []engine.RuleID{engine.SSRemove}, Record: squareRecord(players, table), View: lessons.GridView,
			Then: "ask " + notation.Quote(asked) + " " + answer, Goal: lessons.Goal{Kind: squaresGone},
			Task: x.words.T(`%s asks "%s" The Hider says %s. Which pictures go away?`,
				players[1], x.words.Text(asked), x.words.Text(answer)),
			Hint: x.words.T("Ask the question about each picture. It goes if its answer is not %s.", x.words.Text(answer)),
		}
	}
}

func (x examiner) nextAsker() lessons.Step {
	players, answer := x.seating(), answer(x.coin())
	// Fewer Noes than Seekers, so the turn has not yet come round.
	noes := x.rng.IntN(len(players) - 1)
	return lessons.Step{
		Rules: []engine.RuleID{engine.SSOrder}, Record: squareRecord(players, x.deal()) + strings.Repeat("no\n", noes),
		Then: answer, Goal: lessons.Goal{Kind: lessons.WhoseTurn},
		Say:  x.words.T("The circle goes %s, and round again.", strings.Join(players, ", ")),
		Task: x.words.T("%s asks, and the Hider says %s. Who asks next?", players[1+noes], x.words.Text(answer)),
		Hint: x.words.T("Yes keeps the turn. No passes it on, but never to the Hider."),
	}
}

func (x examiner) lastChip() lessons.Step {
	players, table := x.seating(), x.deal()
	spent := lessons.Pick(x.rng, []int{5, 6, 6, 6}) // of a Seeker's seven
	guess := secretsquare.Guess{Cell: lessons.Pick(x.rng, table.Squares.Cells()), Yes: x.rng.IntN(3) == 0}
	guessed, answer := table.Names[guess.Cell.Index(quizSide)], answer(guess.Yes)
	return lessons.Step{
		Rules: []engine.RuleID{engine.SSEnd}, Record: squareRecord(players, table) + strings.Repeat("yes\n", spent),
		Then: written(guess), Goal: lessons.Goal{Kind: lessons.IsOver},
		Task: x.words.T("It is round 1. %s guesses %s, and the Hider says %s. Is the game over?",
			players[1], x.words.the(guessed), x.words.Text(answer)),
		Hint: x.words.T("A guess costs a chip, and a right one wins the hidden chip. Does %s have any left?", players[1]),
	}
}
