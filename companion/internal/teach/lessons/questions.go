package lessons

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// pose reads the right answer off the game, or finds it by trying moves.
func (e *Exercise) pose() error {
	game := e.Sequel.Game()
	switch e.Goal.Kind {
	case IsLegal:
		e.ExpectYes(e.Sequel.Refusal == nil)
	case IsOver:
		e.ExpectYes(game.Status() == engine.Finished)
	case WhoseTurn:
		e.ExpectPlayers(game.Turn())
	case WhoWins:
		e.ExpectPlayers(game.Winners()...)
	default:
		_, notNumber := strconv.Atoi(e.Goal.Of)
		namesPlayer := notNumber != nil && e.Goal.Kind != AnyMove && e.Goal.Of != ""
		if namesPlayer && e.Subject() == engine.Anyone {
			return fmt.Errorf("%s is not playing", e.Goal.Of)
		}
		e.course.Tutor.Pose(e)
	}
	if e.WantsMove() {
		e.Answer = e.firstRight(e.wanted.candidates)
	}
	if e.Answer == "" {
		return fmt.Errorf("nothing meets the goal %q", e.Goal.Kind)
	}
	return nil
}

func (e *Exercise) firstRight(lines []string) string {
	for _, line := range lines {
		if e.Judge(line).Result == Right {
			return line
		}
	}
	return ""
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
		reason := e.RefusedBy(e.Sequel.Refusal, false)
		lead := e.Language.T("Not quite.") + " "
		if correct {
			lead = e.Language.T("The referee says no too.") + " "
		}
		v.Note = lead + reason.Note
		v.Detailed = lead + reason.Detailed
		v.Rule = reason.Rule
	case correct && e.Goal.Kind == IsLegal:
		v.Note = e.Language.T("The referee says yes too.")
	}
	return v
}

// OfferAnswer adds a reply that one tap gives, and that is right or wrong.
func (e *Exercise) OfferAnswer(choice scene.Choice, correct bool) {
	e.Offer(choice, func() Verdict { return e.Settle(correct) })
}

// ExpectYes makes yes or no the answer.
func (e *Exercise) ExpectYes(want bool) {
	e.Answer = "no"
	if want {
		e.Answer = "yes"
	}
	e.InWords = e.Language.Text(e.Answer)
	e.OfferAnswer(scene.Word(scene.Answer, "yes", scene.YesIcon, nil), want)
	e.OfferAnswer(scene.Word(scene.Answer, "no", scene.NoIcon, nil), !want)
	e.Judge = func(reply string) Verdict {
		meant, _ := e.Language.Meant(reply, "yes", "no")
		yes, ok := readYes(cmp.Or(meant, reply))
		if ok {
			return e.Settle(yes == want)
		}
		return Verdict{Note: e.Language.T("Answer yes or no.")}
	}
}

// numbersRun is how many numbers are offered at a time, so that they give little away.
const numbersRun = 7

// ExpectNumber makes a count the answer.
func (e *Exercise) ExpectNumber(want int) {
	e.expectBetween(want, 0, (want/numbersRun+1)*numbersRun)
}

// ExpectChips is ExpectNumber for a child who counts chips, and may not know their digits.
func (e *Exercise) ExpectChips(want int) {
	e.ExpectNumber(want)
	for count := range e.Answers {
		e.Answers[count].Choice.Chips = count
	}
}

// ExpectPoints makes a number that may be below zero the answer. As many are offered on
// each side of zero, whichever side it is on.
func (e *Exercise) ExpectPoints(want int) {
	reach := (max(want, -want)/numbersRun + 1) * numbersRun
	e.expectBetween(want, -reach+1, reach)
}

func (e *Exercise) expectBetween(want, least, most int) {
	e.Answer = strconv.Itoa(want)
	for n := least; n <= most; n++ {
		e.OfferAnswer(scene.NumberChoice(n, nil), n == want)
	}
	e.Judge = func(reply string) Verdict {
		n, ok := readNumber(reply)
		if ok {
			return e.Settle(n == want)
		}
		return Verdict{Note: e.Language.T("Answer with one number.")}
	}
}

// ExpectPlayers makes some players, or none, the answer.
func (e *Exercise) ExpectPlayers(want ...engine.Seat) {
	players := e.Position.Players()
	e.Answer = writePlayers(want, players)
	portraits := map[string]scene.Icon{}
	for _, p := range e.picturedPlayers(e.Position) {
		portraits[p.Name] = p.Picture
	}
	for seat, name := range players {
		choice := scene.Choice{
			ID: scene.ID("player", name), Kind: scene.Answer, Label: name, Icon: portraits[name],
			Key: scene.Key(strings.ToLower(name[:1])),
		}
		e.OfferAnswer(choice, slices.Equal(want, []engine.Seat{engine.Seat(seat)}))
	}
	if e.Goal.Kind == WhoWins {
		e.OfferAnswer(scene.Word(scene.Answer, "everyone", scene.EveryoneIcon, nil), len(want) == len(players))
		e.OfferAnswer(scene.Word(scene.Answer, "nobody", scene.NoIcon, nil), len(want) == 0)
	}
	e.Judge = func(reply string) Verdict {
		seats, ok := ReadPlayers(reply, players)
		if ok {
			return e.Settle(slices.Equal(seats, want))
		}
		return Verdict{Note: e.Language.T("Answer with a name, such as %s.", players[0])}
	}
}
