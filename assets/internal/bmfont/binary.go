package bmfont

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/pixels"
)

const binaryMagic, binaryVersion = "BMF", 3

// The types of block.
const (
	infoBlock = 1 + iota
	commonBlock
	pagesBlock
	charsBlock
	kerningBlock
)

// Sizes in bytes.
const blockHeader, commonSize, charSize, kerningSize = 5, 15, 20, 10

type block struct {
	offset int
	data   record
}

// A record gives the little-endian numbers in it.
type record []byte

func (r record) signed(at int) int   { return int(int16(r.unsigned(at))) }
func (r record) unsigned(at int) int { return int(binary.LittleEndian.Uint16(r[at:])) }
func (r record) rune(at int) rune    { return rune(binary.LittleEndian.Uint32(r[at:])) }

func (b *builder) readBinary(data []byte) error {
	blocks, err := splitBlocks(data)
	if err != nil {
		return err
	}
	info, common := blocks[infoBlock].data, blocks[commonBlock].data
	if len(info) < 2 || len(common) < commonSize || len(blocks[charsBlock].data) == 0 {
		return fmt.Errorf("byte %d: the info, common or glyph block is missing or too short", len(data))
	}
	if err := b.setMetrics(info.signed(0), common.unsigned(0), common.unsigned(2)); err != nil {
		return fmt.Errorf("byte %d: %w", blocks[commonBlock].offset, err)
	}
	b.channels = channels{packed: common[10] != 0, alpha: int(common[11]), red: int(common[12])}
	names, id := strings.TrimRight(string(blocks[pagesBlock].data), "\x00"), 0
	for name := range strings.SplitSeq(names, "\x00") {
		if err := b.addPage(id, name, name == names); err != nil {
			return fmt.Errorf("byte %d: %w", blocks[pagesBlock].offset, err)
		}
		id++
	}
	if err := blocks[charsBlock].each(charSize, func(r record) error {
		return b.addChar(char{
			id: r.rune(0), area: pixels.Box(r.unsigned(4), r.unsigned(6), r.unsigned(8), r.unsigned(10)),
			offset: image.Pt(r.signed(12), r.signed(14)), advance: r.signed(16), page: int(r[18]), channel: int(r[19]),
		})
	}); err != nil {
		return err
	}
	return blocks[kerningBlock].each(kerningSize, func(r record) error { return b.addKerning(r.rune(0), r.rune(4), r.signed(8)) })
}

func splitBlocks(data []byte) (map[byte]block, error) {
	at := len(binaryMagic)
	if at == len(data) || data[at] != binaryVersion {
		return nil, errors.New("byte 3: only version 3 of the binary format is supported")
	}
	blocks := map[byte]block{}
	for at++; at < len(data); {
		start := at + blockHeader
		if start > len(data) || int64(binary.LittleEndian.Uint32(data[at+1:])) > int64(len(data)-start) {
			return nil, fmt.Errorf("byte %d: a block reaches past the end of the file", at)
		}
		end := start + int(binary.LittleEndian.Uint32(data[at+1:]))
		blocks[data[at]], at = block{start, data[start:end]}, end
	}
	return blocks, nil
}

func (b block) each(size int, read func(record) error) error {
	offset := b.offset
	for r := range slices.Chunk(b.data, size) {
		if len(r) < size {
			return fmt.Errorf("byte %d: a record of %d bytes is cut short", offset, size)
		}
		if err := read(r); err != nil {
			return fmt.Errorf("byte %d: %w", offset, err)
		}
		offset += size
	}
	return nil
}
