package tiled

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// A grid takes memory in squares of this many cells a side.
const chunkSide = 16

// pointsPerItem is how many points of a shape that is copied count as one item.
const pointsPerItem = 64

// gids yields the global tile ids of a chunk, or ends with an error.
type gids = iter.Seq2[uint32, error]

// A chunk is the cells of a finite layer, or some of an infinite one.
type chunk struct {
	area image.Rectangle
	data *document.Node
}

func (s *scope) readTiles(node *document.Node, layer *tilemap.Layer) {
	layer.Tiles = &tilemap.Grid{}
	holder := node // of the encoding and the chunks
	if node.IsXML() {
		if holder = node.Need("data"); holder == nil {
			return
		}
	}
	encoding, compression := holder.Get("encoding").Text(), holder.Get("compression").Text()
	for _, c := range s.findChunks(node, holder) {
		if node.Err() != nil {
			return
		}
		var cells gids
		switch {
		case c.data.IsArray(), encoding == "csv":
			cells = textGIDs(c.data.Raw())
		case encoding == "base64":
			cells = s.base64GIDs(c.data.Raw(), compression)
		case encoding == "" && c.data.IsXML():
			cells = elementGIDs(c.data)
		default:
			holder.Failf("the encoding %.40q is not csv or base64", encoding)
			return
		}
		if err := s.fill(layer.Tiles, c.area, cells); err != nil {
			c.data.Failf("layer %.80q: %w", layer.Name, err)
		}
	}
}

func (s *scope) findChunks(layer, holder *document.Node) []chunk {
	dataOf := func(node *document.Node) *document.Node {
		if node.IsXML() {
			return node
		}
		return node.Need("data")
	}
	var chunks []chunk
	for node := range list(holder, "chunk", "chunks") {
		area := pixels.Box(node.Need("x").Int(0), node.Need("y").Int(0), node.Need("width").Count(0), node.Need("height").Count(0))
		chunks = append(chunks, chunk{area, dataOf(node)})
	}
	if len(chunks) == 0 && (!s.Map.Infinite || holder.Get("data") != nil || strings.TrimSpace(holder.Raw()) != "" && holder.IsXML()) {
		return []chunk{{image.Rect(0, 0, layer.Get("width").Count(s.Map.Columns), layer.Get("height").Count(s.Map.Rows)), dataOf(holder)}}
	}
	// A grid grows fastest in reading order.
	slices.SortStableFunc(chunks, func(a, b chunk) int {
		return cmp.Or(cmp.Compare(a.area.Min.Y/chunkSide, b.area.Min.Y/chunkSide), cmp.Compare(a.area.Min.X, b.area.Min.X))
	})
	return chunks
}

// countCells counts whole squares, since those are what takes memory.
func (r *reader) countCells(area image.Rectangle) error {
	span := func(low, high int) int64 { return int64((high+chunkSide-1)&-chunkSide - low&-chunkSide) }
	if r.cells += span(area.Min.X, area.Max.X) * span(area.Min.Y, area.Max.Y); r.cells > r.files.Limits.DataCells {
		return fmt.Errorf("the map is over the limit of %d cells", r.files.Limits.DataCells)
	}
	return nil
}

// countShapes counts a tile's collision shapes for each grid that has it, as each
// grid measures them. Those of an ordinary tile are free.
func (r *reader) countShapes(grid *tilemap.Grid, tile *tilemap.Tile) error {
	if tile == nil || len(tile.Shapes) == 0 || r.measured[tile] == grid {
		return nil
	}
	points := 0
	for i := range tile.Shapes {
		points += 4 + len(tile.Shapes[i].Points)
	}
	r.measured[tile] = grid
	return r.store.Count(points/pointsPerItem, "collision shapes")
}

func (s *scope) fill(grid *tilemap.Grid, area image.Rectangle, cells gids) error {
	if err := s.countCells(area); err != nil {
		return err
	}
	count, want := 0, area.Dx()*area.Dy()
	for gid, err := range cells {
		if count == want && err == nil {
			return fmt.Errorf("there are more than %d×%d cells", area.Dx(), area.Dy())
		}
		var cell tilemap.Cell
		if err == nil {
			cell, _, err = s.cell(gid)
		}
		if s.Map.Orientation == tilemap.Hexagonal {
			cell = turned(cell, gid)
		}
		if err == nil {
			err = s.countShapes(grid, cell.Tile)
		}
		if err != nil {
			return fmt.Errorf("cell %d: %w", count, err)
		}
		if cell.Tile != nil {
			grid.Set(area.Min.Add(image.Pt(count%area.Dx(), count/area.Dx())), cell)
		}
		count++
	}
	if count < want {
		return fmt.Errorf("there are %d cells, not %d×%d", count, area.Dx(), area.Dy())
	}
	return nil
}

// turned reads the flags of a cell as a hexagonal map means them.
func turned(cell tilemap.Cell, gid uint32) tilemap.Cell {
	if cell.Flip&sprite.FlipDiagonal != 0 {
		cell.Flip &^= sprite.FlipDiagonal
		cell.Sixths++
	}
	if gid&thirdOfATurn != 0 {
		cell.Sixths += 2
	}
	return cell
}

func textGIDs(text string) gids {
	return func(yield func(uint32, error) bool) {
		for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			if !yield(parseGID(strings.Trim(field, `"`))) {
				return
			}
		}
	}
}

func elementGIDs(data *document.Node) gids {
	return func(yield func(uint32, error) bool) {
		for tile := range data.All("tile") {
			if !yield(parseGID(cmp.Or(tile.Get("gid").Raw(), "0"))) {
				return
			}
		}
	}
}

// parseGID also takes the negative numbers of tools that see the flags as a sign, and "7.0".
func parseGID(text string) (uint32, error) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || value != math.Trunc(value) || value < math.MinInt32 || value > math.MaxUint32 {
		return 0, fmt.Errorf("%.40q is not a tile number", text)
	}
	return uint32(int64(value)), nil
}

// base64GIDs inflates only as many bytes as are asked for.
func (r *reader) base64GIDs(text, compression string) gids {
	return func(yield func(uint32, error) bool) {
		text = strings.TrimRight(strings.Join(strings.Fields(text), ""), "=")
		stream, err := r.inflate(base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(text)), compression)
		if err != nil {
			yield(0, err)
			return
		}
		var word [4]byte
		for buffered := bufio.NewReader(stream); ; {
			if _, err = io.ReadFull(buffered, word[:]); err == io.EOF {
				return
			}
			if r.inflated += int64(len(word)); r.inflated > r.files.Limits.DataBytes {
				err = overDecodedLimit(r.files.Limits.DataBytes)
			}
			if !yield(binary.LittleEndian.Uint32(word[:]), err) || err != nil {
				return
			}
		}
	}
}
