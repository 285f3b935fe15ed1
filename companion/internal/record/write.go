package record

import (
	"math"
	"slices"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
)

// Export writes a match with its corrections applied and only its overrides kept.
// Whoever reads it judges each question's wording afresh, and without the table's
// own pictures. So it is played here as they will play it, and a question that
// would come out otherwise is marked as already judged.
func Export(m *match.Match) string {
	header := m.Header
	header.Saved, header.Players = time.Time{}, m.Players()[:len(header.Players)]
	var b strings.Builder
	b.WriteString(header.String())
	reader := Read([]byte(b.String()), notation.Games{header.Game}).Match
	refusals := m.Refusals()
	slices.SortStableFunc(refusals, func(a, b match.Refusal) int { return a.After - b.After })
	writeRefusals := func(before int) {
		for ; len(refusals) > 0 && refusals[0].After < before; refusals = refusals[1:] {
			b.WriteString(m.Parser().RefusedLine(refusals[0].Seat, refusals[0].Note) + "\n")
		}
	}
	for _, step := range m.Steps() {
		writeRefusals(step.N)
		draft := step.Draft()
		draft.By, draft.Judged = step.Seat, !reader.Repeats(step)
		draft.Unlisted = !step.NoneGo && m.Parser().HasEmptyList(draft.Move)
		draft.NoneGo = false // in an export, an empty list says so by itself
		line := m.Parser().Line(draft)
		if len(line) > notation.MaxLine {
			draft.By = step.Action.By
			line = m.Parser().Line(draft)
		}
		b.WriteString(line + "\n")
	}
	writeRefusals(math.MaxInt)
	return b.String()
}

// Copy is the good part of a record as the text of a saved game. One written by
// hand gets now as its start, and its moves in their saved form.
func (r *Record) Copy(now time.Time) (string, error) {
	if r.Saved() {
		return r.text[:r.good], nil
	}
	header := r.Match.Header
	header.Saved = now
	m, err := match.New(header)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	b.WriteString(header.String())
	_, problem := r.play(m, match.Source{ToSave: true}, func(c match.Change) { b.WriteString(c.Line + "\n") })
	switch {
	case problem != nil && (r.Problem == nil || problem.Line < r.Problem.Line):
		return "", problem
	case b.Len() > notation.MaxRecord:
		return "", ErrTooLarge
	}
	return string(notation.RaiseFormat([]byte(b.String()), m.Format())), nil
}
