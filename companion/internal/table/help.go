package table

import "example.com/tableside.git/companion/internal/record/notation"

func (r *Referee) help(words string) error {
	if words != "" {
		return r.rules(words)
	}
	if r.guiding() {
		r.Out.Table(nil, [][]string{
			{"7c, 10h, Kd", "a secret card: its rank, then c, d, h or s"},
			{"5", "how many cards of the suit that I ask about"},
			{"5 2", "both counts at once: for, then against"},
			{"3c Kd 10h, none", "the whole pile instead, as cards or as 5 clubs, 2 diamonds"},
			{"undo", "take back the last entry"},
			{"allow", "let a pile of the wrong size stand"},
			{"why, rules WORDS", "explain the switch or a refusal; look up a rule"},
			{"quit", "leave"},
		})
		return nil
	}
	rows := r.plotHelp()
	if r.Match.Header.Game == notation.SecretSquare {
		rows = r.squareHelp()
	}
	if r.Opponent == nil {
		rows = append(rows, [][]string{
			{"fix, insert, drop", "correct a move by its number in log: fix 4 c2"},
			{"allow", "let the move that was just refused stand"},
			{"score", "stop tracking, and just score"},
		}...)
	}
	r.Out.Table(nil, append(rows, [][]string{
		{"undo [N], redo", "take moves back, or make them again"},
		{"rename OLD, NEW", "change a player's name"},
		{"board, moves, log", "show the grid, what is legal, or the moves so far"},
		{"view flip|words|grid", "draw it from the far side, or say it in words"},
		{"why, rules [WORDS]", "explain the last refusal or step; look up a rule"},
		{"coach on|off", "explain each rule when it first matters"},
		{"quit", "leave; there is no need to save"},
	}...))
	return nil
}

func (r *Referee) plotHelp() [][]string {
	rows := [][]string{
		{"c3", "a card or a token, as the round needs; several fit on a line"},
		{`c3h, c3 hint "text"`, "a card with a hint: c, d, h, s, red, black or any text"},
		{"flip h d s", "first-day: the suits under your tokens (or hds)"},
		{"table a1 b2 ...", "between rounds: the cards that are really left"},
	}
	if r.Opponent != nil {
		rows = [][]string{
			{"7h c3, 7h c3h", "play a card from your hand, with a hint if you like"},
			{"c3", "place a token"},
			{"advice", "suggest a move, and say why"},
		}
	}
	return append(rows, [][]string{
		{"end, pass, stop", "place no token (or e, p, s); family has c3 ask stop|continue"},
		{"hints remember|forget", "keep hints on the grid, or don't"},
	}...)
}

func (r *Referee) squareHelp() [][]string {
	if r.Opponent != nil {
		return [][]string{
			{"can it fly?", "as Seeker: ask, or name a picture to guess it"},
			{"y, n", "as Hider: answer my question"},
			{"advice", "suggest a question"},
			{"restart", "play this round again"},
		}
	}
	return [][]string{
		{"y, n, f", "a question's answer: yes, no or found"},
		{"can it fly? y", "the question too, so that I can work out what goes"},
		{"y keep a1 b2", "an answer and its squares; or remove row 1, col b, a1-c2, owl"},
		{"guess c3 n", "a guess and its answer"},
		{"squares owl, cake, ...", "name the pictures; deal picks them at random"},
		{"rehide, restart", "the chip was seen; play this round again"},
	}
}
