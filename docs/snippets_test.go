package docs_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
)

var looksLikeCode = regexp.MustCompile(`(?m) := |^\s*(func|package) \S|^\s*<hud\b`)

func TestEverySnippetIsSound(t *testing.T) {
	compiler := newCompiler(t)
	for _, p := range manual(t) {
		for _, f := range p.fences {
			if f.part != "" { // the tutorial's test builds those together
				continue
			}
			if err := check(t, compiler, f); err != nil {
				t.Errorf("the snippet at %v:\n%v", f, err)
			}
		}
	}
}

func TestFaultySnippetsAreFound(t *testing.T) {
	compiler := newCompiler(t)
	for text, want := range map[string]string{
		"```go\n\nwidget.NewButon()\n```":                       "page.md:3: undefined: widget.NewButon",
		"<!-- given var n string -->\n```go\nsdl.Delay(n)\n```": "page.md:3: cannot use n",
		"<!-- given\nvar n hud.Gone\n-->\n```go\nprint(n)\n```": "page.md:2: undefined: hud.Gone",
		"```go\nfunc f() int {}\n```":                           "page.md:2: missing return",
		"```go\nif true { ... }\n```":                           "page.md:2: expected statement",
		"```go\npackage main\nfunc main() { x := 1 }\n```":      "declared and not used",
		"  ~~~xml\n  <hud version='1'><lable/></hud>\n  ~~~":    "cannot hold a <lable>",
		"```c\nint f(void) { return g(); }\n```":                "page.md:2",
		"```json\n{1}\n```":                                     "invalid character",
		"```\nprint()\n```":                                     "language",
		"```go ignore\nprint()\n```":                            "language",
		"```text\nx := 1\n```":                                  "looks like Go",
	} {
		p, err := parsePage("page.md", text)
		if err == nil {
			err = check(t, compiler, p.fences[0])
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func check(t *testing.T, compiler *compiler, f fence) error {
	switch f.language {
	case "go":
		return compiler.check(f)
	case "xml":
		files := fstest.MapFS{"hud.xml": {Data: []byte(f.code)}}
		_, err := markup.Load(hudtest.New(t).HUD, files, "hud.xml", markup.Options{StandIns: true})
		return err
	case "c":
		return checkC(f)
	case "json":
		return json.Unmarshal([]byte(f.code), new(json.RawMessage))
	case "sh", "text", "mermaid":
		if looksLikeCode.MatchString(f.code) {
			return fmt.Errorf("it looks like Go or a HUD file, but is marked %s", f.language)
		}
		return nil
	}
	return fmt.Errorf("its language is %q, and must be go, c, xml, json, sh, text or mermaid", f.language)
}

// checkC takes declarations, which may use the C library's headers and SDL 2's.
func checkC(f fence) error {
	const compile = "cc -xc -std=c99 -Wall -Wno-unused -Werror -fsyntax-only -I../cmd/libtickhud $(pkg-config --cflags sdl2) -"
	command := exec.Command("sh", "-c", compile)
	command.Stdin = strings.NewReader(fmt.Sprintf("#include <SDL.h>\n%s\n#line %d %q\n%s", f.given, f.line, f.page, f.code))
	if said, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	return nil
}
