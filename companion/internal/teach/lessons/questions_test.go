package lessons

import "testing"

func TestTheNumbersOnOfferDoNotGiveAwayTheSignOfTheAnswer(t *testing.T) {
	for _, want := range []int{-3, 0, 3} {
		var e Exercise
		e.ExpectPoints(want)
		least := e.Answers[0].Choice.Label
		most := e.Answers[len(e.Answers)-1].Choice.Label
		if least != "-6" || most != "7" {
			t.Errorf("for %d, the numbers run from %s to %s", want, least, most)
		}
	}
}
