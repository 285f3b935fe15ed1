package web

import (
	"cmp"
	"slices"

	"example.com/tableside.git/companion/internal/scene"
)

// view is a scene as the templates want it.
type view struct {
	look
	Revision       scene.Revision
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
	// Count is the numbers to step through, where there is room for that.
	Count  []button
	Moment *moment
}

type seat struct {
	scene.Player
	N int
	// Tens and Fives are the chips as they are drawn: stacks, and then rows to count.
	Tens  int
	Fives []int
}

func (s *Server) view(now scene.Scene, l look) view {
	const mostRounds = 12
	v := view{look: l, Revision: s.ticket.base() + now.Revision, Title: now.Title, Heading: cmp.Or(now.Heading, now.Title), Hiding: now.Hiding,
		Board: s.board(now.Grid, now.Marks, !l.Watch), Steady: now.Rounds > 0, Task: cmp.Or(keysToType().ReplaceAllString(now.Question, ""), now.Task), Recent: now.Recent}
	for round := 1; round <= now.Rounds && now.Rounds <= mostRounds; round++ {
		v.Rounds = append(v.Rounds, [...]string{"done", "now", "later"}[1+cmp.Compare(round, now.Round)])
	}
	for n, p := range now.Players {
		v.Seats = append(v.Seats, seatOf(n, p))
	}
	if v.Moment = s.moment(now); v.Moment != nil { // which tells the news
		now.News = slices.DeleteFunc(slices.Clone(now.News), func(m scene.Message) bool { return !m.Alert && m.Tone != scene.Coaching })
	}
	if n := len(now.Recent); n > 0 && v.Steady && now.Intro == nil && now.SoFar == "" {
		v.Recent, v.Latest = now.Recent[:n-1], now.Recent[n-1]
	}
	v.Suit = suitWord().FindString(now.Question)
	if now.Marks.Ticks { // the grid is a list, where nothing can hide
		v.Hiding = ""
	}
	if v.Steady && (now.Question == "" || now.SoFar == "") { // otherwise the news is what the question is about
		v.Before, v.After = s.paragraphs(now.Intro), s.paragraphs(slices.Concat(now.Notes, now.Private, now.News))
	} else {
		v.Before, v.After = s.paragraphs(slices.Concat(now.News, now.Intro, now.Notes)), s.paragraphs(now.Private)
	}
	if !l.Watch {
		s.offer(&v, now)
	}
	return v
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
