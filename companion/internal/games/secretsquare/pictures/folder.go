package pictures

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/text"
)

const noPhotos = "there are no PNG or JPEG files in this folder: name the folder that holds them"

// photoFile is a photo in a folder.
type photoFile struct {
	file      string // its name there, cleaned
	shows     string // that name as words, without its extension
	path      string
	printable bool
}

// photosIn lists a folder's photos, and notes what else is there.
func (r *reader) photosIn(dir string) ([]photoFile, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var photos []photoFile
	var others []string
	for _, file := range files {
		name := clean(text.DecodeLine(file.Name()))
		extension := strings.ToLower(filepath.Ext(name))
		stem := strings.TrimSuffix(name, filepath.Ext(name))
		photo := photoFile{
			file: name, shows: clean(strings.ReplaceAll(stem, "_", " ")), path: filepath.Join(dir, file.Name()),
			printable: isImage(name) || extension == ".jfif",
		}
		info, err := os.Stat(photo.path)
		switch {
		case strings.HasPrefix(name, "."), extension == ".db", extension == ".ini": // a system's own files
		case err != nil || !info.Mode().IsRegular() || photo.shows == "":
			others = append(others, quote(name))
		case photo.printable, slices.Contains(unprintableKinds, extension):
			photos = append(photos, photo)
		default:
			others = append(others, quote(name))
		}
	}
	if len(others) > 0 {
		r.note("Left out, as they are not photos: " + text.And(few(others)) + ".")
	}
	return photos, nil
}

// fromFolder makes a picture of each photo, named after its file.
func (r *reader) fromFolder(dir string) (*Set, error) {
	photos, err := r.photosIn(dir)
	if err != nil {
		return nil, err
	}
	if len(photos) == 0 {
		return nil, errors.New(noPhotos + ", or a file of words")
	}
	r.unit = ""
	var entries []entry
	var unprintable []string
	for _, photo := range photos {
		p := Picture{Name: photo.shows, Traits: map[Trait]Truth{}}
		if photo.printable {
			p.Image = photo.path
		} else {
			unprintable = append(unprintable, quote(photo.file))
		}
		entries = append(entries, entry{Picture: p})
	}
	if len(unprintable) > 0 {
		r.note("Only the name is taken from " + text.And(few(unprintable)) +
			": to print a photo, export it as JPEG or PNG.")
	}
	at := slices.IndexFunc(entries, func(e entry) bool { return isCameraName(e.Name) })
	if at >= 0 {
		r.note("A file's name is its picture's, so rename those like " + quote(entries[at].Name) +
			" after what they show.")
	}
	inOrder(entries)
	// Of cow.heic and cow.jpg, the one that can be printed counts.
	return r.set(slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		printableTwin := func(twin entry) bool { return twin.Image != "" && twin.Name == e.Name }
		return e.Image == "" && slices.ContainsFunc(entries, printableTwin)
	}), nil)
}

// cameraName matches what phones, cameras and chat programs call a photo, once its "_" are spaces:
// a long number or a date, with nothing around it but their usual words and letters.
var cameraName = text.Pattern(`(?i)^(?:` +
	`(?:img|image|mvimg|dsc[nf]?|pxl|pict?|p|photo|foto|gopr|dji|sam|cimg|imgp|scan|win|fb img|received|signal|snapchat)` +
	`[ -]*e?\d{3}|(?:img|dsc|image|photo)[ -]*\d+$|\d{8}|\d{4}-\d\d-\d\d[ -]\d|[0-9a-f]{8}-[0-9a-f]{4}-|` +
	`screen ?shot|whatsapp image|captura de pantalla|capture d.écran|bildschirmfoto)`)

func isCameraName(name string) bool { return cameraName().MatchString(strings.TrimSpace(name)) }

// inOrder sorts photos as a file manager does, and takes off the numbers that
// are there only to sort them. "3 bears" among other names keeps its number.
func inOrder(entries []entry) {
	number := func(e entry) int {
		rest := strings.TrimLeft(e.Name, "0123456789")
		n, _ := strconv.Atoi(strings.TrimSuffix(e.Name, rest))
		return n
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		m := number(a)
		n := number(b)
		if m == 0 || n == 0 {
			m, n = 0, 0
		}
		return cmp.Or(cmp.Compare(m, n), strings.Compare(text.Fold(a.Name), text.Fold(b.Name)))
	})
	numbered := count(entries, func(e entry) bool { return withoutNumber(e.Name) != e.Name })
	if numbered < len(entries) || numbered == 1 {
		return
	}
	for i := range entries {
		entries[i].Name = withoutNumber(entries[i].Name)
	}
}

// withoutNumber takes "02 " or "2. " off the front of a name.
func withoutNumber(name string) string {
	rest := strings.TrimLeft(name, "0123456789")
	words := strings.TrimLeft(rest, " -.)")
	if rest == name || words == rest || words == "" || isNumber(words) {
		return name
	}
	return words
}

// unprintableKinds are images that give a picture its name, but can't be decoded.
var unprintableKinds = []string{".heic", ".heif", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".svg"}
