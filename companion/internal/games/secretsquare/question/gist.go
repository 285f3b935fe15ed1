package question

import "strings"

// gist takes the rest of the clause and returns its meaning-bearing words in the
// form that the vocabulary uses: each in its base form, with any person as
// "you", any having as "have" and "something" as "thing".
func (p *parser) gist() parser { return p.gistTo(joiners) }

// gister reads a clause, and writes its gist.
type gister struct {
	*parser
	out    parser
	linked bool // the next word follows "that" or "which"
}

func (p *parser) gistTo(end pattern) parser {
	g := gister{parser: p, out: parser{board: p.board, frame: p.frame}}
	switch {
	case p.doer:
		g.add("you")
	case p.owns:
		g.add("have")
	case p.verb != "" && p.peek(-1) == p.verb:
		g.add(vocabulary().base(p.verb))
	}
	for !p.done() && !p.sees(end) {
		g.step()
	}
	return g.out
}

// latest is the last word written, or "".
func (g *gister) latest() string {
	if len(g.out.words) == 0 {
		return ""
	}
	return g.out.words[len(g.out.words)-1].text
}

func (g *gister) add(text string) {
	repeated := g.latest() == text && oneOf(text, "you|have|thing|very")
	if !repeated {
		g.out.words = append(g.out.words, word{text: text, said: g.peek(-1), linked: g.linked})
	}
	g.linked = false
}

// keep writes the next word as it is, but for its ending.
func (g *gister) keep() {
	g.at++
	g.add(vocabulary().base(g.peek(-1)))
}

// step reads one word, or a few that go together.
func (g *gister) step() {
	afterYou := g.latest() == "you"
	tool, isPurpose := g.takePurpose(afterYou)
	switch {
	case isPurpose:
		g.add("you")
		if tool && g.at == len(g.words)-1 {
			g.keep()
			g.add("with")
		}
	case g.latest() == "" && g.take("a person|human being?"):
		g.add("person")
	case afterYou && g.take(listed("obliged")):
		g.out.asksMore = true // "do you have to peel it?" asks more than "can you?"
	case g.fillerMatters():
		g.keep()
	case g.take("my|our"):
		// "Is it my toy?" is not about every toy, but one pocket is like another.
		g.out.asksMore = g.out.asksMore || !g.sees(listed("everyones"))
	case g.take(listed("fillers")):
	case g.take("that|which|who|what"):
		if g.latest() == "" {
			g.add("thing")
		}
		g.linked = true
	case g.take(listed("things")):
		g.add("thing")
		if g.take("to") {
			g.add("you") // "something to eat" does not eat
		}
	case g.take(listed("very")):
		g.add("very")
	case g.take(people + "|me|us"):
		g.add("you")
	case g.take(listed("someone")):
		g.add("you")
		g.out.asksMore, g.out.someone = true, true
	case g.take("with"):
		if g.atBreak() || g.sees("it|them") {
			g.add("with")
		} else {
			g.add("have")
		}
	case g.take("have|has|got|gots|having"):
		g.add("have")
	default:
		g.keep()
	}
}

// fillerMatters reports whether the next word, which mostly adds nothing, changes the meaning here.
func (g *gister) fillerMatters() bool {
	switch {
	case g.sees("to it|them"): // "can you drive to it?"
		return true
	case g.sees("piece of a|an|the"): // "a piece of a tree" is no tree
		return true
	case g.sees("it|them"): // "can you draw it?" is not "can you draw with it?"
		return oneOf(g.latest(), listed("needs_preposition"))
	case g.sees("its|their"): // "can you brush its teeth?"
		return g.out.has("you") && !g.sees("its|their back|skin|peel|button|buttons")
	case g.sees("can|will"): // "a drink can"
		return g.at == len(g.words)-1
	}
	return false
}

// takePurpose takes the "for" of "for riding" and the "used to" of "used to
// cut", which both ask what you do with the thing. It reports whether the thing
// is the tool: what you use to eat is not what you eat.
func (p *parser) takePurpose(afterYou bool) (tool, ok bool) {
	start := p.at
	if afterYou && p.take("use|need it|them|one? to|for") || p.take("used to") {
		return true, true
	}
	if p.take("meant|made|designed to") {
		return false, true
	}
	tool = p.sees("used")
	taken := p.take("used|meant|made|good? for")
	if taken && strings.HasSuffix(p.peek(0), "ing") && !oneOf(p.peek(0), listed("uninflected")) {
		return tool || p.sees("cooking|baking"), true
	}
	p.at = start
	return false, false
}

// base is a word without its -s or -ing, if the vocabulary knows it so.
func (v *tables) base(word string) string {
	const shortest = 2
	for _, change := range [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ing", "e"}, {"ing", ""}} {
		stem, found := strings.CutSuffix(word, change[0])
		if !found || len(stem) < shortest || oneOf(word, v.words["uninflected"]) {
			continue
		}
		if v.known[stem+change[1]] {
			return stem + change[1]
		}
		last := len(stem) - 1
		if change[0] == "ing" && stem[last] == stem[last-1] && v.known[stem[:last]] {
			return stem[:last]
		}
	}
	return word
}
