//go:build unix

package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// movesOf is a case's moves, each with its player's name.
func movesOf(t testing.TB, name string) []string {
	_, moves, _ := strings.Cut(runPiped(t, t.TempDir(), caseText(t, name), "export", "-").out, "\n\n")
	return strings.Split(strings.TrimSpace(moves), "\n")
}

// sameEnd checks that the one game saved in home ended as a case does.
func sameEnd(t *testing.T, home, name string) {
	t.Helper()
	want, _ := standingOf(t, caseText(t, name))
	got, _ := standingOf(t, readText(t, records(t, home)[0]))
	diff := cmp.Diff(want, got)
	if diff != "" || got.Status != "finished" {
		t.Errorf("the saved game differs (-want +got):\n%s", diff)
	}
}

// fewestKeys is a move as a practised player types it.
func fewestKeys(move string) string {
	_, move, _ = strings.Cut(move, ": ")
	words := strings.Fields(move)
	switch words[0] {
	case "card", "token":
		return words[1]
	case "flip":
		return strings.Join(words[1:], "")
	}
	return move[:1]
}

var scoringQuestion = regexp.MustCompile(`(\w+)'s secret card\?|How many (\w+)s in (\w+)'s pile`)

// scoringAnswer answers the last question in said from a case's reports.
func scoringAnswer(said string, reports []string) (string, bool) {
	asked := scoringQuestion.FindStringSubmatch(said)
	for _, report := range reports {
		if asked == nil {
			break
		}
		card, ok := strings.CutPrefix(report, asked[1]+": secret ")
		if ok {
			return card, true
		}
		pile, ok := strings.CutPrefix(report, asked[3]+": pile ")
		if ok {
			count := regexp.MustCompile(`(\d+) ` + asked[2]).FindStringSubmatch(pile)
			if count != nil {
				return count[1], true
			}
			return strconv.Itoa(strings.Count(pile, asked[2][:1])), true
		}
	}
	return "", false
}

// setUpSmallPlot answers the set-up, taking the rule set that some keys lead to.
func setUpSmallPlot(term *terminal, rules string) {
	term.await("Which game? [arrows, Enter]")
	term.enter(down, "Who is playing?")
	term.enter("Ana,Ben", "How much will you tell me? [arrows, Enter]")
	if rules != "" {
		term.enter("C", "What shall change? [arrows, Enter]")
		term.enter("", "Which rules? [arrows, Enter]")
		term.enter(rules, "How much will you tell me? [arrows, Enter]")
	}
	term.enter("", "Round 1 of")
}

// moved does something, and waits for the screen to answer it.
func (term *terminal) moved(do func()) string {
	term.t.Helper()
	term.await("")
	before := term.settled()
	do()
	now := ""
	// Twice the same, since a frame may reach the emulator in more than one piece.
	term.until("an answer", func() bool {
		was := now
		now = term.settled()
		return now != "" && now == was && now != before && strings.HasSuffix(now, ">")
	})
	return now
}

// skipToResult skips the revealing of a result, with a key that is not counted.
func (term *terminal) skipToResult() {
	term.t.Helper()
	term.await("The result")
	term.press("\x1b[D")
	term.keys--
	term.await("[a] play again")
}

var plotCases = map[string]string{"standard-switch": "", "standard-whole": "", "first-day-whole": down, "family-whole": down + down}

func isReport(move string) bool {
	return strings.Contains(move, ": secret") || strings.Contains(move, ": pile")
}

func TestAWholeSmallPlotGameTakesAtMostThreeAndAHalfKeysAMove(t *testing.T) {
	for name, menu := range plotCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			term, moves := openTerminal(t, 80, false, program(t, home, "play")), movesOf(t, name)
			setUpSmallPlot(term, menu)
			// Every key is typed ahead of the screen, through each moment.
			for _, move := range slices.DeleteFunc(slices.Clone(moves), isReport) {
				term.press(fewestKeys(move), "\r")
			}
			if isReport(moves[len(moves)-1]) {
				term.await("Time to score")
				term.press(" ")
				answerScoring(term, moves, func(answer string) { term.press(answer, "\r") })
			}
			term.skipToResult()
			sameEnd(t, home, name)
			perMove := float64(term.keys) / float64(len(moves))
			t.Logf("%d keys for %d moves: %.2f", term.keys, len(moves), perMove)
			if perMove > 3.5 {
				t.Errorf("%.2f keys a move, want at most 3.5", perMove)
			}
		})
	}
}

