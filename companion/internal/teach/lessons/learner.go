package lessons

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// Neither ends in .txt, so neither is taken for a saved game.
const (
	// progressFile is the progress of whoever gives no name, as every release keeps it.
	progressFile = "learning.json"
	// learnersDir has a file for each name, so that two who learn at once can't erase each other.
	learnersDir = "learners"
)

// Learner is someone whose progress is kept in a store. The name may be empty.
type Learner struct {
	Store store.Store
	Name  string
}

// learnerFile is what is kept of a learner with a name.
type learnerFile struct {
	Name    string            `json:"name"`
	Courses map[Name]progress `json:"courses"`
}

// NewLearner checks a name. One that differs from a known one only in letter case is that one.
func NewLearner(s store.Store, name string) (Learner, error) {
	l := Learner{s, text.Squeeze(text.Clean(name))}
	length := utf8.RuneCountInString(l.Name)
	if length > text.MaxName {
		return l, fmt.Errorf("a learner's name can have %d characters, and this one has %d", text.MaxName, length)
	}
	known := read[learnerFile](l.path())
	if l.Name != "" && text.Same(known.Name, l.Name) {
		l.Name = known.Name
	}
	return l, nil
}

// Learners lists those who have progress, in the order of their names.
func Learners(s store.Store) (names []string) {
	dir := filepath.Join(s.Dir, learnersDir)
	entries, _ := os.ReadDir(dir) // there is none until someone gives a name
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		l := (Learner{s, text.Clean(read[learnerFile](path).Name)})
		if l.path() == path {
			names = append(names, l.Name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(text.Caseless(a), text.Caseless(b)) })
	return names
}

// Begun reports whether the learner has any progress.
func (l Learner) Begun() bool { return len(l.load()) > 0 }

// Inherit gives the learner a copy of the progress that has no name.
func (l Learner) Inherit() error { return l.write(Learner{Store: l.Store}.load()) }

func (l Learner) path() string {
	if l.Name == "" {
		return filepath.Join(l.Store.Dir, progressFile)
	}
	return filepath.Join(l.Store.Dir, learnersDir, l.id()+".json")
}

// id stands for the learner's name wherever a file is named after them.
func (l Learner) id() string {
	sum := sha256.Sum256([]byte(text.Caseless(l.Name)))
	return fmt.Sprintf("%x", sum[:8])
}

// read takes a missing or damaged file for a fresh start.
func read[T any](path string) (content T) {
	raw, err := store.ReadFile(path)
	if err != nil || json.Unmarshal(raw, &content) != nil {
		return *new(T)
	}
	return content
}

func (l Learner) load() map[Name]progress {
	if l.Name == "" {
		return read[map[Name]progress](l.path())
	}
	return read[learnerFile](l.path()).Courses
}

// save reads the file afresh, as another course may be open elsewhere.
func (l Learner) save(course Name, p progress) error {
	all := map[Name]progress{}
	maps.Copy(all, l.load())
	all[course] = p
	return l.write(all)
}

func (l Learner) write(all map[Name]progress) error {
	var content any = all
	if l.Name != "" {
		content = learnerFile{l.Name, all}
	}
	raw, err := json.Marshal(content)
	if err != nil {
		return err
	}
	return store.Replace(l.path(), append(raw, '\n'))
}

// command is the command line with which the learner takes a course.
func (l Learner) command(course *Course) string {
	if l.Name == "" {
		return course.learnCommand()
	}
	return course.learnCommand() + " --learner " + store.Quote(l.Name)
}
