package groups

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/record/notation"
)

var sameList = []string{
	"Mia\nLeo\nZoë Ray",
	"\ufeffMia\r\n\r\n Leo \r\nZoë  Ray\r\n\r\n",
	"Mia\rLeo\rZoë Ray",
	"Mia, Leo, Zoë Ray,",
	"Mia;Leo;Zoë Ray",
	"Mia\tLeo\tZoë Ray",
	"Mia,\nLeo,\nZoë Ray",
	"1. Mia\n2) Leo\n- Zoë Ray",
	"Class 2\n\nMia\nLeo\nZoë Ray",
	"Our children:\nMia\nLeo\nZoë Ray",
	"```\nName,Age\nMia,5\nLeo,6\nZoë Ray,5\nTotal,16\n```",
	"NAME\nMia\nLeo\nZoë Ray",
	"Autumn term,,\nNo,Last name,First name\n1,Li,Mia\n2,Ek,Leo\n,,\n3,Ox,\"Zoë Ray\"",
	"sep=;\nname;age\nMia;5\nLeo;6\nZoë Ray;5",
	"Mia\nLeo\nZo\xeb Ray",
	"\xff\xfeM\x00i\x00a\x00\n\x00L\x00e\x00o\x00\n\x00Z\x00o\x00\xeb\x00 \x00R\x00a\x00y\x00",
}

func TestAListIsReadAsPeopleSaveIt(t *testing.T) {
	for _, list := range sameList {
		names, err := ReadNames([]byte(list), "class 2")
		if !slices.Equal(names, []string{"Mia", "Leo", "Zoë Ray"}) {
			t.Errorf("%q gives %q (%v)", list, names, err)
		}
	}
}

func TestAListThatCouldBeMisreadIsRefusedWithItsCause(t *testing.T) {
	for list, cause := range map[string]string{
		"Li, Mia\nEk, Leo":             "one person or several",
		"Mia\nLeo\nmia":                "add an initial",
		`{\rtf1\ansi Mia\par}`:         "plain text",
		" \n,\n":                       "no names",
		"name,age\nMia,5\n,6":          "nothing under",
		"PK\x03\x04":                   "save it as CSV",
		strings.Repeat("x", 41):        "40 characters",
		strings.Repeat("Mia\n", 201):   "200 names",
		strings.Repeat("Mia\n", 9_000): "12 KiB",
	} {
		_, err := ReadNames([]byte(list), "Class 2")
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30q gives %v, want %q", list, err, cause)
		}
	}
}

func TestChildrenWithOneFirstNameKeepTheirSurnames(t *testing.T) {
	names, err := ReadNames([]byte("First name,Last name\nMia,Jones\nLeo,Ek\nMia,Smith"), "")
	if !slices.Equal(names, []string{"Mia Jones", "Leo", "Mia Smith"}) {
		t.Errorf("%q (%v)", names, err)
	}
}

func FuzzEveryNameThatIsReadCouldBeAPlayers(f *testing.F) {
	for _, list := range sameList {
		f.Add([]byte(list))
	}
	f.Fuzz(func(t *testing.T, list []byte) {
		names, err := ReadNames(list, "Class 2")
		for i, name := range names {
			if err == nil && (notation.CheckName(name, names[:i]) != nil || name != tidy(name)) {
				t.Errorf("%q is among the names", name)
			}
		}
	})
}

func TestNoGroupIsLostForGood(t *testing.T) {
	book := In(t.TempDir())
	for _, members := range [][]string{{"Mia"}, {"Leo"}} {
		_, err := book.Keep("Owls", members)
		if err != nil {
			t.Fatal(err)
		}
	}
	err := book.Remove("owls")
	if err != nil || !slices.Equal(book.Removed(), []string{"Owls"}) {
		t.Fatalf("removed: %v (%v)", book.Removed(), err)
	}
	for _, want := range []string{"Leo", "Mia", "Leo"} {
		_, _ = book.Restore("OWLS")
		got, err := book.Find("Owls")
		if !slices.Equal(got.Members, []string{want}) {
			t.Errorf("restored as %v (%v), want %s", got, err, want)
		}
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for content, cause := range map[string]string{`{"format": 2}`: "later tableside", "{": "damaged"} {
		book := In(t.TempDir())
		_, _ = book.Keep("Owls", []string{"Mia"})
		_ = os.WriteFile(book.file.Path, []byte(content), 0o600)
		_, err := book.Keep("Bats", []string{"Leo"})
		now, _ := os.ReadFile(book.file.Path)
		if err == nil || !strings.Contains(err.Error(), cause) || string(now) != content {
			t.Errorf("%q gives %v, and is now %q", content, err, now)
		}
	}
}

func TestANameInTwoGroupsIsWarnedOfUnlessOneIsPartOfTheOther(t *testing.T) {
	owls := Group{"Owls", []string{"Mia", "Leo"}}
	foxes := Group{"Foxes", []string{"Sam", "MIA"}}
	class := Group{"Class 2", []string{"Mia", "Leo", "Zoë"}}
	warning := owls.Namesakes([]Group{owls, foxes, class})
	if !strings.HasPrefix(warning, "Also in Foxes: Mia. One name") {
		t.Errorf("the warning is %q", warning)
	}
	if owls.Namesakes([]Group{owls, class}) != "" {
		t.Error("a team from a class is warned of")
	}
}
