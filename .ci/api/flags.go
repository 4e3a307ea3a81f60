package main

import (
	"context"
	"fmt"
	"os/exec"
	"path"
	"regexp"
	"time"

	"golang.org/x/tools/go/packages"
)

const programsSection = "programs"

var flagInHelp = regexp.MustCompile(`(?m)^  (-\S+)`)

// listFlags returns a line for each program, and one for each flag that its help names.
func listFlags(programs []*packages.Package) (lines []byte, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute) // for one that ignores -help
	defer cancel()
	for _, p := range programs {
		name := path.Base(p.PkgPath)
		lines = fmt.Appendln(lines, name)
		if p.Imports["flag"] == nil && p.Imports[p.Module.Path+"/game/app"] == nil {
			continue
		}
		command := exec.CommandContext(ctx, "go", "run", p.PkgPath, "-help")
		command.Dir, command.WaitDelay = checkout, time.Second
		help, err := command.CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("%v: %w\n%s", command, err, help)
		}
		for _, match := range flagInHelp.FindAllStringSubmatch(string(help), -1) {
			lines = fmt.Appendln(lines, name, match[1])
		}
	}
	return lines, nil
}
