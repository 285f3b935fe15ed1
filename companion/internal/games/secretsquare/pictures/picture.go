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
