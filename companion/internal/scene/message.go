package scene

import (
	"slices"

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
	// Text is in plain words, which suit any screen.
	Text string
	// Detailed, if not empty, says the same with notation, move numbers or rule ids, for
	// someone who types.
	Detailed string

	// Item marks one of a list of things to do or to choose from.
	Item bool
	// Restates marks what a screen that stays in place shows anyway.
	Restates bool
	// Aside marks what only those who enter the moves need, and not those who watch.
	Aside bool
	// AboutTyping marks advice on what to type, which only a terminal gives.
	AboutTyping bool
	// Alert marks what has gone wrong, which a script gets on the error stream.
	Alert bool
	// Continues marks a further line of the message before it.
	Continues bool
	// Literal marks text that is to be copied, so its lines must not be broken.
	Literal bool

	Header []string
	Rows   [][]string
	Grid   *Grid
}

// Script is messages in the order that they are said.
type Script []Message

// Add adds messages as they are.
func (s *Script) Add(messages ...Message) { *s = append(*s, messages...) }

// Say adds a text.
func (s *Script) Say(text string) { s.Tell(Normal, text) }

// Tell adds a text with a tone.
func (s *Script) Tell(tone Tone, text string) { s.Add(Message{Tone: tone, Text: text}) }

// Cite adds a text that rests on a rule.
func (s *Script) Cite(tone Tone, text string, rule engine.RuleID) {
	s.Add(Message{Tone: tone, Text: text, Detailed: text + " [" + string(rule) + "]"})
}

// Item adds one item of a list.
func (s *Script) Item(text string) { s.Add(Message{Text: text, Item: true}) }

// Restate adds messages that say what a screen that stays in place shows anyway.
func (s *Script) Restate(messages ...Message) {
	for _, m := range messages {
		m.Restates = true
		s.Add(m)
	}
}

// Typing adds advice on what to type.
func (s *Script) Typing(text string) { s.Add(Message{Text: text, AboutTyping: true}) }

// Alert adds a refusal or a warning.
func (s *Script) Alert(tone Tone, text string) { s.Add(Message{Tone: tone, Text: text, Alert: true}) }

// Literal adds something to type or to copy.
func (s *Script) Literal(text string) { s.Add(Message{Text: text, Literal: true}) }

// Command adds a command line to paste into a shell, under the words that lead to it.
func (s *Script) Command(lead, command string) {
	s.Add(Message{Text: lead, AboutTyping: true}, Message{Text: "  " + command, AboutTyping: true, Literal: true})
}

// Table adds rows in columns. header may be nil.
func (s *Script) Table(header []string, rows [][]string) { s.Add(Message{Header: header, Rows: rows}) }

// Draw adds a grid, if there is one.
func (s *Script) Draw(g *Grid) {
	if g != nil {
		s.Add(Message{Grid: g})
	}
}

// Only is a copy with just the messages that pass a test.
func (s Script) Only(wanted func(Message) bool) Script {
	kept := slices.DeleteFunc(slices.Clone(s), func(m Message) bool { return !wanted(m) })
	if len(kept) == 0 {
		return nil
	}
	return kept
}

// Brief is the script for a screen that stays in place: in plain words, and without
// what that screen shows anyway.
func (s Script) Brief() Script {
	brief := s.Only(func(m Message) bool { return !m.Restates })
	for i, m := range brief {
		brief[i].Literal = m.Literal && m.Detailed == "" // only the detail was to be copied
		brief[i].Detailed = ""
	}
	return brief
}
