package session

import (
	"cmp"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// Command is a word at the prompt. Declaring it gives its help, its completion and its button.
type Command struct {
	Name string
	// ShortForms are other ways to type it. An answer to what was just asked comes before them.
	ShortForms []string
	// Usage and Help are its row in help, if it has one. Usage is the Name unless it says more.
	Usage, Help string
	// Everyday puts that row in plain help. The others wait for "help more".
	Everyday bool
	// Takes is what may follow it, and Completions the words that Tab offers there.
	Takes       Arguments
	Completions []string
	// Run is nil for a word of the notation, which is read with the moves.
	Run func(rest string) error
	// Button is its choice, if it has one just now. With no action of its own, it runs the command.
	Button *scene.Choice

	// ShowsOnly means that it changes nothing, so it is safe while something is pending.
	ShowsOnly bool
	// NeedsComputer means that it touches files or the process, so another device may not run it.
	NeedsComputer bool
	// YieldsToNames means that a picture of the same name comes first. A command that is
	// added must not take a name away.
	YieldsToNames bool
}

// Arguments is what may follow a command on its line.
type Arguments uint8

// The kinds of argument.
const (
	// Nothing may follow. With more words the line is something else, as "why is it red?" is a question.
	Nothing Arguments = iota
	// Keywords may follow, in any letter case, and then a comment.
	Keywords
	// OwnText may follow: a name, a folder or a hint, which is kept as it is typed.
	OwnText
)

// Commands is a table of commands. Where two have one name, the first counts.
type Commands []Command

// Find is the command that a line starts with, and what follows it. It is nil for any other line.
func (all Commands) Find(line string) (command *Command, rest string) {
	first, ownText, _ := strings.Cut(line, " ")
	first = strings.ToLower(text.Narrow(first))
	word := cmp.Or(strings.TrimRight(first, ".,!?"), first)
	ownText = strings.TrimSpace(ownText)
	keywords, _, _ := strings.Cut(ownText, "#")
	keywords = strings.TrimRight(strings.ToLower(text.Narrow(keywords)), ".,! ")
	for i, c := range all {
		named := c.Name == word || slices.Contains(c.ShortForms, word)
		switch {
		case !named || c.Run == nil:
		case c.Takes == OwnText:
			return &all[i], ownText
		case c.Takes == Keywords || keywords == "":
			return &all[i], keywords
		}
	}
	return nil, ""
}

// Run runs a command that was typed, if that screen may.
func Run(reply *Reply, command *Command, rest string) error {
	if command.NeedsComputer && reply.Viewer.Remote {
		return scene.ErrRemote
	}
	reply.ToRead = command.ShowsOnly
	return command.Run(rest)
}

// Names lists the commands, for completion and for suggestions.
func (all Commands) Names() []string {
	var names []string
	for _, c := range all {
		names = append(names, c.Name)
	}
	return names
}

// Starting lists the commands that start with what has been typed.
func (all Commands) Starting(typed string) []string {
	return slices.DeleteFunc(all.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) })
}

// Help is a row for each everyday command that a viewer may use or, with more, for each that has help.
func (all Commands) Help(v scene.Viewer, more bool) [][]string {
	var rows [][]string
	for _, c := range all {
		mayUse := !c.NeedsComputer || !v.Remote
		if c.Help != "" && mayUse && (more || c.Everyday) {
			rows = append(rows, []string{cmp.Or(c.Usage, c.Name), v.Language.Text(c.Help)})
		}
	}
	if !more {
		rows = append(rows, []string{"help more", v.Language.T("the rules, and all that is rarely wanted")})
	}
	return rows
}

// Buttons is a choice for each command that has one now, and that a viewer may use.
func (all Commands) Buttons(v scene.Viewer) []scene.Choice {
	var choices []scene.Choice
	for _, c := range all {
		if c.Button == nil || c.NeedsComputer && v.Remote {
			continue
		}
		choice := *c.Button
		choice.ID = scene.ID(c.Name)
		choice.Kind = scene.Tool
		choice.Label = v.Language.Text(cmp.Or(choice.Label, c.Name))
		choice.ShowsOnly = c.ShowsOnly
		if choice.Do == nil && choice.Fill == nil {
			choice.Do = func() error { return c.Run("") }
		}
		choices = append(choices, choice)
	}
	return choices
}

// ButtonIf is a command's button while it is of use, and otherwise none.
func ButtonIf(useful bool, button scene.Choice) *scene.Choice {
	if !useful {
		return nil
	}
	return &button
}
