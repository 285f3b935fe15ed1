package engine

import "example.com/tableside.git/engine/internal/wording"

// The rules of The Small Plot: SP for every rule set or standard, FD for
// first-day and FM for family.
const (
	SPSetup         RuleID = "sp-setup"
	SPDraw          RuleID = "sp-draw"
	SPAirdrop       RuleID = "sp-airdrop"
	SPCardEmpty     RuleID = "sp-card-empty"
	SPCardAdjacent  RuleID = "sp-card-adjacent"
	SPHint          RuleID = "sp-hint"
	SPSecrecy       RuleID = "sp-secrecy"
	SPNoRoom        RuleID = "sp-no-room"
	SPTokenAirdrop  RuleID = "sp-token-airdrop"
	SPTokenCard     RuleID = "sp-token-card"
	SPTokenAdjacent RuleID = "sp-token-adjacent"
	SPCollect       RuleID = "sp-collect"
	SPWin           RuleID = "sp-win"
	SPEndRound      RuleID = "sp-end-round"
	SPBlocked       RuleID = "sp-blocked"
	SPSwitch        RuleID = "sp-switch"
	SPScore         RuleID = "sp-score"
	SPPile          RuleID = "sp-pile"
	SPTook          RuleID = "sp-took"
	SPReveal        RuleID = "sp-reveal"
	FDStop          RuleID = "fd-stop"
	FDFlip          RuleID = "fd-flip"
	FDLastRound     RuleID = "fd-last-round"
	FDScore         RuleID = "fd-score"
	FMStop          RuleID = "fm-stop"
	FMBlocked       RuleID = "fm-blocked"
	FMRequest       RuleID = "fm-request"
	FMScore         RuleID = "fm-score"
)

// The rulings that can decide a game of The Small Plot.
const (
	AcesAreHigh        Ruling = "An ace is the highest card, unless the game is set to ace: low."
	TwoSpadesSwitch    Ruling = "With two spades, which the published table leaves out, the higher becomes clubs."
	SecretScoresNil    Ruling = "The secret card itself is worth nothing."
	FirstDayFullIsLoss Ruling = "This holds in first-day too, though that draft does not say."
)

