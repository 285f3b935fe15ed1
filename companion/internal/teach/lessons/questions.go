package lessons

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// pose reads the right answer off the game, or finds it by trying moves.
func (e *Exercise) pose() error {
	switch game := e.Sequel.Game(); e.Goal.Kind {
	case IsLegal:
		e.ExpectYes(e.Sequel.Refusal == nil)
	case IsOver:
		e.ExpectYes(game.Status() == engine.Finished)
	case WhoseTurn:
		e.ExpectPlayers(game.Turn())
	case WhoWins:
		e.ExpectPlayers(game.Winners()...)
	default:
		if _, err := strconv.Atoi(e.Goal.Of); err != nil && e.Goal.Kind != AnyMove && e.Goal.Of != "" && e.Subject() == engine.Anyone {
			return fmt.Errorf("%s is not playing", e.Goal.Of)
		}
		e.course.Tutor.Pose(e)
	}
	if i := slices.IndexFunc(e.candidates, func(line string) bool { return e.Judge(line).Result == Right }); i >= 0 {
		e.Answer = e.candidates[i]
	}
	if e.Answer == "" {
		return fmt.Errorf("nothing meets the goal %q", e.Goal.Kind)
	}
	return nil
}

// Subject is the player that the goal names, or Anyone.
func (e *Exercise) Subject() engine.Seat {
	return engine.Seat(slices.Index(e.Position.Players(), e.Goal.Of))
}

// Settle is the verdict on a reply that could be read. Where the step's own move
// is refused, the referee explains, whichever way the learner answered.
func (e *Exercise) Settle(correct bool) Verdict {
	v := Verdict{Result: Right, Played: e.Sequel}
	if !correct {
		v = e.NotQuite()
	}
	switch {
	case e.Sequel.Refusal != nil:
		reason, lead := e.RefusedBy(e.Sequel.Refusal, false), "Not quite. "
		if correct {
			lead = "The referee says no too. "
		}
		v.Note, v.Brief, v.Rule = lead+reason.Note, lead+reason.Brief, reason.Rule
	case correct && e.Goal.Kind == IsLegal:
		v.Note = "The referee says yes too."
	}
	return v
}

// ExpectYes makes yes or no the answer.
func (e *Exercise) ExpectYes(want bool) {
	if e.Answer = "no"; want {
		e.Answer = "yes"
	}
	e.Choices = []scene.Choice{scene.Word(scene.Answer, "yes"), scene.Word(scene.Answer, "no")}
	e.Judge = func(reply string) Verdict {
		if yes, ok := readYes(reply); ok {
			return e.Settle(yes == want)
		}
		return Verdict{Note: "Answer yes or no."}
	}
}

// ExpectNumber makes a number the answer.
func (e *Exercise) ExpectNumber(want int) {
	// The numbers on offer run to whole sevens, so that they give little away.
	const run = 7
	e.Answer, e.Choices = strconv.Itoa(want), scene.Numbers(min(0, (want-run+1)/run*run), max(1, want/run+1)*run)
	e.Judge = func(reply string) Verdict {
		if n, ok := readNumber(reply); ok {
			return e.Settle(n == want)
		}
		return Verdict{Note: "Answer with one number."}
	}
}

// ExpectPlayers makes some players, or none, the answer.
func (e *Exercise) ExpectPlayers(want ...engine.Seat) {
	players := e.Position.Players()
	e.Answer = writePlayers(want, players)
	for _, name := range players {
		e.Choices = append(e.Choices, scene.Choice{Kind: scene.Answer, Label: name, Line: name, Key: strings.ToLower(name[:1])})
	}
	if e.Goal.Kind == WhoWins {
		e.Choices = append(e.Choices, scene.Word(scene.Answer, "everyone"), scene.Word(scene.Answer, "nobody"))
	}
	e.Judge = func(reply string) Verdict {
		if seats, ok := ReadPlayers(reply, players); ok {
			return e.Settle(slices.Equal(seats, want))
		}
		return Verdict{Note: "Answer with a name, such as " + players[0] + "."}
	}
}
