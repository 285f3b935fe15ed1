package codepage

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func encoded(t *testing.T, name, words string) []byte {
	t.Helper()
	page, err := lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	raw, err := page.NewEncoder().Bytes([]byte(words))
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func nothing(string) bool { return false }

func TestWesternLanguagesNeedNoFlag(t *testing.T) {
	for _, words := range []string{
		"¿Qué?, ¡niño!, pingüino, árbol, nº 1", "œuf, cœur, élève, Noël, poète, créée, où, « bébé », l’été", "Löwe, Füße, Äpfel, „Bär“, Öl",
		"maçã, pão, limões, avó", "città, così, più, caffè è", "æble, øje, blåbær, ø", "pää, yö, hääyö", "hús, brauð, þrír, kýr",
		"cow – vaca, 5 €, 20°C, “m²”, ½ cup, £5, and so on…",
	} {
		got, guess, err := Detect(encoded(t, western, words), nothing)
		if got != words || guess.Name != western {
			t.Errorf("%s was read as %s: %v", words, got, err)
		}
	}
}

func TestOtherCodePagesAreNeverGarbled(t *testing.T) {
	for _, c := range [][2]string{
		{"windows-1251", "кошка, собака"}, {"windows-1251", "кот, дом"}, {"koi8-r", "кошка"}, {"cp866", "собака"}, {"windows-1253", "γάτα, σκύλος"},
		{"windows-1250", "koń, żaba"}, {"windows-1250", "słoń"}, {"windows-1250", "gęś"}, {"windows-1250", "kočka"}, {"windows-1250", "kuře, medvěd"},
		{"windows-1250", "kuća"}, {"windows-1250", "szőlő"}, {"windows-1250", "pisică, peşte"}, {"windows-1254", "balık"}, {"windows-1254", "kuş, köpek"},
		{"windows-1257", "šuo, katė"}, {"windows-1255", "חתול"}, {"windows-1256", "حصان"}, {"windows-874", "แมว"},
		{"shift_jis", "ねこ, いぬ"}, {"gbk", "猫, 狗, 苹果"}, {"big5", "貓, 蘋果"}, {"euc-kr", "고양이"},
		{"macintosh", "café, niño"}, {"macintosh", "león"}, {"cp850", "Bär, Löwe"}, {"cp850", "niño"},
	} {
		raw := encoded(t, c[0], c[1])
		got, _, err := Detect(raw, nothing)
		doubt, _ := errors.AsType[*Doubt](err)
		if doubt == nil || !slices.ContainsFunc(doubt.Guesses, func(g Guess) bool { return strings.Contains(c[1], g.Sample) }) {
			t.Errorf("%s in %s was read as %q: %v", c[1], c[0], got, err)
		}
		if got, err := Decode(raw, c[0]); got != c[1] {
			t.Errorf("%s read %s as %s: %v", c[0], c[1], got, err)
		}
	}
}

func TestKnownWordsSettleTheCodePage(t *testing.T) {
	const words = "Löwe, maíz"
	for _, name := range []string{western, "macintosh", "cp850"} {
		got, _, err := Detect(encoded(t, name, words), func(word string) bool { return word == "Löwe" || word == "maíz" })
		if got != words {
			t.Errorf("%s was read as %s: %v", name, got, err)
		}
	}
}

func TestAnEncodingHasManyNames(t *testing.T) {
	for _, name := range []string{"Windows-1251", "cp1251", "CP-1251", "1251", "win1251"} {
		got, err := Decode([]byte("\xEA\xEE\xF2"), name)
		if got != "кот" {
			t.Errorf("%s gave %q: %v", name, got, err)
		}
	}
	for name, want := range map[string]string{"klingon": "no encoding called", "utf-8": "line 2 is not in"} {
		_, err := Decode([]byte("a\n\xEA\xEE\xF2"), name)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
