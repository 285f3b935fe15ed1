package prompts

import (
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// ending is why a run of the screen stops. After the last two it is run again.
type ending uint8

const (
	leaving ending = iota
	finished
	suspended
	resumed // after a stop signal, for which a shell has had the terminal
)

// model is a Screen as Bubble Tea runs it.
type model struct {
	Screen
	console       *Console
	editor        editor
	feed          *feed
	width, height int
	ending        ending
	ended         bool
}

func (m *model) run() error {
	m.feed = &feed{console: m.console, next: make(chan struct{}, 1), closed: make(chan struct{})}
	m.width, m.height = m.console.size()
	m.ended = false
	output := io.Writer(m.console.screen)
	if runtime.GOOS != "windows" {
		output = rawOutput{m.console}
	}
	// A panic is left to the caller, who tells the user what is saved.
	program := tea.NewProgram(m, tea.WithInput(m.feed), tea.WithOutput(output),
		tea.WithoutSignalHandler(), tea.WithoutCatchPanics(), tea.WithFPS(120))
	defer program.Kill()
	m.feed.ended = func() { program.Send(leaving) }
	continued := make(chan os.Signal, 1)
	defer notifyContinued(continued)()
	go func() {
		for {
			select {
			case <-m.Wake:
				program.Send(Event{Kind: Woken})
			case <-continued:
				program.Send(resumed)
			case <-m.feed.closed:
				return
			}
		}
	}()
	if runtime.GOOS == "windows" {
		go followSize(m.console.size, tea.WindowSizeMsg{Width: m.width, Height: m.height}, program.Send, m.feed.closed)
	}
	defer m.feed.close()
	_, err := program.Run()
	if err != nil {
		return ErrQuit // the terminal has gone
	}
	return nil
}

func (*model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.ended {
		return m, nil
	}
	response := Ignored
	switch msg := msg.(type) {
	case ending:
		m.ending, m.ended = msg, true
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case Event:
		response = m.Handle(msg)
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			response = m.Handle(Event{Kind: Clicked, X: msg.X, Y: msg.Y, Line: m.editor.Value()})
		}
	case tea.MouseWheelMsg:
		response = m.Handle(Event{Kind: Pressed, Key: Key(msg.Button.String()), Line: m.editor.Value()})
	case tea.PasteMsg:
		m.editor.paste(msg)
	case tea.KeyPressMsg:
		response = m.press(msg)
	}
	if response == Done {
		m.ending, m.ended = finished, true
	}
	if m.ended {
		return m, tea.Quit
	}
	return m, nil
}

func (m *model) press(key tea.KeyPressMsg) (response Response) {
	name := Key(key.String())
	switch {
	case key.Code == tea.KeyEnter:
		line := m.editor.Value()
		response = m.Handle(Event{Kind: Entered, Line: line, Ahead: m.feed.ahead.Load()})
		if response != Done {
			m.editor.Reset()
			m.feed.goOn()
		}
		m.editor.remember(line)
	case name == "ctrl+c", name == "ctrl+d" && m.editor.Value() == "":
		m.ending, m.ended = leaving, true
	case name == "ctrl+z":
		m.ending, m.ended = suspended, true
	default:
		response = m.Handle(Event{Kind: Pressed, Key: name, Line: m.editor.Value()})
		if response == Ignored {
			m.editor.press(key)
		}
	}
	return response
}

func (m *model) View() (v tea.View) {
	frame := m.Draw(m.width, m.height-1, m.editor.Value())
	lines := slices.Clone(frame.Lines)
	listed := m.console.Render(m.width, m.editor.list)
	if m.Inline {
		lines = append(lines, listed...)
	} else {
		lines = append(lines, make([]string, max(0, m.height-1-len(lines)))...)[:max(0, m.height-1)]
		copy(lines[max(0, len(lines)-len(listed)):], listed)
	}
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.width, "")
	}
	typed, column := m.editor.view(m.console.Paint(Strong, frame.Prompt), m.width)
	v.Cursor = tea.NewCursor(column, len(lines))
	lines = append(lines, typed)
	if m.Inline && m.ended {
		lines, v.Cursor = append(lines, ""), nil // which is the one line that is wiped
	}
	v.Content, v.AltScreen = strings.Join(lines, "\n"), !m.Inline
	if v.AltScreen && !m.console.opts.NoMouse {
		v.MouseMode = tea.MouseModeCellMotion
	}
	return v
}