// answerScoring answers the two secret cards and four counts as they are asked for.
func answerScoring(term *terminal, reports []string, give func(answer string)) {
	asked := ""
	for i := range 6 {
		if i == 2 && strings.Contains(term.screen(), "standard") {
			term.await("Who switches?")
			term.press("\x1b[D") // to skip ahead, which is not counted
			term.keys--
		}
		term.until("the next question", func() bool { now := scoringQuestion.FindString(term.settled()); return now != "" && now != asked })
		asked = scoringQuestion.FindString(term.settled())
		answer, _ := scoringAnswer(asked, reports)
		give(answer)
	}
}

func TestAWholeSmallPlotGameTakesAtMostOnePointTwoClicksAMove(t *testing.T) {
	for name, menu := range plotCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			term, moves := openTerminal(t, 80, false, program(t, home, "play")), movesOf(t, name)
			setUpSmallPlot(term, menu)
			keys, reported := term.keys, 0
			click := func(do func()) {
				if strings.Contains(term.moved(do), "click goes on") {
					term.moved(func() { term.clickAt(0, 0) })
				}
			}
			for _, move := range slices.DeleteFunc(slices.Clone(moves), isReport) {
				short := fewestKeys(move)
				switch {
				case strings.Contains(move, ": flip"):
					reported += len(short) - 1 // each card that is turned up is a move of the hand
					for _, suit := range short {
						click(func() { term.click("[" + string(suit) + "] ") })
					}
				case len(short) == 1:
					click(func() { term.click("[" + short + "] ") })
				default:
					click(func() { term.clickCell(short) })
				}
			}
			if isReport(moves[len(moves)-1]) {
				answerScoring(term, moves, func(answer string) {
					rank := strings.TrimRight(answer, "cdhs")
					if rank != answer {
						term.moved(func() { term.click("[" + answer[len(rank):] + "] ") })
						answer = rank
						if menu != "" {
							return // its rank does not matter
						}
					}
					term.click("[" + answer + "]")
				})
			}
			term.skipToResult()
			sameEnd(t, home, name)
			perMove := float64(term.clicks) / float64(len(moves)+reported)
			t.Logf("%d clicks for %d moves and %d more cards turned up: %.2f", term.clicks, len(moves), reported, perMove)
			if perMove > 1.2 || term.keys > keys {
				t.Errorf("%.2f clicks a move and %d keys, want at most 1.2 and none", perMove, term.keys-keys)
			}
		})
	}
}

// setUpSecretSquare answers the set-up, taking the tracking that some keys lead to.
func setUpSecretSquare(term *terminal, track string) {
	term.await("> Secret Square")
	term.enter("", "Who is playing?")
	term.enter("Ana, Ben", "> On the screen")
	term.enter(track, "Ben asks")
}

func TestAWholeSecretSquareGameRunsEvenOnASilentNarrowTerminal(t *testing.T) {
	for width, mute := range map[int]silent{80: false, 40: true} {
		t.Run(strconv.Itoa(width), func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			term := openTerminal(t, width, mute, program(t, home, "play"))
			setUpSecretSquare(term, down+down)
			term.enter(strings.Join(movesOf(t, "secret-square-whole"), "\r"), "Ben wins!")
			sameEnd(t, home, "secret-square-whole")
		})
	}
}

func TestACountsOnlyQuestionTakesTwoKeysAndTheRematchOneClick(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := openTerminal(t, 80, false, program(t, home, "play"))
	setUpSecretSquare(term, down)
	before, answers := term.keys, strings.Repeat("ynf", 6)
	term.enter(strings.Join(strings.Split(answers, ""), "\r"), "Game over, with 6 squares found", "Ana: 3", "Ben: 7", "Ben wins!")
	keys := term.keys - before
	if keys != 2*len(answers) {
		t.Errorf("%d keys for %d questions", keys, len(answers))
	}
	term.click("[a] play again")
	term.await("Round 1 of 6")
	if len(records(t, home)) != 2 {
		t.Errorf("the rematch is not a game of its own: %v", records(t, home))
	}
}
