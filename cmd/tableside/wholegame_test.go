//go:build unix

package main

import (
	"regexp"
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
	if diff := cmp.Diff(want, got); diff != "" || got.Status != "finished" {
		t.Errorf("the saved game differs (-want +got):\n%s", diff)
	}
}

// fewestKeys is a move as a practised player types it.
func fewestKeys(move string) string {
	_, move, _ = strings.Cut(move, ": ")
	switch words := strings.Fields(move); words[0] {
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
		if card, ok := strings.CutPrefix(report, asked[1]+": secret "); ok {
			return card, true
		}
		if pile, ok := strings.CutPrefix(report, asked[3]+": pile "); ok {
			if count := regexp.MustCompile(`(\d+) ` + asked[2]).FindStringSubmatch(pile); count != nil {
				return count[1], true
			}
			return strconv.Itoa(strings.Count(pile, asked[2][:1])), true
		}
	}
	return "", false
}

func TestAWholeSmallPlotGameTakesAtMostThreeAndAHalfKeysAMove(t *testing.T) {
	for name, menu := range map[string]string{"standard-switch": "", "standard-whole": "", "first-day-whole": down, "family-whole": down + down} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			term := openTerminal(t, 80, false, program(t, home, "play"))
			term.await("Which game? [arrows, Enter]")
			term.press(down, "\r")
			term.await("> standard")
			term.press(menu, "\r")
			term.await("Both names")
			term.press("Ana,Ben\r")
			term.await("Who starts? [arrows, Enter]")
			if term.press("\r"); name == "first-day-whole" {
				term.await("Who is red?")
				term.press("\r")
			}
			term.await("Round 1 of")
			term.awaitPrompt()

			moves, said := movesOf(t, name), ""
			for _, move := range moves {
				if !strings.Contains(move, ": secret") && !strings.Contains(move, ": pile") {
					said = term.enter(fewestKeys(move))
				}
			}
			for answer, asked := scoringAnswer(said, moves); asked; answer, asked = scoringAnswer(said, moves) {
				said = term.enter(answer)
			}
			term.shows("win")
			sameEnd(t, home, name)
			perMove := float64(term.keys) / float64(len(moves))
			if t.Logf("%d keys for %d moves: %.2f", term.keys, len(moves), perMove); perMove > 3.5 {
				t.Errorf("%.2f keys a move, want at most 3.5", perMove)
			}
		})
	}
}

// setUpSecretSquare answers the set-up, taking the tracking that some keys lead to.
func setUpSecretSquare(term *terminal, track string) {
	term.await("Which game?")
	term.press("\r")
	term.await("Names, clockwise")
	term.press("Ben, Ana\r")
	term.await("Who is youngest?")
	term.press(down, "\r")
	term.await("What shall I track?")
	term.press(track, "\r")
	term.await("Ben asks")
	term.awaitPrompt()
}

func TestAWholeSecretSquareGameRunsEvenOnASilentNarrowTerminal(t *testing.T) {
	for width, mute := range map[int]silent{80: false, 40: true} {
		t.Run(strconv.Itoa(width), func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			term := openTerminal(t, width, mute, program(t, home, "play"))
			setUpSecretSquare(term, "")
			for _, move := range movesOf(t, "secret-square-whole") {
				term.enter(move)
			}
			term.shows("Ben wins!")
			sameEnd(t, home, "secret-square-whole")
		})
	}
}

func TestACountsOnlyQuestionTakesTwoKeys(t *testing.T) {
	term := openTerminal(t, 80, false, program(t, t.TempDir(), "play"))
	setUpSecretSquare(term, down)
	before, answers := term.keys, strings.Repeat("ynf", 6)
	for _, answer := range answers {
		term.enter(string(answer))
	}
	term.shows("Game over, with 6 squares found", "Chips: Ana 3, Ben 7")
	if keys := term.keys - before; keys != 2*len(answers) {
		t.Errorf("%d keys for %d questions", keys, len(answers))
	}
}
