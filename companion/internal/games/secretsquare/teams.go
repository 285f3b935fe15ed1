package secretsquare

import (
	"cmp"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// savedGroups is the groups of the data folder. A game can do without them if they can't be read.
func (p inPlay) savedGroups() []groups.Group {
	if p.Home == "" {
		return nil
	}
	all, _ := groups.In(p.Home).All()
	return all
}

// team is who may speak for a seat: the saved group of its name, and anyone who has in this game.
func (p inPlay) team(seat engine.Seat) (members []string) {
	for _, group := range p.savedGroups() {
		if text.Same(group.Name, p.Name(seat)) {
			members = group.Members
		}
	}
	for _, step := range p.Match.Steps() {
		if step.Seat == seat && step.Member != "" && !text.Among(members, step.Member) {
			members = append(members, step.Member)
		}
	}
	return members
}

// knownChildren is everyone in a saved group, or who has played or spoken for a team of late.
func (h *host) knownChildren() (names []string) {
	const mostRead = 50
	for _, group := range h.savedGroups() {
		names = append(names, group.Members...)
	}
	saved := store.Store{Dir: h.Home, Games: game.List(Definition{})}
	files, _ := saved.Files()
	for _, file := range files[:min(len(files), mostRead)] {
		_, m := saved.Load(file)
		if m != nil {
			names = append(names, reporting{}.Asked(m)...)
		}
	}
	return names
}

// offerTeam lets a tap on a name credit the next question.
func (h *host) offerTeam(s *scene.Scene) {
	members := h.team(h.game().Turn())
	if members != nil {
		s.HintsFor = h.T("Who asks?")
	}
	for _, name := range members {
		credit := func() error {
			h.SameStep = true
			if h.speaker == name {
				h.speaker = ""
				return nil
			}
			h.speaker = name
			h.Say(h.T("%s asks for %s.", name, h.Name(h.game().Turn())))
			return nil
		}
		s.Offer(scene.Choice{
			ID: scene.ID("member", name), Kind: scene.Hint, Label: name, Chosen: h.speaker == name, Do: credit,
		})
	}
}

// withMember reads "by Mia can it fly?" and "Mia: can it fly?" as "by Mia: can it fly?", if Mia is in the team whose turn it is.
func (h *host) withMember(line string) string {
	lower := strings.ToLower(line)
	mayName := strings.HasPrefix(lower, "by ") || strings.Contains(line, ":")
	if !mayName || h.game().Status() != engine.Playing || !h.View.IsPerson {
		return line
	}
	for _, member := range h.team(h.game().Turn()) {
		for _, start := range []string{"by " + member + " ", member + ":"} {
			named := len(line) > len(start) && strings.EqualFold(line[:len(start)], start)
			if named && !strings.Contains(line[len(start):], ":") && !text.Among(h.Match.Players(), member) {
				return "by " + notation.Quote(member) + ": " + line[len(start):]
			}
		}
	}
	return line
}

// doubtedName is a move that waits to hear who made it.
type doubtedName struct {
	draft notation.Draft
	// meant is the name that was probably intended, or "" if none is like it.
	meant, team string
}

func (d *doubtedName) pending(l language.Language) scene.Pending {
	question := l.T("%s is not in %s. Is that someone new to the team?", d.draft.Member, d.team)
	if d.meant != "" {
		question = l.T("Did you mean %s? If not, %s is someone new.", d.meant, d.draft.Member)
	}
	return scene.Pending{Question: question, Prompt: l.T("yes or no"), Begun: question}
}

// credited gives a move the member whose name was tapped, unless one was typed.
// If a typed name may be a slip, a person is asked first and the move must wait.
func (h *host) credited(draft notation.Draft) (with notation.Draft, waits bool) {
	switch draft.Move.(type) {
	case secretsquare.Ask, secretsquare.Guess, secretsquare.Found:
	default:
		return draft, false
	}
	if draft.Member == "" {
		draft.Member = h.speaker
		return draft, false
	}
	if h.game().Status() != engine.Playing {
		return draft, false
	}
	seat := h.game().Turn()
	team := h.team(seat)
	if text.Among(team, draft.Member) {
		return draft, false
	}
	known := h.knownChildren()
	meant, alike := text.Closest(draft.Member, slices.Concat(team, known))
	isGroup := func(g groups.Group) bool { return text.Same(g.Name, h.Name(seat)) }
	switch {
	case text.Among(known, draft.Member), !alike && !slices.ContainsFunc(h.savedGroups(), isGroup):
		return draft, false
	case !h.View.IsPerson && alike:
		h.Tell(scene.Warning, h.T("%s is taken for someone new. If you meant %s, undo.", draft.Member, meant))
		return draft, false
	case !h.View.IsPerson:
		return draft, false
	}
	h.doubted = &doubtedName{draft: draft, meant: meant, team: h.Name(seat)}
	return draft, true
}

// settleName goes on with the move that waited, or drops it.
func (h *host) settleName(yes bool) error {
	d := h.doubted
	h.doubted = nil
	switch {
	case d.meant != "" && yes:
		d.draft.Member = d.meant
	case d.meant == "" && !yes:
		h.Say(h.T("That question does not count yet. Give it again, with the right name."))
		return nil
	}
	return h.playCredited(d.draft, true)
}

func (h *host) answerName(line string, command *session.Command) (bool, error) {
	meant, _ := h.View.Language.Meant(line, "yes", "no", "y", "n")
	switch cmp.Or(meant, text.Fold(line)) {
	case "y", "yes":
		return true, h.settleName(true)
	case "n", "no":
		return true, h.settleName(false)
	case "u", "undo":
		return h.TakeBack(), nil
	}
	if command != nil && command.ShowsOnly {
		return false, nil
	}
	return true, h.Errorf("first say yes or no about the name, or undo")
}

func (h *host) offerNameAnswers(s *scene.Scene) {
	s.Offer(
		scene.Word(scene.Answer, "yes", scene.YesIcon, func() error { return h.settleName(true) }),
		scene.Word(scene.Answer, "no", scene.NoIcon, func() error { return h.settleName(false) }),
	)
}
