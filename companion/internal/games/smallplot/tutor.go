package smallplot

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/smallplot/rulebook"
	"example.com/tableside.git/companion/internal/games/smallplot/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/companion/internal/teach/lookup"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/engine/smallplot"
)

//go:embed courses/*.txt
var courses embed.FS

// Courses is the game's lessons.
func (d Definition) Courses() (all []*lessons.Course) {
	add := func(name string, rules smallplot.RuleSet, puzzles ...lessons.Topic) {
		source, _ := courses.ReadFile("courses/" + name + ".txt") // a test sees that each has one
		all = append(all, &lessons.Course{
			Name: lessons.Name(name), Game: d, Rules: string(rules), Source: wholeDecks(string(source)),
			Tutor: tutor{rules}, Puzzles: puzzles,
		})
	}
	add(string(d.Name()), smallplot.Standard)
	add("strategy", smallplot.Standard, puzzleTopics()...)
	for _, rules := range smallplot.RuleSets()[1:] {
		add(string(rules), rules)
	}
	return all
}

// wholeDecks lets a course name just the cards that its position uses: "..." at the end
// of a deck stands for the rest.
func wholeDecks(source string) string {
	return regexp.MustCompile(`deck:.*\.\.\.`).ReplaceAllStringFunc(source, func(line string) string {
		words := strings.Fields(strings.TrimSuffix(line, "..."))
		for _, card := range cards.Deck() {
			if !slices.Contains(words, card.String()) {
				words = append(words, card.String())
			}
		}
		return strings.Join(words, " ")
	})
}

// The goals of this game's steps. The first four are met by making a move.
const (
	giveHint    lessons.GoalKind = "give-hint"
	request     lessons.GoalKind = "request"
	block       lessons.GoalKind = "block"
	staySafe    lessons.GoalKind = "stay-safe" // a move that does not lose the game
	whoSwitches lessons.GoalKind = "switch"
	pileScore   lessons.GoalKind = "score"     // of the player named
	pileSize    lessons.GoalKind = "collected" // of the player named
	handSize    lessons.GoalKind = "hand"
	cardsLeft   lessons.GoalKind = "cards"
	emptyCells  lessons.GoalKind = "empty"
	shortfall   lessons.GoalKind = "shortfall"
	newSuit     lessons.GoalKind = "new-suit" // of the player named
)

// tutor implements lessons.Tutor.
type tutor struct{ rules smallplot.RuleSet }

func written(move engine.Move) string { return Definition{}.FormatMove(move) }

func (t tutor) Book() lookup.Book { return rulebook.Usual(t.rules.Scope()) }

func (tutor) Parse(m *match.Match, line string) ([]notation.Statement, error) {
	return m.Parser().Parse(line)
}

func (tutor) Respond(_ *match.Match, draft notation.Draft) (notation.Draft, error) { return draft, nil }

func (tutor) Describe(n *narrate.Narrator) string {
	return voice{n}.suggestion(n.Match.Last().Action.Move)
}

func (tutor) Pose(e *lessons.Exercise) {
	g := e.Position.Game().(*smallplot.Game)
	if g.Dealt() {
		poseDealt(e, g)
	}
	g = e.Sequel.Game().(*smallplot.Game)
	switch e.Goal.Kind {
	case lessons.AnyMove, giveHint, request, block, staySafe:
		expectMove(e, e.Position.Game().(*smallplot.Game))
	case whoSwitches:
		s, _ := g.Switch()
		expectSwitch(e, s)
	case pileScore:
		score, _ := g.Score(e.Subject())
		e.ExpectPoints(score.Points)
	case pileSize:
		e.ExpectNumber(g.Collected(e.Subject()))
	case handSize:
		e.ExpectNumber(g.HandSize(g.Round()))
	case shortfall:
		e.ExpectNumber(g.Shortfall())
	case newSuit:
		expectNewSuit(e, g)
	case cardsLeft:
		e.ExpectNumber(g.Cards().Len())
	case emptyCells:
		e.ExpectNumber(grid.Full(g.Options().Board).Minus(g.Cards()).Len())
	}
}

func expectMove(e *lessons.Exercise, before *smallplot.Game) {
	var lines []string
	for _, move := range before.Legal() {
		lines = append(lines, written(move))
		switch m := move.(type) {
		case smallplot.Card:
			lines = append(lines, written(smallplot.Card{Cell: m.Cell, Hint: smallplot.Hint{Suit: cards.Hearts}}))
		case smallplot.Token:
			lines = append(lines, written(smallplot.Token{Cell: m.Cell, Request: smallplot.AskStop}))
		}
	}
	e.MoveOn = before.Piece
	switch e.Goal.Kind {
	case giveHint:
		offerHintParts(e)
	case request:
		offerRequestParts(e)
	default:
		offerDeclining(e, before)
	}
	e.ExpectMove(lines, true, func(move engine.Move, after engine.Game) bool {
		card, _ := move.(smallplot.Card)
		token, _ := move.(smallplot.Token)
		switch e.Goal.Kind {
		case giveHint:
			return card.Hint != smallplot.Hint{}
		case request:
			return token.Request != ""
		case block:
			return after.(*smallplot.Game).Blocked(1 - before.Turn())
		}
		return e.Goal.Kind == staySafe && !before.Fatal(move)
	})
}

func offerDeclining(e *lessons.Exercise, g *smallplot.Game) {
	for _, move := range declining(g) {
		choice := decliningChoice(g, move)
		choice.Label = string(move.Verb()) // whether it loses is for the learner to see
		e.Offer(choice, func() lessons.Verdict { return e.JudgeMove(move) })
	}
}

