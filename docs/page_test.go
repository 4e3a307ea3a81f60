// Package docs_test checks the manual's snippets and links. contributing.md has the rules.
package docs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

type page struct {
	path   string
	prose  []string // the page's lines, blank where a fence was
	fences []fence
}

type fence struct {
	page           string
	line           int // of the code's first line
	language, code string
	given          string // the declarations in the comment above it
	givenLine      int
	part           string // of the tutorial's program: "file NAME" or "line"
}

func (f fence) String() string { return fmt.Sprintf("%s:%d", f.page, f.line) }

var (
	fenceOpening = regexp.MustCompile("^[ \t>]*(```+|~~~+)\\s*([^`]*)$")
	partComment  = regexp.MustCompile(`^<!-- (file \S+|line) -->\s*$`)
	givenComment = regexp.MustCompile(`(?s)^<!-- given\b(.*?)-->\s*$`)
)

func parsePage(path, text string) (page, error) {
	p := page{path: path, prose: strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")}
	for i := 0; i < len(p.prose); i++ {
		opening := fenceOpening.FindStringSubmatch(p.prose[i])
		if opening == nil {
			continue
		}
		f := fence{page: path, line: i + 2, language: strings.TrimSpace(opening[2])}
		above := strings.Join(p.prose[:i], "\n")
		if start := strings.LastIndex(above, "<!--"); start >= 0 {
			if given := givenComment.FindStringSubmatch(above[start:]); given != nil {
				f.given, f.givenLine = given[1], 1+strings.Count(above[:start], "\n")
			}
			if part := partComment.FindStringSubmatch(above[start:]); part != nil && path == "tutorial.md" {
				f.part = part[1]
			}
		}
		end := i + 1
		for end < len(p.prose) && strings.Trim(p.prose[end], " \t>") != opening[1] {
			end++
		}
		if end == len(p.prose) {
			return p, fmt.Errorf("%v: the fence is not closed", f)
		}
		f.code = strings.Join(p.prose[i+1:end], "\n") + "\n"
		clear(p.prose[i+1 : end])
		p.fences, i = append(p.fences, f), end
	}
	return p, nil
}

func readPage(path string) (page, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return page{}, err
	}
	return parsePage(path, string(text))
}

func manual(t *testing.T) (pages []page) {
	t.Helper()
	for _, pattern := range []string{"../*.md", "*.md"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("no page is named %s: %v", pattern, err)
		}
		for _, path := range paths {
			p, err := readPage(path)
			if err != nil {
				t.Fatal(err)
			}
			pages = append(pages, p)
		}
	}
	return pages
}
