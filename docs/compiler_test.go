package docs_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A compiler checks Go against the packages' export data, so that the test itself links no cgo.
type compiler struct {
	t        *testing.T
	files    *token.FileSet
	paths    map[string]string // of the packages that a fragment may use, by name
	exports  map[string]string // files, by package path
	importer types.Importer
}

func newCompiler(t *testing.T) *compiler {
	c := &compiler{t: t, files: token.NewFileSet(), paths: map[string]string{}, exports: map[string]string{}}
	c.importer = importer.ForCompiler(c.files, "gc", c.openExport)
	// Of two packages with one name, the later wins.
	for _, row := range slices.Concat(
		c.list("{{.Name}} {{.ImportPath}}", "std"),
		c.list("{{.Name}} {{.ImportPath}}", "math/rand/v2", "github.com/veandco/go-sdl2/sdl", "github.com/go-gl/gl/v3.3-core/gl", "github.com/go-gl/mathgl/mgl32"),
		c.list("{{.Name}} {{.ImportPath}} {{.Dir}}", "../..."),
	) {
		name, rest, _ := strings.Cut(row, " ")
		path, folder, ours := strings.Cut(rest, " ")
		if name != "main" && !strings.Contains(path, "internal") && !strings.HasPrefix(path, "vendor/") {
			c.paths[name] = path
		}
		if ours { // reading it makes go test run this again when a file in it changes
			if _, err := os.ReadDir(folder); err != nil {
				t.Fatal(err)
			}
		}
	}
	return c
}

func (c *compiler) list(format string, args ...string) []string {
	var said strings.Builder
	command := exec.CommandContext(c.t.Context(), "go", append([]string{"list", "-f", format}, args...)...)
	command.Stderr = &said
	rows, err := command.Output()
	if err != nil {
		c.t.Fatalf("%v: %v\n%s", command, err, &said)
	}
	return strings.Split(strings.TrimSpace(string(rows)), "\n")
}

func (c *compiler) openExport(path string) (io.ReadCloser, error) {
	if c.exports[path] == "" {
		for _, row := range c.list("{{.ImportPath}} {{.Export}}", "-export", "-deps", path) {
			path, file, _ := strings.Cut(row, " ")
			c.exports[path] = file
		}
	}
	return os.Open(c.exports[path])
}

func (c *compiler) check(f fence) error {
	if _, err := parser.ParseFile(c.files, "", f.code, parser.PackageClauseOnly); err == nil {
		return c.build(f)
	}
	source := fmt.Sprintf("//line %s:%d\n%s\n", f.page, max(f.givenLine, 1), f.given)
	code := fmt.Sprintf("//line %v\n%s", f, f.code)
	if _, err := c.parse(code); err != nil { // then it is statements, and not declarations
		code = "func _() error {\n" + code + "return nil\n}"
	}
	file, err := c.parse(source + code)
	if err == nil {
		file, err = c.parse(c.importsFor(file) + source + code)
	}
	if err != nil {
		return err
	}
	var faults []error
	config := types.Config{Importer: c.importer, Error: func(err error) {
		// A fragment may leave the use of its variables to the reader.
		if !strings.Contains(err.Error(), "and not used") {
			faults = append(faults, err)
		}
	}}
	_, _ = config.Check("snippet", c.files, []*ast.File{file}, nil) // it returns the first of the faults
	return errors.Join(faults...)
}

func (c *compiler) parse(declarations string) (*ast.File, error) {
	return parser.ParseFile(c.files, "", "package snippet\n"+declarations, parser.SkipObjectResolution)
}

// importsFor imports the packages whose names a file uses without declaring them.
func (c *compiler) importsFor(file *ast.File) string {
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: c.importer, Error: func(error) {}}
	checked, _ := config.Check("snippet", c.files, []*ast.File{file}, info) // it lacks its imports
	imports := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			name, ok := selector.X.(*ast.Ident)
			if ok && info.Uses[name] == nil && checked.Scope().Lookup(name.Name) == nil && c.paths[name.Name] != "" {
				imports[fmt.Sprintf("import %q\n", c.paths[name.Name])] = true
			}
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(imports)), "")
}

// build gives a whole file to the go command.
func (c *compiler) build(f fence) error {
	path := filepath.Join(c.t.TempDir(), "snippet.go")
	if err := os.WriteFile(path, []byte(f.code), 0o644); err != nil {
		return err
	}
	if said, err := exec.CommandContext(c.t.Context(), "go", "build", "-o", os.DevNull, path).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, said)
	}
	return nil
}
