package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/cmd/internal/cli"
)

// workshop is a folder with a record in it and one game saved, where commands
// are run as a reader would type them.
type workshop struct {
	t   *testing.T
	dir string
}

func newWorkshop(t *testing.T) workshop {
	_, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("the examples need a POSIX shell")
	}
	w := workshop{t, t.TempDir()}
	w.write("game.txt", caseText(t, "standard-switch"))
	w.run("echo c3 | tableside play small-plot --players Ana,Ben")
	return w
}

func (w workshop) write(name, content string) {
	err := os.WriteFile(filepath.Join(w.dir, name), []byte(content), 0o600)
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w workshop) run(script string) string {
	w.t.Helper()
	script = strings.ReplaceAll(script, "go run ./cmd/tableside", "tableside")
	script = serving.ReplaceAllString(script, "echo quit | tableside share local")
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir = w.dir
	cmd.Env = append(program(w.t, filepath.Join(w.dir, "home")).Env, "PATH="+filepath.Dir(binary)+string(os.PathListSeparator)+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	if err != nil {
		w.t.Errorf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

func TestEveryCommandsHelpHasAnExampleThatRuns(t *testing.T) {
	for _, cmd := range append(cli.Root().Commands(), cli.Root()) {
		t.Run(cmd.Name(), func(t *testing.T) {
			t.Parallel()
			w := newWorkshop(t)
			help := w.run(cmd.CommandPath() + " --help")
			if cmd.Example == "" || !strings.Contains(help, cmd.Example) {
				t.Fatalf("no example in:\n%s", help)
			}
			w.run(cmd.Example)
		})
	}
}

var (
	fenced = regexp.MustCompile("(?ms)^```(\\w*)(?: file=(\\S+))?\n(.*?)^```")
	// upkeep is the commands that build or test the project, which CI runs itself.
	upkeep = regexp.MustCompile(`(?m)^(go (test|install|run \./cmd/internal)|\.ci/).*$`)
	// serving is a command that would serve the network until it is told to stop.
	serving = regexp.MustCompile(`(?m)^ *tableside share( local)?( +#.*)?$`)
	link    = regexp.MustCompile(`(?:\]\(|src=")([^):#"]*)(?:#([^)]*))?[)"]`)
	// unlinkable is what a heading loses on becoming an anchor.
	unlinkable = regexp.MustCompile(`[^\w\n #-]`)
)

// A block marked sh is run, one marked console must print what it shows, and one
// with file=NAME is written first.
func TestCommandsInTheDocsRun(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	reference, _ := filepath.Glob("../../docs/reference/*.md")
	for _, page := range slices.Concat(pages, reference, []string{"../../README.md"}) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			w, text := newWorkshop(t), readText(t, page)
			for _, block := range fenced.FindAllStringSubmatch(text, -1) {
				kind, file, body := block[1], block[2], block[3]
				switch {
				case file != "":
					w.write(file, body)
				case kind == "sh":
					w.run(upkeep.ReplaceAllString(body, ""))
				case kind == "console":
					command, want, _ := strings.Cut(strings.TrimPrefix(body, "$ "), "\n")
					got := w.run(command)
					if got != want {
						t.Errorf("%s prints:\n%s", command, got)
					}
				}
			}
			for _, target := range link.FindAllStringSubmatch(text, -1) {
				linked := readText(t, filepath.Join(filepath.Dir(page), cmp.Or(target[1], filepath.Base(page))))
				anchors := strings.ReplaceAll(unlinkable.ReplaceAllString(strings.ToLower(linked), ""), " ", "-")
				if target[2] != "" && !strings.Contains(anchors, "#-"+target[2]+"\n") {
					t.Errorf("no such heading: %s", target[0])
				}
			}
		})
	}
}
