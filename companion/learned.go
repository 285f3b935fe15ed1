package companion

import (
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/games/secretsquare/learned"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/text"
)

// ListLearned prints what the Hiders' marks have taught of each question.
func (c *Companion) ListLearned(asJSON bool) error {
	entries, err := learned.In(c.store.Dir).Entries()
	switch {
	case err != nil:
		return err
	case asJSON:
		return record.Encoder(c.out).Encode(map[string][]learned.Entry{"learned": entries})
	}
	c.out.Print(square.Learned(entries, "tableside pictures forget"))
	return nil
}

// ForgetLearned drops a question, given in words or by its number in the list, or "all".
func (c *Companion) ForgetLearned(which string) error {
	n, err := learned.In(c.store.Dir).Forget(which)
	if err == nil {
		c.say("Forgot " + text.Count(n, "question") + ".")
	}
	return err
}
