package session

import (
	"example.com/tableside.git/companion/internal/scene"
)

// Basics is what the commands that games and lessons share do in one of them.
type Basics struct {
	// Help lists what is usually typed or, with more, all that can be.
	Help func(more bool)
	// Board shows the position again. how may be "words".
	Board func(how string) error
	// Why explains the last refusal, or else the rule that matters now.
	Why func()
	// Rules is the rule that some words ask about or, with none, all of them in brief.
	Rules func(words string)
}

// Common is the commands of every game and lesson.
func Common(reply *Reply, basics Basics) Commands {
	rules := func(words string) error {
		basics.Rules(words)
		return nil
	}
	help := func(words string) error {
		if words == "" || words == "more" {
			basics.Help(words == "more")
		} else {
			basics.Rules(words)
		}
		return nil
	}
	why := func(string) error {
		basics.Why()
		return nil
	}
	share := func(string) error {
		reply.Share = true
		reply.ToRead = false
		return nil
	}
	return Commands{
		{Name: "help", ShortForms: []string{"?"}, Takes: Keywords, Completions: []string{"more"}, Run: help, ShowsOnly: true},
		{
			Name: "board", Help: "show the position again",
			Takes: Keywords, Completions: []string{"words"}, Run: basics.Board, ShowsOnly: true,
		},
		{
			Name: "why", Help: "explain the last refusal or step", Run: why, ShowsOnly: true,
			Button: &scene.Choice{Label: "why?", Icon: scene.IdeaIcon, Rare: true},
		},
		{
			Name: "rules", Usage: "rules [WORDS]", Help: "look up a rule, in your own words",
			Takes: Keywords, Run: rules, ShowsOnly: true,
			Button: &scene.Choice{Icon: scene.BookIcon, Rare: true},
		},
		{
			Name: "share", Help: "show this on phones and tablets too",
			Run: share, ShowsOnly: true, NeedsComputer: true, YieldsToNames: true,
		},
		Quit(reply),
	}
}

// Quit is the command that leaves.
func Quit(reply *Reply) Command {
	quit := func(string) error {
		reply.Over = true
		reply.Quit = true
		reply.ToRead = false
		return nil
	}
	return Command{
		Name: "quit", ShortForms: []string{"q", "exit"}, Help: "leave; there is no need to save", Everyday: true,
		Run: quit, ShowsOnly: true, NeedsComputer: true,
	}
}
