package rulebook

import (
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/teach/lookup"
)

const simulate = "tableside simulate small-plot --seed 1 "

// tips quote what their commands print, and a test runs each one.
var tips = []lookup.Tip{
	{Heading: "Playing The Small Plot well",
		Text: "each tip has a simulation of the standard rules to back it. Its players are a model, not measured people."},
	{Heading: "Remember what you laid", Command: simulate + "--memory perfect,hazy",
		Text: "with perfect memories, both win 97.8% of games. With hazy ones, as in the tips below, both win 83.6%."},
	{Heading: "Hint", Command: simulate + "--memory hazy --partners quiet",
		Text: "if nobody does, both win only 63.1%."},
	{Heading: "Hint the cards that matter", Command: simulate + `--memory hazy --house "hints 2"`,
		Text: "two hints a round, on the cards that your partner would most want or shun, already bring that up to 77.0%."},
	{Heading: "Count the room before a round ends", Command: simulate + "--memory hazy --board 4",
		Text: "the next needs ten empty cells. On a small grid, failing to count in one round of four loses 20.3% of games."},
	{Heading: "Think twice about lying", Command: simulate + "--memory hazy --betrayal",
		Text: "it wins you 1.0 more game in a hundred, and costs your partner 8.2."},
}

var houseTips = []lookup.Tip{
	{Heading: "House rules", Command: `tableside play small-plot --house "penalty 2, target 5"`,
		Text: "a table may change these in The Small Plot: " + syntax.HouseValues + ". Choose them in set-up, or with a flag."},
}
