package secretsquare

import (
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/report"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// reporting implements game.Reporting.
type reporting struct{}

// playerReport implements game.PlayerReport.
type playerReport struct{ *report.Report }

func (r playerReport) Whose() string { return r.Name }

func (r playerReport) HasQuestions() bool { return r.Asking.Questions > 0 }

func (r playerReport) Uncounted() []string { return r.Unreadable }

// On implements game.Reporting.
func (reporting) On(saved store.Store, player string, since time.Time) (game.PlayerReport, error) {
	r, err := report.Make(saved, player, since)
	return playerReport{r}, err
}

// OnAll implements game.Reporting.
func (reporting) OnAll(saved store.Store, wanted func(string) bool, since time.Time) ([]game.PlayerReport, error) {
	made, err := report.MakeAll(saved, wanted, since)
	var reports []game.PlayerReport
	for _, r := range made {
		if !isProgram(r) {
			reports = append(reports, playerReport{r})
		}
	}
	return reports, err
}

// isProgram tells the program from a person or a team of its name, who has played at a real table.
func isProgram(r *report.Report) bool {
	for _, played := range r.History {
		if !played.Practice {
			return false
		}
	}
	return r.Name == game.Program
}

// Pages implements game.Reporting.
func (reporting) Pages(reports []game.PlayerReport, paper kit.Paper) ([]byte, []string, error) {
	var own []*report.Report
	for _, r := range reports {
		own = append(own, r.(playerReport).Report)
	}
	return report.Pages(own, paper)
}

// Asked implements game.Reporting. As in a report, a refused question counts, and a team has its members' too.
func (reporting) Asked(m *match.Match) (names []string) {
	program := programSeat(syntax.OptionsOf(m.Header).Role)
	credit := func(seat engine.Seat, member string) {
		if seat == program || seat == engine.Anyone {
			return
		}
		player := m.Players()[seat]
		names = append(names, player)
		if member != "" && !text.Same(member, player) {
			names = append(names, member)
		}
	}
	for _, step := range m.Steps() {
		switch step.Action.Move.(type) {
		case secretsquare.Ask, secretsquare.Guess, secretsquare.Found:
			credit(step.Seat, step.Member)
		}
	}
	for _, refused := range m.Refusals() {
		credit(refused.Seat, refused.Member)
	}
	return names
}
