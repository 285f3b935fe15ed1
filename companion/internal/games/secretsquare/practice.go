package secretsquare

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// practice implements game.Practice.
type practice struct{}

// Setup implements game.Practice.
func (practice) Setup() []game.Step { return []game.Step{askWhoHides} }

func askWhoHides(a game.Answers) *game.Question {
	if a.Partner != "" || a.Seekers != "" {
		return nil
	}
	onlySeeking := a.With(notation.KeyPlayers, "")
	onlySeeking.Seekers = cmp.Or(a.Value(notation.KeyPlayers), game.Nameless(a.Language))
	q := &game.Question{Text: a.Language.T("Who hides?")}
	q.OfferPictured(scene.RobotIcon, a.Language.T("%s hides every time", game.Program), onlySeeking)
	q.OfferPictured(scene.AgainIcon, a.Language.T("We take turns"), a)
	return q
}

// TakesSeekers implements game.Practice.
func (practice) TakesSeekers() bool { return true }

// Header implements game.Practice.
func (practice) Header(a game.Answers, seed uint64) (notation.Header, error) {
	if a.Seekers != "" {
		return hostedHeader(a, seed)
	}
	h, err := a.PracticeHeader(Definition{})
	if err != nil {
		return h, err
	}
	o := syntax.OptionsOf(h)
	o.Seed = seed
	o.Role, err = notation.Choose("--partner", cmp.Or(a.Partner, string(syntax.Hider)), syntax.Hider, syntax.Seeker)
	if o.Role == syntax.Hider {
		slices.Reverse(h.Players)
	}
	return h, err
}

// hostedHeader is that of a game in which the program, named first, hides in every round.
func hostedHeader(a game.Answers, seed uint64) (notation.Header, error) {
	const mostSeekers = secretsquare.MaxPlayers - 1
	seekers := notation.SplitNames(a.Seekers)
	switch {
	case a.Players() != nil || a.Partner != "" && text.Fold(a.Partner) != string(syntax.Hider):
		return notation.Header{}, errors.New("with --seekers I hide in every round, and those named seek: leave out --players and --partner")
	case len(seekers) == 0 || len(seekers) > mostSeekers:
		return notation.Header{}, fmt.Errorf("--seekers takes 1 to %d names, not %d. More children can play in teams",
			mostSeekers, len(seekers))
	}
	program := game.Program
	for n := 2; notation.CheckName(program, seekers) != nil; n++ {
		program = fmt.Sprint(game.Program, " ", n)
	}
	h, err := a.WithPlayers(append([]string{program}, seekers...)...).Header(game.List(Definition{}))
	if err != nil {
		return h, err
	}
	o := syntax.OptionsOf(h)
	o.Role = syntax.Host
	o.Seed = seed
	return h, nil
}

// Opponent implements game.Practice.
func (practice) Opponent(r *game.Referee) game.Opponent { return inPlay{r}.opponent() }

func (p inPlay) opponent() opponent {
	role := optionsOf(p.Match).Role
	o := opponent{inPlay: p, program: programSeat(role), human: engine.Anyone}
	if role != syntax.Host {
		o.human = 1 - o.program
	}
	return o
}

// programSeat is where the program sits in a role, or Anyone in a game between people.
func programSeat(role syntax.Role) engine.Seat {
	switch role {
	case syntax.Host, syntax.Hider:
		return 0
	case syntax.Seeker:
		return 1
	}
	return engine.Anyone
}

// opponent implements game.Opponent.
type opponent struct {
	inPlay
	program engine.Seat
	human   engine.Seat // Anyone, where several people seek
}

// Seat implements game.Opponent.
func (o opponent) Seat() engine.Seat { return o.program }

// best is the question that the program would ask now, and how it is read.
func (o opponent) best() (string, question.Reading) {
	asked := question.Best(o.layout())
	if o.unsuitedSpelling(asked) {
		asked = o.hints()[0].Question
	}
	return asked, o.read(asked)
}

func (o opponent) hiding() bool { return o.game().Hider() == o.program }

// Human implements game.Opponent. A question counts whoever asked it, since the
// person either put it or answered it.
func (o opponent) Human(step *match.Step) bool {
	switch step.Action.Move.(type) {
	case secretsquare.Squares:
		return false
	case secretsquare.Hide:
		return step.Seat == o.human
	}
	return true
}

// Next implements game.Opponent: it deals each round, and hides when it is the Hider.
func (o opponent) Next() (notation.Draft, bool) {
	g, last := o.game(), o.Match.Last()
	if g.Status() != engine.Playing || g.Asked() {
		return notation.Draft{}, false
	}
	rng := rand.New(rand.NewPCG(syntax.OptionsOf(o.Match.Header).Seed, uint64(last.N)))
	switch last.Action.Move.(type) {
	case nil, secretsquare.Guess, secretsquare.Found:
		return o.dealing(rng, 0), true
	}
	_, hidden := g.Secret()
	if hidden || !o.hiding() {
		return notation.Draft{}, false
	}
	cells := g.Squares().Cells()
	return notation.Draft{By: o.program, Move: secretsquare.Hide{Cell: cells[rng.IntN(len(cells))]}}, true
}

