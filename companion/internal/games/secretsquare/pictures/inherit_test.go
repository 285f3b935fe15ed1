package pictures

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

// entries is the catalogue's name for each picture, or "-" for one that took nothing from it.
func entries(set *Set) string {
	var names []string
	for _, p := range set.All() {
		name := p.Entry
		if name == "" && p.Emoji == "" && len(p.Traits) == 0 {
			name = "-"
		}
		names = append(names, name)
	}
	return strings.Join(names, " ")
}

func TestAPictureIsTakenOnlyInItsColumnsLanguage(t *testing.T) {
	for content, want := range map[string]string{
		"la douleur;pain\nla fièvre;fever\nla toux;cough\nle rhume;a cold":              "- - - -",
		"le marteau;hammer\nla clé;wrench\nle rabot;plane\nla pêche;fishing\nrose;pink": "hammer - - - -",
		"hammer;marteau\nwrench;clé\nplane;rabot\nfishing;pêche":                        "hammer - - -",
		"la pêche;fishing\nla colère;anger":                                             "- -",
		"pan;bread\nqueso;cheese":                                                       "bread cheese",
		"cow\npig\nhen\nchat\nburro":                                                    "cow pig chicken - -",
		"perro\ngato\nvaca\nonce\ncar":                                                  "dog cat cow - -",
		"burro\ngatto\nlatte\nformaggio\nuovo\ncavallo":                                 "- - - - - -",
		"luna;moon\ngatto;cat\ncane;dog\nmucca;cow\ncavallo;horse":                      "moon cat dog cow horse",
		"Italian;English\nburro;butter\ngatto;cat":                                      "butter cat",
		"French\tnote\npain\tà table\nchaise longue\tau jardin":                         "bread -",
		"cow;корова\npig;свинья":                                                        "cow pig",
		"cow\npig\nhen\n🐕 perro":                                                        "cow pig chicken dog",
		"calcetín\nguante\nleones\npeces":                                               "socks gloves lion fish",
	} {
		set := mustParse(t, content)
		got := entries(set)
		if got != want {
			t.Errorf("%q gives %s, want %s", content, got, want)
		}
		raw, _ := json.Marshal(Store(set))
		got = entries(mustParse(t, string(raw)))
		if got != want {
			t.Errorf("%q, once kept, gives %s, want %s", content, got, want)
		}
	}
}

func TestAWorkbookIsReadAsItIsShown(t *testing.T) {
	for file, want := range map[string][2]string{
		"error-cells.ods":             {"cow, pig, hen, dog", "Row 7: a cell is left out"},
		"text-box.ods":                {"cow, pig, hen, dog, duck", ""},
		"filtered-rows.xlsx":          {"cow, pig, goat", "Row 5: left out, as it is hidden"},
		"footer-becomes-picture.xlsx": {"cow, pig, hen", `Row 6: "Please bring" is taken for a note`},
		"times-and-shares.xlsx": {
			"1/2/medio, 3:30/las tres y media, 25%/cuarto, £1.50/precio, 25 Dec/Navidad, 1000000/millón", "",
		},
	} {
		reading, err := Read(filepath.Join("testdata", file), Options{})
		if err != nil {
			t.Fatal(err)
		}
		got, notes := bothNames(reading.Set), strings.Join(reading.Notes, "\n")
		if got != want[0] || !strings.Contains(notes, want[1]) {
			t.Errorf("%s gives %s\n%s", file, got, notes)
		}
	}
}

func TestACamerasNameForAPhotoIsKnown(t *testing.T) {
	for name, want := range map[string]bool{
		"20261225 084512": true, "IMG E1234": true, "IMG-20261225-WA0001": true, "DSCF0042": true, "P1010023": true,
		"PXL 20261225 084512345.MP": true, "Screenshot 2026-12-25 at 08.45.12": true, "IMG 12": true,
		"3 bears": false, "100": false, "photo frame": false, "101 dalmatians": false, "pig 2": false,
	} {
		if isCameraName(name) != want {
			t.Errorf("%s is a camera's: %v", name, !want)
		}
	}
}
