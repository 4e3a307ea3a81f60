package main

import (
	"fmt"
	"io"
)

// A reporter tells the user what is packed, and what may go wrong for a player.
type reporter struct {
	stdout, stderr io.Writer
}

// say prints a line under a heading of one word.
func (r reporter) say(heading, line string) { fmt.Fprintf(r.stdout, "%-8s %s\n", heading, line) }

func (r reporter) warn(message string) { fmt.Fprintln(r.stderr, "dist: warning:", message) }

func describeSize(bytes int64) string {
	switch {
	case bytes >= 999_500:
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	case bytes >= 1000:
		return fmt.Sprintf("%.0f kB", float64(bytes)/1e3)
	}
	return count(int(bytes), "byte")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
