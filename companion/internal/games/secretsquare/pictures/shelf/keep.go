package shelf

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// Keep stores a set under a name, with copies of its photos at the size that
// they print at. The notes say what was left out, and what was replaced.
func (s Shelf) Keep(name string, set *pictures.Set) (notes []string, err error) {
	return s.KeepPrinted(name, set, kit.Photos{})
}

// KeepPrinted is Keep for a set whose photos have been read already.
func (s Shelf) KeepPrinted(name string, set *pictures.Set, photos kit.Photos) (notes []string, err error) {
	name, err = CheckName(name)
	if err != nil {
		return nil, err
	}
	data, notes, err := s.pack(name, set, photos)
	replaced := false
	if err == nil {
		err = store.Exclusively(s.dir, func() (err error) {
			replaced, err = s.put(name, data)
			return err
		})
	}
	if err != nil {
		return nil, fmt.Errorf("can't keep the set in %s: %w", s.dir, store.Cause(err))
	}
	if pictures.Exists(name) {
		notes = append(notes, fmt.Sprintf("In this folder, %s is also a path, which is read in place of the set.", name))
	}
	if replaced {
		notes = append(notes, "This replaces what was kept as "+name+
			". To have that back: tableside pictures restore "+store.Quote(name))
	}
	return notes, nil
}

// pack puts a set's photos on the shelf, and is the file that names them.
func (s Shelf) pack(name string, set *pictures.Set, photos kit.Photos) (data []byte, notes []string, err error) {
	stored := pictures.Store(set)
	stored.Name = name
	for i := range stored.Pictures {
		p := &stored.Pictures[i]
		if p.Image == "" {
			continue
		}
		file := filepath.Base(p.Image)
		_, err := os.Stat(p.Image)
		if err != nil || filepath.Dir(p.Image) != filepath.Join(s.dir, photoDir) {
			photo, err := photos.Load(p.Image)
			if err != nil {
				notes, p.Image = append(notes, fmt.Sprintf(`"%s" is kept without its photo: %v.`, p.Name, err)), ""
				continue
			}
			file = digest(photo) + ".jpg"
			err = writeOnce(filepath.Join(s.dir, photoDir, file), photo)
			if err != nil {
				return nil, nil, err
			}
		}
		p.Image = path.Join("..", photoDir, file)
	}
	return encode(stored), notes, nil
}

// put writes a kept set's file, once whatever else it held is safe.
func (s Shelf) put(name string, data []byte) (replaced bool, err error) {
	old, err := os.ReadFile(s.path(name))
	replaced = err == nil && !bytes.Equal(old, data)
	if replaced {
		err := s.setAside(name, old)
		if err != nil {
			return false, err
		}
	}
	return replaced, writeOnce(s.path(name), data)
}

// earlier lists the files of the sets that have had a name, the oldest first.
func (s Shelf) earlier(name string) (paths []string, stem string) {
	stem = filepath.Join(s.dir, removedDir, strings.TrimSuffix(filepath.Base(s.path(name)), extension)+"-")
	ofAnotherName := func(path string) bool { return !strings.HasPrefix(path, stem) }
	return slices.DeleteFunc(s.files(removedDir), ofAnotherName), stem
}

func (s Shelf) setAside(name string, data []byte) error {
	paths, stem := s.earlier(name)
	last := 0
	if len(paths) > 0 {
		_, _ = fmt.Sscanf(strings.TrimPrefix(paths[len(paths)-1], stem), "%d", &last)
	}
	err := store.Replace(fmt.Sprintf("%s%06d%s", stem, last+1, extension), data)
	if err != nil {
		return err
	}
	twin := slices.IndexFunc(paths, holding(data))
	if twin >= 0 {
		return os.Remove(paths[twin])
	}
	return nil
}

// Remove takes a set off the shelf, where Restore can find it.
func (s Shelf) Remove(name string) error {
	if isCatalogue(name) {
		return fmt.Errorf("the %s is built in, and can't be removed", Catalogue)
	}
	if !s.Has(name) {
		return s.missing("kept set", name)
	}
	err := store.Exclusively(s.dir, func() error {
		data, err := os.ReadFile(s.path(name))
		if err != nil {
			return err
		}
		err = s.setAside(name, data)
		if err != nil {
			return err
		}
		return os.Remove(s.path(name))
	})
	if err != nil {
		return fmt.Errorf("can't remove %s from %s: %w", tidy(name), s.dir, store.Cause(err))
	}
	return nil
}

// Restore brings back the set that had a name before the present one, or else
// the last to have it. Restoring again and again visits them all.
func (s Shelf) Restore(name string) error {
	paths, _ := s.earlier(name)
	if len(paths) == 0 {
		return fmt.Errorf(`no set called "%s" has been removed or replaced.%s`,
			tidy(name), text.DidYouMean(name, s.Removed()))
	}
	err := store.Exclusively(s.dir, func() error { return s.stepBack(name) })
	if err != nil {
		return fmt.Errorf("can't restore %s in %s: %w", tidy(name), s.dir, store.Cause(err))
	}
	return nil
}

func (s Shelf) stepBack(name string) error {
	paths, _ := s.earlier(name)
	if len(paths) == 0 {
		return fs.ErrNotExist
	}
	present, _ := os.ReadFile(s.path(name))
	at := slices.IndexFunc(paths, holding(present))
	previous := len(paths) - 1
	if at > 0 {
		previous = at - 1
	}
	data, err := os.ReadFile(paths[previous])
	if err == nil && present != nil && at < 0 {
		err = s.setAside(name, present)
	}
	if err != nil {
		return err
	}
	return writeOnce(s.path(name), data)
}

func holding(data []byte) func(path string) bool {
	return func(path string) bool {
		content, err := os.ReadFile(path)
		return err == nil && bytes.Equal(content, data)
	}
}

// Removed lists the names that Restore takes.
func (s Shelf) Removed() []string {
	var names []string
	for _, path := range s.files(removedDir) {
		stored, _ := read(path)
		if stored.Name != "" {
			names = append(names, tidy(stored.Name))
		}
	}
	return slices.Compact(names)
}
