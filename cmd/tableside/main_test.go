package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// binary is the real program, built once for all the tests of this package.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "tableside-test-")
	if err == nil {
		binary = filepath.Join(dir, "tableside")
		err = build(".", binary)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

func build(pkg, to string) error {
	out, err := exec.Command("go", "build", "-o", to, pkg).CombinedOutput()
	if err != nil {
		return fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return nil
}

// program is the binary, keeping its games in home, on an ordinary terminal type.
func program(t testing.TB, home string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env = append(os.Environ(), "TABLESIDE_HOME="+home, "TERM=xterm-256color", "NO_COLOR=", "COLUMNS=")
	return cmd
}

// outcome is how one run through pipes ended.
type outcome struct {
	out, errs string
	code      int
}

func runPiped(t testing.TB, home, input string, args ...string) outcome {
	t.Helper()
	var out, errs bytes.Buffer
	cmd := program(t, home, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errs
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return outcome{out.String(), errs.String(), cmd.ProcessState.ExitCode()}
}
