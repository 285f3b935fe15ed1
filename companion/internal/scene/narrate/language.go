package narrate

import "example.com/tableside.git/companion/internal/language"

// Explain says why a line was refused.
func (n *Narrator) Explain(err error) string { return n.Voice.Reword(n.Match.Explain(err)) }

// T words a message in the table's language.
func (n *Narrator) T(format string, args ...any) string { return n.View.Language.T(format, args...) }

// Errorf words an error in the table's language.
func (n *Narrator) Errorf(format string, args ...any) error {
	return n.View.Language.Errorf(format, args...)
}

// Count is a number with its noun, in the table's language.
func (n *Narrator) Count(number int, noun string) string { return n.View.Language.Count(number, noun) }

// And joins items in the table's language.
func (n *Narrator) And(items []string) string { return n.View.Language.And(items) }

// Notation is a line of the record as a message's detail. It is English, so any other table goes without.
func (n *Narrator) Notation(line string) string {
	if n.View.Language != language.English {
		return ""
	}
	return line
}
