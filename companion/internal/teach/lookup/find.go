// Package lookup holds a game's rules as a book, and finds a rule in it from a
// player's own words.
package lookup

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

const (
	mostRelated = 3
	// enough is the least score that counts as found: about one telling word.
	enough = 3.0
	// enoughOnTopic is the same for words that are surely about the game.
	enoughOnTopic = 1.5
	// relatedShare is the part of the best score that a related rule must reach.
	relatedShare = 0.4
)

// Find looks for the rule in force that a player's words are about, and for up
// to three related ones. An id finds its rule even if it is not in force.
func (b Book) Find(words string) (best engine.Rule, related []engine.Rule, found bool) {
	scope := b.Scope
	rule, ok := b.byID(words)
	if !ok {
		rule, ok = b.byOwnWords(words)
	}
	if ok {
		return rule, b.relatedTo(rule, scope, nil), true
	}
	q := parse(words)
	named := q.scope & scope
	if named != 0 {
		scope = named
	}
	if scope == engine.InSecretSquare {
		q.rename("token", "chip")
		q.rename("card", "square")
	} else if scope&engine.InSecretSquare == 0 {
		q.rename("chip", "token")
		q.rename("square", "cell")
	}
	ranked := rank(scope, q)
	if len(ranked) == 0 || !q.isAnsweredBy(ranked[0].score) {
		return engine.Rule{}, nil, false
	}
	var near []engine.RuleID
	for _, m := range ranked[1:] {
		if m.score >= max(enough, relatedShare*ranked[0].score) {
			near = append(near, m.rule.ID)
		}
	}
	best, found = b.Rule(ranked[0].rule.ID)
	return best, b.relatedTo(best, scope, near), found
}

func (q query) isAnsweredBy(score float64) bool {
	if q.namesAPiece() || q.strangers == 0 && len(q.terms) > 1 {
		return score >= enoughOnTopic
	}
	// "Who won the world cup" has a telling word, but is mostly about something else.
	return q.strangers < max(2, len(q.terms)-1) && score-float64(q.strangers) >= enough
}

// byID accepts an id in any case, with spaces or brackets, or with a slip in it.
func (b Book) byID(words string) (engine.Rule, bool) {
	typed := strings.Trim(text.Fold(words), "[]`\"'?. ")
	rule, ok := b.Rule(engine.RuleID(strings.NewReplacer(" ", "-", "_", "-").Replace(typed)))
	if ok {
		return rule, true
	}
	if !strings.Contains(typed, "-") || strings.Contains(typed, " ") {
		return engine.Rule{}, false
	}
	var ids []string
	for _, rule := range engine.Rules(engine.InEveryGame) {
		ids = append(ids, string(rule.ID))
	}
	id, _ := text.Closest(typed, ids)
	return b.Rule(engine.RuleID(id))
}

type match struct {
	rule  engine.Rule
	score float64
}

// rank scores the rules in scope, best first. On a tie the default rule set
// comes first, and then the order of play.
func rank(scope engine.Scope, q query) []match {
	const tieBreak = 0.01
	var ranked []match
	for _, rule := range engine.Rules(scope) {
		score := index().entries[rule.ID].score(q)
		if score == 0 {
			continue
		}
		if rule.Scope&(engine.InStandard|engine.InSecretSquare) != 0 {
			score += tieBreak
		}
		ranked = append(ranked, match{rule, score})
	}
	slices.SortStableFunc(ranked, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	return ranked
}

// score adds up the cues that are met, and then each word by how much it is
// used around this rule and how little around the others.
func (e *entry) score(q query) float64 {
	const wordWeight = 1.5
	score := 0.0
	for _, c := range e.cues {
		if !slices.ContainsFunc(c.terms, func(t term) bool { return !slices.Contains(q.terms, t) }) {
			score += c.weight
		}
	}
	x := index()
	for _, t := range q.terms {
		uses := float64(e.words[t])
		if uses > 0 {
			score += wordWeight * uses / (uses + 1) * math.Log(float64(len(x.entries))/float64(x.rulesUsing[t]))
		}
	}
	return score
}

// relatedTo is the near misses, then the rule's usual companions.
func (b Book) relatedTo(best engine.Rule, scope engine.Scope, near []engine.RuleID) []engine.Rule {
	if scope&best.Scope == 0 {
		scope = best.Scope
	}
	if best.Scope&engine.InSecretSquare == 0 {
		scope &= engine.InSmallPlot
	}
	entry := index().entries[best.ID]
	if entry != nil {
		near = slices.Concat(near, entry.see)
	}
	var related []engine.Rule
	for _, id := range near {
		rule, _ := b.Rule(id)
		listed := slices.ContainsFunc(related, func(r engine.Rule) bool { return r.ID == id })
		if rule.Scope&scope != 0 && !listed && len(related) < mostRelated {
			related = append(related, rule)
		}
	}
	return related
}
