// Command screenshot plays the start of a real game on an emulated terminal, and
// writes the screen as SVG. From the project's root:
//
//	go run ./cmd/internal/screenshot > docs/game.svg
package main

import (
	"fmt"
	"html"
	"io"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	columns, rows         = 80, 20
	cellWidth, cellHeight = 9, 20
	margin                = 14
)

// moves ends on a refused token, and the right one.
var moves = []string{"c3h b2 c2 b3 d3 d4 a2 e4 c4 b1", "c3 b2 d3", "a1", "b3", "quit"}

func main() {
	log.SetFlags(0)
	screen, err := play()
	if err == nil {
		_, err = io.WriteString(os.Stdout, svg(screen))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// play types each line at its prompt, and keeps the screen as it was before the last.
func play() (*vt.Emulator, error) {
	cmd := exec.Command("go", "run", "./cmd/tableside", "play", "small-plot", "--players", "Ana,Ben", "--no-save")
	cmd.Env = append(os.Environ(), "TERM=xterm-256color", "NO_COLOR=")
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		return nil, err
	}
	screen, buf := vt.NewEmulator(columns, rows), make([]byte, 4096)
	for _, line := range moves {
		for said := ""; !strings.Contains(said, "\n") || !strings.HasSuffix(strings.TrimRight(said, "\x1b[0123456789;m"), "> "); {
			n, err := terminal.Read(buf)
			if err != nil {
				return nil, fmt.Errorf("the game ended early: %w\n%s", err, said)
			}
			said += string(buf[:n])
			_, _ = screen.Write(buf[:n])
		}
		if _, err := terminal.WriteString(line + "\r"); err != nil {
			return nil, err
		}
	}
	return screen, cmd.Wait()
}

// svg places every character on its own, so that columns hold in any font.
func svg(screen *vt.Emulator) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15" `+
		`font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" fill="#1f2328">`+"\n"+
		`<rect width="100%%" height="100%%" rx="8" fill="#f6f8fa"/>`+"\n", columns*cellWidth+2*margin, rows*cellHeight+2*margin)
	for y := range rows {
		fmt.Fprintf(&b, `<text y="%d">`, margin+(y+1)*cellHeight-5)
		for x := range columns {
			cell := screen.CellAt(x, y)
			if cell == nil || strings.TrimSpace(cell.Content) == "" {
				continue
			}
			fmt.Fprintf(&b, `<tspan x="%d"`, margin+x*cellWidth)
			if cell.Style.Fg != nil {
				red, green, blue, _ := cell.Style.Fg.RGBA()
				fmt.Fprintf(&b, ` fill="#%02x%02x%02x"`, red>>8, green>>8, blue>>8)
			}
			if cell.Style.Attrs != 0 {
				b.WriteString(` font-weight="bold"`)
			}
			b.WriteString(">" + html.EscapeString(cell.Content) + "</tspan>")
		}
		b.WriteString("</text>\n")
	}
	return b.String() + "</svg>\n"
}
