package pictures

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

type teachersFile struct {
	title, column, want, content string
	notes                        []string
}

func teachersFiles(t testing.TB) []teachersFile {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", "files.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	var files []teachersFile
	for _, entry := range archive.Files {
		var f teachersFile
		f.title, f.column, _ = strings.Cut(entry.Name, " --column=")
		f.want, f.content, _ = strings.Cut(string(entry.Data), "\n")
		for strings.HasPrefix(f.content, "! ") {
			var note string
			note, f.content, _ = strings.Cut(f.content[2:], "\n")
			f.notes = append(f.notes, note)
		}
		files = append(files, f)
	}
	return files
}

func bothNames(set *Set) string {
	var list []string
	for _, p := range set.All() {
		list = append(list, strings.TrimSuffix(p.Name+"/"+p.Second, "/"))
	}
	return strings.Join(list, ", ")
}

func TestTeachersFilesAreReadAsTheyAre(t *testing.T) {
	for _, f := range teachersFiles(t) {
		t.Run(f.title, func(t *testing.T) {
			for _, content := range []string{f.content, "\ufeff" + strings.ReplaceAll(f.content, "\n", "\r\n")} {
				r := reader{Options: Options{Column: f.column}, unit: "Line"}
				set, err := r.fromBytes([]byte(content), "")
				if err != nil {
					t.Fatal(err)
				}
				notes := strings.Join(r.report(), "\n")
				got := bothNames(set)
				if got != f.want {
					t.Fatalf("read %s\nwant %s\n%s", got, f.want, notes)
				}
				for _, note := range f.notes {
					if !strings.Contains(notes, note) {
						t.Fatalf("no note says %s:\n%s", note, notes)
					}
				}
			}
		})
	}
}

func TestAHeadingInAnotherLanguageAnswersTheCataloguesTrait(t *testing.T) {
	for content, own := range map[string]Trait{
		"Name;fliegt\nZorp;ja\nBlip;nein\nQuux;":         "fliegt",
		"Nombre;¿Puede volar?\nZorp;S\nBlip;N\nQuux;":    "puede volar",
		"Mot;Est-ce qu'il vole ?\nZorp;O\nBlip;N\nQuux;": "est-ce qu'il vole",
	} {
		all := mustParse(t, content).All()
		for _, trait := range []Trait{own, "flies"} {
			got := [...]Truth{all[0].Traits[trait], all[1].Traits[trait], all[2].Traits[trait]}
			if got != [...]Truth{Yes, No, Unknown} {
				t.Errorf("%q gives %v for %s", content, got, trait)
			}
		}
	}
}

func TestAWorkbookGivesNamesAndTraits(t *testing.T) {
	for _, file := range []string{"farm.xlsx", "farm.ods", "farm.ods#FARM"} {
		set, err := load(filepath.Join("testdata", file))
		if err != nil {
			t.Fatal(err)
		}
		all := set.All()
		if bothNames(set) != "cow/vaca, goat/cabra, hen/gallina, tractor" || all[1].Traits["gives milk"] != Yes || all[3].Traits["gives milk"] != No {
			t.Errorf("%s gives %+v", file, all)
		}
	}
	_, err := load(filepath.Join("testdata", "farm.xlsx#zoo"))
	if err == nil || !strings.Contains(err.Error(), `choose "farm"`) {
		t.Errorf("a missing sheet gave %v", err)
	}
}

func TestAFolderGivesAPictureForEachPhoto(t *testing.T) {
	for want, files := range map[string][]string{
		"3 bears, café, fire engine, Gran, owl": {"Gran.JPG", "fire_engine.png", "cafe\u0301.jpeg", "3 bears.png", "owl.heic", "Gran.heic", "._Gran.JPG", "notes.txt"},
		"pig, cow, hen":                         {"1 - pig.png", "2_cow.png", "10. hen.png"},
		"2, 10":                                 {"10.png", "2.png"},
	} {
		dir := t.TempDir()
		for _, file := range files {
			err := os.WriteFile(filepath.Join(dir, file), nil, 0o600)
			if err != nil {
				t.Fatal(err)
			}
		}
		reading, err := Read(dir, Options{})
		if err != nil {
			t.Fatal(err)
		}
		got := bothNames(reading.Set)
		if got != want || !slices.Contains(files, filepath.Base(reading.Set.All()[0].Image)) {
			t.Errorf("read %+v, want %s", reading.Set.All(), want)
		}
		notes := strings.Join(reading.Notes, " ")
		if slices.Contains(files, "notes.txt") != (strings.Contains(notes, `"notes.txt"`) && strings.Contains(notes, `"owl.heic"`)) {
			t.Errorf("the notes are %q", notes)
		}
	}
}
