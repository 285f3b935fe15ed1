// Package smallplot referees The Small Plot in its three rule sets.
package smallplot

import (
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/internal/judge"
)

// Phase is the part of a round being played. It is empty once play is over.
type Phase string

// The phases of a round.
const (
	CardPhase  Phase = "cards"
	TokenPhase Phase = "tokens"
	FlipPhase  Phase = "flip"  // first-day only
	RoundPhase Phase = "round" // the whole round, where its moves are not tracked
)

// setup is the part of a game that never changes, shared between its clones.
type setup struct {
	opts  Options // without the deck, which only a deal may hold
	set   *traits
	board grid.Set
	// aceChosen is false while the ace is high only by our ruling.
	aceChosen bool
	terms
}

type player struct {
	tokens    grid.Set
	inHand    int
	collected int
	stopped   bool  // fd-stop
	hinted    uint8 // in this round
	secret    cards.Card
	pile      *Pile
	kept      tally // fd-flip
	// flipped is how many cards were turned up in this round, and flippedKept how many of them were kept.
	flipped, flippedKept uint8
}

// tally counts cards by suit; index zero is unused.
type tally [5]uint16

// Game is a game of The Small Plot. It implements engine.Game.
type Game struct {
	*setup
	status    engine.Status
	phase     Phase
	round     int
	turn      engine.Seat
	cards     grid.Set
	players   [2]player
	stops     uint8 // in a row; fm-stop
	turnedUp  tally // every card flipped so far, kept or not
	lost      bool
	untracked bool  // pile sizes are no longer known
	unflipped bool  // some cards were collected unreported, so first-day has to count its piles too
	byRounds  bool  // sp-took
	leftOver  uint8 // how many cards earlier rounds left on the grid, while byRounds
	deal      *deal
}

// New sets a game up, or says why it can't be played.
func New(opts Options) (*Game, error) {
	aceChosen := opts.Ace != ""
	opts, err := opts.complete()
	if err != nil {
		return nil, err
	}
	deck := opts.Deck
	opts.Deck = nil
	set := opts.Rules.traits()
	g := &Game{setup: &setup{opts, set, grid.Full(opts.Board), aceChosen, opts.House.terms(set)}, status: engine.Playing}
	g.byRounds = opts.ByRounds
	if deck != nil {
		g.deal = newDeal(deck, g.set.secrets)
	}
	g.beginRound(&judge.Call{})
	return g, nil
}

// Apply implements engine.Game.
func (g *Game) Apply(a engine.Action) ([]engine.Event, error) {
	var call judge.Call
	g.play(&call, a)
	return call.Close(g.Legal)
}

// Try is Apply for looking ahead on a copy. It makes a move for whoever it
// belongs to, and reports only whether the move was accepted.
func (g *Game) Try(m engine.Move) bool {
	call := judge.Call{Quiet: true}
	g.play(&call, engine.Action{By: engine.Anyone, Move: m})
	return !call.Refused()
}

func (g *Game) play(call *judge.Call, a engine.Action) {
	// A loss on the grid may be the companion's mistake, so it can still be scored.
	_, rescue := a.Move.(ScoreNow)
	over := g.status == engine.Finished && (!rescue || !g.lost)
	if _, ranksAce := a.Move.(RankAce); ranksAce {
		over = g.lost // whole piles can be scored again
	}
	call.Open(a, g.Mover(a.Move), len(g.players), over)
	if call.Refused() {
		return
	}
	switch m := g.Meant(a.Move).(type) {
	case Card:
		g.playCard(call, m)
	case Token:
		g.placeToken(call, m)
	case End:
		g.end(call)
	case Pass:
		g.pass(call)
	case Stop:
		g.stop(call)
	case Flip:
		g.flip(call, m)
	case Secret:
		g.showSecret(call, m)
	case Pile:
		g.countPile(call, m)
	case Table:
		g.stateTable(call, m)
	case RankAce:
		g.rankAce(call, m)
	case ScoreNow:
		g.scoreNow(call, m)
	case TrackRounds:
		g.trackRounds(call)
	case Took:
		g.took(call, m)
	case Lost:
		g.concede(call)
	default:
		call.Impossible(engine.Phase, "The Small Plot has no such move.")
	}
}

