package question_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/engine/grid"
)

func TestAQuestionWithAWordThatChangesItsMeaningIsLeftToTheTable(t *testing.T) {
	for _, q := range []string{
		"can you walk on it?", "Does it have lights on its back?", "Does it have horns on its feet?",
		"Can you drive to it?", "Can it drive?", "Does it drink?", "Does it fly at night?", "Is it a water bottle?",
		"Is it a sea horse?", "Can you eat in it?", "Can you read by it?", "Can you cook on it?",
		"Can you draw it?", "Can you brush its teeth?", "Can you see it from space?", "Can it get wet?",
		"Is it part of a plant?", "Is it in a vehicle?", "Is it an animal product?", "Is it a piece of a tree?",
		"Is it a drink can?", "Is it sometimes red?", "Is it always green?", "Was it alive?",
		"Is it hot like a pepper?", "Is it stronger than an ant?", "Does it drink petrol?",
		"Can it walk on the road?", "Is it a fruit or something?", "Is it bigger than babies?",
		"Is it red and green or yellow?", "Is it red or green and round?", "Is it red, green?",
		"Does it have no wings or a tail?", "Does it howl at the moon?",
		"Is it bigger than a cat or a dog?", "Is it in a zoo or a house?", "Is it something you ride or fly?",
	} {
		r := question.Read(q, namedTable())
		if r.Understood {
			t.Errorf("%s is read as %q", q, r.Gloss)
		}
	}
}

func TestAQuestionThatAsksForMoreThanATraitHasNoFirmYes(t *testing.T) {
	for _, q := range []string{
		"Is it a night animal?", "Is it very fast?", "Is it dark green?", "Is it all metal?", "Is it my toy?",
		"Do you have to eat it?", "Is it round like a ball?", "Is it furry all over?", "Mummy eats it?",
	} {
		r := question.Read(q, namedTable())
		if !r.Fits.Empty() {
			t.Errorf("%s is read as %q, with a Yes for %v", q, r.Gloss, r.Fits)
		}
	}
}

func TestAListOfThreeIsReadLikeAListOfTwo(t *testing.T) {
	for frame, items := range map[string][]string{
		"Can it be %s?":            {"red", "green", "yellow", "blue"},
		"Is it either %s?":         {"red", "green", "yellow", "blue"},
		"Is it a %s fruit?":        {"red", "green", "yellow", "orange"},
		"Does it have %s?":         {"wings", "wheels", "fins", "leaves"},
		"Is it made of %s?":        {"wood", "metal", "plastic", "glass"},
		"Can you %s it?":           {"eat", "drink", "wear", "ride"},
		"Can it %s?":               {"fly", "swim", "climb", "roll"},
		"Can you %s?":              {"eat it", "wear it", "ride it", "read it"},
		"Is it %s?":                {"a bird", "a fruit", "a vehicle", "a toy"},
		"Is it a %s?":              {"bird", "fruit", "vehicle", "toy"},
		"Is it found %s?":          {"on a farm", "in the sea", "in the sky", "in the kitchen"},
		"Is it an animal with %s?": {"wings", "fins", "hooves", "paws"},
		"Is it in row %s?":         {"1", "3", "5", "2"},
		"Is it in %s?":             {"row 1", "column c", "a corner", "row 4"},
		"Does it start with %s?":   {"b", "c", "h", "o"},
		"Is it the %s?":            {"owl", "bus", "hat", "key"},
		"Is it %s ?":               {"the owl", "the bus", "the hat", "the key"},
	} {
		read := func(list string) question.Reading { return question.Read(fmt.Sprintf(frame, list), namedTable()) }
		var want grid.Set
		for i, item := range items {
			want = want.Union(read(item).Fits)
			if i == 0 {
				continue
			}
			for _, joints := range [][2]string{{", ", " or "}, {", ", ", or "}, {" or ", " or "}} {
				list := strings.Join(items[:i], joints[0]) + joints[1] + item
				r := read(list)
				if !r.Understood || r.Fits != want {
					t.Errorf(frame+" is read as %q: %v, want %v", list, r.Gloss, r.Fits, want)
				}
			}
		}
	}
}

func TestANoReachesOverAWholeList(t *testing.T) {
	table := tableOf(3, "owl", "shark", "car", "apple")
	for _, q := range []string{"Does it have no wings, fins or wheels?", "It doesn't have wings, fins or wheels?"} {
		r := question.Read(q, table)
		got := r.Fits.String()
		if got != "a2" {
			t.Errorf("%s is read as %q, with a Yes for %s", q, r.Gloss, got)
		}
	}
}

func TestAGuessInAnotherLanguageIsAGuess(t *testing.T) {
	for _, e := range []struct {
		question, names string
		guess           bool
	}{
		{"¿es el perro?", "perro,gato", true},
		{"¿Es un perro?", "el perro,el gato", true},
		{"¿es el perro?", "dog,cat", true},
		{"¿es la abuela?", "abuela,gato", true},
		{"C'est l'oiseau ?", "l'oiseau,le chat", true},
		{"Est-ce que c'est le chien ?", "chien,chat", true},
		{"Ist es der Hund?", "Hund,Katze", true},
		{"¿es un pez?", "pez,tiburón", false},
		{"¿es naranja?", "naranja,gato", false},
		{"¿no es el perro?", "perro,gato", false},
		{"¿es el perro grande?", "perro,gato", false},
	} {
		r := question.Read(e.question, tableOf(3, strings.Split(e.names, ",")...))
		if r.Understood != e.guess || e.guess && (r.Sort() != question.Guess || r.Cell.String() != "a1") {
			t.Errorf("with %s, %q is %s (%s)", e.names, e.question, r.Sort(), r.Gloss)
		}
	}
	if !question.Read("¿es el perro?", question.Layout{Side: 3, Squares: grid.Full(3)}).NamesOne() {
		t.Error("with no pictures named, it names nothing")
	}
}

func TestAnOwnColumnAnswersOnlyWhatItsHeadingSays(t *testing.T) {
	const file = "name,snorkels,made of zinc,glorps\ncow,yes,no,yes\nowl,no,yes,no"
	reading, err := pictures.ReadFrom(strings.NewReader(file), pictures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	table := tableOf(3, "cow", "owl")
	table.Set = reading.Set
	for q, want := range map[string]bool{
		"Does it snorkel?": true, "Is it made of zinc?": true, "Does it have glorps on it?": true,
		"Can you snorkel in it?": false, "Can you snorkel it?": false, "Does it live in zinc?": false,
	} {
		r := question.Read(q, table)
		if r.Understood != want {
			t.Errorf("%s is understood: %v", q, r.Understood)
		}
	}
}
