package main

import (
	"slices"
	"strings"
	"testing"
)

// Only the header keys of format 1 are barred. Every other word that the program
// knows, or has been promised, must stay free for a player.
func TestTheNamesThatAPlayerCannotHaveAreFrozen(t *testing.T) {
	for name := range strings.FieldsSeq("format saved game rules players board hand ace colors rounds chips track partner deck") {
		done := runPiped(t, t.TempDir(), "", "play", "small-plot", "--players", name+",Ben")
		if done.code != 2 {
			t.Errorf("a player called %s: exit %d, want 2", name, done.code)
		}
	}
	free := strings.Fields(`House Skip Join Leave Again Share Review Hint Pictures Set Seekers Asked Mark Table
		Undo Redo Fix Allow Rename Score Yes No Found Guess Ask Hide Card Token End Pass Help Log Coach Save Quit`)
	for players := range slices.Chunk(append(free, "Ana"), 2) {
		home, first, second := t.TempDir(), players[0], players[1]
		runPiped(t, home, first+": c3\n"+second+": a1\n", "play", "small-plot", "--players", first+","+second)
		runPiped(t, home, second+": no\n", "play", "secret-square", "--players", first+","+second)
		for _, path := range records(t, home) {
			got, code := standingOf(t, runPiped(t, home, "", "export", path).out)
			played := len(got.Cards) == 2 || got.Hider == first && *got.Players[1].Chips == 6
			if code != 0 || !played {
				t.Errorf("%s and %s: exit %d, and %+v from\n%s", first, second, code, got, readText(t, path))
			}
		}
	}
}
