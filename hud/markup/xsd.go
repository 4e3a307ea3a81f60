package markup

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

// xsd writes a schema.
type xsd struct {
	*schema
	widgets []string
	own     map[string]bool // elements of which nothing is known but the name
	open    bool
	common  map[string][]string // the attributes that all widgets have alike
	out     bytes.Buffer
}

func (x *xsd) findOwn(n *document.Node) {
	if isOwn(n.Name) {
		x.own[n.Name] = true
	}
	for _, child := range n.Children {
		x.findOwn(child)
	}
}

func (x *xsd) line(depth int, format string, args ...any) {
	x.out.Write(bytes.Repeat([]byte("  "), depth))
	fmt.Fprintf(&x.out, format+"\n", args...)
}

func (x *xsd) write() []byte {
	x.line(0, `<?xml version="1.0" encoding="UTF-8"?>`)
	x.line(0, `<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">`)
	x.line(1, `<xs:simpleType name="bound">`)
	x.line(2, `<xs:restriction base="xs:string"><xs:pattern value="[\s\S]*\{[\s\S]*"/></xs:restriction>`)
	x.line(1, `</xs:simpleType>`)
	x.line(1, `<xs:group name="widget">`)
	x.line(2, `<xs:choice>`)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(x.widgets, slices.Collect(maps.Keys(x.own)))))) {
		x.line(3, `<xs:element ref=%q/>`, name)
	}
	x.line(2, `</xs:choice>`)
	x.line(1, `</xs:group>`)
	x.commonAttributes()
	for _, name := range slices.Sorted(maps.Keys(x.elements)) {
		if !x.own[name] && name != "template" {
			x.element(name)
		}
	}
	x.free("template", "lax")
	x.free("sample", "skip")
	for _, name := range slices.Sorted(maps.Keys(x.own)) {
		x.free(name, "lax")
	}
	x.line(0, `</xs:schema>`)
	return x.out.Bytes()
}

func (x *xsd) commonAttributes() {
	x.common = maps.Clone(x.elements[x.widgets[0]].attributes)
	for _, widget := range x.widgets {
		maps.DeleteFunc(x.common, func(name string, choices []string) bool {
			own, has := x.elements[widget].attributes[name]
			return !has || !slices.Equal(own, choices)
		})
	}
	x.line(1, `<xs:attributeGroup name="common">`)
	x.attributes(x.common)
	x.line(1, `</xs:attributeGroup>`)
}

// free writes an element that may have any attributes and children.
func (x *xsd) free(name, check string) {
	x.line(1, `<xs:element name=%q><xs:complexType>`, name)
	x.line(2, `<xs:sequence><xs:any processContents=%q minOccurs="0" maxOccurs="unbounded"/></xs:sequence>`, check)
	x.line(2, `<xs:anyAttribute processContents="skip"/>`)
	x.line(1, `</xs:complexType></xs:element>`)
}

func (x *xsd) element(name string) {
	e := x.elements[name]
	x.line(1, `<xs:element name=%q><xs:complexType>`, name)
	x.line(2, `<xs:choice minOccurs="0" maxOccurs="unbounded">`)
	x.children(name, e)
	x.line(2, `</xs:choice>`)
	attributes := maps.Clone(e.attributes)
	attributes["slot"] = nil
	if e.changes {
		for _, widget := range x.widgets {
			for attribute := range x.elements[widget].attributes {
				attributes[attribute] = e.attributes[attribute]
			}
		}
	}
	if slices.Contains(x.widgets, name) {
		x.line(2, `<xs:attributeGroup ref="common"/>`)
		for common := range x.common {
			delete(attributes, common)
		}
	}
	x.attributes(attributes)
	if name == "graph" { // the legs of a nested one are named by its exits
		x.line(2, `<xs:anyAttribute processContents="skip"/>`)
	}
	x.line(1, `</xs:complexType></xs:element>`)
}

func (x *xsd) children(name string, e *elementSchema) {
	// A schema cannot have both named elements and a wildcard that matches them.
	if name == "class" || x.open && (e.holdsWidgets || name == "graph") {
		x.line(3, `<xs:any processContents="lax"/>`)
		return
	}
	x.line(3, `<xs:element ref="slot"/>`)
	for _, part := range slices.Sorted(maps.Keys(e.parts)) {
		x.line(3, `<xs:element ref=%q/>`, part)
	}
	if e.holdsWidgets {
		x.line(3, `<xs:group ref="widget"/>`)
	}
	for _, own := range slices.Sorted(maps.Keys(x.own)) {
		if name == "graph" && isOwn(own) {
			x.line(3, `<xs:element ref=%q/>`, own)
		}
	}
}

func (x *xsd) attributes(all map[string][]string) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		x.attribute(name, all[name])
	}
}

func (x *xsd) attribute(name string, choices []string) {
	if len(choices) == 0 {
		x.line(2, `<xs:attribute name=%q type="xs:string"/>`, name)
		return
	}
	x.line(2, `<xs:attribute name=%q><xs:simpleType><xs:union memberTypes="bound"><xs:simpleType><xs:restriction base="xs:token">`, name)
	for _, choice := range choices {
		x.line(3, `<xs:enumeration value=%q/>`, choice)
	}
	x.line(2, `</xs:restriction></xs:simpleType></xs:union></xs:simpleType></xs:attribute>`)
}
