package scene

import (
	"hash/crc32"
	"slices"
	"strconv"

	"example.com/tableside.git/companion/internal/text"
)

// RobotIcon is the picture of the program, as a player.
const RobotIcon Icon = "robot"

// portraitsDrawn is how many pictures of people a screen has.
const portraitsDrawn = 8

// Portrait is the picture of someone who is shown alone.
func Portrait(name string) Icon { return Portraits([]string{name})[0] }

// Portraits gives each name a picture, for a child who can't read. A name has the same one in
// every game, unless someone earlier in the list has taken it.
func Portraits(names []string) []Icon {
	portrait := func(n uint32) Icon { return Icon("player" + strconv.Itoa(int(n%portraitsDrawn))) }
	var given []Icon
	for i, name := range names {
		n := crc32.ChecksumIEEE([]byte(text.Caseless(name)))
		taken := given[i-i%portraitsDrawn:] // past the last picture, they are all free again
		for slices.Contains(taken, portrait(n)) {
			n++
		}
		given = append(given, portrait(n))
	}
	return given
}
