package referee

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/companion/internal/teach/coach"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/grid"
)

var errQuit = errors.New("quit")

// commands has the game's own first, so that it can say more than the referee's do.
func (r *Referee) commands() []game.Command {
	quit := func(string) error { return errQuit }
	return append(r.host.Commands(), []game.Command{
		{Name: "help", Run: r.help, Looks: true},
		{Name: "board", Run: r.board, Takes: []string{"words"}, Looks: true},
		{Name: "quit", Run: quit, Alone: true, Looks: true, Local: true},
		{Name: "exit", Run: quit, Alone: true, Looks: true, Local: true},
		{Name: "moves", Run: r.moves, Alone: true, Looks: true},
		{Name: "why", Run: r.why, Alone: true, Looks: true},
		{Name: "rules", Run: r.rules, Looks: true},
		{Name: "log", Run: r.log, Looks: true},
		{Name: "view", Run: r.view, Takes: []string{"flip", "words", "grid"}},
		{Name: "coach", Run: r.switchCoach, Takes: []string{"on", "off"}},
		{Name: "save", Run: r.saveElsewhere, Local: true, Looks: r.unsaved}, // a rescue must not wait for a question to be finished
		{Name: "allow", Run: r.allowRefused, Alone: true},
		{Name: "advice", Run: r.advice, Alone: true},
		{Name: "again", Run: r.again, Alone: true, Yields: true},
		{Name: "review", Run: r.review, Alone: true, Looks: true, Yields: true},
		{Name: "share", Run: r.share, Alone: true, Looks: true, Local: true, Yields: true},
	}...)
}

func (r *Referee) commandNames() (names []string) {
	for _, c := range r.commands() {
		names = append(names, c.Name)
	}
	return names
}

// command finds the command that a line starts with, and the words after it.
func (r *Referee) command(line string) (*game.Command, string) {
	word, rest, _ := strings.Cut(line, " ")
	word, rest = strings.TrimRight(strings.ToLower(text.Narrow(word)), ".,!?"), strings.TrimSpace(rest)
	verbatim := rest
	if word != "save" && word != "hint" { // a folder or a hint is the table's own text
		rest, _, _ = strings.Cut(rest, "#")
		rest = strings.TrimRight(strings.ToLower(text.Narrow(rest)), ".,! ")
	}
	switch {
	case text.Narrow(line) == "?":
		word = "help"
	case word == "q":
		word = "quit"
	}
	// A player may be called Coach or Log Lady.
	name, _, named := strings.Cut(line, ":")
	if named && slices.ContainsFunc(r.table.Match.Players(), func(p string) bool { return text.Fold(p) == text.Fold(name) }) {
		return nil, ""
	}
	isPicture := func(name string) bool { return strings.HasPrefix(text.Fold(name)+" ", word+" ") }
	for _, c := range r.commands() {
		if c.Name == word && (rest == "" || !c.Alone) && (!c.Yields || !slices.ContainsFunc(r.host.Completions(""), isPicture)) {
			if c.Verbatim {
				rest = verbatim
			}
			return &c, rest
		}
	}
	return nil, ""
}

func (r *Referee) board(how string) error {
	switch {
	case how == "words" && r.table.GridNow() != nil:
		described := r.table.GridNow()
		described.InWords = true
		r.table.Draw(described)
	case how != "" && how != "words":
		return errors.New("board stands alone, or as board words")
	case r.table.Match.Game().Status() != engine.Playing && r.table.Now().Grid == nil && !r.ScoreOnly:
		r.table.Draw(r.table.GridNow())
		fallthrough
	default:
		r.table.Redraw = true
	}
	r.outcome.Page = r.table.Script != nil || !r.table.View.Drawn
	return nil
}

func (r *Referee) share(string) error {
	r.outcome.Share, r.outcome.Page = true, false
	return nil
}

func (r *Referee) review(string) error {
	r.table.Add(story.Of(r.table.Match, r.table.View).Script()...)
	return nil
}

