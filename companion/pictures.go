package companion

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/companion/internal/text/codepage"
	"example.com/tableside.git/prompts"
)

func (c *Companion) shelf() shelf.Shelf { return shelf.In(c.store.Dir) }

// openPictures turns --pictures, --column and --encoding into a set, or nil if none is named.
// What a file leaves in doubt is asked at a terminal, and otherwise told on the error stream.
func (c *Companion) openPictures(set, column, encoding string) (*pictures.Set, error) {
	return c.readPictures(set, pictures.Options{Column: column, Encoding: encoding}, c.out.Attended() && c.out.OnScreen())
}

func (c *Companion) readPictures(set string, o pictures.Options, ask bool) (*pictures.Set, error) {
	if set == "" {
		if o != (pictures.Options{}) {
			return nil, errors.New("--column and --encoding say how to read a file: name it with --pictures")
		}
		return nil, nil
	}
	reading, err := c.shelf().Read(set, o)
	if doubt, ok := errors.AsType[*codepage.Doubt](err); ok && ask && len(doubt.Guesses) > 0 {
		if o.Encoding, err = c.askEncoding(set, doubt); err == nil {
			return c.readPictures(set, o, ask)
		}
	}
	if err == nil && ask && o.Column == "" && reading.Choices != nil {
		if o.Column, err = c.askColumn(set, reading.Choices); err == nil {
			return c.readPictures(set, o, ask)
		}
	}
	if err != nil {
		return nil, err
	}
	for _, note := range reading.Notes {
		if note = text.Clean(filepath.Base(set)) + ": " + note; ask {
			c.out.Notice(scene.Message{Text: note}) // or a game's screen would cover it
		} else {
			c.out.Alert(prompts.Normal, note)
		}
	}
	return reading.Set, nil
}

func (c *Companion) askEncoding(file string, doubt *codepage.Doubt) (string, error) {
	q := prompts.Question{Text: "Which of these is spelt as in " + text.Clean(file) + "?", Help: "The file is not in UTF-8. --encoding answers this in advance."}
	for _, guess := range doubt.Guesses {
		q.Options = append(q.Options, fmt.Sprintf("%s (%s)", guess.Sample, guess.Name))
	}
	q.Options = append(q.Options, "none of them")
	i, err := c.askOnly(q)
	if err != nil || i == len(doubt.Guesses) {
		return "", errors.Join(err, fmt.Errorf(`%s: save it as "CSV UTF-8", or name its code page with --encoding`, text.Clean(file)))
	}
	return doubt.Guesses[i].Name, nil
}

func (c *Companion) askColumn(file string, choices []pictures.Choice) (string, error) {
	q := prompts.Question{Text: "Which are the pictures in " + text.Clean(file) + "?", Help: "--column answers this in advance."}
	for _, choice := range choices {
		q.Options = append(q.Options, text.Clip(choice.Label+": "+strings.Join(choice.Sample, ", "), max(c.out.Width()-8, text.MaxName)))
	}
	i, err := c.askOnly(q)
	return choices[i].Column, err
}

// askOnly asks a question that has none before it, so that going back is leaving.
func (c *Companion) askOnly(q prompts.Question) (int, error) {
	i, err := c.out.Select(q)
	if errors.Is(err, prompts.ErrBack) {
		err = prompts.ErrQuit
	}
	return i, err
}

func (c *Companion) warn(notes []string) {
	for _, note := range notes {
		c.out.Alert(prompts.Warning, note)
	}
}
