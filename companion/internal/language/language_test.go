package language_test

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/language"
)

// formsIn is each message of a language's file, with all its plural forms.
func formsIn(t *testing.T, l language.Language) map[string][]string {
	t.Helper()
	var file struct{ Messages map[string]json.RawMessage }
	err := json.Unmarshal([]byte(read(t, "messages/"+l.Code()+".json")), &file)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for key, raw := range file.Messages {
		if raw[0] == '"' {
			raw = []byte(`{"other":` + string(raw) + `}`)
		}
		var forms map[string]string
		err = json.Unmarshal(raw, &forms)
		if err != nil || forms["other"] == "" {
			t.Errorf("%s: %q needs a text, or plural forms with an other", l, key)
		}
		all[key] = slices.Collect(maps.Values(forms))
	}
	return all
}

var placeholder = regexp.MustCompile(`%(?:\[(\d)\])?(\.0f|[a-z%])`)

// placeholders is the verb for each argument that a format uses.
func placeholders(format string) map[int]string {
	verbs := map[int]string{}
	argument := 0
	for _, found := range placeholder.FindAllStringSubmatch(format, -1) {
		if found[2] == "%" {
			continue
		}
		argument++
		if found[1] != "" {
			argument, _ = strconv.Atoi(found[1])
		}
		verbs[argument] = found[2]
	}
	return verbs
}

func TestEveryLanguageHasJustTheMessagesInUse(t *testing.T) {
	needed := neededKeys(t)
	for _, l := range language.All()[1:] {
		has := formsIn(t, l)
		for _, key := range needed {
			if has[key] == nil {
				t.Errorf("%s lacks %q", l, key)
			}
		}
		for key, forms := range has {
			if !slices.Contains(needed, key) {
				t.Errorf("%s has no use for %q", l, key)
			}
			for _, form := range forms {
				if !maps.Equal(placeholders(key), placeholders(form)) {
					t.Errorf("%s: %q has other placeholders than %q", l, form, key)
				}
			}
		}
	}
}

func TestEveryPictureHasItsOwnNameAndAnArticle(t *testing.T) {
	for _, l := range language.All()[1:] {
		named := map[string]string{}
		for _, picture := range pictures.Catalogue().All() {
			name, found := pictures.Catalogue().Translated(picture.Name, l.Column())
			if !found || l.The(picture.Name, name).String() == name {
				t.Errorf("%s: no name or no article for %s=%s", l, picture.Name, name)
			}
			if named[name] != "" {
				t.Errorf("%s: %s and %s are both %s", l, named[name], picture.Name, name)
			}
			named[name] = picture.Name
		}
	}
}

func TestPluralsAndArticles(t *testing.T) {
	es, fr, de := language.Language("es"), language.Language("fr"), language.Language("de")
	for _, c := range [][2]string{
		{es.Count(0, "chip"), "0 fichas"},
		{es.Count(1, "chip"), "1 ficha"},
		{fr.Count(0, "chip"), "0 jeton"},
		{fr.Count(2, "chip"), "2 jetons"},
		{language.English.Count(1, "chip"), "1 chip"},
		{es.T("Is it %s?", es.The("grapes", "uvas")), "¿Son las uvas?"},
		{es.T("Is it %s?", es.The("eagle", "águila")), "¿Es el águila?"},
		{fr.The("bird", "oiseau").String(), "l'oiseau"},
		{fr.The("owl", "hibou").String(), "le hibou"},
		{de.T("Is it %s?", de.The("girl", "Mädchen")), "Ist es das Mädchen?"},
		{de.Text("100% unknown"), "100% unknown"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestChoosingALanguage(t *testing.T) {
	for header, want := range map[string]string{
		"": "en", "de-AT,de;q=0.9,en;q=0.8": "de", "it, fr;q=0.5, es;q=0.7": "es", "en-GB,fr": "en", "ja": "en", ";;;": "en",
	} {
		got := language.Accepted(header, language.English).Code()
		if got != want {
			t.Errorf("%q gives %s, want %s", header, got, want)
		}
	}
	_, err := language.Parse("klingon")
	if err == nil || !strings.Contains(err.Error(), "en, de, es or fr") {
		t.Errorf("got %v, want the list of languages", err)
	}
}
