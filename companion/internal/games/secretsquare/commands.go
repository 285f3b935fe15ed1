package secretsquare

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// Commands implements game.Host.
func (h *host) Commands() session.Commands {
	commands := slices.Concat(h.pictureCommands(), h.roundCommands())
	for i := range commands {
		if commands[i].Button != nil && h.isPicture(string(commands[i].Button.Key)) {
			commands[i].Button.Key = "" // typing it would guess the picture
		}
	}
	return commands
}

func (h *host) isPicture(name string) bool {
	return slices.ContainsFunc(h.game().Pictures(), func(picture string) bool {
		return picture != "" && text.Fold(picture) == name
	})
}

// opening reports whether a real table can still say which pictures this round has.
func (h *host) opening() bool {
	g := h.game()
	return !h.practice() && g.Status() == engine.Playing && !g.Asked() && g.Options().Track != secretsquare.TrackCounts
}

// pictureCommands say which pictures are on the table, and what is known of them.
func (h *host) pictureCommands() session.Commands {
	g := h.game()
	set := setOf(h.Match)
	canChoose := h.opening() && g.Placeless()
	canTakeAll := canChoose && set != nil && g.Squares().Len() < len(set.All()) && len(set.All()) <= room(h.Match)
	commands := session.Commands{
		{Name: "squares", Usage: "squares owl, cake, ...", Help: "name the pictures"},
		{
			Name: "moved", Help: "the squares lie elsewhere now, so go by their names",
			Button: session.ButtonIf(mayHaveMoved(h.Match, g), scene.Choice{
				Label: "squares moved", Key: "m", Do: h.Making(secretsquare.Moved{}),
			}),
		},
		{
			Name: "deal", Help: "have the pictures picked at random", Takes: session.Keywords, Run: h.deal,
			Button: session.ButtonIf(h.opening(), scene.Choice{Icon: scene.PicturesIcon, Key: "d"}),
		},
		{
			Name: "choose", Help: "tick this round's pictures from the set", Run: h.choose, YieldsToNames: true,
			Button: session.ButtonIf(canChoose, scene.Choice{Icon: scene.AddIcon, Key: "c"}),
		},
		{
			Name: "whole", Help: "put the whole set in play", Takes: session.Keywords, Run: h.whole, YieldsToNames: true,
			Button: session.ButtonIf(canTakeAll, scene.Choice{Label: "whole set", Icon: scene.PicturesIcon, Key: "w"}),
		},
		{
			Name:          "correct",
			Usage:         "correct owl, eagle",
			Help:          "put one name right",
			Takes:         session.OwnText,
			Run:           h.correct,
			YieldsToNames: true,
		},
		{
			Name:          "swap",
			Usage:         "swap owl, cake",
			Help:          "exchange two pictures' places",
			Takes:         session.OwnText,
			Run:           h.swap,
			YieldsToNames: true,
		},
		{
			Name: "keep", Usage: "keep as farm", Help: "keep these pictures as a set",
			Takes: session.OwnText, Run: h.keep, NeedsComputer: true, YieldsToNames: true,
		},
		{
			Name: "learned", Usage: "learned, forget", Help: "what I have learned from the Hider's marks",
			Run: h.listLearned, ShowsOnly: true, NeedsComputer: true, YieldsToNames: true,
		},
		{Name: "forget", Takes: session.OwnText, Run: h.forget, NeedsComputer: true, YieldsToNames: true},
	}
	for i := range commands {
		if h.practice() { // where the program lays the pictures out
			commands[i].Help = ""
		}
	}
	return commands
}

