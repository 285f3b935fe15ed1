package sharing

import (
	"os"
	"strings"
)

// axeFile is axe-core's script. Without it, screens are not audited.
var axeFile = os.Getenv("TABLESIDE_AXE")

const seriousFindings = `axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
	.filter((v) => v.impact == "serious" || v.impact == "critical")
	.map((v) => v.id + " at " + v.nodes[0].target + ": " + v.nodes[0].failureSummary))`

// audit runs axe-core on the page in light and in dark, and fails on any serious finding.
func (p *page) audit(name string) {
	p.t.Helper()
	if axeFile == "" {
		return
	}
	if !eval[bool](p, "'axe' in window") {
		script, err := os.ReadFile(axeFile)
		must(p.t, err)
		eval[bool](p, string(script)+"\n;true")
	}
	for _, scheme := range []string{"dark", "light"} {
		p.prefer("prefers-color-scheme", scheme)
		eval[bool](p, "document.getAnimations().forEach((a) => a.finish()), true")
		found := eval[[]string](p, seriousFindings)
		if len(found) > 0 {
			p.t.Errorf("%s, %s: %s", name, scheme, strings.Join(found, "\n"))
		}
	}
}
