package referee

import (
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/teach/coach"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

// Commands implements session.Activity. The game's own come first, so that it can say more than the referee's do.
func (r *Referee) Commands() session.Commands {
	common := session.Common(r.Reply, session.Basics{Help: r.help, Board: r.board, Why: r.why, Rules: r.rules})
	return slices.Concat(r.host.Commands(), r.mendingCommands(), r.ownCommands(), common)
}

// mendingCommands is the ways to put a real table's record right.
func (r *Referee) mendingCommands() session.Commands {
	allow := session.Command{Name: "allow", Run: r.allowRefused}
	if r.opponent != nil {
		return session.Commands{allow}
	}
	allow.Help = "let the move that was just refused stand"
	return session.Commands{
		{Name: "fix", Usage: "fix, insert, drop", Help: "correct a move by its number in log: fix 4 c2"},
		allow,
		{Name: "score", Help: "stop tracking, and just score"},
	}
}

func (r *Referee) ownCommands() session.Commands {
	hasResult := r.finished() && !r.ScoreOnly
	canUndo := r.canUndo() || r.host.Pending().UnderWay()
	redo := func() error { return r.perform(notation.Redo{N: 1}, true) }
	return session.Commands{
		{
			Name: "again", Help: "after the result: the rematch", Run: r.again, YieldsToNames: true,
			Button: session.ButtonIf(hasResult, scene.Choice{Label: "play again", Icon: scene.AgainIcon, Key: "a"}),
		},
		{
			Name: "change", Help: "the rematch, with other rules or options", Run: r.againWithChanges, YieldsToNames: true,
			Button: session.ButtonIf(hasResult && r.opponent == nil, scene.Choice{
				Label: "again, with changes", Icon: scene.AgainIcon, Rare: true,
			}),
		},
		{
			Name: "review", Help: "the story of the game", Run: r.review, ShowsOnly: true, YieldsToNames: true,
			Button: session.ButtonIf(hasResult, scene.Choice{Icon: scene.BookIcon, Key: "r"}),
		},
		{
			Name: "advice", Run: r.advice,
			Button: session.ButtonIf(r.opponent != nil && !r.finished(), scene.Choice{Icon: scene.IdeaIcon, Key: "a"}),
		},
		{
			Name: "undo", Usage: "undo [N], redo", Help: "take moves back, or make them again", Everyday: true,
			Button: session.ButtonIf(canUndo, scene.Choice{Icon: scene.BackIcon, Key: "u", Do: r.undo}),
		},
		{
			Name:   "redo",
			Button: session.ButtonIf(r.match().CanRedo(), scene.Choice{Icon: scene.ForwardIcon, Key: "re", Do: redo}),
		},
		{Name: "rename", Usage: "rename OLD, NEW", Help: "change a player's name", Completions: r.match().Seated()},
		{Name: "moves", Help: "say what is legal", Run: r.moves, ShowsOnly: true},
		{
			Name: "log", Usage: "log, log 10, log d4", Help: "the moves so far, the last ten, or those on d4",
			Takes: session.Keywords, Run: r.log, ShowsOnly: true,
			Button: &scene.Choice{Label: "moves so far", Icon: scene.ListIcon, Rare: true},
		},
		{
			Name: "view", Usage: "view flip|words|grid", Help: "draw it from the far side, or say it in words",
			Takes: session.Keywords, Completions: []string{"flip", "words", "grid"}, Run: r.view,
		},
		{
			Name: "coach", Usage: "coach on|off", Help: "explain each rule when it first matters",
			Takes: session.Keywords, Completions: []string{"on", "off"}, Run: r.switchCoach,
		},
		// Saving a game that is in danger must not wait for a question to be finished.
		{Name: "save", Takes: session.OwnText, Run: r.saveElsewhere, NeedsComputer: true, ShowsOnly: r.unsaved},
	}
}

// undo takes back a move that has been begun, or else the last one made.
func (r *Referee) undo() error {
	if r.host.TakeBack() {
		return nil
	}
	return r.perform(notation.Undo{N: 1}, true)
}

func (r *Referee) board(how string) error {
	shown := r.lent.GridNow()
	switch {
	case how != "" && how != "words":
		return r.lent.Errorf("board stands alone, or as board words")
	case how == "words" && shown != nil:
		shown.InWords = true
		r.lent.Draw(shown)
		return nil
	}
	// After the last round the scene has no grid, but the table may still have one.
	playing := r.match().Game().Status() == engine.Playing
	if !playing && r.lent.Now().Grid == nil && !r.ScoreOnly {
		r.lent.Draw(shown)
	}
	r.lent.Redraw = true
	return nil
}

func (r *Referee) review(string) error {
	r.lent.Add(story.Of(r.match(), r.lent.View).Script()...)
	return nil
}

func (r *Referee) view(how string) error {
	v := &r.lent.View
	switch how {
	case "flip":
		v.Flipped = !v.Flipped
		v.Words = false
	case "words", "grid":
		v.Flipped = false
		v.Words = how == "words"
	default:
		return r.lent.Errorf("view takes flip (from the other side), words (to be read aloud) or grid")
	}
	r.lent.Redraw = true
	return nil
}

func (r *Referee) moves(string) error {
	r.lent.Say(r.lent.Legal())
	return nil
}

func (r *Referee) rules(words string) { r.lent.Add(narrate.Rules(r.lent.Voice.Book(), words)...) }

func (r *Referee) help(more bool) {
	rows, whole := r.host.MoveHelp()
	if !whole {
		rows = append(rows, r.Commands().Help(r.lent.View, more)...)
	}
	r.lent.Table(nil, rows)
}

func (r *Referee) log(which string) error {
	steps := r.match().Steps()
	n, notNumber := strconv.Atoi(which)
	cell, isCell := grid.ParseCell(which)
	switch {
	case isCell:
		steps = slices.DeleteFunc(steps, func(s *match.Step) bool { return !r.lent.Voice.Cells(s).Has(cell) })
		if len(steps) == 0 {
			r.lent.Say(r.lent.T("No moves on %s.", cell.String()))
			return nil
		}
	case notNumber == nil && n > 0:
		steps = steps[max(0, len(steps)-n):]
	case which != "":
		return r.lent.Errorf(`log stands alone, or takes how many moves to show, or a cell: "log 10", "log d4"`)
	}
	r.lent.Add(r.lent.Log(steps)...)
	return nil
}

func (r *Referee) switchCoach(setting string) error {
	if setting != "on" && setting != "off" {
		return r.lent.Errorf("coach takes on or off")
	}
	r.Coach = setting == "on"
	if r.coach == nil {
		r.coach = coach.Joining(r.lent.Narrator)
	}
	r.lent.Say(r.lent.T("The coach is %s.", r.lent.View.Language.Text(setting)))
	r.lent.Redraw = r.Coach
	return nil
}

func (r *Referee) advice(string) error {
	if r.opponent == nil {
		return r.lent.Errorf("advice is for practice games, where I can see your side of the table. Here, moves lists what is legal")
	}
	r.opponent.Advise()
	return nil
}
