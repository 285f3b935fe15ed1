package terminal

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// manner is a way to show a scene.
type manner uint8

const (
	inLines manner = iota // each scene is printed under the last
	asMenu                // one question, with survey where that can be used
	onLiveScreen
)

// mannerFor picks the way to show a kind of scene.
func (t *Terminal) mannerFor(kind scene.Kind) manner {
	othersMayAnswer := t.shared && t.Live() // which survey could not follow
	switch {
	case kind == scene.Menu && t.Attended() && !othersMayAnswer:
		return asMenu
	case kind == scene.ScoreSheet || !t.Live():
		return inLines
	}
	return onLiveScreen
}

// Run shows a session until it is over or is left, and returns the last outcome. Its Refusal
// is set only if the session has failed.
func (t *Terminal) Run(s scene.Session) scene.Outcome {
	outcome := s.Start(t.Viewer)
	reminded := false
	for !outcome.Over {
		t.Viewer = outcome.Viewer
		t.Viewer.WantsChoices = false
		now := s.Scene(t.Viewer)
		t.Lead(now.Language.T("Refused: %s", ""), now.Language.T("Warning: %s", ""), now.Language.T("Coach: %s", ""))
		outcome.Share = outcome.Share || t.ShareAtOnce && !t.shared && now.Kind != scene.Menu
		if !reminded && now.Kind != scene.Menu {
			reminded = true
			outcome.Notices.Add(t.remindToShare(outcome)...)
		}
		switch t.mannerFor(now.Kind) {
		case asMenu:
			outcome = t.ask(s, outcome, now)
		case onLiveScreen:
			outcome = t.runLive(s, outcome)
		case inLines:
			outcome = t.converse(s, outcome)
		}
	}
	t.tell(outcome)
	if outcome.Redraw {
		t.Print(s.Scene(t.Viewer).Lines())
	}
	t.rescue(s)
	left := s.Leave(t.Viewer)
	t.Print(left.Said)
	t.notices = nil
	if outcome.Quit {
		outcome.Refusal = nil
	}
	outcome.Refusal = cmp.Or(outcome.Refusal, left.Refusal)
	return outcome
}

// inputEnded is the outcome of Ctrl-C, Ctrl-D or the end of a pipe.
func (t *Terminal) inputEnded() scene.Outcome {
	return scene.Outcome{Over: true, Quit: true, Viewer: t.Viewer}
}

func (t *Terminal) tell(outcome scene.Outcome) {
	t.Print(outcome.Notices)
	t.Print(outcome.Said)
}

// ask puts a menu's question, and sends back the answer.
func (t *Terminal) ask(s scene.Session, last scene.Outcome, now scene.Scene) scene.Outcome {
	t.tell(last)
	options := slices.DeleteFunc(slices.Clone(now.Choices), func(c scene.Choice) bool { return c.Fill != nil })
	field := slices.IndexFunc(now.Choices, func(c scene.Choice) bool { return c.Fill != nil })
	put := prompts.Question{Text: now.Task, Help: now.Help, Translate: now.Language.Text}
	if slices.ContainsFunc(options, func(c scene.Choice) bool { return c.ID != scene.Undo }) {
		for _, option := range options {
			put.Options = append(put.Options, option.Label)
		}
	}
	var typed string
	var picked int
	var err error
	if field < 0 {
		picked, err = t.Select(put)
	} else {
		typed, err = t.Input(put)
		picked = optionMeant(typed, put.Options)
	}
	var outcome scene.Outcome
	switch {
	case errors.Is(err, prompts.ErrBack):
		return s.Submit(t.Viewer, now.Revision, "back")
	case err != nil:
		return t.inputEnded()
	case picked >= 0:
		outcome = s.Choose(t.Viewer, now.Revision, options[picked].ID)
	default:
		outcome = s.Fill(t.Viewer, now.Revision, now.Choices[field].ID, typed)
	}
	if !outcome.Over && s.Scene(t.Viewer).Kind == scene.Game {
		t.Say(prompts.Normal, "") // which parts the set-up from the game
	}
	return outcome
}

// optionMeant is the option that a line picks by its label, its number or its start, or else -1.
func optionMeant(typed string, options []string) int {
	whole := slices.IndexFunc(options, func(label string) bool { return text.Fold(label) == text.Fold(typed) })
	if whole >= 0 {
		return whole
	}
	for i, label := range options {
		if typed == strconv.Itoa(i+1) || strings.HasPrefix(text.Fold(label), text.Fold(typed)) {
			return i
		}
	}
	return -1
}

// converse prints what came of the last line, and then waits for the next, or for another screen's move.
func (t *Terminal) converse(s scene.Session, last scene.Outcome) scene.Outcome {
	t.tell(last)
	if last.Share {
		t.printInvitation(t.share())
	}
	changed := s.Changed()
	now := s.Scene(t.Viewer)
	if now.Revision > last.Revision { // another screen has moved
		t.Print(now.News)
		last.Redraw = !now.Marks.Active()
	}
	if last.Redraw {
		t.Print(now.Lines())
	}
	if now.Over {
		return scene.Outcome{Over: true, Viewer: t.Viewer}
	}
	line, woken, err := t.read(s, now, changed)
	switch {
	case err != nil:
		return t.inputEnded()
	case woken:
		return scene.Outcome{Viewer: t.Viewer, Revision: now.Revision}
	}
	t.Viewer.MoreLinesWait = t.Attended() && t.Waiting()
	return s.Submit(t.Viewer, scene.Latest, line)
}

// read puts whatever is pending, and waits for a line or for another screen's move.
func (t *Terminal) read(s scene.Session, now scene.Scene, changed <-chan struct{}) (line string, woken bool, err error) {
	if now.Marks.Active() && !now.Marks.Ticks && t.Attended() {
		t.askWhichGo(now)
		now.Prompt = now.Language.T("squares")
	}
	question := cmp.Or(now.DetailedQuestion, now.Question)
	if question != "" {
		t.Say(prompts.Strong, question)
	}
	if t.Live() {
		line, err = t.ReadLine(now.Prompt+"> ", s.Complete)
		return line, false, err
	}
	return t.Listen(now.Prompt+"> ", changed)
}

func (t *Terminal) askWhichGo(now scene.Scene) {
	var marked []string
	for cell := range now.Marks.Going().All() {
		marked = append(marked, strings.TrimSpace(now.Grid.At(cell).Name+" "+cell.String()))
	}
	t.Say(prompts.Strong, now.Language.T("Which squares go? Enter takes: %s.", cmp.Or(strings.Join(marked, ", "), now.Language.T("none"))))
	t.Say(prompts.Normal, now.Language.T("Or type more squares, or not and some to spare, or remove or keep and a whole list."))
}

// rescue asks a person for what it takes to keep a session, for as long as leaving would lose it.
func (t *Terminal) rescue(s scene.Session) {
	for t.Attended() {
		danger := s.Rescue(t.Viewer)
		t.Print(danger.Said)
		if len(danger.Choices) == 0 {
			return
		}
		way := danger.Choices[0]
		typed, err := t.Input(prompts.Question{Text: way.Prompt})
		if err != nil || strings.TrimSpace(typed) == "" {
			return
		}
		t.Print(s.Fill(t.Viewer, scene.Latest, way.ID, typed).Said)
	}
}
