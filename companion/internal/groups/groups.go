// Package groups keeps lists of names, such as a class or a team.
package groups

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// Group is some people under one name. Its JSON field names are a contract.
type Group struct {
	Name    string   `json:"name"`
	Members []string `json:"members"`
}

// Has reports whether someone is a member, in any letter case.
func (g Group) Has(name string) bool {
	return text.Among(g.Members, name)
}

// Namesakes warns of names that are in this group and another, as one name is one person in every
// report. It is "" if there are none. A team that is drawn from a class shares its names on purpose.
func (g Group) Namesakes(all []Group) string {
	keys := make([]string, len(g.Members))
	for i, name := range g.Members {
		keys[i] = text.Caseless(name)
	}
	var warnings []string
	for _, other := range all {
		inOther := map[string]bool{}
		for _, name := range other.Members {
			inOther[text.Caseless(name)] = true
		}
		var shared []string
		for i, name := range g.Members {
			if inOther[keys[i]] {
				shared = append(shared, name)
			}
		}
		if len(shared) > 0 && len(shared) < min(len(g.Members), len(other.Members)) {
			warnings = append(warnings, fmt.Sprintf("Also in %s: %s.", other.Name, text.And(shared)))
		}
	}
	if warnings == nil {
		return ""
	}
	return strings.Join(warnings, " ") + " One name has one report, so add an initial for a different child."
}

// The limits.
const (
	MaxGroups  = 100
	MaxMembers = 200
)

const format = 1

// kept is the file.
type kept struct {
	Format int     `json:"format"`
	Groups []Group `json:"groups"`
	// Earlier is those that were replaced or removed, the latest last.
	Earlier []Group `json:"earlier,omitzero"`
}

// Book is the groups of one data folder.
type Book struct{ file store.Versioned }

// In is the book of a data folder.
func In(home string) Book {
	return Book{store.Versioned{Path: filepath.Join(home, "groups", "groups.json"), Format: format}}
}

func (b Book) read() (kept, error) {
	k := kept{Format: format}
	err := b.file.Read(&k)
	if err != nil {
		return kept{}, reworded(err)
	}
	return k, nil
}

// change rewrites the file, which no other process does meanwhile.
func (b Book) change(edit func(*kept) error) error {
	k := kept{Format: format}
	err := b.file.Change(&k, func() error { return edit(&k) })
	return reworded(err)
}

// reworded replaces the usual advice to remove a damaged file, as lists of names are worth mending.
func reworded(err error) error {
	unread, isUnread := errors.AsType[*store.UnreadError](err)
	switch {
	case !isUnread:
		return err
	case unread.Err != nil:
		return fmt.Errorf("can't read the groups in %s: %w", unread.Path, errors.Unwrap(unread.Err))
	case unread.Later != nil:
		const later = "the groups in %s were saved by a later tableside, which it takes to read them"
		return fmt.Errorf(later, unread.Path)
	}
	const damaged = "the groups in %s are damaged, and are left as they are: mend the file or move it away"
	return fmt.Errorf(damaged, unread.Path)
}

func index(all []Group, name string) int {
	return slices.IndexFunc(all, func(g Group) bool { return text.Same(g.Name, name) })
}

// All lists the groups in the order that they were made.
func (b Book) All() ([]Group, error) {
	k, err := b.read()
	return k.Groups, err
}

// Removed names the groups that are gone, and can be restored.
func (b Book) Removed() (names []string) {
	k, _ := b.read() // All tells what is wrong with the file
	var listed []Group
	for _, g := range k.Earlier {
		if index(k.Groups, g.Name) < 0 && index(listed, g.Name) < 0 {
			listed = append(listed, g)
			names = append(names, g.Name)
		}
	}
	return names
}

// Find is the group of a name, in any letter case.
func (b Book) Find(name string) (Group, error) {
	all, err := b.All()
	if err != nil {
		return Group{}, err
	}
	i := index(all, tidy(name))
	if i < 0 {
		return Group{}, missing(name, all)
	}
	return all[i], nil
}

func missing(name string, all []Group) error {
	var names []string
	for _, g := range all {
		names = append(names, g.Name)
	}
	there := "there are none yet"
	if names != nil {
		there = "choose " + text.Or(names)
	}
	return fmt.Errorf("no group is called %q: %s", text.Clip(tidy(name), text.MaxName), there)
}

func tidy(name string) string { return text.Squeeze(text.Clean(name)) }

// Keep saves a group. One that had its name can be restored.
func (b Book) Keep(name string, members []string) (Group, error) {
	g := Group{Name: tidy(name), Members: members}
	if g.Name == "" {
		return g, errors.New("a group needs a name, such as Class 2")
	}
	err := notation.CheckName(g.Name, nil) // as a team, it is a player
	if err != nil {
		return g, err
	}
	return g, b.change(func(k *kept) error { return k.put(g) })
}

func (k *kept) put(g Group) error {
	i := index(k.Groups, g.Name)
	switch {
	case i < 0 && len(k.Groups) >= MaxGroups:
		return fmt.Errorf("there are %d groups, which is the limit: remove one first", MaxGroups)
	case i < 0:
		k.Groups = append(k.Groups, g)
	case slices.Equal(k.Groups[i].Members, g.Members):
		k.Groups[i] = g
	default:
		k.Earlier = append(k.Earlier, k.Groups[i])
		k.Groups[i] = g
	}
	return nil
}

// Remove sets a group aside.
func (b Book) Remove(name string) error {
	return b.change(func(k *kept) error {
		i := index(k.Groups, tidy(name))
		if i < 0 {
			return missing(name, k.Groups)
		}
		k.Earlier = append(k.Earlier, k.Groups[i])
		k.Groups = slices.Delete(k.Groups, i, i+1)
		return nil
	})
}

// Restore brings a group back as it was before it was last removed or replaced.
func (b Book) Restore(name string) (restored Group, err error) {
	err = b.change(func(k *kept) error {
		for i, g := range slices.Backward(k.Earlier) {
			if text.Same(g.Name, tidy(name)) {
				restored = g
				k.Earlier = slices.Delete(k.Earlier, i, i+1)
				return k.put(g)
			}
		}
		return fmt.Errorf("no group called %q has been removed or replaced", text.Clip(tidy(name), text.MaxName))
	})
	return restored, err
}
