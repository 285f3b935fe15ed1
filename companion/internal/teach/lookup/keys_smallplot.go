package lookup

import "example.com/tableside.git/engine"

// Cues that mean the same in each rule set, for whichever rule it has.
const (
	stopSure      = "stop end+round"
	stopLikely    = "pass must+token again+token howmany+token stop+again end+token"
	scoringSure   = "score minus"
	scoringLikely = "spade suit+other score+secretcard score+card"
)

var smallPlotKeys = []keys{
	{
		rule: engine.SPSetup,
		sure: "who+start who+first youngest setup", likely: "start order first+player start+round", hints: "howmany+player",
		see: ids{engine.SPDraw, engine.SPAirdrop},
	},
	{
		rule: engine.SPDraw,
		sure: "draw howmany+round howmany+hand howmany+game", likely: "hand deck howmany+card shuffle end+game new+card none+card collect+new+card other+card+draw",
		see: ids{engine.SPAirdrop, engine.FDLastRound, engine.SPSetup},
	},
	{
		rule: engine.SPAirdrop,
		sure: "first+card facedown first+card+adjacent first+card+diagonal", likely: "airdrop anywhere+card first+place airdrop+card flip+place", hints: "anywhere",
		see: ids{engine.SPCardAdjacent, engine.SPTokenAirdrop},
	},
	{
		rule: engine.SPCardEmpty,
		sure: "occupied+card two+card+cell same+cell", likely: "occupied occupied+cell pile+card+other", hints: "empty cell",
		see: ids{engine.SPCardAdjacent, engine.SPNoRoom},
	},
	{
		rule: engine.SPCardAdjacent,
		sure: "adjacent diagonal", likely: "adjacent+card diagonal+card where+card second+card", hints: "place+card card where+place",
		see: ids{engine.SPTokenAdjacent, engine.SPAirdrop},
	},
	{
		rule: engine.SPHint,
		sure: "hint lie", likely: "answer+spade answer+suit answer+card hint+lie",
		see: ids{engine.SPSecrecy, engine.FMRequest},
	},
	{
		rule: engine.SPSecrecy,
		sure: "see show talk tell+both tell+suit tell+secretcard tell+spade tell+hand talk+suit talk+token show+suit show+both " +
			"see+suit see+under answer+own+suit ask+suit ask+secretcard",
		likely: "tell flip+card forget+card see+collect secret secretcard cheat forget see+pile see+hand show+hand see+facedown answer+secretcard",
		see:    ids{engine.SPHint},
	},
	{
		rule: engine.SPNoRoom,
		sure: "full none+cell no+cell+left nowhere+card hasnone+cell", likely: "both+lose blocked+card full+grid",
		see: ids{engine.SPCollect, engine.SPCardEmpty},
	},
	{
		rule: engine.SPTokenAirdrop,
		sure: "first+token airdrop+token start+token no+token+end hand+empty", likely: "when+token must+token anywhere+token before+token first+token+adjacent next+card+token",
		see: ids{engine.SPTokenAdjacent, engine.SPTokenCard},
	},
	{
		rule: engine.SPTokenCard,
		sure: "token+empty token+occupied two+token token+same+card", likely: "token+other+card token+cell token+own+card steal collect+card+place collect+other+card", hints: "token+card token",
		see: ids{engine.SPTokenAdjacent, engine.SPCollect},
	},
	{
		rule: engine.SPTokenAdjacent,
		sure: "token+adjacent token+diagonal", likely: "adjacent diagonal where+token second+token next+token blocked", hints: "place+token token",
		see: ids{engine.SPCardAdjacent, engine.SPBlocked, engine.FMBlocked, engine.SPTokenAirdrop},
	},
	{
		rule: engine.SPEndRound,
		sure: stopSure + " same+token", likely: "no+more+card end howmany+token fewer+end end+token", hints: "round",
		see: ids{engine.SPBlocked, engine.SPCollect},
	},
	{
		rule: engine.SPBlocked,
		sure: "blocked pass nowhere+token", likely: "nowhere hasnone+place no+place+token must+collect must+again blocked+both blocked+token blocked+end",
		see: ids{engine.SPEndRound, engine.SPTokenAdjacent},
	},
	{
		rule: engine.FDStop,
		sure: stopSure + " blocked nowhere+token", likely: stopLikely + " alone end", hints: "blocked+token",
		see: ids{engine.FDFlip, engine.SPTokenAdjacent},
	},
	{
		rule: engine.FMStop,
		sure: stopSure, likely: stopLikely + " stop+fewer fewer end", hints: "same+token",
		see: ids{engine.FMBlocked, engine.FMRequest},
	},
	{
		rule: engine.FMBlocked,
		sure: "blocked nowhere+token", likely: "blocked+fewer blocked+lose both+lose blocked+token no+place+token",
		see: ids{engine.FMStop, engine.SPTokenAdjacent},
	},
	{
		rule: engine.FMRequest,
		sure: "request ask ignore", likely: "tell+stop tell+again ask+stop ask+again other+stop answer+stop",
		see: ids{engine.FMStop, engine.SPHint},
	},
	{
		rule: engine.SPCollect,
		sure: "collect stay", likely: "keep+card who+card under+token remove next+round+card remove+token token+back stay+end collect+end card+left+grid no+token+card",
		see: ids{engine.FDFlip, engine.SPNoRoom, engine.SPPile},
	},
	{
		rule: engine.FDFlip,
		sure: "flip keep+colour wrong+colour", likely: "remove keep colour report remove+card collect+colour",
		see: ids{engine.SPCollect, engine.FDScore},
	},
	{
		rule: engine.FDLastRound,
		sure: "last+round two+card+left last+two sixth extra+round two+card+deck", likely: "stay+deck two+stay one+card+hand short+round",
		see: ids{engine.SPDraw},
	},
	{
		rule: engine.SPSwitch,
		sure: "switch rank high same+suit both+spade two+spade both+suit", likely: "same+secretcard both+secretcard same+colour secretcard+end same+number",
		hints: "suit spade secretcard",
		see:   ids{engine.SPScore, engine.SPWin},
	},
	{
		rule: engine.SPScore,
		sure: scoringSure, likely: scoringLikely + " score+rank", hints: "suit",
		see: ids{engine.SPWin, engine.SPSwitch},
	},
	{
		rule: engine.FDScore,
		sure: scoringSure, likely: scoringLikely + " score+colour", hints: "suit colour",
		see: ids{engine.SPWin, engine.FDFlip},
	},
	{
		rule: engine.FMScore,
		sure: scoringSure, likely: scoringLikely + " score+colour switch same+suit both+spade", hints: "suit colour rank",
		see: ids{engine.SPWin, engine.SPPile},
	},
	{
		rule: engine.SPPile,
		sure: "13 thirteen 14 fourteen duplicate impossible pile+no pile+wrong", likely: "pile howmany+pile same+card+again same+card+two same+card+both howmany+suit",
		see: ids{engine.SPCollect, engine.SPScore, engine.FDScore, engine.FMScore},
	},
	{
		rule: engine.SPWin,
		sure: "win dance tie cooperative score+none", likely: "lose both+win score+none score+enough score+win score+lose coop team compete",
		see: ids{engine.SPScore, engine.FDScore, engine.FMScore, engine.SPNoRoom},
	},
}
