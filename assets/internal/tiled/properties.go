package tiled

import (
	"cmp"
	"maps"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// readProperties returns those of holder, over those that it inherits.
func (s *scope) readProperties(holder *document.Node, inherited tilemap.Properties) tilemap.Properties {
	return s.merge(holder, inherited, s.readMembers(holder.Get("properties")))
}

// merge shares a map where it can, and counts the copy where it cannot.
func (s *scope) merge(node *document.Node, under, over tilemap.Properties) tilemap.Properties {
	if len(over) == 0 {
		return under
	}
	if len(under) == 0 || !node.Check(s.store.Count(len(under)+len(over), "properties")) {
		return over
	}
	merged := maps.Clone(under)
	maps.Copy(merged, over)
	return merged
}

func (s *scope) readMembers(node *document.Node) (properties tilemap.Properties) {
	for member := range node.Children() {
		if properties == nil {
			properties = tilemap.Properties{}
		}
		if node.IsObject() {
			properties[strings.Clone(member.Name)] = s.readValue(member, "")
		} else if !member.IsXML() || member.Name == "property" {
			properties[member.Need("name").Text()] = s.readProperty(member)
		}
	}
	return properties
}

// readProperty reads a value that comes with its type.
func (s *scope) readProperty(node *document.Node) tilemap.Property {
	kind := cmp.Or(node.Get("type").Text(), "string")
	if value := node.Get("value"); value != nil || !node.IsXML() {
		return s.readValue(value, kind)
	}
	node.Check(s.store.Count(1, "properties"))
	p := tilemap.Property{Type: kind, Members: s.readMembers(node.Get("properties"))}
	for item := range node.All("item") {
		p.Items = append(p.Items, s.readProperty(item))
	}
	if kind != "class" && kind != "list" {
		p.Value = node.Text() // of several lines
	}
	return p
}

// readValue needs no kind: JSON gives none for the members of a class.
func (s *scope) readValue(node *document.Node, kind string) tilemap.Property {
	p := tilemap.Property{Type: cmp.Or(kind, "string")}
	switch {
	case node == nil || !node.Check(s.store.Count(1, "properties")):
	case node.IsObject():
		p.Type, p.Members = "class", s.readMembers(node)
	case node.IsArray():
		p.Type = "list"
		for item := range node.Children() {
			if item.Get("value") != nil {
				p.Items = append(p.Items, s.readProperty(item))
			} else {
				p.Items = append(p.Items, s.readValue(item, ""))
			}
		}
	case kind == "file" && node.Text() != "":
		p.Value = mapload.FileName(s.file, node.Text())
	default:
		p.Value = node.Text()
	}
	return p
}
