// Package learned remembers which pictures a table took away for a question, so that
// the same can be proposed next time. No game depends on it: a saved move has its list.
package learned

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

const (
	// format rises when an earlier release would misread the file. See testdata.
	format = 1
	// most keeps the file quick to read and write. The oldest lessons go first.
	most = 1000
)

// Lesson is what one move showed.
type Lesson struct {
	// Question is kept in words, because question.Key may change from release to release.
	Question string   `json:"question"`
	Yes      bool     `json:"yes"`
	Go       []string `json:"go,omitempty"`
	Stay     []string `json:"stay,omitempty"`
	// Game and Line say which move it came from. Undone is set while that move is taken back.
	Game   string `json:"game,omitempty"`
	Line   int    `json:"line,omitempty"`
	Undone bool   `json:"undone,omitempty"`
}

// kept is the file.
type kept struct {
	Format  int      `json:"format"`
	Lessons []Lesson `json:"lessons"`
}

// Book is the lessons of one data folder. It is read when it is first needed.
type Book struct {
	file    store.Versioned
	lessons []Lesson
	keys    map[string]string // by wording; nil until the file is read
	err     error
}

// In is the book of a data folder. With no folder it starts empty and is never written.
func In(home string) *Book {
	if home == "" {
		return &Book{}
	}
	path := filepath.Join(home, "pictures", "learned.json")
	return &Book{file: store.Versioned{Path: path, Format: format}}
}

func (b *Book) read() {
	if b.file.Path == "" {
		b.hold(b.lessons, nil)
		return
	}
	var k kept
	err := b.file.Read(&k)
	if err != nil {
		b.hold(nil, err)
		return
	}
	b.hold(k.Lessons, nil)
}

// hold takes the file's lessons, or the reason that it could not be read.
func (b *Book) hold(lessons []Lesson, unread error) {
	if b.keys == nil {
		b.keys = map[string]string{}
	}
	b.lessons = lessons
	b.err = unread
}

// Lessons is all of them, the oldest first, and why the file could not be read, if it could not.
func (b *Book) Lessons() ([]Lesson, error) {
	if b.keys == nil {
		b.read()
	}
	return b.lessons, b.err
}

func (b *Book) key(wording string) string {
	if _, known := b.keys[wording]; !known {
		b.keys[wording] = question.Key(wording)
	}
	return b.keys[wording]
}

// Change edits the lessons. A lasting change is made to the file, where another game may have
// added some. If that can't be read or written, the change still holds for this Book.
func (b *Book) Change(lasting bool, edit func([]Lesson) []Lesson) error {
	if !lasting || b.file.Path == "" {
		b.apply(edit)
		return nil
	}
	k := kept{Format: format}
	applied := false
	err := b.file.Change(&k, func() error {
		b.hold(k.Lessons, nil)
		b.apply(edit)
		applied = true
		k.Lessons = b.lessons
		return nil
	})
	_, unread := errors.AsType[*store.UnreadError](err)
	if unread {
		b.hold(nil, err)
	}
	if !applied {
		b.apply(edit)
	}
	if err == nil || unread {
		return err
	}
	return fmt.Errorf("can't write %s: %w", b.file.Path, store.Cause(err))
}

func (b *Book) apply(edit func([]Lesson) []Lesson) {
	lessons, _ := b.Lessons()
	lessons = edit(lessons)
	b.lessons = lessons[max(0, len(lessons)-most):]
}

// Goes says whether each picture that the table has shown goes after an answer, by its
// caseless name. What went for one answer stays for the other. What stayed may only have
// been in doubt, so it goes for the other only if there is nothing else to go by.
func (b *Book) Goes(wording string, yes, understood bool) map[string]bool {
	lessons, _ := b.Lessons()
	goes := map[string]bool{}
	for _, same := range []bool{false, true} {
		for _, l := range lessons {
			if l.Undone || (l.Yes == yes) != same || b.key(l.Question) != b.key(wording) {
				continue
			}
			for _, name := range l.Go {
				goes[text.Caseless(name)] = same
			}
			for _, name := range l.Stay {
				if same || !understood {
					goes[text.Caseless(name)] = !same
				}
			}
		}
	}
	return goes
}

// Entry is all that was learned of one question: the pictures that go after each answer,
// and those that stay after both.
type Entry struct {
	Question string   `json:"question"`
	Yes      []string `json:"yes"` // these go after a No
	No       []string `json:"no"`
	Stay     []string `json:"stay"`
}

// Entries lists the questions in the order that they were first learned.
func (b *Book) Entries() ([]Entry, error) {
	lessons, err := b.Lessons()
	entries := []Entry{}
	for _, l := range lessons {
		if l.Undone {
			continue
		}
		i := slices.IndexFunc(entries, func(e Entry) bool { return b.key(e.Question) == b.key(l.Question) })
		if i < 0 {
			i, entries = len(entries), append(entries, Entry{l.Question, []string{}, []string{}, []string{}})
		}
		e, named := &entries[i], slices.Concat(l.Go, l.Stay)
		for _, list := range []*[]string{&e.Yes, &e.No, &e.Stay} {
			*list = slices.DeleteFunc(*list, func(name string) bool { return slices.Contains(named, name) })
		}
		e.Stay = append(e.Stay, l.Stay...)
		if l.Yes {
			e.No = append(e.No, l.Go...)
		} else {
			e.Yes = append(e.Yes, l.Go...)
		}
	}
	return entries, err
}

// Forget drops a question, given in words or by its number among the Entries, or "all".
// It returns how many went.
func (b *Book) Forget(which string) (int, error) {
	b.read()
	entries, err := b.Entries()
	keys := map[string]bool{}
	for i, e := range entries {
		if text.Fold(which) == "all" || which == fmt.Sprint(i+1) || b.key(which) == b.key(e.Question) {
			keys[b.key(e.Question)] = true
		}
	}
	switch {
	case err != nil:
		return 0, err
	case len(entries) == 0 && text.Fold(which) == "all":
		return 0, nil
	case len(entries) == 0:
		return 0, errors.New("nothing has been learned, so there is nothing to forget")
	case len(keys) == 0:
		const usage = `forget takes a question that "learned" lists, its number from 1 to %d, or all`
		return 0, fmt.Errorf(usage, len(entries))
	}
	return len(keys), b.Change(true, func(lessons []Lesson) []Lesson {
		return slices.DeleteFunc(lessons, func(l Lesson) bool { return l.Undone || keys[b.key(l.Question)] })
	})
}

// Lines is the entry in words, under its number.
func (e Entry) Lines(number int) string {
	said := fmt.Sprintf("%d. %s", number, e.Question)
	for i, names := range [][]string{e.Yes, e.No, e.Stay} {
		if len(names) > 0 {
			said += "\n  " + [...]string{"A No takes: ", "A Yes takes: ", "Left in: "}[i] + text.And(names)
		}
	}
	return said
}
