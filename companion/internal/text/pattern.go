package text

import (
	"regexp"
	"strings"
	"sync"
)

// Pattern matches any of some regular expressions. It is compiled on first use, so
// that no other command starts slower for it.
func Pattern(alternatives ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(alternatives, "|")) })
}
