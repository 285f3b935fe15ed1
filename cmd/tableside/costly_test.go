//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// repeated is a record that is made only when needed: Linux counts the memory that
// this process holds towards the peak of a program that it starts.
type repeated struct {
	start, line string
	times       int
}

// costlyRecords is the slowest and largest records that are known, one of each kind.
func costlyRecords() map[string]repeated {
	const header, limit = "game: secret-square\nplayers: Ana, Ben\nchips: off\nboard: 9\n", 8 << 20
	var names, cells []string
	for i := range 81 {
		names = append(names, fmt.Sprintf("%c%c", 'j'+i/9, 'j'+i%9))
		cells = append(cells, fmt.Sprintf("%c%d", 'a'+i/9, 1+i%9))
	}
	squares := "squares " + strings.Join(names, ",") + "\n"
	fill := func(start, line string) repeated { return repeated{start, line, (limit - len(start)) / len(line)} }
	return map[string]repeated{
		"answers":            fill(header, "y\n"),
		"answers on a line":  fill(header, strings.Repeat("y ", 2000)+"\n"),
		"overrides":          fill(header, "allow Ben: hide a1\nrestart\n"),
		"blank lines":        fill("", ",\n"),
		"accents":            fill(header, "#"+strings.Repeat("e\u0301\u0323", 800)+"\n"),
		"undo and redo":      fill(header+strings.Repeat("y keep "+strings.Join(cells, " ")+"\n", 15), "undo\nredo\n"),
		"renames":            fill(header, "rename Ana, É\nrename é, Ana\n"),
		"ranges":             fill(header, "y keep"+strings.Repeat(" a1-i9", 600)+"\n"),
		"pictures laid":      fill(header, squares),
		"pictures named":     fill(header+squares, "y keep "+strings.Join(names, " ")+"\n"),
		"pictures guessed":   fill(header+squares, "guess jj n;restart\n"),
		"questions":          fill(header+squares, "is it big? y\n"),
		"long questions":     fill(header+squares, "is it"+strings.Repeat(" not next to the jj or", 12)+" big? y\n"),
		"fixes of answers":   {header + strings.Repeat("y\n", 1400), "fix 1 y\n", 1400},
		"fixes of overrides": {header + squares + strings.Repeat("allow ask \"what colour is it?\" yes\n", 316), "fix 2 y\n", 316},
		"fixes of pictures":  {header + strings.Repeat(squares, 300), "fix 1 squares a, b\n", 300},
		"undo of cards":      fill("game: small-plot\nplayers: Ana, Ben\nc3 a1 c4 c5 c2 c1 b1 d1 e1 e2 a1 e2 b1 e1 c1\n", "undo\nredo\n"),
	}
}

// BenchmarkCostlyRecords reports the time and the peak memory of check on each.
func BenchmarkCostlyRecords(b *testing.B) {
	for name, record := range costlyRecords() {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "costly.txt")
			err := os.WriteFile(path, []byte(record.start+strings.Repeat(record.line, record.times)), 0o600)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				cmd := program(b, b.TempDir(), "check", path, "--json")
				out, _ := cmd.Output()
				report := string(out)
				if strings.Contains(report, `"error"`) && !strings.Contains(report, "limit of") && name != "blank lines" {
					b.Fatalf("it stopped short for another reason:\n%s", report[strings.Index(report, `"error"`):])
				}
				b.ReportMetric(float64(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())/float64(time.Second), "cpu-s")
				b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1000, "MB")
			}
		})
	}
}
