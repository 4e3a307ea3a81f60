package markup

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

// A schema is what the makers of elements ask for. It is gathered by loading a file
// that has every widget, in which each is offered every part that it asks for.
type schema struct {
	elements map[string]*elementSchema
	offered  map[[2]string]bool // the names of an element and of a part
	// filling, unless it is nil, is an earlier schema, all of whose attributes the elements are given.
	filling *schema
}

type elementSchema struct {
	attributes   map[string][]string // with their choices, if they have any
	order        []string            // in which they were first asked for
	specs        map[string]AttributeSpec
	required     map[string]bool
	parts        map[string]bool
	holdsWidgets bool
	changes      bool // it may have the attributes of any widget
}

func (s *schema) of(name string) *elementSchema {
	if s.elements[name] == nil {
		s.elements[name] = &elementSchema{
			attributes: map[string][]string{}, specs: map[string]AttributeSpec{}, required: map[string]bool{}, parts: map[string]bool{},
		}
	}
	return s.elements[name]
}

func (e *elementSchema) add(attribute string, choices []string) {
	known, has := e.attributes[attribute]
	if !has {
		e.order = append(e.order, attribute)
	}
	e.attributes[attribute] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(known, choices))))
}

// newNode returns an element for the file that is loaded. Any attributes that it has are empty.
func (s *schema) newNode(name string) *document.Node {
	n := &document.Node{Name: name}
	if s.filling != nil {
		for _, attribute := range s.filling.of(name).order {
			n.Attributes = append(n.Attributes, document.Attribute{Name: attribute})
		}
	}
	return n
}

// The methods that a load calls do nothing on a nil schema.

func (s *schema) noteAttribute(e *Element, name string, choices []string) {
	if s != nil {
		s.of(e.node.Name).add(name, choices)
	}
}

// noteText notes the attributes that are asked for only beside a text.
func (s *schema) noteText(e *Element, name string) {
	s.noteAttribute(e, name, nil)
	s.noteAttribute(e, "context", nil)
	if name == "text" {
		s.noteAttribute(e, "plural", nil)
		s.noteKind(e, "plural", "text")
		s.noteAttribute(e, "count", nil)
	}
}

func (s *schema) noteWidgets(e *Element) {
	if s != nil {
		s.of(e.node.Name).holdsWidgets = true
	}
}

func (s *schema) noteChanges(e *Element) {
	if s != nil {
		s.of(e.node.Name).changes = true
	}
}

func (s *schema) offerParts(e *Element, names []string) {
	if s == nil {
		return
	}
	for _, name := range names {
		s.of(e.node.Name).parts[name] = true
		s.of(name)
		if pair := [2]string{e.node.Name, name}; !s.offered[pair] && name != "template" {
			s.offered[pair] = true
			e.children = append(e.children, placed{Node: s.newNode(name), scope: e.scope})
		}
	}
}

// gatherSchema returns the schema of the stock elements, and the names of the widgets among them.
func gatherSchema(filling *schema) (s *schema, widgets []string) {
	s = &schema{elements: map[string]*elementSchema{}, offered: map[[2]string]bool{}, filling: filling}
	h := hud.New(hud.Options{})
	f := &File{hud: h, hostTheme: h.Theme(), options: Options{Library: assets.New(emptyFS{}, assets.Options{})}}
	root := s.newNode("hud")
	widgets = slices.Sorted(maps.Keys(newDefinitions(f.options).widgets))
	for _, name := range widgets {
		root.Children = append(root.Children, s.newNode(name))
	}
	b := f.newBuilder(&document.Document{Root: root})
	b.schema = s
	b.version = newestVersion
	b.loaded = true // so that what the empty elements lack does not end the load
	b.root.ask("version", []string{"1", "2"})
	b.make(b.readRoot)

	// These are required only beside what the schema's file has or pretends to have.
	delete(s.of("hud").required, "language")
	delete(s.of("graph").required, "name")
	delete(s.of("wheel").required, "each")
	s.of("hud").required["version"] = true

	s.of("hud").parts["include"] = true
	s.of("hud").parts["sample"] = true
	s.of("include").add("src", nil)
	s.of("include").required["src"] = true
	s.of("slot").add("name", nil)
	s.of("slot").holdsWidgets = true
	return s, widgets
}

type emptyFS struct{}

func (emptyFS) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// Schema returns an XML Schema of HUD files, for editors to complete and check them by.
// It knows the templates and the dotted elements of the files that it is given, and
// refuses other elements. Given none, it lets any unknown widget pass.
func Schema(files ...*File) []byte {
	s, widgets := gatherSchema(nil)
	x := xsd{schema: s, widgets: widgets, open: len(files) == 0, own: map[string]bool{}}
	for _, f := range files {
		for name := range f.shown.definitions.templates {
			x.own[name] = true
		}
		x.findOwn(f.shown.document.Root)
	}
	return x.write()
}
