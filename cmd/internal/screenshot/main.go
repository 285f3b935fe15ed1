// Command screenshot makes the README's pictures from real games: the live terminal as
// docs/game.svg, and the shared page on a phone as docs/phone.png. It needs Chromium, on the
// path or in $CHROMIUM. From the project's root:
//
//	go run ./cmd/internal/screenshot
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

func main() {
	err := run()
	if err != nil {
		log.SetFlags(0)
		log.Fatal(err)
	}
}

func run() error {
	home, err := os.MkdirTemp("", "screenshot")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(home) }()
	program := filepath.Join(home, "tableside")
	said, err := exec.Command("go", "build", "-o", program, "./cmd/tableside").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	ctx, stop := context.WithTimeout(context.Background(), 30*time.Second)
	defer stop()
	play := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, program, append([]string{"play"}, args...)...)
		cmd.Env = append(os.Environ(), "TABLESIDE_HOME="+home, "TERM=xterm-256color", "LC_ALL=C.UTF-8", "NO_COLOR=")
		return cmd
	}

	drawing, err := terminal(play("small-plot", "--players", "Ana,Ben"))
	if err != nil {
		return err
	}
	err = os.WriteFile("docs/game.svg", []byte(drawing), 0o600)
	if err != nil {
		return err
	}
	photo, err := phone(ctx, play("secret-square", "--players", "Ana,Ben,Cleo", "--seed", "3", "--share=local"))
	if err != nil {
		return err
	}
	return os.WriteFile("docs/phone.png", photo, 0o600)
}
