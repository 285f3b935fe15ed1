package companion

import (
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

func (c *Companion) groups() groups.Book { return groups.In(c.store.Dir) }

// Groups lists the saved groups of names.
func (c *Companion) Groups(asJSON bool) error {
	all, err := c.groups().All()
	if err != nil {
		return err
	}
	if asJSON {
		return record.Encoder(c.out).Encode(struct {
			Groups []groups.Group `json:"groups"`
		}{append([]groups.Group{}, all...)})
	}
	if len(all) == 0 {
		c.say(`No groups yet. To keep one: tableside groups add "Class 2" --names "Mia, Leo, Sam"`)
	}
	for _, group := range all {
		c.showGroup(group)
	}
	return nil
}

func (c *Companion) showGroup(group groups.Group) {
	c.out.Say(prompts.Strong, group.Name+": "+text.Count(len(group.Members), "name"))
	c.say("  " + notation.Names(group.Members))
}

// GroupOptions is a group to keep. Its members are given by Names or by File.
type GroupOptions struct {
	Name  string
	Names string // with commas between them
	File  string // a text or CSV file, or "-" for the input
}

// AddGroup keeps a group of names. One that it replaces can be restored.
func (c *Companion) AddGroup(o GroupOptions) error {
	list, err := c.readList(o)
	if err != nil {
		return err
	}
	members, err := groups.ReadNames(list, o.Name)
	if err != nil {
		return err
	}
	group, err := c.groups().Keep(o.Name, members)
	if err != nil {
		return err
	}
	c.showGroup(group)
	all, err := c.groups().All()
	namesakes := group.Namesakes(all)
	if namesakes != "" {
		c.out.Alert(prompts.Warning, namesakes)
	}
	return err
}

func (c *Companion) readList(o GroupOptions) ([]byte, error) {
	source := c.in
	switch {
	case (o.Names == "") == (o.File == ""):
		return nil, errors.New(`give the group's names either in a file, or as --names "Mia, Leo, Sam"`)
	case o.Names != "":
		return []byte(o.Names), nil
	case o.File != "-":
		file, err := os.Open(o.File)
		if err != nil {
			return nil, fmt.Errorf("can't open %s: %w. To give the names themselves, use --names", o.File, store.Cause(err))
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	list, err := io.ReadAll(io.LimitReader(source, groups.MaxList+1))
	if err != nil {
		return nil, fmt.Errorf("can't read %s: %w", o.File, store.Cause(err))
	}
	return list, nil
}

// RemoveGroup sets a group aside.
func (c *Companion) RemoveGroup(name string) error {
	err := c.groups().Remove(name)
	if err == nil {
		c.say("Removed. To have it back: tableside groups restore " + store.Quote(text.Clean(name)))
	}
	return err
}

// RestoreGroup brings a group back as it was before it was last removed or replaced.
func (c *Companion) RestoreGroup(name string) error {
	group, err := c.groups().Restore(name)
	if err == nil {
		c.showGroup(group)
	}
	return err
}
