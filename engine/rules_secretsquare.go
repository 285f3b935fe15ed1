package engine

import "example.com/tableside.git/engine/internal/wording"

// The rules of Secret Square.
const (
	SSSetup   RuleID = "ss-setup"
	SSHide    RuleID = "ss-hide"
	SSOrder   RuleID = "ss-order"
	SSYesNo   RuleID = "ss-yes-no"
	SSPay     RuleID = "ss-pay"
	SSRemove  RuleID = "ss-remove"
	SSGuess   RuleID = "ss-guess"
	SSRound   RuleID = "ss-round"
	SSRehide  RuleID = "ss-rehide"
	SSRestart RuleID = "ss-restart"
	SSSkip    RuleID = "ss-skip"
	SSSeats   RuleID = "ss-seats"
	SSEnd     RuleID = "ss-end"
	SSWinner  RuleID = "ss-winner"
)

// The rulings that can decide a game of Secret Square.
const (
	HiddenChipReturns Ruling = "If a last chip does not find the square, the game ends there and the Hider takes the hidden chip back."
	TieIsShared       Ruling = "Players who tie share the win."
	NoChipsAllWin     Ruling = "In a game without chips, everyone wins together."
)

var secretSquareRules = []Rule{
	{ID: SSSetup, Scope: InSecretSquare, Title: "Setting up",
		Text:    wording.SquareSetup(5, 3, 7),
		Rulings: []Ruling{"From 2 to 8 can play."}},
	{ID: SSHide, Scope: InSecretSquare, Title: "Hiding the chip",
		Text:    "To begin a round, the Hider slips one chip under a square while nobody is looking.",
		Rulings: []Ruling{"The chip comes from the Hider's own.", "The grid is full again at the start of each round."}},
	{ID: SSOrder, Scope: InSecretSquare, Title: "Who asks",
		Text: "The first question comes from the Seeker on the Hider's left. A Yes earns another question. A No passes the turn clockwise to the next Seeker, never to the Hider."},
	{ID: SSYesNo, Scope: InSecretSquare, Title: "Yes or No questions",
		Text:    "Ask anything that Yes or No can answer: about the thing, where it lies, or how its name is spelled. Open questions, such as what, which or where, are not allowed.",
		Rulings: []Ruling{"A refused question is free, and the same Seeker tries again."}},
	{ID: SSPay, Scope: InSecretSquare, Title: "Paying for a question",
		Text: "Before hearing the answer, the asker pays the Hider one chip."},
	{ID: SSRemove, Scope: InSecretSquare, Title: "Taking squares away",
		Text: "After each answer the Hider removes all the squares that it rules out. They stay out until the round is over.",
		Rulings: []Ruling{"An answer may rule out nothing.",
			"A square that has gone can't be removed or kept.",
			"The secret square never goes, so an answer can't clear the table."}},
	{ID: SSGuess, Scope: InSecretSquare, Title: "Guessing",
		Text: "The round is over when a Seeker names the secret square.",
		Rulings: []Ruling{"Asking about one picture or one cell is a guess, and costs the usual single chip.",
			"A wrong guess counts as a No, and that square goes.",
			"Only squares still on the table can be guessed.",
			"Even the last square has to be named, and its answer is always Yes."}},
	{ID: SSRound, Scope: InSecretSquare, Title: "After a find",
		Text:    "The finder gets the hidden chip and hides next. Put one square aside, face down, to count the round.",
		Rulings: []Ruling{"Count with a spare square. The next grid can have the same pictures or new ones."}},
	{ID: SSRehide, Scope: InSecretSquare, Title: "A chip seen or forgotten",
		Text: "A Hider who shows the chip by accident, or forgets where it is, hides it again under a different square while nobody is looking.",
		Rulings: []Ruling{"The new square must still be on the table, so at least two have to be left.",
			"Chips, the turn and the removed squares stay as they are."}},
	{ID: SSRestart, Scope: InSecretSquare, Title: "Starting a round again",
		Text:    "A round can go wrong: a mistaken answer, the chip's square taken away, or too few squares to hide again.",
		Rulings: []Ruling{"The table may then restart the round with a full grid and the same Hider. Chips and the turn go back to how the round began."}},
	{ID: SSSkip, Scope: InSecretSquare, Title: "Giving up a turn",
		Text:    "A Seeker may not want to ask.",
		Rulings: []Ruling{"They may skip their turn. It costs nothing, and the next Seeker asks."}},
	{ID: SSSeats, Scope: InSecretSquare, Title: "Joining and leaving",
		Text: "Players may come and go during a game.",
		Rulings: []Ruling{"A newcomer may join at any moment, with a Seeker's starting chips from the box. The turn stays where it is.",
			"A player may leave if two remain. Their chips go back to the box, and if it was their turn the next Seeker asks.",
			"If the Hider leaves, the hidden chip goes too. The round starts afresh, and the next player clockwise hides one of their own.",
			"Someone who has left can't win."}},
	{ID: SSEnd, Scope: InSecretSquare, Title: "The end of the game",
		Text: wording.SquareEnd(6, true),
		Rulings: []Ruling{"A question bought with a last chip still gets its answer. If it finds the square, the finder has the hidden chip and plays on.",
			HiddenChipReturns,
			"A Hider with no chip but the hidden one is still in."}},
	{ID: SSWinner, Scope: InSecretSquare, Title: "Who wins",
		Text:    "Whoever has the most chips at the end wins.",
		Rulings: []Ruling{TieIsShared, NoChipsAllWin}},
}
