package companion

import (
	"fmt"

	"example.com/tableside.git/companion/internal/language"
)

// Speak sets the language of whatever follows, by a code such as "es". It is English until then.
func (c *Companion) Speak(code string) error {
	chosen, err := language.Parse(code)
	if err != nil {
		return fmt.Errorf("--lang: %w", err)
	}
	c.language = chosen
	c.languageGiven = true
	return nil
}

// LanguageCodes lists what Speak takes, for shell completion.
func LanguageCodes() []string { return language.Codes() }
