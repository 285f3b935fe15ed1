package web

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine"
)

// Scripts count as one screen. One that chooses is taken for a person, and asked for what a move leaves out.
var (
	scriptViewer   = scene.Viewer{Screen: "script", Remote: true}
	choosingScript = scene.Viewer{Screen: "script", Remote: true, IsPerson: true, WantsChoices: true}
)

// state is the object of check --json, with its revision. Its field names are a contract.
type state struct {
	record.Report
	Revision scene.Revision `json:"revision"`
	// Said is what was said to the sender alone, of a choice that changed nothing.
	Said string `json:"said,omitzero"`
	// Choices is what can be done about a refusal, or about what was said.
	Choices []listedChoice `json:"choices,omitzero"`
}

// listedChoice is a choice as a script gets it. Its field names are a contract.
type listedChoice struct {
	ID    scene.ChoiceID   `json:"id"`
	Kind  scene.ChoiceKind `json:"kind"`
	Label string           `json:"label"`
}

// listed is the choices that one tap makes, and that are meant to work. It is never nil.
func listed(choices []scene.Choice) []listedChoice {
	all := []listedChoice{}
	for _, choice := range choices {
		if !choice.Illegal && choice.Fill == nil {
			all = append(all, listedChoice{ID: choice.ID, Kind: choice.Kind, Label: choice.Label})
		}
	}
	return all
}

func (t *table) now() state {
	report, revision := t.session.Report()
	return state{Report: report, Revision: t.ticket.base() + revision}
}

func (t *table) state(w http.ResponseWriter, _ *http.Request) { send(w, http.StatusOK, t.now()) }

func (t *table) choices(w http.ResponseWriter, _ *http.Request) {
	now := t.session.Scene(choosingScript)
	send(w, http.StatusOK, struct {
		Revision scene.Revision `json:"revision"`
		Task     string         `json:"task"`
		Choices  []listedChoice `json:"choices"`
	}{t.ticket.base() + now.Revision, cmp.Or(now.Question, now.Task), listed(now.Choices)})
}

func (t *table) answerScript(w http.ResponseWriter, o scene.Outcome) {
	now := t.now()
	status := statusOf(o.Refusal)
	if o.Refusal == nil && o.Changed && o.Unsaved {
		o.Refusal = errors.New("the move stands, but is not saved")
		status = http.StatusInsufficientStorage
	}
	if o.Refusal != nil || o.Choices != nil {
		now.Choices = listed(o.Choices)
	}
	if o.Refusal == nil {
		if !o.Changed {
			now.Said = inWords(forPage(o.Said))
		}
		send(w, status, now)
		return
	}
	explanation := o.Said.Only(func(m scene.Message) bool { return m.Alert || !o.Changed && !o.ToRead })
	now.Error = record.ProblemOf(o.Refusal, 0, nil)
	now.Error.Message = cmp.Or(inWords(explanation), now.Error.Message)
	if broken, ok := errors.AsType[*engine.RuleError](o.Refusal); ok {
		now.Error.Rule = broken.Rule
	}
	send(w, status, now)
}

// inWords is some messages as lines of text, in as much detail as they have.
func inWords(said scene.Script) string {
	var lines []string
	for _, m := range said {
		lines = append(lines, cmp.Or(m.Detailed, m.Text))
		for _, row := range m.Rows {
			lines = append(lines, strings.Join(row, ", "))
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
