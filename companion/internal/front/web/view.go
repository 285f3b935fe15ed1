package web

import (
	"cmp"
	"slices"

	"example.com/tableside.git/companion/internal/scene"
)

// view is a scene as the templates want it.
type view struct {
	look
	Kind           scene.Kind
	Revision, Step scene.Revision
	Title, Heading string
	// Subtitle is the title, where the heading and the players do not show whose page this is.
	Subtitle string
	Hiding   string
	Marking  bool
	// Rounds has a class for each round, if there are few enough to draw.
	Rounds []string
	Seats  []seat
	Board  *board
	// Steady keeps the board still from move to move. In a lesson the words come first.
	Steady bool
	// Suit is the one that Task asks about, if any.
	Task, Suit    string
	Help          string
	Before, After []paragraph
	// Latest is the move just made, which may be an answer or a hint. Recent is those before it.
	Latest string
	Recent []string
	controls
	Moment *moment
	Reply  *scene.Reply
}

type seat struct {
	scene.Player
	Heap *heap
}

// heap is some chips as they are drawn: stacks of ten, and then rows of five to count.
type heap struct {
	Count, Tens int
	Fives       []int
}

func isSteady(now scene.Scene) bool { return now.Kind == scene.Game || now.Kind == scene.ScoreSheet }

func (t *table) view(now scene.Scene, l look) view {
	if l.Watch {
		now.News = now.News.Only(func(m scene.Message) bool { return !m.Aside })
	}
	v := view{
		look: l, Kind: now.Kind, Revision: t.ticket.base() + now.Revision, Step: t.ticket.base() + now.Step,
		Title: cmp.Or(now.Title, "tableside"), Hiding: now.Hiding, Marking: now.Marks.Active(), Rounds: roundClasses(now),
		Board: t.board(now, !l.Watch), Steady: isSteady(now), Task: cmp.Or(now.Question, now.Task), Recent: textsOf(now.Recent),
	}
	v.Heading = cmp.Or(now.Heading, v.Title)
	if !v.Steady && v.Heading != v.Title {
		v.Subtitle = now.Title
	}
	if now.Kind == scene.Menu {
		v.Help = now.Help
	}
	if now.Kind == scene.Lesson && v.Marking {
		v.Help = now.Language.T("Tap each one, and then the green tick.")
	}
	if now.Counting != 0 {
		v.Suit = now.Counting.String()
	}
	for _, p := range now.Players {
		v.Seats = append(v.Seats, seat{Player: p, Heap: heapOf(p.Chips)})
	}
	v.Reply = now.Reply
	v.Moment = t.moment(now)
	lost := now.Rounds > 0 && now.Result != nil // and the reason must outlast the moment
	if v.Moment != nil && !lost {               // which tells the news
		now.News = now.News.Only(func(m scene.Message) bool { return m.Alert || isCoaching(m) })
	}
	last := len(v.Recent) - 1
	if last >= 0 && now.Rounds > 0 && now.Intro == nil && now.Begun == "" {
		v.Latest = v.Recent[last]
		v.Recent = v.Recent[:last]
	}
	newsIsTheQuestion := now.Question != "" && now.Begun != ""
	if now.Rounds > 0 && !newsIsTheQuestion {
		v.Before = t.paragraphs(now.Intro)
		v.After = t.paragraphs(slices.Concat(now.Result, now.Notes, now.Private, now.News))
	} else {
		v.Before = t.paragraphs(slices.Concat(now.News, now.Intro, now.Result, now.Notes))
		v.After = t.paragraphs(now.Private)
	}
	if !l.Watch {
		v.controls = t.controls(now)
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

// heapOf is nil in a game without chips.
func heapOf(chips *int) *heap {
	const mostLoose = 20
	if chips == nil {
		return nil
	}
	h := &heap{Count: *chips}
	loose := *chips
	if loose > mostLoose {
		h.Tens = loose / 10
		loose %= 10
	}
	for ; loose > 0; loose -= 5 {
		h.Fives = append(h.Fives, min(loose, 5))
	}
	return h
}
