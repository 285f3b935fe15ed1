// Package pictures is the things shown on Secret Square's squares: the
// catalogue that ships with the program, and sets from a user's own file.
package pictures

// Picture is one square's subject.
type Picture struct {
	Name     string
	Emoji    string // may be empty in a user's set
	Synonyms []string
	Traits   map[Trait]Truth
	Image    string // the path of a user's own PNG or JPEG, if any
}

// Truth is whether a picture has a trait.
type Truth uint8

// The answers that a set can give.
const (
	Unknown Truth = iota // the set does not say
	No
	Depends
	Yes
)

// Trait is something that can be asked about a picture. A user's set may add
// its own, named by their column headings in lower case.
type Trait string

// The traits of the catalogue.
const (
	Alive      Trait = "alive"
	Animal     Trait = "animal"
	Bird       Trait = "bird"
	Pet        Trait = "pet"
	Plant      Trait = "plant"
	Food       Trait = "food" // people eat it
	Fruit      Trait = "fruit"
	Vegetable  Trait = "vegetable"
	Sweet      Trait = "sweet"
	Made       Trait = "made" // by people
	Vehicle    Trait = "vehicle"
	Clothing   Trait = "clothing" // people wear it
	Toy        Trait = "toy"
	Tool       Trait = "tool"
	Instrument Trait = "instrument" // makes music
	Electric   Trait = "electric"
	Flies      Trait = "flies"
	Water      Trait = "water" // lives or belongs in water
	Wheels     Trait = "wheels"
	Legs       Trait = "legs"
	Wings      Trait = "wings"
	Fur        Trait = "fur"
	Tail       Trait = "tail"
	Big        Trait = "big"     // bigger than a breadbox
	Indoors    Trait = "indoors" // found in a home
	Round      Trait = "round"
	Noisy      Trait = "noisy" // makes a sound

	Red    Trait = "red"
	Orange Trait = "orange"
	Yellow Trait = "yellow"
	Green  Trait = "green"
	Blue   Trait = "blue"
	Purple Trait = "purple"
	Pink   Trait = "pink"
	Brown  Trait = "brown"
	Black  Trait = "black"
	White  Trait = "white"
	Grey   Trait = "grey"
)
