package language_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine/secretsquare"
)

// keys is the messages that every language needs, in the order found.
type keys []string

func (k *keys) add(all ...string) {
	for _, key := range all {
		if key != "" && !slices.Contains(*k, key) {
			*k = append(*k, key)
		}
	}
}

// looseKeys are looked up by a value that the program works out, so no call has them written in it.
var looseKeys = []string{
	"Yes", "No", "y", "n", "f", "goes", "stays", "latest move", "show", "back",
	"Who hides first?", "%s hides first", "By the rules, the youngest does.", "yes/no questions, for children",
	"cards and tokens, for two",
	"arrows, Enter", "Type undo for the question before, or quit to leave.", "There is no grid to show until the game begins.",
	"Choose with a number from 1 to %d, or the first words of an option.",
	"Goal", "Set up", "Hide", "Ask", "Answer", "Turns", "Find", "End",
	"What does it eat?", "Which row is it in?", "How big is it?", "What noise does it make?", "How many legs does it have?",
}

// keyLists names the constants and variables whose strings are all keys.
var keyLists = []string{
	"refusalForms", "tookBack", "madeAgain", "groupNames", "asBefore", "learnerHelp", "lost",
	"rulingsExplained", "join", "errNotUnderstood", "errDepends", "ErrStale", "ErrRemote", "ErrNoSuchChoice", "errFirstQuestion",
}

func neededKeys(t *testing.T) keys {
	t.Helper()
	var k keys
	k.add(looseKeys...)
	k.add(question.Usual()...)
	k.add(question.PlaceForms...)
	k.add(question.SpellingForms...)
	k.addRules(t)
	for _, root := range []string{"..", "../../../engine/secretsquare"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			switch {
			case strings.Contains(path, "smallplot"), strings.HasSuffix(path, "_test.go"):
			case strings.HasSuffix(path, ".go"):
				k.addSource(t, path)
			case strings.HasSuffix(path, ".html"):
				k.addTemplate(read(t, path))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	k.addCourse(read(t, "../games/secretsquare/courses/secret-square.txt"))
	for _, suggestion := range text.Entries(read(t, "../games/secretsquare/question/vocabulary/suggestions.txt")) {
		isSpelling := strings.Contains(suggestion, " with ") || strings.Contains(suggestion, "letters")
		if !isSpelling {
			k.add(strings.TrimSpace(suggestion))
		}
	}
	return k
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func (k *keys) addRules(t *testing.T) {
	for _, hosted := range []bool{false, true} {
		for _, off := range []bool{false, true} {
			o := secretsquare.Options{Players: 3, Hosted: hosted}
			o.Chips.Off = off
			g, err := secretsquare.New(o)
			if err != nil {
				t.Fatal(err)
			}
			for _, rule := range g.Rules() {
				k.add(rule.Title)
				k.add(text.Strings(rule.Rulings)...)
				if rule.ID != "ss-setup" && rule.ID != "ss-end" { // which rulebook words with the game's numbers
					k.add(rule.Text)
				}
			}
		}
	}
}

func (k *keys) addCourse(source string) {
	prose := regexp.MustCompile(`(?m)^(?:say:|ruling:|task:|hint:|miss:|lesson: \S+) (.*(?:\n .*)*)`)
	for _, found := range prose.FindAllStringSubmatch(source, -1) {
		k.add(strings.Join(strings.Fields(found[1]), " "))
	}
}

func (k *keys) addTemplate(source string) {
	call := regexp.MustCompile("\\{\\{t (?:\"([^\"]*)\"|`([^`]*)`)")
	for _, found := range call.FindAllStringSubmatch(source, -1) {
		k.add(found[1], found[2])
	}
}

// literal is the string that some code spells out, or "".
func literal(node ast.Node) string {
	written, isLiteral := node.(*ast.BasicLit)
	if !isLiteral || written.Kind != token.STRING {
		return ""
	}
	value, _ := strconv.Unquote(written.Value)
	return value
}

func (k *keys) addSource(t *testing.T, path string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			k.addCall(node)
		case *ast.CompositeLit:
			k.addCommand(node)
		case *ast.ValueSpec:
			k.addList(node)
		}
		return true
	})
}

func (k *keys) addCall(call *ast.CallExpr) {
	function, isMethod := call.Fun.(*ast.SelectorExpr)
	if !isMethod || len(call.Args) == 0 {
		return
	}
	owner := types.ExprString(function.X)
	last := literal(call.Args[len(call.Args)-1])
	name := function.Sel.Name
	switch {
	case owner == "fmt" || owner == "text" || owner == "strings":
	case name == "T" || name == "Errorf" || name == "Onward":
		k.add(literal(call.Args[0]))
	case name == "Word" && owner == "scene":
		k.add(literal(call.Args[1]))
	case name == "Count" && last != "":
		k.add("%d " + last + "s")
	case name == "Breaks" || name == "Impossible":
		k.add(last)
	}
}

// addCommand takes the help and the button of a session.Command.
func (k *keys) addCommand(value *ast.CompositeLit) {
	fields := map[string]ast.Expr{}
	for _, element := range value.Elts {
		field, isField := element.(*ast.KeyValueExpr)
		if isField {
			fields[types.ExprString(field.Key)] = field.Value
		}
	}
	name := literal(fields["Name"])
	if name == "" {
		return
	}
	k.add(literal(fields["Help"]))
	if fields["Button"] == nil {
		return
	}
	ast.Inspect(fields["Button"], func(node ast.Node) bool {
		field, isField := node.(*ast.KeyValueExpr)
		if isField && types.ExprString(field.Key) == "Label" {
			name = literal(field.Value)
		}
		return true
	})
	k.add(name)
}

func (k *keys) addList(spec *ast.ValueSpec) {
	name := spec.Names[0].Name
	ast.Inspect(spec, func(node ast.Node) bool {
		words := literal(node)
		if slices.Contains(keyLists, name) || name == "deck" && strings.HasSuffix(words, "?") {
			k.add(words)
		}
		return true
	})
}
