package referee

import (
	"errors"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Read implements session.Activity. A line is first an answer to what is pending, then
// a command, and then the notation.
func (r *Referee) Read(line string) error {
	if strings.EqualFold(line, "undo") && r.host.TakeBack() {
		return nil
	}
	command, rest := r.command(line)
	answered, err := r.host.Answer(line, command)
	if answered || err != nil || line == "" {
		return err
	}
	if command != nil {
		return session.Run(r.Reply, command, rest)
	}
	statements, err := r.host.Parse(line)
	if err != nil {
		return r.unreadable(err)
	}
	for len(statements) > 0 {
		statements = notation.Unfold(statements, r.match().Game())
		later := statements[1:]
		err := r.perform(statements[0], len(later) == 0)
		if err != nil {
			return cutShort{err, len(later)}
		}
		statements = later
	}
	return nil
}

// command finds the command that a line starts with, unless the line starts with a name.
func (r *Referee) command(line string) (*session.Command, string) {
	// A player may be called Coach or Log Lady.
	name, _, hasColon := strings.Cut(line, ":")
	isName := func(player string) bool { return text.Fold(player) == text.Fold(name) }
	if hasColon && slices.ContainsFunc(r.match().Players(), isName) {
		return nil, ""
	}
	command, rest := r.Commands().Find(line)
	if command != nil && command.YieldsToNames && r.startsAName(command.Name) {
		return nil, ""
	}
	return command, rest
}

// startsAName reports whether a word is the first of something on the table.
func (r *Referee) startsAName(word string) bool {
	return slices.ContainsFunc(r.host.Completions(""), func(name string) bool {
		return strings.HasPrefix(text.Fold(name)+" ", word+" ")
	})
}

// unreadable adds to the refusal of an unknown word what could have been meant.
func (r *Referee) unreadable(err error) error {
	unknown, isUnknown := errors.AsType[*notation.UnknownError](err)
	if !isUnknown {
		return err
	}
	command, _ := r.command(unknown.Word)
	if command != nil && command.Takes == session.Nothing {
		return r.lent.Errorf("%s stands alone, with nothing after it", command.Name)
	}
	switch {
	case r.finished():
		unknown.Verbs = []string{"undo", "redo", "fix", "rename"}
		unknown.Hint = r.lent.T("The game is over: type again for a rematch, undo to go back, log to see the moves, or quit")
	case r.match().Game().Status() == engine.Scoring:
		unknown.Hint = r.lent.Legal()
	case r.opponent != nil:
		unknown.Hint = r.lent.T("Type advice for a move, or help")
	}
	unknown.Verbs = append(unknown.Verbs, r.Commands().Names()...)
	return err
}

// Complete implements session.Activity: it finishes the last word, or the last picture's name.
func (r *Referee) Complete(typed string) []string {
	var lines []string
	for start := 0; start <= len(typed) && lines == nil; start++ {
		startsWord := start == 0 || strings.ContainsRune(" ,;", rune(typed[start-1]))
		if !startsWord {
			continue
		}
		head := typed[:start]
		begun := strings.ToLower(typed[start:])
		for _, word := range r.wordsAfter(head) {
			if strings.HasPrefix(strings.ToLower(word), begun) {
				lines = append(lines, head+word)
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
		return slices.Concat(r.match().Parser().Verbs(), r.Commands().Names(), r.host.Completions(""))
	}
	last := before[len(before)-1]
	for _, command := range r.Commands() {
		if command.Name == last && command.Completions != nil {
			return command.Completions
		}
	}
	return r.host.Completions(last)
}
