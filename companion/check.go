package companion

import (
	"fmt"

	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// read judges a record: "-" for the input, or whatever find makes of the name.
func (c *Companion) read(name string, find func(string) (string, error)) (*record.Record, error) {
	raw, err := c.bytesOf(name, find)
	if err != nil {
		return nil, err
	}
	return record.Read(raw, c.store.Games), nil
}

func (c *Companion) bytesOf(name string, find func(string) (string, error)) ([]byte, error) {
	if name == "-" {
		return record.Slurp(c.in)
	}
	path, err := find(name)
	if err != nil {
		return nil, err
	}
	return store.ReadFile(path)
}

// recallPictures gives a game that is only looked at the set that it remembers.
func (c *Companion) recallPictures(m *match.Match) {
	notices, _ := c.lobby.GivePictures(m, nil) // only a set that is named can be refused
	for _, notice := range notices {
		c.out.Notice(notice)
	}
}

// readGame finds a game whose header is sound. A torn last line is told, unless the output is JSON.
func (c *Companion) readGame(name string, asJSON bool) (*record.Record, error) {
	r, err := c.read(name, c.store.Find)
	if err != nil {
		return nil, err
	}
	if !asJSON {
		c.out.Print(lobby.TornNotice(r))
	}
	if r.Match == nil {
		return nil, r.Problem
	}
	return r, nil
}

// problem is a record's first bad line as an error, or nil.
func problem(r *record.Record) error {
	if r.Problem == nil {
		return nil
	}
	return r.Problem
}

// Check judges a record and prints where the game stands.
func (c *Companion) Check(file string, asJSON bool) error {
	r, err := c.read(file, c.store.Exact)
	if err != nil {
		return err
	}
	if asJSON {
		return c.report(r, r.Report())
	}
	c.out.Print(lobby.TornNotice(r))
	if r.Match == nil {
		return r.Problem
	}
	n := c.narrator(r.Match)
	c.out.Say(prompts.Strong, n.Title())
	verdict := ", all legal."
	switch {
	case r.Problem != nil:
		verdict = fmt.Sprintf(", then a problem on line %d.", r.Problem.Line)
	case len(r.Match.Overrides()) > 0:
		verdict = ", legal or allowed by the table."
	}
	c.say(text.Count(r.Match.Last().N, "move") + verdict)
	c.out.Print(n.Now().Lines())
	if r.Match.Game().Status() != engine.Finished {
		c.out.Print(n.Overrides())
	}
	return problem(r)
}

func (c *Companion) report(r *record.Record, report record.Report) error {
	err := record.Encoder(c.out).Encode(report)
	if err != nil {
		return err
	}
	c.reported = true
	return problem(r)
}
