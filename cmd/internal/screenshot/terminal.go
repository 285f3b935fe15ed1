package main

import (
	"fmt"
	"html"
	"image/color"
	"io"
	"os/exec"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	columns, rows         = 80, 24
	cellWidth, cellHeight = 9, 19
	margin                = 14
	paper, ink            = "#141b1f", "#f1eee4"
)

// steps are each typed once the screen shows the words that the one before leads to.
var steps = []struct{ keys, shows string }{
	{"", "[?]"},
	{"c3h b2 c2 b3 d3 d4 a2 e4 c4 b1\r", "token"},
	{"c3 b2 d3\r", "token d3"},
}

// terminal plays the start of a game of The Small Plot on an emulated screen, and draws that.
func terminal(game *exec.Cmd) (string, error) {
	tty, err := pty.StartWithSize(game, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		return "", err
	}
	defer func() { _, _, _ = game.Process.Kill(), game.Wait(), tty.Close() }()
	screen, buf := vt.NewEmulator(columns, rows), make([]byte, 1<<16)
	go func() { _, _ = io.Copy(tty, screen) }() // the answers to the program's queries
	for _, step := range steps {
		_, err := tty.WriteString(step.keys)
		if err != nil {
			return "", err
		}
		// A frame is whole when the cursor is back on the last line.
		for !strings.Contains(screen.String(), step.shows) || screen.CursorPosition().Y != rows-1 {
			n, err := tty.Read(buf)
			if err != nil {
				return "", fmt.Errorf("waiting for %q: %w\n%s", step.shows, err, screen.String())
			}
			_, _ = screen.Write(buf[:n])
		}
	}
	return svg(screen), nil
}

// svg places every character on its own, so that columns hold in any font.
func svg(screen *vt.Emulator) string {
	var behind, text strings.Builder
	for y := range rows {
		top := margin + y*cellHeight
		fmt.Fprintf(&text, `<text y="%d">`, top+cellHeight-5)
		for x := range columns {
			cell, left := screen.CellAt(x, y), margin+x*cellWidth
			front, back := hex(cell.Style.Fg, ink), hex(cell.Style.Bg, paper)
			if cell.Style.Attrs&uv.AttrReverse != 0 {
				front, back = back, front
			}
			if back != paper {
				fmt.Fprintf(&behind, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`,
					left, top, cell.Width*cellWidth, cellHeight, back)
			}
			if strings.TrimSpace(cell.Content) == "" {
				continue
			}
			fmt.Fprintf(&text, `<tspan x="%d"`, left)
			if front != ink {
				fmt.Fprintf(&text, ` fill="%s"`, front)
			}
			if cell.Style.Attrs&uv.AttrBold != 0 {
				text.WriteString(` font-weight="bold"`)
			}
			if cell.Style.Attrs&uv.AttrFaint != 0 {
				text.WriteString(` fill-opacity=".6"`)
			}
			text.WriteString(">" + html.EscapeString(cell.Content) + "</tspan>")
		}
		text.WriteString("</text>\n")
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-size="15" `+
		`font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" fill="%s">
<rect width="100%%" height="100%%" rx="8" fill="%s"/>
<g shape-rendering="crispEdges">%s</g>
%s</svg>
`, columns*cellWidth+2*margin, rows*cellHeight+2*margin, ink, paper, &behind, &text)
}

// theme is a terminal's choice of its first eight colours. The emulator's own are too dark to read.
var theme = [...]string{"#222d33", "#ff9d8f", "#72dc9c", "#ffc933", "#7fb8ff", "#e0a3ff", "#6fd6e0", ink}

func hex(c color.Color, usual string) string {
	switch c := c.(type) {
	case nil:
		return usual
	case ansi.BasicColor:
		return theme[int(c)%len(theme)]
	}
	red, green, blue, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", red>>8, green>>8, blue>>8)
}
