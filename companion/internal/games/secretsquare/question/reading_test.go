package question_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/secretsquare"
)

func tableOf(side int, names ...string) question.Layout {
	table := question.Layout{Side: side, Names: names}
	for i, name := range names {
		if name != "" {
			table.Squares = table.Squares.With(grid.At(i, side))
		}
	}
	return table
}

func ownSet(t *testing.T, csv string) *pictures.Set {
	t.Helper()
	path := filepath.Join(t.TempDir(), "set.csv")
	err := os.WriteFile(path, []byte(csv), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	file, err := pictures.Read(path, pictures.Options{})
	set := file.Set
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestProposalFollowsTheProposedReadingOfAPlace(t *testing.T) {
	table := namedTable()
	r := question.Read("Is it above the banana?", table)
	got, want := r.Proposal(false, table.Squares), cells(t, table, "a1-e2")
	if got != want {
		t.Errorf("No takes %v, want %v", got, want)
	}
	got, want = r.Proposal(true, table.Squares), cells(t, table, "a3-e5")
	if got != want {
		t.Errorf("Yes takes %v, want %v", got, want)
	}
}

func TestUnknownAndDoubtfulPicturesNeverGo(t *testing.T) {
	table := tableOf(3, "zorp", "blick", "quib", "frell")
	table.Set = ownSet(t, "name,flies\nzorp,yes\nblick,no\nquib,depends\n")
	r := question.Read("Can it fly?", table)
	if r.Kind != secretsquare.Unjudged || r.Doubtful.String() != "c1 a2" || r.Unknown.String() != "a2" {
		t.Fatalf("read as %+v", r)
	}
	yes, no := r.Proposal(true, table.Squares), r.Proposal(false, table.Squares)
	if yes.String() != "b1" || no.String() != "a1" {
		t.Errorf("Yes takes %v and No takes %v, want b1 and a1", yes, no)
	}
}

func TestNothingIsProposedForAQuestionNotUnderstood(t *testing.T) {
	table := namedTable()
	gone := question.Read("Is it famous?", table).Proposal(true, table.Squares)
	if !gone.Empty() {
		t.Errorf("proposed %v", gone)
	}
}

func TestAUsersOwnColumnsAreUnderstood(t *testing.T) {
	table := tableOf(3, "zebra", "cow", "whale")
	table.Set = ownSet(t, "name,has stripes,lives on a farm,can jump\nzebra,yes,no,yes\ncow,no,yes,no\nwhale,no,no,yes\n")
	for q, want := range map[string]string{
		"Does it have stripes?": "a1", "Is it striped?": "a1", "Does it have no stripes?": "b1 c1",
		"Does it live on a farm?": "b1", "Is it found on the farm?": "b1", "Is it a farm animal?": "b1",
		"Can it jump?": "a1 c1", "Is it an animal that jumps?": "a1 c1",
	} {
		r := question.Read(q, table)
		if !r.Understood || r.Fits.String() != want {
			t.Errorf("%s fits %q, want %q", q, r.Fits, want)
		}
	}
}

func TestAWordThatIsBothPictureAndSomethingElse(t *testing.T) {
	table := tableOf(3, "bird", "owl", "fly", "top", "coin", "salt and pepper", "plant", "water", "bat")
	for q, want := range map[string]string{
		"Is it the bird?": "a1", "Is it the fly?": "c1", "Is it a fly?": "c1", "Is it a top?": "a2", "coin?": "b2",
		"Is it the coin?": "b2", "Is it the salt and pepper?": "c2", "Is it a plant?": "a3", "Is it water?": "b3",
		"Can it fly?": "", "fly?": "", "Is it in the top row?": "", "Does it live in water?": "", "Can you bat with it?": "",
	} {
		got := ""
		r := question.Read(q, table)
		if r.Kind == secretsquare.Naming {
			got = r.Cell.String()
		}
		if got != want {
			t.Errorf("%s names %q, want %q", q, got, want)
		}
	}
	r := question.Read("Is it a bird?", table)
	if r.Kind == secretsquare.Naming {
		t.Error("with an owl on the table, \"a bird\" was taken for a guess")
	}
}

func TestSquaresThatHaveGoneAreStillRead(t *testing.T) {
	table := namedTable()
	table.Squares = cells(t, table, "a5-e5")
	r := question.Read("Is it the owl?", table)
	if r.Kind != secretsquare.Naming || r.Cell.String() != "a1" {
		t.Errorf("the owl was read as %+v", r)
	}
	r = question.Read("top row?", table)
	if r.Fits != cells(t, table, "a1-e1") {
		t.Errorf("the top row is %v", r.Fits)
	}
}

func TestGlossSaysHowAQuestionWasRead(t *testing.T) {
	for q, want := range map[string]string{
		"top two rows?": "rows 1 and 2", "top half?": "rows 1 and 2", "not in column a?": "columns b, c, d and e",
		"a corner?": "the corners", "next to the owl?": "b1 and a2", "owl?": "owl at a1",
		"does it begin with b": "starts with B", "does it not end in e": "does not end with E",
		"more than four letters?": "has more than 4 letters",
	} {
		got := question.Read(q, namedTable()).Gloss
		if got != want {
			t.Errorf("%s is glossed %q, want %q", q, got, want)
		}
	}
}

func TestEverySuggestionIsItselfAYesNoQuestion(t *testing.T) {
	for _, e := range examples(t, "testdata/questions.txt") {
		s := question.Read(e.question, e.table).Suggestion
		if s != "" && question.Read(s, e.table).Kind == secretsquare.Open {
			t.Errorf("%s suggests %s", e.question, s)
		}
	}
}

func TestSpokenTellsQuestionsFromMistypedCommands(t *testing.T) {
	for _, line := range []string{"can it fly? y", "is it alive", "Does it have legs no", "owl?", "what colour is it",
		"isn't it red", "it's in row 2 y", "ok is it big", "tell me where it is"} {
		if !question.Spoken(line) {
			t.Errorf("%q is a question", line)
		}
	}
	for _, line := range []string{"", "?", "udno", "gess c3", "why", "can c3", "do", "hid c3", "has 3", "yes keep a1", "rules is ace high"} {
		if question.Spoken(line) {
			t.Errorf("%q is not a question", line)
		}
	}
}

func TestAVeryLongQuestionIsLeftToTheTable(t *testing.T) {
	long := "is it in row 1" + strings.Repeat(" or row 1", 450) + " of a theatre"
	r := question.Read(long, namedTable())
	if r != (question.Reading{}) {
		t.Errorf("read as %+v", r)
	}
}

func TestAStrayWordAnywhereStopsAnAutomaticRemoval(t *testing.T) {
	for _, e := range examples(t, "testdata/questions.txt") {
		words := strings.Fields(e.question)
		for at := range len(words) + 1 {
			q := strings.Join(slices.Insert(slices.Clone(words), at, "blorp"), " ")
			r := question.Read(q, e.table)
			if r.Understood && !strings.HasSuffix(r.Gloss, "(read in part)") {
				t.Errorf("%s was read as %s", q, r.Gloss)
			}
		}
	}
}

func TestShuffledWordsGiveSoundReadings(t *testing.T) {
	all, rng := examples(t, "testdata/questions.txt"), rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		first, second := strings.Fields(all[rng.IntN(len(all))].question), strings.Fields(all[rng.IntN(len(all))].question)
		table := namedTable()
		table.Side = grid.MinSide + rng.IntN(grid.MaxSide-grid.MinSide+1)
		checkSound(t, strings.Join(slices.Concat(first[:rng.IntN(len(first)+1)], second[rng.IntN(len(second)):]), " "), table)
	}
}

func checkSound(t *testing.T, q string, table question.Layout) {
	t.Helper()
	r := question.Read(q, table)
	if !r.Fits.Intersect(r.Doubtful).Empty() || !r.Likely.Union(r.Unknown).Minus(r.Doubtful).Empty() ||
		!r.Fits.Union(r.Doubtful).Minus(grid.Full(table.Side)).Empty() {
		t.Errorf("%q: the sets of %+v do not fit together", q, r)
	}
	if (r.Kind == secretsquare.Open) != (r.Suggestion != "") || r.Understood && r.Gloss == "" {
		t.Errorf("%q: %+v lacks its words", q, r)
	}
}

func FuzzRead(f *testing.F) {
	for i, e := range examples(f, "testdata/questions.txt") {
		f.Add(e.question, "kite", uint8(i))
	}
	f.Fuzz(func(t *testing.T, q, name string, side uint8) {
		table := namedTable()
		table.Side, table.Names[1] = int(side%11), name
		question.Spoken(q)
		checkSound(t, q, table)
	})
}

func BenchmarkRead(b *testing.B) {
	for name, table := range map[string]question.Layout{"unnamed": {Side: 5, Squares: grid.Full(5)}, "named": namedTable()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				question.Read("Is it in the top two rows?", table)
			}
		})
	}
}