// roundCommands help a Seeker who is stuck, and mend a round that has gone wrong.
func (h *host) roundCommands() session.Commands {
	g := h.game()
	playing := g.Status() == engine.Playing
	personHides := !h.practice() || !h.opponent().hiding()
	personSeeks := !h.practice() || h.opponent().hiding()
	canSkip := playing && personSeeks && len(g.Seated()) > secretsquare.MinPlayers
	canRehide := playing && personHides && !h.Refuses(engine.Anyone, secretsquare.Rehide{})
	canJoin := playing && h.seatsChange() && len(g.Seated()) < secretsquare.MaxPlayers
	commands := session.Commands{
		{Name: "moves", Run: h.moves, ShowsOnly: true},
		{
			Name: "reader", Usage: "reader Mia", Help: "say that someone can read, or take that back",
			Takes: session.OwnText, Completions: h.Match.Seated(), Run: h.switchReader, YieldsToNames: true,
		},
		{Name: "by", Usage: "by Mia: can it fly? y", Help: "credit a question to a member of a team"},
		{
			Name: "hint", Help: "a few good questions", Run: h.hint, ShowsOnly: true, YieldsToNames: true,
			Button: session.ButtonIf(playing && !h.practice(), scene.Choice{Icon: scene.IdeaIcon, Key: "h", Rare: h.opening()}),
		},
		{
			Name: "skip", Help: "give up a turn",
			Button: session.ButtonIf(canSkip, scene.Choice{
				Icon: scene.ForwardIcon, Key: "s", Rare: h.opening(), Do: h.Making(secretsquare.Skip{}),
			}),
		},
		{
			Name: "rehide", Help: "the chip was seen, or forgotten",
			Button: session.ButtonIf(canRehide, scene.Choice{
				Label: "hide again", Icon: scene.LookIcon, Rare: true, Do: h.Making(secretsquare.Rehide{}),
			}),
		},
		{
			Name: "restart", Help: "play this round again",
			Button: session.ButtonIf(playing && g.Asked(), h.restartChoice()),
		},
	}
	if h.seatsChange() {
		commands = append(commands, session.Command{
			Name: "join", Usage: "join Dev, leave Cleo", Help: "a player comes or goes; join Dev after Ana picks the place",
			Button: session.ButtonIf(canJoin, scene.Choice{
				Label: "someone joins", Icon: scene.AddIcon, Rare: true, Prompt: h.T("Who joins?"), Fill: h.join,
			}),
		})
	}
	if !h.practice() { // for a table that has a picture called "hint"
		commands = append(commands, session.Command{Name: "advice", Run: h.hint, ShowsOnly: true})
		commands = append(commands, session.Command{Name: "guess", Usage: "guess c3 n", Help: "a guess and its answer"})
	}
	return commands
}

func (h *host) restartChoice() scene.Choice {
	return scene.Choice{
		ID: "restart", Kind: scene.Tool, Label: h.T("restart the round"), Icon: scene.AgainIcon, Rare: true,
		Do: func() error {
			h.dropQuestion()
			return h.Making(secretsquare.Restart{})()
		},
	}
}

func (h *host) moves(string) error {
	g := h.game()
	h.Say(h.Legal())
	if g.Status() != engine.Playing {
		return nil
	}
	h.Say(h.T("Can be guessed: %s.", h.words().squareList(g, g.Squares())))
	if !h.Refuses(engine.Anyone, secretsquare.Rehide{}) {
		h.Say(h.T("The Hider can rehide."))
	}
	h.Say(h.T("The Seeker can skip the turn. The table can restart the round, and a player can join or leave."))
	return nil
}

// MoveHelp implements game.Host.
func (h *host) MoveHelp() (rows [][]string, whole bool) {
	if h.practice() {
		return [][]string{
			{"can it fly?", h.T("as Seeker: ask, or name a picture to guess it")},
			{"y, n", h.T("as Hider: answer my question")},
			{"advice", h.T("suggest a question")},
		}, false
	}
	return [][]string{
		{"y, n, f", h.T("a question's answer: yes, no or found")},
		{"can it fly? y", h.T("the question too, so that I can work out what goes")},
		{"y keep a1 b2", h.T("an answer and its squares; or remove row 1, col b, a1-c2, owl")},
	}, false
}

// Completions implements game.Host.
func (h *host) Completions(after string) []string {
	g := h.game()
	if slices.Contains([]string{"y", "yes", "n", "no"}, after) {
		return []string{string(secretsquare.Keep), string(secretsquare.Remove)}
	}
	if h.ticking != nil {
		return h.ticking.offered
	}
	var words []string
	if !g.Asked() && (after == "squares" || strings.HasSuffix(after, ",")) {
		words = pictures.Names(setOf(h.Match).All())
	}
	switch after {
	case "squares":
		return words
	case "leave", "after":
		return h.Match.Seated()
	case "by":
		if g.Status() != engine.Playing {
			return nil
		}
		for _, member := range h.team(g.Turn()) {
			words = append(words, notation.Name(member)+":")
		}
		return words
	}
	for cell := range g.Squares().All() {
		words = append(words, cell.String())
		if g.Picture(cell) != "" {
			words = append(words, g.Picture(cell))
		}
	}
	return words
}
