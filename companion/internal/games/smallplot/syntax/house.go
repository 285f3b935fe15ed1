package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/smallplot"
)

// NoHouse is how to ask for no house rules where a value is needed.
const NoHouse = "none"

// HouseValues says what each house rule takes, for help and errors.
const HouseValues = "penalty 0 to 5; target 1 to 13; switch higher, lower or off; hints 0 to 13; hint any or color"

var houseNames = []string{"penalty", "target", "switch", "hints", "hint"}

// ParseHouse reads house rules, such as "penalty 2, target 5". Whether they suit a
// rule set is for the engine to say.
func ParseHouse(list string) (smallplot.House, error) {
	houses, err := parseHouses(list, false)
	if err != nil {
		return smallplot.House{}, err
	}
	return houses[0], nil
}

// ParseHouses is ParseHouse where a number may be a range, such as "target 1..8". It
// gives every combination.
func ParseHouses(list string) ([]smallplot.House, error) { return parseHouses(list, true) }

func parseHouses(list string, ranges bool) ([]smallplot.House, error) {
	houses := []smallplot.House{{}}
	if text.Fold(list) == NoHouse {
		return houses, nil
	}
	var named []string
	items := strings.FieldsFunc(text.Fold(text.Narrow(list)), func(r rune) bool { return r == ',' || r == ';' })
	for _, item := range items {
		words := strings.FieldsFunc(item, func(r rune) bool { return r == ' ' || r == '=' || r == ':' })
		if len(words) == 0 {
			continue
		}
		name, value := words[0], strings.Join(words[1:], " ")
		switch {
		case !slices.Contains(houseNames, name):
			return nil, fmt.Errorf("there is no house rule %q.%s They are: %s", text.Clip(name, 30), text.DidYouMean(name, houseNames), HouseValues)
		case slices.Contains(named, name):
			return nil, fmt.Errorf("the house rule %s is given twice: keep one", name)
		case slices.ContainsFunc(words[1:], func(w string) bool { return slices.Contains(houseNames, w) }):
			return nil, errors.New("house rules need commas between them, as in: penalty 2, target 5")
		case strings.Contains(value, "..") && !ranges:
			return nil, fmt.Errorf("only simulate takes a range: give the house rule %s one value", name)
		}
		var varied []smallplot.House
		for _, h := range houses {
			more, err := withRule(h, name, value)
			if err != nil {
				return nil, fmt.Errorf("the house rule %w", err)
			}
			varied = append(varied, more...)
		}
		houses, named = varied, append(named, name)
	}
	if named == nil {
		return nil, errors.New("house needs at least one rule, such as penalty 2, or else none")
	}
	return houses, nil
}

// withRule is a house with one more rule, once for each value that is given.
func withRule(h smallplot.House, name, value string) (houses []smallplot.House, err error) {
	field, least, most := &h.Hints, 0, smallplot.MaxHand
	switch name {
	case "switch":
		h.Switch, err = notation.Choose(name, value, smallplot.SwitchHigher, smallplot.SwitchLower, smallplot.SwitchOff)
		return []smallplot.House{h}, err
	case "hint":
		h.Hint, err = notation.Choose(name, strings.Replace(value, "colour", "color", 1), smallplot.HintAny, smallplot.HintColor)
		return []smallplot.House{h}, err
	case "penalty":
		field, most = &h.Penalty, smallplot.MaxPenalty
	case "target":
		field, least, most = &h.Target, 1, cards.SuitSize
	}
	first, last, isRange := strings.Cut(value, "..")
	from, err := notation.InRange(notation.Key(name), strings.TrimSpace(first), least, most)
	to := from
	if isRange && err == nil {
		to, err = notation.InRange(notation.Key(name), strings.TrimSpace(last), least, most)
	}
	if err == nil && to < from {
		err = fmt.Errorf("%s has a range that runs backwards: write %d..%d", name, to, from)
	}
	for n := from; n <= to; n++ {
		*field = new(n)
		houses = append(houses, h)
	}
	return houses, err
}

// SecretsAs is the rule set by which a game's secret cards are read. With the switch
// off, a rank is no more needed than in family.
func SecretsAs(o smallplot.Options) smallplot.RuleSet {
	if o.House.Switch == smallplot.SwitchOff {
		return smallplot.Family
	}
	return o.Rules
}

// HouseParts is each house rule as it is written, always in the same places. One that
// is not set is empty.
func HouseParts(h smallplot.House) []string {
	number := func(n *int) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(*n)
	}
	parts := []string{number(h.Penalty), number(h.Target), string(h.Switch), number(h.Hints), string(h.Hint)}
	for i, value := range parts {
		if value != "" {
			parts[i] = houseNames[i] + " " + value
		}
	}
	return parts
}

// FormatHouse writes house rules so that they read back the same. It is empty for none.
func FormatHouse(h smallplot.House) string {
	return strings.Join(slices.DeleteFunc(HouseParts(h), func(part string) bool { return part == "" }), ", ")
}
