//go:build unix

package speech

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// A program speaks its standard input, and then exits. The text is never on its
// command line, where it could pass for an option and where other users could read it.
type program struct {
	path      string
	arguments []string
}

func openProgram(name string, arguments ...string) (engine, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, err
	}
	return program{path, arguments}, nil
}

func (p program) say(ctx context.Context, text, _ string) error {
	command := exec.CommandContext(ctx, p.path, p.arguments...)
	command.Stdin = strings.NewReader(text + "\n")
	if err := command.Run(); err != nil && ctx.Err() == nil {
		return fmt.Errorf("%s: %w", p.path, err)
	}
	return nil
}

func (program) close() {}
