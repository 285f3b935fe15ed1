package referee

import "example.com/tableside.git/companion/internal/scene"

// recount brings the running tally up to date, so that a scene only has to show it.
func (r *Referee) recount() {
	var file string
	if r.Journal != nil {
		file = r.Journal.Path()
	}
	if r.tallied = nil; r.Store.Games == nil {
		return // the sitting has no saved games to count with
	}
	if line := r.tally.Line(r.Store, r.table.Match, file); line != "" {
		r.tallied = scene.Script{{Text: line}}
	}
}