// saying is a part that adds to a piece what was said with another.
func saying(choice scene.Choice, spoken engine.Move, typed ...string) lessons.Part {
	add := func(piece engine.Move) engine.Move {
		move, _ := withSaid(piece, spoken)
		return move
	}
	return lessons.Part{Choice: choice, Typed: typed, AddTo: add}
}

func offerHintParts(e *lessons.Exercise) {
	for _, suit := range cards.Suits() {
		hint := smallplot.Hint{Suit: suit}
		e.Parts = append(e.Parts, saying(hintChoice(hint), smallplot.Card{Hint: hint}, suit.String(), "hint "+suit.String()))
	}
}

func offerRequestParts(e *lessons.Exercise) {
	for _, request := range requests {
		e.Parts = append(e.Parts, saying(requestChoice(request), smallplot.Token{Request: request}, "ask "+string(request)))
	}
}

func expectSwitch(e *lessons.Exercise, s smallplot.Switch) {
	players := e.Position.Players()
	var want []engine.Seat
	e.Answer = "nobody"
	if s.Seat != engine.Anyone {
		want = []engine.Seat{s.Seat}
		e.Answer = players[s.Seat] + " to " + s.Suits[s.Seat].String()
	}
	e.OfferAnswer(scene.Word(scene.Answer, "nobody", "", nil), want == nil)
	for seat, name := range players {
		for _, suit := range cards.Suits() {
			choice := suitChoice(suit)
			choice.ID = scene.ID("switch", name, suit.String())
			choice.Kind = scene.Answer
			choice.Label = name + " to " + suit.String()
			choice.Key = scene.Key(strings.ToLower(name[:1])+" ") + choice.Key
			e.OfferAnswer(choice, s.Seat == engine.Seat(seat) && s.Suits[seat] == suit)
		}
	}
	e.Judge = func(reply string) lessons.Verdict {
		seats, named := lessons.ReadPlayers(reply, players)
		suit := readSuit(reply)
		switch {
		case !named && suit == 0:
			return lessons.Verdict{Note: "Answer with a name and a suit, or nobody."}
		case named && !slices.Equal(seats, want):
			return e.Settle(false)
		case want == nil:
			return e.Settle(named)
		case suit == 0:
			return lessons.Verdict{Note: "Yes, " + players[s.Seat] + ". To which suit?"}
		default:
			return e.Settle(suit == s.Suits[s.Seat])
		}
	}
}

// readSuit is the last suit in a reply, so that "clubs to spades" means spades.
func readSuit(reply string) cards.Suit {
	for _, word := range slices.Backward(lessons.WordsOf(reply)) {
		// Family is the rule set whose secret cards may be a bare suit.
		card, err := syntax.ParseSecret(word, smallplot.Family)
		if err == nil && card.Rank == 0 {
			return card.Suit
		}
	}
	return 0
}

// Figure is each player's tokens, or else what has been turned up, counting the step's own moves.
func (tutor) Figure(e *lessons.Exercise, n *narrate.Narrator) (said scene.Script) {
	g := voice{n}.game()
	if g.Dealt() {
		return knowledgeOf(e.Position, g.Turn(), e.Given).standing(voice{n})
	}
	var held narrate.List[string]
	for seat := range engine.Seat(2) {
		tokens := g.Tokens(seat).Len()
		held.When(tokens > 0, n.Token(seat).Sign()+" "+n.Name(seat)+": "+text.Count(tokens, "token"))
	}
	if e.View == lessons.TableView {
		if held != nil {
			said.Say(strings.Join(held, ", "))
		}
		return said
	}
	for _, made := range e.Sequel.Steps() {
		switch move := made.Action.Move.(type) {
		case smallplot.Secret:
			said.Say("  " + n.Name(made.Seat) + "'s secret card: " + voice{n}.card(move.Card))
		case smallplot.Pile:
			said.Say("  " + n.Name(made.Seat) + "'s pile: " + bySuit(move))
		}
	}
	return said
}

func (tutor) Tell(e *lessons.Exercise, n *narrate.Narrator, events []engine.Event) (said scene.Script) {
	g := voice{n}.game()
	switch {
	case e.Goal.Kind == pileScore:
		score, _ := g.Score(e.Subject())
		said.Say(fmt.Sprintf("%s = %d", sum(score), score.Points))
	case e.Goal.Kind == lessons.WhoWins:
		for seat := range engine.Seat(2) {
			said.Say(n.Name(seat) + ": " + working(g, seat))
		}
		said.Say(voice{n}.winners(g))
	case e.Goal.Kind == cardsLeft:
		said.Say(fmt.Sprintf("Each takes %s, %s stay, and %s starts the next round.",
			text.Count(g.Collected(0), "card"), e.Answer, n.Name(g.Turn())))
	case e.Goal.Kind == whoSwitches:
		said = voice{n}.switched()
	case e.Goal.Kind == emptyCells:
		said.Say(fmt.Sprintf("The next round has %s cells for %d cards.", e.Answer, g.InHand(0)+g.InHand(1)))
	case e.WantsMove():
		said.Add(scene.Message{Text: voice{n}.told(n.Match.Last(), true), Detailed: n.Match.Text(n.Match.Last())})
		said.Add(n.Consequences(slices.DeleteFunc(slices.Clone(events), isChore), g)...)
		n.View.Unmarked = true
		shown := n.GridNow()
		if g.Dealt() {
			k := knowledgeOf(n.Match, e.Position.Game().Turn(), e.Given)
			k.label(shown, k.Cards)
		}
		said.Draw(shown)
	default:
		said = n.Consequences(events, g)
	}
	return said
}

// isChore is true of collecting and drawing, which would crowd out a step's one idea.
func isChore(event engine.Event) bool {
	return event.Rule() == engine.SPCollect || event.Rule() == engine.SPDraw
}
