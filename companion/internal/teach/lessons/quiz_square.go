package lessons

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/notation"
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

func (x examiner) deal() question.Layout {
	var names []string
	catalogue := pictures.Catalogue()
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
	header := notation.Header{Game: notation.SecretSquare, Players: players}
	return header.String() + notation.Move(secretsquare.Squares{Names: t.Names}) + "\n"
}

func plainQuestions() []string {
	return []string{"Is it an animal?", "Can you eat it?", "Does it have wheels?", "Can it fly?", "Does it have legs?", "Can you wear it?"}
}

func (x examiner) allowedQuestion() step {
	asked := pick(x, append(plainQuestions(), "What does it eat?", "Where is it?", "Which row is it in?",
		"How big is it?", "What noise does it make?", "How many legs does it have?"))
	players := x.seating()
	return step{
		rules: []engine.RuleID{engine.SSYesNo}, record: squareRecord(players, x.deal()), view: gridView,
		then: "ask " + notation.Quote(asked) + " no remove none", goal: goal{kind: isLegal},
		task: fmt.Sprintf("%s asks %q Is that allowed?", players[1], asked),
		hint: "Could the Hider answer it with just Yes or No?",
	}
}

// squaresGone deals until a question is clear for every picture and takes a few away.
func (x examiner) squaresGone() step {
	const fewest, most = 2, 4
	for {
		table, asked, yes := x.deal(), pick(x, plainQuestions()), x.coin()
		reading, answer := question.Read(asked, table), answerWord(yes)
		gone := reading.RuledOut(yes, table.Squares).Len()
		if !reading.Doubtful.Intersect(table.Squares).Empty() || gone < fewest || gone > most {
			continue
		}
		players := x.seating()
		return step{
			rules: []engine.RuleID{engine.SSRemove}, record: squareRecord(players, table), view: gridView,
			then: "ask " + notation.Quote(asked) + " " + answer, goal: goal{kind: squaresGone},
			task: fmt.Sprintf("%s asks %q The Hider says %s. Which pictures go away?", players[1], asked, answer),
			hint: "Ask the question about each picture. It goes if its answer is not " + answer + ".",
		}
	}
}

func (x examiner) nextAsker() step {
	players, answer := x.seating(), answerWord(x.coin())
	// Fewer Noes than Seekers, so the turn has not yet come round.
	noes := x.rng.IntN(len(players) - 1)
	return step{
		rules: []engine.RuleID{engine.SSOrder}, record: squareRecord(players, x.deal()) + strings.Repeat("no\n", noes),
		then: answer, goal: goal{kind: whoseTurn},
		say:  "The circle goes " + strings.Join(players, ", ") + ", and round again.",
		task: fmt.Sprintf("%s asks, and the Hider says %s. Who asks next?", players[1+noes], answer),
		hint: "Yes keeps the turn. No passes it on, but never to the Hider.",
	}
}

func (x examiner) lastChip() step {
	players, table := x.seating(), x.deal()
	spent := pick(x, []int{5, 6, 6, 6}) // of a Seeker's seven
	guess := secretsquare.Guess{Cell: pick(x, table.Squares.Cells()), Yes: x.rng.IntN(3) == 0}
	guessed, answer := table.Names[guess.Cell.Index(quizSide)], answerWord(guess.Yes)
	return step{
		rules: []engine.RuleID{engine.SSEnd}, record: squareRecord(players, table) + strings.Repeat("yes\n", spent),
		then: notation.Move(guess), goal: goal{kind: isOver},
		task: fmt.Sprintf("It is round 1. %s guesses the %s, and the Hider says %s. Is the game over?", players[1], guessed, answer),
		hint: "A guess costs a chip, and a right one wins the hidden chip. Does " + players[1] + " have any left?",
	}
}
