// Package shelf keeps picture sets in the data folder: under the names that
// people give them, and as snapshots for saved games.
package shelf

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// Catalogue is the name, and the id, of the set that ships with the program.
const Catalogue = "catalogue"

// The shelf's folders. They lie side by side, so that a set finds its photos from any of them.
const (
	keptDir     = "kept"
	removedDir  = "removed"
	snapshotDir = "snapshots"
	photoDir    = "photos"
	extension   = ".json"
)

// Shelf is the picture sets of one data folder.
type Shelf struct{ dir string }

// In is the shelf of a data folder. It has a folder of its own there, so that
// no set is taken for a game.
func In(home string) Shelf { return Shelf{filepath.Join(home, "pictures")} }

// Read resolves a SET: a file or folder if one has that path, or else a kept
// set's name, or the catalogue. It gives an account of how a file was read.
func (s Shelf) Read(set string, o pictures.Options) (pictures.Reading, error) {
	if pictures.Exists(set) {
		reading, err := pictures.Read(set, o)
		if s.Has(set) || isCatalogue(set) {
			shadowed := fmt.Sprintf("%s is a path here, so it is read in place of the set of that name", tidy(set))
			reading.Notes = append(reading.Notes, shadowed+".")
			if err != nil {
				err = fmt.Errorf("%w (%s)", err, shadowed)
			}
		}
		return reading, err
	}
	kept, err := s.Kept(set)
	if err == nil && o != (pictures.Options{}) {
		err = fmt.Errorf("--column and --encoding are for a file, and %s is a set that has been read already: leave them out",
			tidy(set))
	}
	return pictures.Reading{Set: kept}, err
}

// Kept is the set of that name, or the catalogue, whatever files there are.
func (s Shelf) Kept(name string) (*pictures.Set, error) {
	switch {
	case isCatalogue(name):
		return pictures.Catalogue(), nil
	case !s.Has(name):
		return nil, s.missing("file, folder or kept set", name)
	}
	return load(s.path(name))
}

func (s Shelf) missing(kind, name string) error {
	return fmt.Errorf(`there is no %s called "%s": "tableside pictures list" shows the kept sets.%s`,
		kind, text.Clean(name), text.DidYouMean(name, append(s.Names(), Catalogue)))
}

// Has reports whether a set is kept under a name.
func (s Shelf) Has(name string) bool {
	_, err := os.Stat(s.path(name))
	return err == nil
}

// Names lists the kept sets in alphabetical order, without the catalogue.
func (s Shelf) Names() []string {
	var names []string
	for _, path := range s.files(keptDir) {
		name, ours := s.nameOf(path)
		if ours {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(text.Caseless(a), text.Caseless(b)) })
	return names
}

var (
	nameField = text.Pattern(`"name":\s*("(?:[^"\\]|\\.)*")`)
	keptFile  = text.Pattern(`^set-([a-z0-9]*)-[0-9a-f]{12}$`)
)

// nameOf is the name of the set in a kept file. One that is damaged, or from a later release,
// still has a name, and says what is wrong when it is opened. At worst that name is its file's.
func (s Shelf) nameOf(path string) (name string, ours bool) {
	stem := strings.TrimSuffix(filepath.Base(path), extension)
	plain := keptFile().FindStringSubmatch(stem)
	if plain == nil {
		return "", false
	}
	raw, _ := store.ReadFile(path)
	for _, field := range nameField().FindAllSubmatch(raw, -1) {
		err := json.Unmarshal(field[1], &name)
		if err == nil && s.path(name) == path {
			return tidy(name), true
		}
	}
	if s.path(plain[1]) == path {
		return plain[1], true
	}
	return stem, true
}

func (s Shelf) files(dir string) []string {
	entries, _ := os.ReadDir(filepath.Join(s.dir, dir)) // without the folder there are none
	var paths []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == extension {
			paths = append(paths, filepath.Join(s.dir, dir, entry.Name()))
		}
	}
	return paths
}

// Free is a name that no set or file has: the one given, or that with a number.
func (s Shelf) Free(name string) string {
	for n, free := 2, name; ; n++ {
		_, err := os.Stat(free)
		if err != nil && !s.Has(free) {
			return free
		}
		free = name + "-" + strconv.Itoa(n)
	}
}

// CheckName is a name as it will be kept, or why a set can't have it.
func CheckName(name string) (string, error) {
	name = tidy(name)
	switch {
	case name == "":
		return "", errors.New("a set needs a name, such as farm")
	case isCatalogue(name):
		return "", fmt.Errorf("%s is the name of the built-in set: choose another", name)
	case utf8.RuneCountInString(name) > text.MaxName:
		return "", fmt.Errorf(`"%s" is too long: a set's name may have %d characters`,
			text.Clip(name, text.MaxName), text.MaxName)
	case strings.ContainsAny(name, `/\`) || strings.ContainsAny(name[:1], "-.~"):
		return "", fmt.Errorf(`"%s" would be taken for a path or a flag: give the set a plain name, such as farm`, name)
	}
	return name, nil
}

func tidy(name string) string { return text.Squeeze(text.Clean(name)) }

func isCatalogue(name string) bool {
	return slices.Contains([]string{Catalogue, "catalog"}, text.Fold(name))
}

// path is safe on every system, whatever the name: a few of its plain letters,
// for whoever looks in the folder, and a digest of it all.
func (s Shelf) path(name string) string {
	name = text.Caseless(tidy(name))
	if keptFile().MatchString(name) { // as nameOf gives it for a damaged set
		return filepath.Join(s.dir, keptDir, name+extension)
	}
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, name)
	plain = plain[:min(len(plain), text.MaxName)]
	return filepath.Join(s.dir, keptDir, "set-"+plain+"-"+digest([]byte(name))+extension)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

func encode(stored pictures.Stored) []byte {
	data, _ := json.MarshalIndent(stored, "", " ") // it holds only text and numbers
	return append(data, '\n')
}

func read(path string) (pictures.Stored, error) {
	raw, err := store.ReadFile(path)
	if err != nil {
		return pictures.Stored{}, err
	}
	stored, err := pictures.ParseStored(raw)
	if err != nil {
		err = fmt.Errorf("can't read the set in %s: %w", path, err)
	}
	return stored, err
}

func load(path string) (*pictures.Set, error) {
	stored, err := read(path)
	if err != nil {
		return nil, err
	}
	return stored.Set(filepath.Dir(path))
}

// writeOnce writes a file, unless it is there already with the same content.
func writeOnce(path string, data []byte) error {
	old, err := os.ReadFile(path)
	if err == nil && slices.Equal(old, data) {
		return nil
	}
	return store.Replace(path, data)
}
