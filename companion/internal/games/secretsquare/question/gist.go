package question

import "strings"

// gist takes the rest of the clause and returns its meaning-bearing words in the
// form that the vocabulary uses: each in its base form, with any person as
// "you", any having as "have" and "something" as "thing".
func (p *parser) gist() parser { return p.gistTo(joiners) }

func (p *parser) gistTo(end pattern) parser {
	gist := parser{board: p.board, frame: p.frame}
	linked := false
	add := func(text string) {
		if n := len(gist.words); n == 0 || gist.words[n-1].text != text || !oneOf(text, "you|have|thing|very") {
			gist.words = append(gist.words, word{text: text, said: p.peek(-1), linked: linked})
		}
		linked = false
	}
	if p.doer {
		add("you")
	} else if p.owns {
		add("have")
	} else if p.verb != "" && p.peek(-1) == p.verb {
		add(vocabulary().base(p.verb))
	}
	for !p.done() && !p.sees(end) {
		afterYou := len(gist.words) > 0 && gist.words[len(gist.words)-1].text == "you"
		if tool, ok := p.takePurpose(afterYou); ok {
			if add("you"); tool && p.at == len(p.words)-1 {
				p.at++
				add(vocabulary().base(p.peek(-1)))
				add("with")
			}
			continue
		}
		switch {
		case len(gist.words) == 0 && p.take("a person|human being?"):
			add("person")
		case afterYou && p.take(listed("obliged")):
		case p.take(listed("fillers")):
		case p.take("that|which|who|what"):
			if len(gist.words) == 0 {
				add("thing")
			}
			linked = true
		case p.take(listed("things")):
			if add("thing"); p.take("to") {
				add("you") // "something to eat" does not eat
			}
		case p.take(listed("very")):
			add("very")
		case p.take(people + "|me|us"):
			add("you")
		case p.take(listed("someone")):
			add("you")
			gist.someone = true
		case p.take("with"):
			if p.atBreak() || p.sees("it|them") {
				add("with")
			} else {
				add("have")
			}
		case p.take("have|has|got|gots|having"):
			add("have")
		default:
			p.at++
			add(vocabulary().base(p.peek(-1)))
		}
	}
	return gist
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
	if p.take("used|meant|made|good? for") && strings.HasSuffix(p.peek(0), "ing") && !oneOf(p.peek(0), listed("uninflected")) {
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
		if last := len(stem) - 1; change[0] == "ing" && stem[last] == stem[last-1] && v.known[stem[:last]] {
			return stem[:last]
		}
	}
	return word
}
