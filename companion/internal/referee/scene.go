package referee

import (
	"slices"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// longestPrompt is how much of a name fits before the line being typed.
const longestPrompt = 16

// Scene implements session.Activity.
func (r *Referee) Scene(v scene.Viewer) scene.Scene {
	r.lent.View = v
	s := r.lent.Now()
	s.Kind = scene.Game
	if r.ScoreOnly {
		s.Kind = scene.ScoreSheet
	}
	s.Title = r.lent.GameTitle()
	s.Pending = r.host.Pending()
	s.News = r.news
	s.Moment = r.moment
	if s.Prompt == "" {
		s.Prompt = r.nameToPrompt()
	}
	if r.opponent != nil {
		s.Private = r.opponent.Private()
	}
	if r.tallyLine != "" {
		s.Notes.Say(r.tallyLine)
	}
	if v.IsPerson && r.finished() && !r.ScoreOnly {
		s.Private.Restate(scene.Message{Text: r.lent.T("Type review for the story, again for a rematch, undo to go back, or quit.")})
	}
	if v.WantsChoices {
		r.addForScreens(&s)
	}
	return s
}

// nameToPrompt is the player on turn, where the one who types could be any of several.
func (r *Referee) nameToPrompt() string {
	state := r.match().Game()
	onePerson := r.opponent != nil && len(r.match().Rules.Seated(state)) <= 2
	if onePerson || state.Turn() == engine.Anyone {
		return ""
	}
	return text.Clip(r.lent.Name(state.Turn()), longestPrompt)
}

// addForScreens adds the choices, and what else a screen that stays in place keeps in sight.
func (r *Referee) addForScreens(s *scene.Scene) {
	if r.unsaved {
		s.Notes = slices.Insert(s.Notes, 0, scene.Message{Tone: scene.Warning, Text: r.lent.T("This game is NOT SAVED.")})
	}
	s.Recent = r.lent.Recent(r.match().Last())
	r.host.Offer(s)
	for _, button := range r.Commands().Buttons(r.lent.View) {
		// What has been begun is finished or taken back before anything else changes.
		if !s.UnderWay() || button.ShowsOnly || button.ID == scene.Undo {
			s.Offer(button)
		}
	}
}
