package web

import (
	"cmp"
	"slices"

	"example.com/tableside.git/companion/internal/scene"
)

// view is a scene as the templates want it.
type view struct {
	look
	Revision, Step scene.Revision
	Title, Heading string
	Hiding         string
	// Rounds has a class for each round, if there are few enough to draw.
	Rounds []string
	Seats  []seat
	Board  *board
	// Steady keeps the board still from move to move. In a lesson the words come first.
	Steady bool
	// Suit is the one that Task asks about, if any.
	Task, Suit    string
	Before, After []paragraph
	// Latest is the move just made, which may be an answer or a hint. Recent is those before it.
	Latest string
	Recent []string
	Undo   bool
	Groups []group
	// Menu is the choices that are seldom wanted.
	Menu   []button
	Moment *moment
}

type seat struct {
	scene.Player
	N int
	// Tens and Fives are the chips as they are drawn: stacks, and then rows to count.
	Tens  int
	Fives []int
}

func (t *table) view(now scene.Scene, l look) view {
	v := view{
		look: l, Revision: t.ticket.base() + now.Revision, Step: t.ticket.base() + now.Step,
		Title: now.Title, Heading: cmp.Or(now.Heading, now.Title), Hiding: now.Hiding, Rounds: roundClasses(now),
		Board: t.board(now, !l.Watch), Steady: now.Rounds > 0, Task: cmp.Or(now.Question, now.Task), Recent: textsOf(now.Recent),
	}
	if now.Counting != 0 {
		v.Suit = now.Counting.String()
	}
	for n, p := range now.Players {
		v.Seats = append(v.Seats, seatOf(n, p))
	}
	v.Moment = t.moment(now)
	if v.Moment != nil { // which tells the news
		now.News = now.News.Only(func(m scene.Message) bool { return m.Alert || isCoaching(m) })
	}
	last := len(v.Recent) - 1
	if last >= 0 && v.Steady && now.Intro == nil && now.Begun == "" {
		v.Latest = v.Recent[last]
		v.Recent = v.Recent[:last]
	}
	newsIsTheQuestion := now.Question != "" && now.Begun != ""
	if v.Steady && !newsIsTheQuestion {
		v.Before = t.paragraphs(now.Intro)
		v.After = t.paragraphs(slices.Concat(now.Result, now.Notes, now.Private, now.News))
	} else {
		v.Before = t.paragraphs(slices.Concat(now.News, now.Intro, now.Result, now.Notes))
		v.After = t.paragraphs(now.Private)
	}
	if !l.Watch {
		t.offer(&v, now)
	}
	return v
}

func roundClasses(now scene.Scene) (classes []string) {
	const mostDrawn = 12
	for round := 1; round <= now.Rounds && now.Rounds <= mostDrawn; round++ {
		switch {
		case round < now.Round:
			classes = append(classes, "done")
		case round == now.Round:
			classes = append(classes, "now")
		default:
			classes = append(classes, "later")
		}
	}
	return classes
}

func seatOf(n int, p scene.Player) seat {
	const mostLoose = 20
	s := seat{Player: p, N: n}
	if p.Chips == nil {
		return s
	}
	loose := *p.Chips
	if loose > mostLoose {
		s.Tens, loose = loose/10, loose%10
	}
	for ; loose > 0; loose -= 5 {
		s.Fives = append(s.Fives, min(loose, 5))
	}
	return s
}
