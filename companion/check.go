package companion

import (
	"fmt"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// read judges a record: "-" for the input, or whatever find makes of the name.
func (c *Companion) read(name string, find func(string) (string, error)) (*record.Record, error) {
	var raw []byte
	var err error
	if name == "-" {
		raw, err = record.Slurp(c.in)
	} else if name, err = find(name); err == nil {
		raw, err = store.ReadFile(name)
	}
	if err != nil {
		return nil, err
	}
	return record.Read(raw, c.store.Games), nil
}

// readGame finds a game whose header is sound. A torn last line is told, unless the output is JSON.
func (c *Companion) readGame(name string, asJSON bool) (*record.Record, error) {
	r, err := c.read(name, c.store.Find)
	if err != nil {
		return nil, err
	}
	if !asJSON {
		c.noteTorn(r)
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
	if c.noteTorn(r); r.Match == nil {
		return r.Problem
	}
	n := c.out.Narrator(r.Match)
	c.out.Say(prompts.Strong, n.Title())
	verdict := ", all legal."
	switch {
	case r.Problem != nil:
		verdict = fmt.Sprintf(", then a problem on line %d.", r.Problem.Line)
	case len(r.Match.Overrides()) > 0:
		verdict = ", legal or allowed by the table."
	}
	c.say(text.Count(r.Match.Last().N, "move") + verdict)
	if c.out.Print(n.Now().Lines()); r.Match.Game().Status() != engine.Finished {
		c.out.Print(n.Overrides())
	}
	return problem(r)
}

func (c *Companion) report(r *record.Record, report record.Report) error {
	if err := record.Encoder(c.out).Encode(report); err != nil {
		return err
	}
	c.reported = true
	return problem(r)
}
