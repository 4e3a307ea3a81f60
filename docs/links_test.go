package docs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeSpan    = regexp.MustCompile("`[^`]*`")
	link        = regexp.MustCompile(`(?:\]\(|^\[[^\]]+\]:\s+|\b(?:src|href)=")([^\s)"]+)`)
	heading     = regexp.MustCompile(`^#+ +(.*)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestLinksLeadSomewhere(t *testing.T) {
	for _, p := range manual(t) {
		for _, err := range brokenLinks(p) {
			t.Error(err)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	p, err := parsePage("page.md", "# A `title`, too\n[a](#a-title-too) `f[T](x)` [b](https://go.dev)\n![c](gone.png) [d](#gone)\n[e](widgets.md#gone)")
	const want = "[page.md:3: gone.png does not exist page.md:3: #gone is no heading page.md:4: widgets.md#gone is no heading]"
	if got := fmt.Sprint(brokenLinks(p)); err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func brokenLinks(p page) (faults []error) {
	for i, line := range p.prose {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(line, ""), -1) {
			if err := follow(p, match[1]); err != nil {
				faults = append(faults, fmt.Errorf("%s:%d: %w", p.path, i+1, err))
			}
		}
	}
	return faults
}

func follow(p page, target string) (err error) {
	if strings.Contains(target, "://") {
		return nil
	}
	if path, anchor, _ := strings.Cut(target, "#"); path != "" {
		path = filepath.Join(filepath.Dir(p.path), path)
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("%s does not exist", target)
		}
		if anchor == "" || filepath.Ext(path) != ".md" {
			return nil
		}
		if p, err = readPage(path); err != nil {
			return err
		}
	}
	if _, anchor, _ := strings.Cut(target, "#"); !slices.Contains(p.anchors(), anchor) {
		return fmt.Errorf("%s is no heading", target)
	}
	return nil
}

// anchors names the headings as GitHub does.
func (p page) anchors() (anchors []string) {
	for _, line := range p.prose {
		if match := heading.FindStringSubmatch(line); match != nil {
			anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
		}
	}
	return anchors
}
