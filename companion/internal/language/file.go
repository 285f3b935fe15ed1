package language

import (
	"embed"
	"encoding/json"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	tags "golang.org/x/text/language"
)

const folder, extension = "messages", ".json"

//go:embed messages/*.json
var files embed.FS

// file is one language's data.
type file struct {
	Name string `json:"name"`
	// Column is the heading of the catalogue's column that has the pictures' names.
	Column   string           `json:"column"`
	Articles []article        `json:"articles"`
	Messages map[string]forms `json:"messages"`

	tag       tags.Tag
	articleOf map[string]article
}

// article is what comes before the names of some pictures, with its space if it has one.
type article struct {
	Article string `json:"article"`
	Plural  bool   `json:"plural"`
	// Pictures has their English names, with commas between them.
	Pictures string `json:"pictures"`
}

// forms is a translation by plural category. Most have only "other", and are written as a string.
type forms map[string]string

const usualForm = "other"

var categories = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: usualForm,
}

func (f *forms) UnmarshalJSON(raw []byte) error {
	if raw[0] == '{' {
		return json.Unmarshal(raw, (*map[string]string)(f))
	}
	var only string
	err := json.Unmarshal(raw, &only)
	*f = forms{usualForm: only}
	return err
}

// loaded has the file of each Language that has been used.
var loaded sync.Map

func (l Language) file() *file {
	known, found := loaded.Load(l)
	if found {
		return known.(*file)
	}
	f := &file{tag: tags.Make(string(l)), articleOf: map[string]article{}}
	// The files are built in, and tests check their form.
	raw, _ := files.ReadFile(folder + "/" + string(l) + extension)
	_ = json.Unmarshal(raw, f)
	for _, a := range f.Articles {
		for picture := range strings.SplitSeq(a.Pictures, ", ") {
			f.articleOf[picture] = a
		}
	}
	loaded.Store(l, f)
	return f
}

// form is the translation of a key that suits some arguments.
func (l Language) form(key string, args []any) string {
	if !l.Has(key) {
		return key
	}
	f := l.file()
	category := plural.Cardinal.MatchPlural(f.tag, numberIn(args), 0, 0, 0, 0)
	form, found := f.Messages[key][categories[category]]
	if !found {
		return f.Messages[key][usualForm]
	}
	return form
}

// numberIn is how many things a message speaks of.
func numberIn(args []any) int {
	for _, arg := range args {
		switch arg := arg.(type) {
		case int:
			return max(arg, -arg)
		case Noun:
			if arg.plural {
				return 2
			}
			return 1
		}
	}
	return 1
}

// Noun is a picture's name with its article.
type Noun struct {
	words  string
	plural bool
}

func (n Noun) String() string { return n.words }

// The puts the article before name, which is what this language calls the catalogue's picture
// entry. Outside English, a name whose gender is not known stands alone.
func (l Language) The(entry, name string) Noun {
	if l == English {
		return Noun{words: "the " + name}
	}
	a := l.file().articleOf[entry]
	return Noun{words: a.Article + name, plural: a.Plural}
}

// Column is the heading of the catalogue's column of names in this language, or "" for English.
func (l Language) Column() string {
	if l == English {
		return ""
	}
	return l.file().Column
}
