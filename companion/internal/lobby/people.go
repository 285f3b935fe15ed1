package lobby

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
)

// picker asks who is playing. Every option stays in its place while names are picked.
type picker struct {
	title        string
	language     language.Language
	fewest, most int
	// teams means that a whole group can play as one player.
	teams bool
	// then takes the names in the order picked. They are nil for people who give none.
	then func(names []string) (session.Activity, error)

	// companies is those who have played together, and people those who have played at all.
	companies [][]string
	people    []string
	groups    []groups.Group
	// within is the group whose members are listed, if one is.
	within *groups.Group
	picked []string
}

// pastGames is the latest games. Set-up can do without any that can't be read.
func (l *Lobby) pastGames() []store.Summary {
	const mostRead = 200
	var past []store.Summary
	files, _ := l.Files()
	for _, file := range files[:min(len(files), mostRead)] {
		summary := l.store.Summarize(file)
		if summary.Error == nil {
			past = append(past, summary)
		}
	}
	return past
}

// askPeople offers those who have played, the latest first, and the saved groups.
func (l *Lobby) askPeople(p picker, past []store.Summary) session.Activity {
	const mostCompanies, mostPeople = 3, 8
	for _, summary := range past {
		names := slices.DeleteFunc(slices.Clone(summary.Players), func(name string) bool {
			return game.IsPlaceholder(name) || summary.Practice && name == game.Program
		})
		fits := len(names) >= p.fewest && len(names) <= p.most && p.most > 1
		isThem := func(company []string) bool { return sameCompany(company, names) }
		if fits && len(p.companies) < mostCompanies && !slices.ContainsFunc(p.companies, isThem) {
			p.companies = append(p.companies, names)
		}
		for _, name := range names {
			if len(p.people) < mostPeople && !text.Among(p.people, name) {
				p.people = append(p.people, name)
			}
		}
	}
	var err error
	p.groups, err = groups.In(l.store.Dir).All()
	q := p.question()
	if err != nil {
		q.Said.Alert(scene.Warning, text.Sentence(err.Error()))
	}
	return q
}

// sameCompany is true of the same people, however they sit.
func sameCompany(a, b []string) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(name string) bool { return !text.Among(b, name) })
}

func (p picker) question() *session.Question {
	q := &session.Question{Title: p.title, Typed: p.typed, TypedLabel: p.language.T("other names")}
	q.Text = p.language.T("Who is playing? Pick, or write the names.")
	q.Help = p.language.T("In the order of play, such as: Ana, Ben.")
	if p.picked != nil {
		q.Text = p.language.T("%s, and who else?", p.language.And(p.picked))
	}
	if p.within == nil {
		p.offerRegulars(q)
	} else {
		p.offerMembers(q)
	}
	switch {
	case p.picked == nil:
		nobody := func() (session.Activity, error) { return p.then(nil) }
		q.OfferPictured(scene.ForwardIcon, p.language.T("Go on without names"), nobody)
	case len(p.picked) >= p.fewest:
		everyone := func() (session.Activity, error) { return p.then(p.picked) }
		q.Options = append(q.Options, session.Option{
			Label: p.language.T("That is everyone"), Icon: scene.NextIcon, Finishes: true, Then: everyone,
		})
	}
	if len(q.Options) == 1 && p.picked == nil {
		q.Text = p.language.T("Who is playing? Give the names, with commas:")
		q.TypedLabel = p.language.T("names")
	}
	return q
}

func (p picker) offerRegulars(q *session.Question) {
	for _, company := range p.companies {
		label := p.language.And(company)
		icon := scene.EveryoneIcon
		if len(company) == 1 {
			label = p.language.T("Only %s", label)
			icon = scene.Portrait(company[0])
		}
		q.OfferPictured(icon, label, func() (session.Activity, error) { return p.then(company) })
	}
	for _, name := range p.people {
		p.offerName(q, name, name)
	}
	for _, group := range p.groups {
		inGroup := p
		inGroup.within = &group
		q.Offer(p.language.T("From %s…", group.Name), func() (session.Activity, error) { return inGroup.question(), nil })
	}
}

func (p picker) offerMembers(q *session.Question) {
	outside := p
	outside.within = nil
	if p.teams {
		outside.offerName(q, p.language.T("All of %s, as a team", p.within.Name), p.within.Name)
	}
	for _, name := range p.within.Members {
		p.offerName(q, name, name)
	}
	q.Offer(p.language.T("People outside %s", p.within.Name), func() (session.Activity, error) {
		return outside.question(), nil
	})
}

// offerName picks someone or, if they are picked, puts them back.
func (p picker) offerName(q *session.Question, label, name string) {
	chosen := text.Among(p.picked, name)
	toggle := func() (session.Activity, error) {
		if !chosen {
			return p.add(name)
		}
		rest := p
		rest.picked = nil
		for _, other := range p.picked {
			if !text.Same(name, other) {
				rest.picked = append(rest.picked, other)
			}
		}
		return rest.question(), nil
	}
	q.Options = append(q.Options, session.Option{Label: label, Icon: scene.Portrait(name), Chosen: chosen, Then: toggle})
}

// add picks more people, and goes on once the table is full.
func (p picker) add(names ...string) (session.Activity, error) {
	for _, name := range names {
		if text.Among(p.picked, name) {
			return nil, p.language.Errorf("two players are called %s: add an initial to tell them apart", strconv.Quote(name))
		}
		err := notation.CheckName(name, p.picked)
		if err != nil {
			return nil, err
		}
		p.picked = append(slices.Clip(p.picked), name)
	}
	switch {
	case len(p.picked) > p.most && p.most == 1:
		return nil, p.language.Errorf("this is for one player, not %d: give one name", len(p.picked))
	case len(p.picked) > p.most:
		return nil, p.language.Errorf("this is for up to %d players, not %d: give fewer names", p.most, len(p.picked))
	case len(p.picked) == p.most, len(p.picked) >= p.fewest && (len(names) > 1 || p.people == nil && p.groups == nil):
		return p.then(p.picked)
	}
	return p.question(), nil
}

func (p picker) typed(line string) (session.Activity, error) {
	names := notation.SplitNames(line)
	if names == nil {
		return nil, notation.CheckName("", nil)
	}
	if len(names) == 1 && p.most > 1 {
		names = strings.Split(names[0], p.language.T("%s and %s", "", ""))
	}
	// Where two are needed, "Ana Ben" is two players. A name in quotes is one.
	if len(names) == 1 && p.picked == nil && p.fewest > 1 && !strings.Contains(line, `"`) && !text.Among(p.people, names[0]) {
		names = strings.Fields(names[0])
	}
	return p.add(names...)
}
