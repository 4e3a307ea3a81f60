package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"text/template"
)

// ldtkTemplate has all that LDtk 1.5 keeps in a project, with the editor's own settings.
//
//go:embed ldtk.tmpl
var ldtkTemplate string

// An ldtkProject has one tileset, and the same five layers in each level.
type ldtkProject struct {
	tileset image.Point // its size in pixels
	levels  []ldtkLevel
}

type ldtkLevel struct {
	name                  string
	size                  image.Point // in cells
	fields                []ldtkField
	entities              []ldtkEntity
	walls                 []int
	ground, scenery, tops []ldtkTile
}

type ldtkTile struct {
	cell image.Point
	id   int
}

// An ldtkEntity has the tag and the fields of all others of its kind. It needs a name only to be referred to.
type ldtkEntity struct {
	kind, name, tag string
	cell            image.Point
	fields          []ldtkField
}

// An ldtkField has its value twice, as JSON: for games, and for the editor.
type ldtkField struct {
	Name, Type, EditorType string
	Value, EditorValue     string
	UID                    int
	target                 string // the name of the entity that it refers to
}

func (f ldtkField) IsArray() bool { return strings.HasPrefix(f.Type, "Array") }

func editorText(s string) string { return fmt.Sprintf(`{"id":"V_String","params":[%q]}`, s) }
func editorInt(n int) string     { return fmt.Sprintf(`{"id":"V_Int","params":[%d]}`, n) }

// textField is null if the text is empty.
func textField(name, text string) ldtkField {
	f := ldtkField{Name: name, Type: "String", EditorType: "F_String", Value: "null"}
	if text != "" {
		f.Value = strconv.Quote(text)
		f.EditorValue = editorText(text)
	}
	return f
}

func textsField(name string, texts []string) ldtkField {
	var values, edited []string
	for _, text := range texts {
		values = append(values, strconv.Quote(text))
		edited = append(edited, editorText(text))
	}
	return ldtkField{Name: name, Type: "Array<String>", EditorType: "F_String", Value: "[" + strings.Join(values, ",") + "]", EditorValue: strings.Join(edited, ",")}
}

func intField(name string, n int) ldtkField {
	return ldtkField{Name: name, Type: "Int", EditorType: "F_Int", Value: strconv.Itoa(n), EditorValue: editorInt(n)}
}

func colorField(name string, code uint32) ldtkField {
	return ldtkField{Name: name, Type: "Color", EditorType: "F_Color", Value: fmt.Sprintf(`"#%06X"`, code), EditorValue: editorInt(int(code))}
}

func pointField(name string, cell image.Point) ldtkField {
	value := fmt.Sprintf(`{"cx":%d,"cy":%d}`, cell.X, cell.Y)
	return ldtkField{Name: name, Type: "Point", EditorType: "F_Point", Value: value, EditorValue: editorText(fmt.Sprintf("%d,%d", cell.X, cell.Y))}
}

// referenceField gets its Value when the project is encoded.
func referenceField(name, target string) ldtkField {
	return ldtkField{Name: name, Type: "EntityRef", EditorType: "F_EntityRef", EditorValue: editorText(iid(target)), target: target}
}

// iid returns a UUID that follows from its names.
func iid(names ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(names, "/")))
	return fmt.Sprintf("%x-%x-4%03x-8%03x-%x", sum[:4], sum[4:6], sum[6], sum[7], sum[8:14])
}

// These are what the template reads.
type (
	projectView struct {
		Tileset, Grid image.Point
		Layers        []layerView
		Kinds         []entityView
		Levels        []levelView
		NextUID       int
	}
	levelView struct {
		Name        string
		UID, WorldX int
		Size        image.Point
		Fields      []ldtkField
		Layers      []layerView
	}
	layerView struct {
		Name, Type string
		UID        int
		Values     []int
		Tiles      []tileView
		Entities   []entityView
	}
	tileView struct {
		At, Source image.Point
		ID, Index  int
	}
	entityView struct {
		Kind, Tag, IID string
		UID, WorldX    int
		Cell, At       image.Point
		Fields         []ldtkField
	}
)

// uids numbers definitions by their names, from 2: the tileset has 1.
type uids map[string]int

func (u uids) of(name string) int {
	if u[name] == 0 {
		u[name] = len(u) + 2
	}
	return u[name]
}

func (p ldtkProject) encode() ([]byte, error) {
	view := projectView{Tileset: p.tileset, Grid: p.tileset.Div(tileSide)}
	numbers := uids{}
	left := 0
	for _, l := range p.levels {
		level := levelView{Name: l.name, UID: numbers.of("level " + l.name), WorldX: left, Size: l.size.Mul(tileSide), Fields: p.resolved(numbers, "level", l.fields)}
		var entities []entityView
		for _, e := range l.entities {
			name := e.name
			if name == "" {
				name = l.name + e.kind + e.cell.String()
			}
			at := e.cell.Mul(tileSide).Add(image.Pt(tileSide/2, tileSide/2))
			entity := entityView{e.kind, e.tag, iid(name), numbers.of(e.kind), left + at.X, e.cell, at, p.resolved(numbers, e.kind, e.fields)}
			entities = append(entities, entity)
			if !slices.ContainsFunc(view.Kinds, func(known entityView) bool { return known.Kind == e.kind }) {
				view.Kinds = append(view.Kinds, entity)
			}
		}
		level.Layers = []layerView{ // from the top down
			l.tileLayer("Tops", l.tops),
			{Name: "Entities", Type: "Entities", Entities: entities},
			{Name: "Walls", Type: "IntGrid", Values: l.walls},
			l.tileLayer("Scenery", l.scenery),
			l.tileLayer("Ground", l.ground),
		}
		for i, layer := range level.Layers {
			level.Layers[i].UID = numbers.of("layer " + layer.Name)
		}
		view.Layers = level.Layers
		view.Levels = append(view.Levels, level)
		left += level.Size.X + 4*tileSide
	}
	view.NextUID = len(numbers) + 2

	cells := func(pixels int) int { return pixels / tileSide }
	layout, err := template.New("ldtk").Funcs(template.FuncMap{"iid": iid, "cells": cells}).Parse(ldtkTemplate)
	if err != nil {
		return nil, err
	}
	var loose, compact bytes.Buffer
	if err := layout.Execute(&loose, view); err != nil {
		return nil, err
	}
	err = json.Compact(&compact, loose.Bytes())
	return compact.Bytes(), err
}

func (l ldtkLevel) tileLayer(name string, tiles []ldtkTile) layerView {
	layer := layerView{Name: name, Type: "Tiles"}
	for _, t := range tiles {
		source := image.Pt(t.id%tilesetColumns, t.id/tilesetColumns)
		layer.Tiles = append(layer.Tiles, tileView{t.cell.Mul(tileSide), source.Mul(tileSide), t.id, t.cell.Y*l.size.X + t.cell.X})
	}
	return layer
}

// resolved returns the fields of an owner, with the numbers of their definitions and their references.
func (p ldtkProject) resolved(numbers uids, owner string, fields []ldtkField) []ldtkField {
	fields = slices.Clone(fields)
	for i, f := range fields {
		fields[i].UID = numbers.of(owner + "." + f.Name)
		for _, l := range p.levels {
			if f.target != "" && slices.ContainsFunc(l.entities, func(e ldtkEntity) bool { return e.name == f.target }) {
				fields[i].Value = fmt.Sprintf(`{"entityIid":%q,"layerIid":%q,"levelIid":%q,"worldIid":%q}`,
					iid(f.target), iid(l.name, "Entities"), iid(l.name), iid("world"))
			}
		}
	}
	return fields
}
