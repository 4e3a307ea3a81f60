package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// goTool runs the go command for one target.
type goTool struct {
	settings goSettings
	tags     string
	env      []string
}

// goSettings are what "go env" says before dist changes any.
type goSettings struct {
	Root       string `json:"GOROOT"`
	Version    string `json:"GOVERSION"`
	Flags      string `json:"GOFLAGS"`
	Compiler   string `json:"CC"`
	CFlags     string `json:"CGO_CFLAGS"`
	LDFlags    string `json:"CGO_LDFLAGS"`
	PkgConfig  string `json:"PKG_CONFIG"`
	ModuleFile string `json:"GOMOD"`
	WorkFile   string `json:"GOWORK"`
}

func findGo(ctx context.Context, tags string) (goTool, error) {
	g := goTool{tags: tags}
	if _, err := exec.LookPath("go"); err != nil {
		return g, errors.New("the go command is not on the PATH: install Go from https://go.dev/dl")
	}
	said, err := g.output(ctx, "env", "-json")
	if err != nil {
		return g, err
	}
	if err := json.Unmarshal(said, &g.settings); err != nil {
		return g, fmt.Errorf("go env: %w", err)
	}
	if !isFile(g.settings.ModuleFile) && !isFile(g.settings.WorkFile) {
		return g, errors.New("there is no go.mod in this folder or above it: run dist in the game's module")
	}
	return g, nil
}

func (g goTool) output(ctx context.Context, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Env = slices.Concat(os.Environ(), g.env)
	return commandOutput(command)
}

// commandOutput runs a command, and puts what it complains of in the error.
func commandOutput(command *exec.Cmd) ([]byte, error) {
	var complaint bytes.Buffer
	command.Stderr = &complaint
	command.WaitDelay = time.Second // the children of one that is killed keep its pipes
	said, err := command.Output()
	if err != nil {
		name := strings.Join(command.Args[:min(2, len(command.Args))], " ")
		return nil, fmt.Errorf("%s: %w\n%s", name, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return said, nil
}

func (g goTool) tagFlags() []string {
	if g.tags == "" {
		return nil // GOFLAGS may have some
	}
	return []string{"-tags", g.tags}
}

// build gives the linker the words in ldflags, and then the line that the user wrote.
func (g goTool) build(ctx context.Context, importPath, file string, ldflags []string, usersFlags string) error {
	line, err := joinQuoted(ldflags)
	if err != nil {
		return err
	}
	args := append([]string{"build", "-o", file, "-ldflags", line + " " + usersFlags}, g.tagFlags()...)
	// The builder's paths are none of a player's business, unless GOFLAGS has its own view.
	if !slices.ContainsFunc(splitQuoted(g.settings.Flags), isTrimpath) {
		args = append(args, "-trimpath")
	}
	_, err = g.output(ctx, append(args, importPath)...)
	return err
}

func isTrimpath(flag string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(flag, "-"), "=")
	return name == "trimpath"
}

// joinQuoted makes a line that the go command splits into the same words. It knows both kinds of quote, and no escapes.
func joinQuoted(words []string) (string, error) {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case word != "" && !strings.ContainsAny(word, " \t\r\n") && word[0] != '"' && word[0] != '\'':
			quoted[i] = word
		case !strings.Contains(word, `'`):
			quoted[i] = `'` + word + `'`
		case !strings.Contains(word, `"`):
			quoted[i] = `"` + word + `"`
		default:
			return "", fmt.Errorf("the go command cannot be given %s, which has a space and both kinds of quote", word)
		}
	}
	return strings.Join(quoted, " "), nil
}

// splitQuoted splits a line as the go command splits CC and GOFLAGS.
func splitQuoted(line string) (words []string) {
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimSpace(line) {
		end := " "
		if line[0] == '"' || line[0] == '\'' {
			end = line[:1]
			line = line[1:]
		}
		word, rest, _ := strings.Cut(line, end)
		words = append(words, word)
		line = rest
	}
	return words
}