func (r *Referee) view(how string) error {
	switch how {
	case "flip":
		r.table.View.Flipped, r.table.View.Words = !r.table.View.Flipped, false
	case "words", "grid":
		r.table.View.Flipped, r.table.View.Words = false, how == "words"
	default:
		return errors.New("view takes flip (from the other side), words (to be read aloud) or grid")
	}
	r.table.Redraw = true
	return nil
}

func (r *Referee) moves(string) error {
	r.table.Say(r.table.Legal())
	return nil
}

func (r *Referee) rules(words string) error {
	r.table.Add(narrate.Rules(r.table.Voice.Book(), words)...)
	return nil
}

func (r *Referee) help(words string) error {
	if words != "" {
		return r.rules(words)
	}
	rows, whole := r.host.Help()
	if !whole && r.opponent == nil {
		rows = append(rows, [][]string{
			{"fix, insert, drop", "correct a move by its number in log: fix 4 c2"},
			{"allow", "let the move that was just refused stand"},
			{"score", "stop tracking, and just score"},
		}...)
	}
	if !whole {
		rows = append(rows, [][]string{
			{"undo [N], redo", "take moves back, or make them again"},
			{"rename OLD, NEW", "change a player's name"},
			{"board, moves", "show the grid, or what is legal"},
			{"log, log 10, log d4", "the moves so far, the last ten, or those on d4"},
			{"view flip|words|grid", "draw it from the far side, or say it in words"},
			{"why, rules [WORDS]", "explain the last refusal or step; look up a rule"},
			{"coach on|off", "explain each rule when it first matters"},
			{"share", "show the game on phones and tablets too"},
			{"review", "the story of the game"},
			{"again", "after the result: the rematch"},
			{"quit", "leave; there is no need to save"},
		}...)
	}
	r.table.Table(nil, rows)
	return nil
}

func (r *Referee) log(which string) error {
	steps := r.table.Match.Steps()
	n, err := strconv.Atoi(which)
	switch cell, isCell := grid.ParseCell(which); {
	case isCell:
		if steps = slices.DeleteFunc(steps, func(s *match.Step) bool { return !r.table.Voice.Cells(s).Has(cell) }); len(steps) == 0 {
			r.table.Say("No moves on " + cell.String() + ".")
			return nil
		}
	case err == nil && n > 0:
		steps = steps[max(0, len(steps)-n):]
	case which != "":
		return errors.New(`log stands alone, or takes how many moves to show, or a cell: "log 10", "log d4"`)
	}
	r.table.Add(r.table.Log(steps)...)
	return nil
}

func (r *Referee) switchCoach(setting string) error {
	if setting != "on" && setting != "off" {
		return errors.New("coach takes on or off")
	}
	if r.Coach = setting == "on"; r.coach == nil {
		r.coach = coach.Joining(r.table.Narrator)
	}
	r.table.Say("The coach is " + setting + ".")
	r.table.Redraw = r.Coach
	return nil
}

func (r *Referee) advice(string) error {
	if r.opponent == nil {
		return errors.New("advice is for practice games, where I can see your side of the table. Here, moves lists what is legal")
	}
	r.opponent.Advise()
	return nil
}

// Complete implements scene.Session: it finishes the last word, or the last picture's name.
func (r *Referee) Complete(typed string) (lines []string) {
	r.Lock()
	defer r.Unlock()
	for start := 0; start <= len(typed) && lines == nil; start++ {
		if start > 0 && !strings.ContainsRune(" ,;", rune(typed[start-1])) {
			continue
		}
		for _, word := range r.wordsAfter(typed[:start]) {
			if strings.HasPrefix(strings.ToLower(word), strings.ToLower(typed[start:])) {
				lines = append(lines, typed[:start]+word)
			}
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// wordsAfter is the words that can follow the start of a line.
func (r *Referee) wordsAfter(head string) []string {
	before := strings.Fields(strings.ToLower(head))
	if len(before) == 0 {
		return slices.Concat(r.table.Match.Parser().Verbs(), r.commandNames(), r.host.Completions(""))
	}
	last := before[len(before)-1]
	if command, _ := r.command(last); command != nil && command.Takes != nil {
		return command.Takes
	}
	if last == "rename" {
		return r.table.Match.Seated()
	}
	return r.host.Completions(last)
}