// Meant turns End, Pass and Stop into the move that they mean in this rule set,
// and fills in the tokens that a Table in mid-round leaves unsaid.
func (g *Game) Meant(m engine.Move) engine.Move {
	switch m := m.(type) {
	case Table:
		return g.withTokens(m)
	case Stop:
		if g.set.ending == endWhenLevel {
			return End{}
		}
	case End, Pass:
		if g.set.ending != endWhenLevel {
			return Stop{}
		}
	}
	return m
}

// Mover implements engine.Game.
func (g *Game) Mover(m engine.Move) engine.Seat {
	switch m.(type) {
	case Table, ScoreNow, RankAce, TrackRounds, Took, Lost:
		return engine.Anyone
	}
	return g.Turn()
}

// Clone implements engine.Game.
func (g *Game) Clone() engine.Game {
	clone := *g
	if g.deal != nil {
		dealt := *g.deal
		clone.deal = &dealt
	}
	return &clone
}

// Options is the set-up with its defaults filled in. It never has the deck.
func (g *Game) Options() Options { return g.opts }

// Scope implements engine.Game.
func (g *Game) Scope() engine.Scope { return g.set.scope }

// Status implements engine.Game.
func (g *Game) Status() engine.Status { return g.status }

// Round implements engine.Game.
func (g *Game) Round() int { return g.round }

// Turn implements engine.Game.
func (g *Game) Turn() engine.Seat {
	if g.status != engine.Playing {
		return engine.Anyone
	}
	return g.turn
}

// Phase is the part of the round being played.
func (g *Game) Phase() Phase { return g.phase }

// Cards is the cells that hold a card.
func (g *Game) Cards() grid.Set { return g.cards }

// Tokens is the cells that hold a player's tokens.
func (g *Game) Tokens(seat engine.Seat) grid.Set { return g.players[seat].tokens }

// InHand is how many cards a player has yet to play this round.
func (g *Game) InHand(seat engine.Seat) int { return g.players[seat].inHand }

// Collected is the size of a player's pile. Where first-day is tracked by rounds, it is
// only the most that the pile can hold, until that is counted.
func (g *Game) Collected(seat engine.Seat) int { return g.players[seat].collected }

// Lost reports whether both players lost on the grid.
func (g *Game) Lost() bool { return g.lost }

// Tracked reports whether Collected can be trusted and piles are held to it.
func (g *Game) Tracked() bool { return !g.untracked && !g.discardsUnseen() }

// discardsUnseen reports whether some of the cards that were taken may be in no pile (sp-took).
func (g *Game) discardsUnseen() bool { return g.byRounds && !g.set.secrets }

// Revealable reports whether the order of a pile can tell which card lay where (sp-reveal).
func (g *Game) Revealable() bool {
	return g.set.secrets && !g.untracked && !g.byRounds && g.deal == nil
}

// CountsPiles reports whether the game ends with the piles being counted. In first-day
// it does only if some cards were collected without their suits being reported.
func (g *Game) CountsPiles() bool { return g.set.secrets || g.unflipped || g.byRounds }

// HasStopped reports whether a player's stop still holds: for the round in first-day,
// and in family until the other has answered it.
func (g *Game) HasStopped(seat engine.Seat) bool {
	if g.phase != TokenPhase {
		return false
	}
	if g.set.ending == stopForTurn {
		return g.stops > 0 && seat != g.turn
	}
	return g.players[seat].stopped
}

// inPhase refuses a move that belongs to another part of the game.
func (g *Game) inPhase(call *judge.Call, want Phase) bool {
	if g.phase != want {
		call.Impossible(engine.Phase, g.whatNow())
	}
	return !call.Refused()
}

func (g *Game) whatNow() string {
	switch g.phase {
	case CardPhase:
		return "Not yet: cards are being played, until both hands are empty."
	case TokenPhase:
		return "Both hands are empty, and it is time for tokens."
	case FlipPhase:
		return "The round is over, and the cards under the tokens must be turned up."
	case RoundPhase:
		return "Only the end of each round is tracked: how many cards each player took."
	}
	return "The last round is over, and only the scoring is left."
}
