package secretsquare

import (
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

// box is a person entering the pictures in a real box. It is a session.Activity.
type box struct {
	session.Base
	name string
	list *checklist
}

// newBox starts from the pictures that a set has. from is nil for a new one.
func newBox(name string, from *pictures.Set) *box {
	var ticked []string
	if from != nil {
		ticked = pictures.Names(from.All())
	}
	list := newChecklist(interpreter{set: from}, pictures.Names(pictures.Catalogue().All()), ticked)
	list.takesAnyName = true
	return &box{name: name, list: list}
}

func (b *box) question() string { return "Which pictures are in " + b.name + "?" }

// Scene implements session.Activity.
func (b *box) Scene(v scene.Viewer) scene.Scene {
	s := scene.Scene{Kind: scene.Checklist, Title: b.name, Pending: b.list.pending(b.question())}
	s.Detailed.Heading = b.question()
	if !v.WantsChoices {
		return s
	}
	done := scene.Onward("done", b.done)
	done.Illegal = len(b.list.ticked) == 0
	b.list.offer(&s, done, func() { b.Reply.Changed = true })
	if b.list.ticked != nil {
		s.Notes.Say("Ticked: " + strings.Join(b.list.ticked, ", ") + ".")
	}
	return s
}

// done ends the asking. With nothing ticked, that is giving up.
func (b *box) done() error {
	b.Reply.Over = true
	b.Reply.Quit = len(b.list.ticked) == 0
	return nil
}

// Commands implements session.Activity.
func (b *box) Commands() session.Commands {
	quit := session.Quit(b.Reply)
	quit.ShortForms = []string{"undo"} // "exit" may be a picture
	return session.Commands{quit}
}

// Read implements session.Activity.
func (b *box) Read(line string) error {
	command, rest := b.Commands().Find(line)
	switch {
	case command != nil:
		return session.Run(b.Reply, command, rest)
	case line == "" && b.Reply.Viewer.MoreLinesWait: // a pasted list may have blank lines
		return nil
	case line == "":
		return b.done()
	}
	remarks, err := b.list.read(line)
	for _, remark := range remarks {
		b.Reply.Notices.Tell(scene.Warning, remark)
	}
	b.Reply.Changed = err == nil
	return err
}

// Complete implements session.Activity: it finishes the name after the last comma.
func (b *box) Complete(typed string) []string {
	begun := strings.TrimLeft(typed[strings.LastIndex(typed, ",")+1:], " -")
	before := strings.TrimSuffix(typed, begun)
	names := b.list.offered
	if strings.HasSuffix(before, "-") {
		names = b.list.ticked
	}
	var lines []string
	for _, name := range names {
		if begun != "" && strings.HasPrefix(strings.ToLower(name), strings.ToLower(begun)) {
			lines = append(lines, before+name)
		}
	}
	return lines
}
