package pictures

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.com/tableside.git/companion/internal/text"
)

// Joining is a set that has been given the photos in a folder.
type Joining struct {
	Set    *Set
	Joined int      // how many pictures were given a photo
	Notes  []string // sentences on the photos that were left out, and the words that have none
}

// PhotoCheck says why the photo at a path can't be used, or is nil.
type PhotoCheck func(path string) error

// WithPhotos gives each picture the photo in a folder that is named after it. It adds no pictures,
// and never chooses between two photos or two words. An error is about the folder itself.
func (s *Set) WithPhotos(dir string, check PhotoCheck) (Joining, error) {
	j := joiner{set: s.orCatalogue()}
	photos, err := j.open(dir)
	if err != nil {
		_, err = j.reading(dir, nil, err)
		return Joining{}, err
	}
	// Stored pictures lack the catalogue's answers, so one that gains a photo loses its art's colours.
	stored := Store(s)
	joined := 0
	for i, offered := range j.match(photos) {
		path, found := j.choose(stored.Pictures[i].Name, offered, check)
		if found {
			stored.Pictures[i].Image = path
			joined++
		}
	}
	set, err := stored.Set(".")
	if err != nil {
		return Joining{}, err
	}
	if joined > 0 {
		j.noteBare(set)
	}
	return Joining{Set: set, Joined: joined, Notes: j.report()}, nil
}

// joiner is one joining of a folder to a set, and what there is to say about it so far.
type joiner struct {
	reader
	set *Set
}

// open lists the photos in a folder, which must have some.
func (j *joiner) open(dir string) ([]photoFile, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return nil, errors.New("this is a file: --photos takes the folder that holds the photos")
	}
	photos, err := j.photosIn(filepath.Clean(dir))
	if err == nil && len(photos) == 0 {
		err = errors.New(noPhotos)
	}
	return photos, err
}

// match lists the photos that are named after each picture, in the set's order.
func (j *joiner) match(photos []photoFile) [][]photoFile {
	words := indexWords(j.set)
	offered := make([][]photoFile, len(j.set.pictures))
	offer := func(photo photoFile, places []int) {
		if len(places) == 1 {
			offered[places[0]] = append(offered[places[0]], photo)
			return
		}
		var names []string
		for _, i := range places {
			names = append(names, quote(j.set.pictures[i].Name))
		}
		j.trouble(0, quote(photo.file)+" is not added, as it could be "+text.Or(few(names)))
	}
	var others, unmatched []photoFile
	for _, photo := range photos {
		places := words.called(photo.shows)
		if len(places) == 0 {
			others = append(others, photo)
			continue
		}
		offer(photo, places)
	}
	// The catalogue's names are looser, so rooster.jpg must not stand in the way of hen.jpg.
	named := slices.Clone(offered)
	for _, photo := range others {
		places := words.knownAs(photo.shows)
		if !slices.ContainsFunc(places, func(i int) bool { return len(named[i]) == 0 }) {
			unmatched = append(unmatched, photo)
			continue
		}
		offer(photo, places)
	}
	if len(unmatched) > 0 {
		j.note("Not added, as no word matches: " + fileNames(unmatched) + ".")
	}
	return offered
}

// choose is the path of a word's photo, if it has just one that can be used.
func (j *joiner) choose(word string, offered []photoFile, check PhotoCheck) (path string, found bool) {
	if len(offered) == 0 {
		return "", false
	}
	// Of cow.heic and cow.jpg, the one that can be printed counts.
	printable := slices.DeleteFunc(slices.Clone(offered), func(photo photoFile) bool { return !photo.printable })
	switch {
	case len(printable) == 0:
		j.trouble(0, fileNames(offered)+" can't be used: export it as JPEG or PNG")
		return "", false
	case len(printable) > 1:
		j.trouble(0, fmt.Sprintf("%s are each named after %s, so none is added: leave one in the folder",
			fileNames(printable), quote(word)))
		return "", false
	}
	err := check(printable[0].path)
	if err != nil {
		j.trouble(0, fmt.Sprintf("No photo is added for %s: %v", quote(word), err))
		return "", false
	}
	return printable[0].path, true
}

// noteBare names the words that still have no photo, in case one was meant to.
func (j *joiner) noteBare(set *Set) {
	var bare []string
	for _, p := range set.pictures {
		if p.Image == "" {
			bare = append(bare, quote(p.Name))
		}
	}
	if len(bare) > 0 {
		j.note("There is no photo for " + text.And(bare) + ".")
	}
}

// fileNames names every photo, as each is one that the user may have to rename.
func fileNames(photos []photoFile) string {
	var names []string
	for _, photo := range photos {
		names = append(names, quote(photo.file))
	}
	return text.And(names)
}
