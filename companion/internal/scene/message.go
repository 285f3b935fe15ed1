package scene

import (
	"cmp"

	"example.com/tableside.git/engine"
)

// Tone is the kind of thing being said.
type Tone uint8

// The tones.
const (
	Normal  Tone = iota
	Strong       // a heading, or whose move it is
	Good         // a win
	Right        // a right answer
	Refused      // a move or an entry that was not accepted
	Warning
	Coaching
)

// Message is one thing to show: a text, a table or a grid.
type Message struct {
	Tone Tone
	Text string
	// Brief, if not empty, stands for Text on a drawn screen, where there is no call
	// for rule ids and move numbers. Wordy leaves the message out there altogether.
	Brief string
	Wordy bool
	// Alert marks what has gone wrong, which a script gets on the error stream.
	Alert bool
	// Literal marks text that is to be copied, so its lines must not be broken.
	Literal bool
	Header  []string
	Rows    [][]string
	Grid    *Grid
}

// Script is messages in the order that they are said.
type Script []Message

// Say adds a text.
func (s *Script) Say(text string) { s.Tell(Normal, text) }

// Tell adds a text with a tone.
func (s *Script) Tell(tone Tone, text string) { s.Add(Message{Tone: tone, Text: text}) }

// Cite adds a text that rests on a rule.
func (s *Script) Cite(tone Tone, text string, rule engine.RuleID) {
	s.Add(Message{Tone: tone, Text: text + " [" + string(rule) + "]", Brief: text})
}

// Spell adds messages that say what a drawn screen shows anyway.
func (s *Script) Spell(messages ...Message) {
	for _, m := range messages {
		m.Wordy = true
		s.Add(m)
	}
}

// For is the script as a viewer gets it.
func (s Script) For(v Viewer) (kept Script) {
	if !v.Drawn {
		return s
	}
	for _, m := range s {
		if m.Text, m.Brief = cmp.Or(m.Brief, m.Text), ""; !m.Wordy {
			kept.Add(m)
		}
	}
	return kept
}

// Alert adds a refusal or a warning.
func (s *Script) Alert(tone Tone, text string) { s.Add(Message{Tone: tone, Text: text, Alert: true}) }

// Literal adds something to type or to copy.
func (s *Script) Literal(text string) { s.Add(Message{Text: text, Literal: true}) }

// Table adds rows in columns. header may be nil.
func (s *Script) Table(header []string, rows [][]string) { s.Add(Message{Header: header, Rows: rows}) }

// Draw adds a grid, if there is one.
func (s *Script) Draw(g *Grid) {
	if g != nil {
		s.Add(Message{Grid: g})
	}
}

// Add adds messages as they are.
func (s *Script) Add(messages ...Message) { *s = append(*s, messages...) }
