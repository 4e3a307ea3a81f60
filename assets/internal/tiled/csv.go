package tiled

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"path"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// RecognizesCSV reports whether a file is named as CSV, or starts with rows of numbers.
func RecognizesCSV(name string, data []byte) bool {
	const enough = 256
	head := source.Text(data[:min(len(data), enough)])
	return strings.EqualFold(path.Ext(name), ".csv") ||
		bytes.ContainsAny(head, ",;\t") && len(bytes.Trim(head, "0123456789-,;\"\t\r\n ")) == 0
}

// Tiles says where the tiles of CSV layers come from.
type Tiles struct {
	// File is an image or a Tiled tileset. With none, tiles have no pictures and a size of 1.
	File string
	// GridFor divides an image of that size.
	GridFor func(size image.Point) pixels.Grid
}

// ReadCSV makes a layer of each file. Tiles count from 0, and -1 or a blank is empty.
func ReadCSV(files *source.Files, layers []string, tiles Tiles) (*mapload.Level, error) {
	s := newScope(files, layers[0])
	s.Map.TileSize = mgl32.Vec2{1, 1}
	if tiles.File != "" {
		set, err := s.readTilesFor(tiles)
		if err == nil {
			err = set.lacks[wholeSet]
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", tiles.File, err)
		}
		s.ranges, s.Map.TileSize = []gidRange{{1, set}}, mapload.Vec(set.cellSize)
	}
	for i, name := range layers {
		if err := s.readCSVLayer(name); err != nil && i == 0 {
			return nil, err // the caller names the first
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return &s.Level, nil
}

func (s *scope) readFile(name string, limit int64) (clean string, data []byte, err error) {
	if clean, err = source.Clean(name); err == nil {
		data, err = s.files.Read(clean, limit)
	}
	return clean, data, err
}

func (s *scope) readTilesFor(tiles Tiles) (*tileset, error) {
	name, data, err := s.readFile(tiles.File, s.files.Limits.ImageFileBytes)
	if err != nil {
		return nil, err
	}
	if document.Glance(data).Root != "" {
		if err := source.CheckSize(int64(len(data)), s.files.Limits.DataBytes); err != nil {
			return nil, err
		}
		s.Map.TileSize = mgl32.Vec2{} // there is no grid yet to fit tiles to
		return parseOther(s.scope(name), data, "tileset", (*scope).readTileset)
	}
	img, err := s.store.Decode(name, data)
	if err != nil {
		return nil, err
	}
	set, grid := s.newTileset(bareName(name)), tiles.GridFor(img.Bounds().Size())
	set.cellSize = grid.Cell
	return set, s.cutTiles(set, img, grid, 0)
}

func (s *scope) readCSVLayer(name string) error {
	name, data, err := s.readFile(name, s.files.Limits.DataBytes)
	if err != nil {
		return err
	}
	layer := tilemap.NewLayer(bareName(name))
	layer.Tiles, s.Map.Layers = &tilemap.Grid{}, append(s.Map.Layers, layer)
	var row, written, columns int
	var used image.Point // up to the last cell that is not blank: a spreadsheet saves any that were ever touched
	for rows := newRows(data); ; {
		fields, err := rows.Read()
		if err == io.EOF {
			break
		} else if parse, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf("line %d: %w", parse.Line, parse.Err)
		}
		filled := len(fields)
		if strings.TrimSpace(fields[filled-1]) == "" {
			filled-- // it may only be a comma at the end
		}
		if filled == 0 {
			continue
		}
		if row == 0 {
			written, columns = len(fields), filled
		}
		width := len(fields)
		for width > 0 && strings.TrimSpace(fields[width-1]) == "" {
			width--
		}
		if width > 0 {
			used = image.Pt(max(used.X, width), row+1)
		}
		if width > 0 && len(fields) != written && filled != columns {
			err = fmt.Errorf("the row has %d cells, and the first has %d", filled, columns)
		} else if row%chunkSide == 0 {
			err = s.countCells(image.Rect(0, 0, written, chunkSide))
		}
		if err == nil {
			err = s.readRow(layer.Tiles, fields, row)
		}
		if line, _ := rows.FieldPos(0); err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		row++
	}
	if row == 0 {
		return errors.New("line 1: the file is empty")
	}
	s.Map.Columns, s.Map.Rows = max(s.Map.Columns, used.X), max(s.Map.Rows, used.Y)
	return nil
}

// newRows takes the separator from the first line, or from a spreadsheet's "sep=;".
func newRows(data []byte) *csv.Reader {
	text := string(source.Text(data))
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	separator := ','
	if i := strings.IndexAny(text, ",;\t"); i >= 0 {
		separator = rune(text[i])
	}
	if hint := "sep=" + string(separator); strings.HasPrefix(text, hint) {
		text = text[len(hint):]
	}
	rows := csv.NewReader(strings.NewReader(strings.TrimRight(text, " \r\n\x00\x1a")))
	rows.Comma, rows.FieldsPerRecord, rows.ReuseRecord = separator, -1, true
	rows.TrimLeadingSpace = separator != '\t'
	return rows
}

func (s *scope) readRow(grid *tilemap.Grid, fields []string, row int) error {
	for column, field := range fields {
		if strings.TrimSpace(field) == "" {
			continue
		}
		id, err := parseGID(field)
		if whole, ok := strings.CutSuffix(strings.TrimSpace(field), ".000"); ok && id > 0 && id < 1000 {
			err = fmt.Errorf("%.40q may be %s or %[2]s000: save the numbers with no separator or decimals", field, whole)
		}
		var cell tilemap.Cell
		if err == nil && id != math.MaxUint32 {
			cell, _, err = s.cell(id + 1)
		}
		if err != nil {
			return fmt.Errorf("column %d: %w", column+1, err)
		}
		grid.Set(image.Pt(column, row), cell)
	}
	return nil
}

func bareName(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
