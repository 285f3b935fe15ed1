package lookup

import "example.com/tableside.git/engine"

type ids = []engine.RuleID

var secretSquareKeys = []keys{
	{
		rule:   engine.SSSetup,
		sure:   "setup howmany+player howmany+square howmany+grid first+hider who+hide+first youngest",
		likely: "howmany+chip start+chip start+hider chip+each two+player player+place alone 25 draw+chip",
		hints:  "start player grid howmany",
		see:    ids{engine.SSHide, engine.SSOrder},
	},
	{
		rule:   engine.SSHide,
		sure:   "eye hide+own own+chip grid+full square+back",
		likely: "hide start+round under where+chip",
		hints:  "hider hide+chip hide+where place+chip",
		see:    ids{engine.SSRehide, engine.SSSetup},
	},
	{
		rule:   engine.SSOrder,
		sure:   "again order who+ask ask+again who+turn who+start",
		likely: "turn who+next next+yes next+no yes+again ask+first ask+other hider+ask howmany+ask pass answer+yes",
		hints:  "yes next ask+next answer+no seeker",
		see:    ids{engine.SSPay, engine.SSYesNo},
	},
	{
		rule:   engine.SSYesNo,
		sure:   "yesno open spell kind+ask",
		likely: "ask ask+coordinate ask+where ask+colour ask+ignore ask+minus maybe",
		hints:  "ask+cell",
		see:    ids{engine.SSPay, engine.SSGuess},
	},
	{
		rule:   engine.SSPay,
		sure:   "pay pay+ask",
		likely: "give+chip chip+ask chip+hider",
		hints:  "chip who+chip",
		see:    ids{engine.SSEnd, engine.SSGuess},
	},
	{
		rule:   engine.SSRemove,
		sure:   "remove collect+square",
		likely: "remove+ask remove+no no+same no+full stay+square flip keep+square square+answer square+next+no square+next+yes square+full",
		hints:  "square",
		see:    ids{engine.SSGuess, engine.SSRestart},
	},
	{
		rule:   engine.SSGuess,
		sure:   "guess last+square one+square+left",
		likely: "guess+wrong guess+pay guess+remove wrong+square one+square",
		see:    ids{engine.SSRound, engine.SSPay},
	},
	{
		rule:   engine.SSRound,
		sure:   "find finder win+round switch+hider who+under next+hider hide+next new+square score+round track+round",
		likely: "next+round new+hider who+hide+chip+keep keep+chip aside same+square",
		hints:  "round who+hide",
		see:    ids{engine.SSEnd, engine.SSHide},
	},
	{
		rule:   engine.SSRehide,
		sure:   "see show forget rehide",
		likely: "accident cheat see+chip see+hide show+chip forget+hide lose+where switch+chip",
		see:    ids{engine.SSRestart, engine.SSHide},
	},
	{
		rule:   engine.SSRestart,
		sure:   "restart wrong+answer wrong+remove accident+remove lie shouldhave no+chip+square",
		likely: "wrong wrong+hider remove+chip remove+secret round+again undo",
		see:    ids{engine.SSRehide, engine.SSRemove},
	},
	{
		rule:   engine.SSEnd,
		sure:   "broke hasnone+chip hasnone+pay no+pay none+chip none+pay last+chip end+game howmany+round howmany+game no+chip+left",
		likely: "end none no+chip stop six last+chip+find last+chip+pay",
		hints:  "game last",
		see:    ids{engine.SSWinner, engine.SSPay},
	},
	{
		rule:   engine.SSWinner,
		sure:   "win tie most+chip same+chip same+end",
		likely: "score who+win same+howmany+chip",
		hints:  "lose",
		see:    ids{engine.SSEnd},
	},
}

var sharedKeys = []keys{
	{rule: engine.Turn, sure: "outofturn", likely: "turn place+again wrong+player wait", hints: "who+turn", see: ids{engine.SSOrder, engine.SPSetup}},
	{rule: engine.Phase, sure: "phase kind+place token+before+card", likely: "wrong+place token+before instead", see: ids{engine.Turn, engine.SPTokenAirdrop}},
	{rule: engine.OffBoard, sure: "outside cell+guess", likely: "coordinate cell+spell cell+number cell+call", hints: "cell grid", see: ids{engine.Phase}},
	{rule: engine.GameOver, sure: "next+game+end next+game+place game+end+again game+end+place", likely: "game+end+occupied", hints: "game+end", see: ids{engine.SSEnd, engine.SPWin}},
}