// Take implements game.Opponent.
func (o opponent) Take(draft notation.Draft) (notation.Draft, error) {
	if o.game().Status() != engine.Playing {
		return draft, nil
	}
	switch draft.Move.(type) {
	case secretsquare.Ask, secretsquare.Guess, secretsquare.Found:
		if o.hiding() {
			return o.answer(draft)
		}
		return o.answered(draft.Move, draft.Unanswered)
	case secretsquare.Hide, secretsquare.Rehide:
		draft.By = o.human
		if o.human == engine.Anyone {
			draft.By = o.game().Turn()
		}
	case secretsquare.Skip:
		if !o.hiding() {
			return draft, o.Errorf("only a Seeker can skip, and you are the Hider this round")
		}
	case secretsquare.Join, secretsquare.Leave:
		if o.human != engine.Anyone {
			return draft, o.Errorf("this game is between you and me. For several people, start one with practice --seekers")
		}
	case secretsquare.Moved:
		return draft, o.Errorf("in a practice game the pictures lie as I dealt them")
	}
	draft.Allowed = false
	return draft, nil
}

// answer is the program's own answer to the person's question, whatever they typed for one.
func (o opponent) answer(asked notation.Draft) (_ notation.Draft, err error) {
	move := asked.Move
	asked.Words = cmp.Or(asked.Words, o.Match.Parser().Wording(move))
	if o.human != engine.Anyone {
		asked.By = o.human
	}
	if _, isGuess := move.(secretsquare.Guess); !isGuess {
		ask, _ := move.(secretsquare.Ask)
		move = (secretsquare.Ask{Text: ask.Text})
		if ask.Text == "" {
			return notation.Draft{}, o.Errorf(`the answers are mine to give this round. Type a question, such as "can it fly?", or a picture's name`)
		}
	}
	card, isCard := o.cardOf(asked)
	if isCard && asked.Card {
		return o.answerCard(asked, card)
	}
	move, err = o.words().asHider(o.Match, move, true)
	if isCard && o.View.WantsChoices && errors.Is(err, errDepends) { // as advice may have named the card
		return o.answerCard(asked, card)
	}
	r := o.reading(move)
	if err == nil && o.glosses(r) {
		o.Add(scene.Message{Text: "Read as: " + r.Gloss + ".", Aside: true})
	}
	if err != nil {
		var known []string
		for _, hint := range o.hints() {
			known = append(known, o.put(hint.Question))
		}
		err = o.Errorf("%s. Try: %s", o.View.Language.Text(err.Error()), strings.Join(known, " "))
	}
	return notation.Draft{By: asked.By, Move: move, Note: asked.Note}, err
}

// answered is the program's question with the person's answer.
func (o opponent) answered(move engine.Move, unanswered bool) (notation.Draft, error) {
	asked, r := o.best()
	reply, isAnswer := move.(secretsquare.Ask)
	_, found := move.(secretsquare.Found)
	draft := notation.Draft{By: o.program}
	switch {
	case unanswered || reply.Text != "" || !isAnswer && (!found || r.Kind != secretsquare.Naming):
		return draft, o.Errorf("you are the Hider this round, so answer y or n: %s", o.put(asked))
	case r.Kind == secretsquare.Naming:
		draft.Move = secretsquare.Guess{Cell: r.Cell, Yes: found || reply.Yes}
	default:
		draft.Move, _ = o.words().asHider(o.Match, secretsquare.Ask{Text: asked, Yes: reply.Yes}, false)
	}
	return draft, nil
}

// Private implements game.Opponent.
func (o opponent) Private() (said scene.Script) {
	g := o.game()
	switch {
	case g.Status() != engine.Playing:
	case o.hiding():
		if !g.Asked() && g.Round() <= 2 {
			said.Add(scene.Message{
				Text:     o.T("Ask a question, or pick a picture to guess it."),
				Detailed: o.T(`Ask a question, such as "can it fly?", or name a picture to guess it.`),
			})
		}
	default:
		if !g.Asked() {
			said.Say(o.T("Think of one picture, and keep it to yourself."))
		}
		asked, _ := o.best()
		said.Restate(scene.Message{Tone: scene.Strong, Text: o.T("%s: %s (y or n)", o.Name(o.program), o.put(asked))})
	}
	return said
}

// Advise implements game.Opponent.
func (o opponent) Advise() {
	g := o.game()
	if g.Status() != engine.Playing || !o.hiding() {
		o.Say(o.T("There is nothing for you to choose now."))
		return
	}
	best, r := o.best()
	if r.Kind == secretsquare.Naming {
		o.Tell(scene.Strong, o.T("Try: %s", o.put(best)))
		o.Say(o.T("So few squares are left that a guess is the quickest way."))
		return
	}
	yes := r.Fits.Intersect(g.Squares()).Len()
	no := g.Squares().Len() - yes
	var cards []questionCard
	if o.View.WantsChoices {
		cards = o.cardsToOffer(false)
	}
	if len(cards) > 0 { // a child can find it among them
		card := o.rate(cards[0])[0]
		best = card.question
		yes = g.Squares().Minus(card.No).Len()
		no = g.Squares().Minus(card.Yes).Len()
	}
	o.Tell(scene.Strong, o.T("Try: %s", o.put(best)))
	o.Say(o.T("A Yes leaves %d squares and a No leaves %d. The more even the split, the less luck you need.", yes, no))
}
