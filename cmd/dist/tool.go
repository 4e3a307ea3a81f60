package main

import (
	"context"
	"os/exec"
	"slices"
	"strings"
)

// A tool is a command line such as CC holds: a program, and perhaps its first arguments.
type tool []string

func (t tool) command(ctx context.Context, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, t[0], slices.Concat(t[1:], args)...)
}

// ask returns what the tool prints, or "" if it is missing or fails.
func (t tool) ask(ctx context.Context, args ...string) string {
	said, err := t.command(ctx, args...).Output()
	if err != nil {
		return ""
	}
	return strings.TrimSpace(string(said))
}
