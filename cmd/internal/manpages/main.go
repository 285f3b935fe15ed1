// Command manpages writes tableside's man pages into a folder. It is a program of
// its own because cobra's doc package would slow the start of every command.
package main

import (
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra/doc"

	"example.com/tableside.git/cmd/internal/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: manpages FOLDER")
	}
	err := write(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	err := os.MkdirAll(dir, 0o755)
	if err != nil {
		return err
	}
	root := cli.Root()
	root.DisableAutoGenTag = true
	return doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "tableside", Manual: "tableside manual"}, dir)
}
