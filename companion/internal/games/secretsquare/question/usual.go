package question

import "slices"

// Usual is the questions with a fixed wording that Best and Hints choose among.
func Usual() []string {
	return slices.Concat(basics().asked, []string{"Is it on the edge?", "Is it in a corner?"})
}
