package scene

import "strconv"

// RobotIcon is the picture of the program, as a player.
const RobotIcon Icon = "robot"

// PlayerIcon is the picture of the person in a seat.
func PlayerIcon(seat int) Icon {
	const drawn = 8
	return Icon("player" + strconv.Itoa(seat%drawn))
}

// Reply is the program's Yes or No to the latest question, for a screen to show large.
type Reply struct {
	// Move is the number of the question, which tells a new reply from one come back to by undo.
	Move int
	Icon Icon
}
