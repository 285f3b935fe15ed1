package question

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

// meaning is a trait that can be asked about. One that the catalogue has no
// answers for follows from those that it has.
type meaning struct {
	gloss      string
	yes, maybe condition
}

// condition holds if all the terms of any one of its rows do.
type condition [][]string

// phrase is one way to ask about a trait, over the words that gist leaves.
type phrase struct {
	trait    pictures.Trait
	role     role
	words    pattern
	contrary bool // it denies the trait
	implied  bool // it asks for more than the trait
	weak     bool // it loses a tie, as "very" and "big" do to "very big"
}

// rank settles a tie: the phrase that says more wins.
func (p phrase) rank() int {
	if p.implied || p.weak {
		return 0
	}
	return 1
}

// answer is whether a picture has a trait.
func answer(trait pictures.Trait, p pictures.Picture) pictures.Truth {
	m := vocabulary().traits[trait]
	if m.yes == nil && m.maybe == nil {
		return p.Traits[trait]
	}
	yes, maybe := m.yes.of(p), m.maybe.of(p)
	switch {
	case yes == pictures.Yes || yes == pictures.No && maybe == pictures.No:
		return yes
	case yes == pictures.Unknown || maybe == pictures.Unknown:
		return pictures.Unknown
	}
	return pictures.Depends
}

// of is Unknown if the answer hangs on a term that is.
func (c condition) of(p pictures.Picture) pictures.Truth {
	best, unknown := pictures.No, false
	for _, row := range c {
		worst, open := pictures.Yes, false
		for _, term := range row {
			truth := termOf(term, p)
			if truth == pictures.Unknown {
				truth, open = pictures.Depends, true
			}
			worst = min(worst, truth)
			if worst == pictures.No {
				break
			}
		}
		best, unknown = max(best, worst), unknown || open && worst != pictures.No
	}
	if unknown && best != pictures.Yes {
		return pictures.Unknown
	}
	return best
}

// termOf reads "legs", "!legs", ">7" and "<3" for a size, and "unsized".
func termOf(term string, p pictures.Picture) pictures.Truth {
	switch term[0] {
	case '!':
		opposite := [...]pictures.Truth{
			pictures.No: pictures.Yes, pictures.Depends: pictures.Depends, pictures.Yes: pictures.No,
		}
		return opposite[termOf(term[1:], p)]
	case '>':
		step, _ := strconv.Atoi(term[1:]) // the tests check the files
		if p.Size.Most > 0 && p.Size.Most <= step {
			return pictures.No
		}
		return p.Size.Exceeds(pictures.Size{Least: step, Most: step}, 1)
	case '<':
		step, _ := strconv.Atoi(term[1:])
		return termOf("!>"+strconv.Itoa(step-1), p)
	}
	if term == "unsized" {
		return truth(p.Size.Most == 0)
	}
	return answer(pictures.Trait(term), p)
}

// readTraits reads the folder "traits", whose README gives its form.
func (v *tables) readTraits() {
	v.traits, v.phrases, v.known = map[pictures.Trait]*meaning{}, map[string][]phrase{}, map[string]bool{}
	var all []phrase
	files, _ := vocabularyFiles.ReadDir("vocabulary/traits") // it is built in
	for _, file := range files {
		var trait pictures.Trait
		for heading, value := range entries("traits/" + strings.TrimSuffix(file.Name(), ".txt")) {
			words := strings.Fields(heading)
			switch {
			case heading[0] != '-':
				trait = pictures.Trait(heading)
				v.traits[trait] = &meaning{gloss: value}
			case words[1] == "yes":
				v.traits[trait].yes = conditionOf(value)
			case words[1] == "maybe":
				v.traits[trait].maybe = conditionOf(value)
			default:
				for one := range strings.SplitSeq(string(v.expand(value)), "; ") {
					p := phrase{trait: trait, role: role(words[len(words)-1]), words: pattern(one)}
					p.contrary, p.implied = words[1] == "not", words[1] == "some"
					all = append(all, v.forms(p)...)
				}
			}
		}
	}
	for _, p := range all {
		for word := range strings.FieldsFuncSeq(string(p.words), isSyntax) {
			v.known[word] = true
		}
	}
	for _, p := range all {
		p.words = v.inBaseForms(p.words)
		for _, first := range p.words.openers() {
			v.phrases[first] = append(v.phrases[first], p)
		}
	}
}

func conditionOf(s string) condition {
	var c condition
	for row := range strings.SplitSeq(s, "|") {
		c = append(c, strings.Fields(row))
	}
	return c
}

// forms puts the words that every phrase of a role may have around one of them.
func (v *tables) forms(p phrase) []phrase {
	with := func(r role, form string, implied bool) phrase {
		q := p
		q.role, q.implied = r, p.implied || implied
		q.words = v.expand(strings.Replace(form, "_X_", string(p.words), 1))
		return q
	}
	switch p.role {
	case quality:
		graded := with(quality, "$seems? $degree $degree* _X_ $manner?", false)
		graded.weak = true
		return []phrase{
			with(quality, "$seems? _X_ $manner?", false),
			graded,
			with(quality, "$seems? $wholly _X_ $manner?", true),
			with(quality, "$seems? _X_ all_over", true),
		}
	case part:
		return []phrase{with(part, "_X_ $whereon?", false), with(part, "$narrowing $narrowing* _X_ $whereon?", true)}
	case habitat:
		return []phrase{
			with(habitat, "$dwells $within _X_", false),
			with(habitat, "$comes from _X_", false),
			with(setting, "_X_", false),
		}
	case kind:
		return []phrase{with(kind, "_X_", false), with(kind, "$member? _X_ $group", false)}
	case deed, going, setting, thing, own:
	}
	return []phrase{p}
}

func isSyntax(r rune) bool { return r == ' ' || r == '|' || r == '_' || r == '?' || r == '*' }

// inBaseForms writes a pattern's words as gist would.
func (v *tables) inBaseForms(p pattern) pattern {
	var b strings.Builder
	for rest := string(p); rest != ""; {
		end := strings.IndexFunc(rest, isSyntax)
		if end < 0 {
			end = len(rest)
		}
		b.WriteString(v.base(rest[:end]))
		next := min(end+1, len(rest))
		b.WriteString(rest[end:next])
		rest = rest[next:]
	}
	return pattern(b.String())
}

// openers is the words that a pattern can start with.
func (p pattern) openers() []string {
	var words []string
	for slot := range strings.SplitSeq(string(p), " ") {
		choices := strings.TrimRight(slot, "?*")
		for choice := range strings.SplitSeq(choices, "|") {
			first, _, _ := strings.Cut(choice, "_")
			words = append(words, first)
		}
		if choices == slot {
			break
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}
