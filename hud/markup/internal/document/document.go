// Package document reads a HUD file, and those that it includes, into a tree of
// elements that know their files and lines.
package document

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Limits are for a file and its includes together.
type Limits struct {
	Bytes    int64
	Depth    int
	Elements int
}

// TooDeep returns the cause of a refusal.
func (l Limits) TooDeep() string {
	return fmt.Sprintf("elements are nested deeper than the limit of %d", l.Depth)
}

// TooMany returns the cause of a refusal.
func (l Limits) TooMany() string {
	return fmt.Sprintf("there are more elements than the limit of %d", l.Elements)
}

// A Document is a file in which each <include> has been replaced by what that file holds.
type Document struct {
	Root     *Node
	Elements int
	Bytes    int64

	fsys    fs.FS
	limits  Limits
	sources map[string][]byte
}

// Read reads a file and its includes.
func Read(fsys fs.FS, name string, limits Limits) (*Document, error) {
	d := &Document{fsys: fsys, limits: limits, sources: map[string][]byte{}}
	source, err := d.add(name)
	if err != nil {
		return nil, err
	}
	if d.Root, err = d.parse(name, source); err != nil {
		return nil, err
	}
	if d.Root.Name == "hud" {
		d.Root.Children, err = d.splice(nil, d.Root, []string{name})
	}
	return d, err
}

// Watch has [Document.Changed] look at one more file.
func (d *Document) Watch(name string) {
	if _, watched := d.sources[name]; !watched {
		_, _ = d.add(name) // whoever uses the file reports what is wrong with it
	}
}

// Changed reports whether any of the files is not as it was read.
func (d *Document) Changed() bool {
	for name, source := range d.sources {
		if now, err := readFile(d.fsys, name, d.limits.Bytes); err != nil || !bytes.Equal(now, source) {
			return true
		}
	}
	return false
}

func (d *Document) add(name string) ([]byte, error) {
	source, err := readFile(d.fsys, name, d.limits.Bytes-d.Bytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	d.Bytes += int64(len(source))
	d.sources[name] = source
	return source, nil
}

// mostIncludeDepth is how many files may be open at once.
const mostIncludeDepth = 16

// splice appends root's children to nodes, and follows their includes. open are the files that led to root.
func (d *Document) splice(nodes []*Node, root *Node, open []string) ([]*Node, error) {
	for _, child := range root.Children {
		if child.Name != "include" {
			nodes = append(nodes, child)
			continue
		}
		included, err := d.include(child, open)
		if err == nil && included != nil {
			nodes, err = d.splice(nodes, included, append(open, included.File))
		}
		if err != nil {
			return nil, err
		}
	}
	return nodes, nil
}

// include returns the root of the file that n names, or nil if that has been included before.
func (d *Document) include(n *Node, open []string) (*Node, error) {
	src := n.Attribute("src")
	if src.Name == "" || len(n.Attributes) > 1 || len(n.Children) > 0 {
		return nil, n.Faultf(`<include> takes src="..." and nothing else`)
	}
	fail := func(cause string) (*Node, error) { return nil, src.Faultf("<include> src=%.80q: %s", src.Value, cause) }
	written := strings.ReplaceAll(strings.TrimSpace(src.Value), `\`, "/")
	name := path.Join(path.Dir(n.File), written)
	_, known := d.sources[name]
	switch {
	case path.IsAbs(written) || !fs.ValidPath(name):
		return fail("it is outside the files that the program has given")
	case slices.Contains(open, name):
		return fail("the files include each other: " + strings.Join(append(open, name), " → "))
	case len(open) >= mostIncludeDepth:
		return fail(fmt.Sprintf("includes are nested deeper than the limit of %d", mostIncludeDepth))
	case known:
		return nil, nil
	}
	source, err := d.add(name)
	if err != nil {
		return fail(err.Error())
	}
	root, err := d.parse(name, source)
	if err != nil {
		return nil, err
	}
	version := strings.TrimSpace(root.Attribute("version").Value)
	if root.Name != "hud" || version != strings.TrimSpace(d.Root.Attribute("version").Value) {
		return nil, root.Faultf("an included file starts with <hud>, which has the version of %s", d.Root.File)
	}
	d.inherit(root)
	return root, nil
}

// inherit gives the document's <hud> those attributes of an included one that it lacks.
func (d *Document) inherit(included *Node) {
	for _, a := range included.Attributes {
		if d.Root.Attribute(a.Name).Name == "" {
			d.Root.Attributes = append(d.Root.Attributes, a)
		}
	}
}

func readFile(fsys fs.FS, name string, limit int64) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	var source []byte
	switch {
	case err != nil:
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		err = errors.New("it is not a plain file")
	case info.Size() > limit:
		err = fmt.Errorf("its %d bytes are more than the limit of %d", info.Size(), limit)
	default:
		source, err = readUpTo(fsys, name, limit)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return source, err
}

func readUpTo(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
