package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)`)

// checkPortable refuses a name that a file cannot have on Windows, the strictest of the systems.
func checkPortable(name string) error {
	switch {
	case !isOneLine(name) || strings.ContainsAny(name, `<>:"/\|?*`):
		return fmt.Errorf(`%q has a character that Windows forbids in a file's name: <>:"/\|?* or a control`, name)
	case strings.HasSuffix(name, ".") || strings.HasSuffix(name, " "):
		return fmt.Errorf("%q ends with a dot or a space, which Windows forbids in a file's name", name)
	case deviceName.MatchString(name):
		return fmt.Errorf("%q is the name of a device on Windows", name)
	}
	return nil
}

// within returns the path from a folder to a file, with slashes, if the file lies in it or is it.
// Both paths must be absolute.
func within(folder, file string) (string, bool) {
	path, err := filepath.Rel(folder, file)
	return filepath.ToSlash(path), err == nil && filepath.IsLocal(path)
}

// shortPath returns a path as the user would type it.
func shortPath(path string) string {
	working, err := filepath.Abs(".")
	if short, ok := within(working, path); ok && err == nil {
		return short
	}
	return path
}

// realPath is absolute, and has no links.
func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}