var smallPlotRules = []Rule{
	{ID: SPSetup, Scope: InSmallPlot, Title: "Setting up, and who starts",
		Text: wording.PlotSetup("draws a secret card, or in first-day picks red or black", "5×5, or 4×4 in family")},
	{ID: SPDraw, Scope: InSmallPlot, Title: "Drawing a hand",
		Text: wording.PlotDraw(5, 5)},
	{ID: SPAirdrop, Scope: InSmallPlot, Title: "The first card",
		Text:    "Each player's first card of a round is an air drop: it may go on any empty cell. The starter drops first.",
		Rulings: []Ruling{"Cards are played face down."}},
	{ID: SPCardEmpty, Scope: InSmallPlot, Title: "One card to a cell",
		Text: "A card can only go on an empty cell."},
	{ID: SPCardAdjacent, Scope: InSmallPlot, Title: "Cards touch cards",
		Text: "After the air drops, take turns until both hands are empty. Each card goes edge to edge with any card on the grid, even the other player's or one from an earlier round. Corners don't count."},
	{ID: SPHint, Scope: InSmallPlot, Title: "Hints",
		Text:    wording.PlotHint(false, 0),
		Rulings: []Ruling{"A hint may name the suit outright.", "A hint may be a lie, and nobody checks it."}},
	{ID: SPSecrecy, Scope: InSmallPlot, Title: "What stays secret",
		Text: "Players may tell each other very little.",
		Rulings: []Ruling{"Look at your own hand and secret card only, never at cards on the grid or in a face-down pile, and show nothing.",
			"Hints, and requests in family, are the only talk about cards. The companion can't check this."}},
	{ID: SPNoRoom, Scope: InSmallPlot, Title: "A full grid",
		Text:    "Both players lose if the grid is full while someone still has a card to play.",
		Rulings: []Ruling{FirstDayFullIsLoss}},
	{ID: SPTokenAirdrop, Scope: InSmallPlot, Title: "The first token",
		Text: "Once both hands are empty, each player must drop one token on any card, the starter first. Until both have, nobody may end, stop or pass. A player with no card to drop on would lose, but play by the rules always leaves one."},
	{ID: SPTokenCard, Scope: InSmallPlot, Title: "Tokens go on cards",
		Text: "A token needs a card with no token on it. It does not matter who played that card."},
	{ID: SPTokenAdjacent, Scope: InSmallPlot, Title: "Tokens touch your own",
		Text: "After the token air drops, take turns. Each token goes edge to edge with one of your own. Corners don't count. A player with no such card left is blocked for the rest of the round."},
	{ID: SPEndRound, Scope: InStandard, Title: "Ending a round",
		Text:    "After the token air drops, you may end the round, but only while both have the same number of tokens down.",
		Rulings: []Ruling{"Only the player on turn has that choice. So unless someone is blocked, only the round's starter gets the chance."}},
	{ID: SPBlocked, Scope: InStandard, Title: "Being blocked",
		Text: "A blocked player can't place a token.",
		Rulings: []Ruling{"When both are blocked, the round ends by itself.",
			"While the token counts differ, a blocked player is skipped and the other must place. So once the blocked player is behind, the other must take every card in reach.",
			"With equal counts, a blocked player chooses on their turn: end the round, or pass.",
			"Nobody else may pass."}},
	{ID: FDStop, Scope: InFirstDay, Title: "Stopping in first-day",
		Text: "After the token air drop, you owe one more token unless you are blocked. Then on each turn you place or stop, and the other player may carry on alone.",
		Rulings: []Ruling{"A stop holds for the rest of the round.", "A blocked player stops automatically.",
			"The round ends once both have stopped."}},
	{ID: FMStop, Scope: InFamily, Title: "Stopping in family",
		Text: "After the token air drop, you owe one more token unless you are blocked. Then on each turn you place or stop, but you can't stop with fewer tokens down than the other player.",
		Rulings: []Ruling{"A stop skips just one turn: if you then fall behind, you must place again.",
			"Two stops in a row end the round.", "A blocked player who is not behind stops automatically."}},
	{ID: FMBlocked, Scope: InFamily, Title: "Blocked and behind",
		Text: "Both players lose if the one on turn is blocked and has fewer tokens down than the other."},
	{ID: FMRequest, Scope: InFamily, Title: "Requests",
		Text:    "As you place a token, you may ask the other player to continue or to stop.",
		Rulings: []Ruling{"Nobody has to do as asked."}},
	{ID: SPCollect, Scope: InSmallPlot, Title: "Collecting",
		Text: "At the end of a round, take the cards under your own tokens and lift the tokens off. Every other card stays on the grid for the next round."},
	{ID: FDFlip, Scope: InFirstDay, Title: "Turning cards up",
		Text:    "Turn up the cards under your tokens and report one suit for each. Keep those of your own colour and discard the others. Only kept cards count as collected.",
		Rulings: []Ruling{"The round's starter reports first."}},
	{ID: FDLastRound, Scope: InFirstDay, Title: "The short last round",
		Text: wording.PlotLastRound(5, 1)},
	{ID: SPSwitch, Scope: InStandard, Title: "Switching suit",
		Text:    wording.PlotSwitch("higher card"),
		Rulings: []Ruling{AcesAreHigh, TwoSpadesSwitch}},
	{ID: SPScore, Scope: InStandard, Title: "Scoring in standard",
		Text:    wording.StandardScore("-1"),
		Rulings: []Ruling{SecretScoresNil}},
	{ID: FDScore, Scope: InFirstDay, Title: "Scoring in first-day",
		Text: wording.FirstDayScore("-1")},
	{ID: FMScore, Scope: InFamily, Title: "Scoring in family",
		Text:    wording.FamilyScore("-2"),
		Rulings: []Ruling{SecretScoresNil}},
	{ID: SPPile, Scope: InSmallPlot, Title: "Piles",
		Text: "A pile has exactly the number of cards that its owner collected. A card can't be in two places, and that includes the secret cards, so no suit has more than 13 in all."},
	{ID: SPWin, Scope: InSmallPlot, Title: "Who wins",
		Text: wording.PlotWin(1, "")},
	{ID: SPTook, Scope: InSmallPlot, Title: "Tracking round by round",
		Text: wording.PlotTook("family", "first-day")},
	{ID: SPReveal, Scope: InStandard | InFamily, Title: "The reveal",
		Text: "Always pick up in reading order, and put each card face down on top of your pile. Turned over at the end, the pile then tells the companion which card lay where, and so which hints were false. That needs every move to have been tracked; otherwise it counts as a plain pile."},
}
