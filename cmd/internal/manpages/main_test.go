package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/tableside.git/cmd/internal/cli"
)

func TestEveryCommandGetsAPageWithItsExample(t *testing.T) {
	dir := t.TempDir()
	err := write(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, cmd := range cli.Root().Commands() {
		page, err := os.ReadFile(filepath.Join(dir, "tableside-"+cmd.Name()+".1"))
		if !strings.Contains(string(page), ".SH EXAMPLE") {
			t.Errorf("%s: no example (%v)", cmd.Name(), err)
		}
	}
}
