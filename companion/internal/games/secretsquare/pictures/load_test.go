package pictures

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/text"
)

func parse(raw []byte) (*Set, error) { return (&reader{unit: "Line"}).fromBytes(raw, "") }

func mustParse(t *testing.T, content string) *Set {
	t.Helper()
	set, err := parse([]byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// spellings is one set, as people and spreadsheets write it.
func spellings() map[string]string {
	return map[string]string{
		"one a line":       "hay bale\nowl\ncafé",
		"commas":           "hay bale, owl,\ncafé\n",
		"mixed separators": `"hay bale"; owl, café`,
		"double spaced":    "hay bale\n\nowl\n\ncafé\n",
		"numbered":         "1. hay bale\n2) owl\n(3)\tcafé\n",
		"number column":    "1,hay bale\n2,owl\n3,café\n",
		"bulleted":         "- hay bale\n• **owl**\n\uf0b7\tcafé\n",
		"headings":         "# Week 3\nFarm:\nhay bale\n🦉 owl\n----\ncafé ☕\n",
		"fenced":           "```csv\nname,flies\nhay bale,n\nowl,y\ncafé,n\n```\n",
		"single column":    "Word\nhay bale\nowl\ncafé\n",
		"BOM and CRLF":     "\ufeffName,Flies?\r\nhay bale,NO\r\n,\r\nowl,Yes\r\ncafé,no\r\n",
		"Windows-1252":     "name;emoji\nhay bale;\nowl;??\ncaf\xe9;?\n",
		"UTF-16 and tabs":  "\xff\xfe" + strings.Join(strings.Split("name\tred\nhay bale\nowl\ncaf", ""), "\x00") + "\x00\xe9\x00",
		"sep line":         "sep=;\nname;synonyms\nhay bale;straw, hay\nowl;\ncafé;\n",
		"title rows":       "Farm words, week 3;;\n;;\nname;flies;;\nhay bale;0;;\nowl;1;;\ncafé;0;;\n",
		"other columns":    "#,notes,name\n1,\"two\nlines\",hay bale\n2,,owl\n3,easy,café\n4,,\n",
		"repeated header":  "name,red\nhay bale,n\nname,red\nowl,n\ncafé,n\n",
		"control codes":    "hay\u00a0bale\n\u202eowl\a\ncafe\u0301\n",
	}
}

func TestEverySpellingOfASetReadsTheSame(t *testing.T) {
	for name, content := range spellings() {
		t.Run(name, func(t *testing.T) {
			set := mustParse(t, content)
			got := Names(set.All())
			if !slices.Equal(got, []string{"hay bale", "owl", "café"}) {
				t.Errorf("read %q", got)
			}
			if len(set.own) > 0 {
				t.Errorf("took %q for traits", set.own)
			}
		})
	}
}

func TestNumbersCanBePictures(t *testing.T) {
	want := []string{"1", "2", "3.5", "10:30"}
	got := Names(mustParse(t, strings.Join(want, "\n")).All())
	if !slices.Equal(got, want) {
		t.Errorf("read %q", got)
	}
}

func TestAColumnOfAnswersBecomesATrait(t *testing.T) {
	for cells, want := range map[[2]string][2]Truth{
		{"Y", "FALSE"}:       {Yes, No},
		{"1", "0"}:           {Yes, No},
		{"maybe", "Depends"}: {Depends, Depends},
		{"yes", ""}:          {Yes, Unknown},
		{"x", ""}:            {Yes, No},
		{"Sí", "NON"}:        {Yes, No},
		{"WAHR", "nein"}:     {Yes, No},
		{"oui", "a veces"}:   {Yes, Depends},
		{"✓", "x"}:           {Yes, No},
	} {
		set := mustParse(t, "name,On a Farm?\nbarn,"+cells[0]+"\nshop,"+cells[1])
		all := set.All()
		got := [2]Truth{all[0].Traits["on a farm"], all[1].Traits["on a farm"]}
		if got != want {
			t.Errorf("%q read as %v, want %v", cells, got, want)
		}
		if !slices.Contains(set.Traits(), "on a farm") {
			t.Errorf("%q: the trait is not listed", cells)
		}
	}
}

func TestTheCatalogueFillsInWhatASetLeavesOut(t *testing.T) {
	set := mustParse(t, "name,pet,image\nBunny,yes,\ncar,,mine.png\n")
	bunny, _ := set.Find("rabbit")
	if bunny.Name != "Bunny" || bunny.Emoji != "🐇" || bunny.Traits["fur"] != Yes || bunny.Traits["pet"] != Yes {
		t.Errorf("got %+v", bunny)
	}
	car, _ := set.Find("car")
	if car.Traits["wheels"] != Yes || car.Traits["red"] != Unknown {
		t.Errorf("an own image should inherit all but colours, got %+v", car)
	}
	_, found := set.Find("owl")
	if !found || len(set.All()) != 2 {
		t.Error("the catalogue should answer Find without joining the set")
	}
	rabbit, _ := Catalogue().Find("rabbit")
	if rabbit.Traits["pet"] != Depends {
		t.Error("the user's answer changed the catalogue")
	}
}

func TestARefusalNamesTheCause(t *testing.T) {
	var many strings.Builder
	for i := range MaxPictures + 1 {
		fmt.Fprintf(&many, "thing%d\n", i)
	}
	for _, c := range []struct{ content, want string }{
		{"\n\n", "no pictures"},
		{"name,flies\n", "no pictures"},
		{"English,Spanish,topic\n", "no pictures"},
		{strings.Repeat("é", 41), "has 41 characters"},
		{"1 cat\n2 dogs", "line 1: the number"},
		{"name\n\xEA\xEE\xF8\xEA\xE0", "--encoding windows-1251  кошка"},
		{"PK\x03\x04 a workbook", "is damaged"},
		{"\xD0\xCF\x11\xE0", "old .xls"},
		{`[{"word": "cow"}]`, "not a plain text file"},
		{many.String(), `at most 2000 pictures, and "thing2000"`},
		{strings.Repeat("x", MaxFileSize+1), "1 MiB"},
	} {
		_, err := parse([]byte(c.content))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", text.Clip(c.content, 40), err, c.want)
		}
	}
}

func TestImagePathsStartFromTheFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "set.csv")
	_, err := load(path)
	if err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("a missing file gave %v", err)
	}
	err = os.WriteFile(path, []byte("name,image\nGran,photos\\gran.jpg\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	set, err := load(path)
	if err != nil {
		t.Fatal(err)
	}
	got, want := set.All()[0].Image, filepath.Join(dir, "photos", "gran.jpg")
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzAnAcceptedSetHasCleanNamesThatFindThemselves(f *testing.F) {
	for _, content := range spellings() {
		f.Add([]byte(content))
	}
	for _, file := range teachersFiles(f) {
		f.Add([]byte(file.content))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		set, err := parse(raw)
		if err != nil {
			return
		}
		for _, p := range set.All() {
			if p.Name == "" || p.Name != text.Clean(p.Name) || utf8.RuneCountInString(p.Name) > MaxName {
				t.Errorf("accepted the name %q", p.Name)
			}
			got, _ := set.Find(p.Name)
			if got.Name != p.Name {
				t.Errorf("%q finds %q", p.Name, got.Name)
			}
		}
	})
}

// load is Read with the default options, and without the notes.
func load(path string) (*Set, error) {
	reading, err := Read(path, Options{})
	return reading.Set, err
}
