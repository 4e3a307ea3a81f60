package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// split returns the chunks of a .glb.
func split(data []byte) (text, blob []byte, err error) {
	const header, chunkHeader = 12, 8
	if len(data) < header+chunkHeader {
		return nil, nil, fmt.Errorf("byte %d: the file ends in its header", len(data))
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("byte 4: glTF version %d is not supported", version)
	}
	for at := header; at+chunkHeader <= len(data) && blob == nil; {
		size, kind, rest := binary.LittleEndian.Uint32(data[at:]), string(data[at+4:at+chunkHeader]), data[at+chunkHeader:]
		if int64(size) > int64(len(rest)) {
			return nil, nil, fmt.Errorf("byte %d: a chunk of %d bytes is cut short at %d", at, size, len(rest))
		}
		if kind == "JSON" && text == nil {
			text = rest[:size]
		} else if kind == "BIN\x00" {
			blob = rest[:size]
		}
		at += chunkHeader + int(size)
	}
	if text == nil {
		return nil, nil, errors.New("byte 12: there is no JSON chunk")
	}
	return text, blob, nil
}

func (r *reader) parse(text []byte) error {
	// A comma can stand for a whole struct.
	if err := r.load.Spend(bytes.Count(text, []byte(",")), 192); err != nil {
		return err
	}
	err := json.Unmarshal(markNulls(text), &r.document)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && strings.HasPrefix(mismatch.Value, "number ") {
		text, r.document = plainIntegers(text), document{}
		err = json.Unmarshal(markNulls(text), &r.document)
	}
	line := func(offset int64) int { return source.Line(string(text[:min(offset, int64(len(text)))])) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", line(syntax.Offset), err)
	}
	if version := r.Asset.Version; !strings.HasPrefix(version, "2") && (version != "" || err == nil) {
		return fmt.Errorf("asset: glTF version %.20q is not supported", version)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if bytes.HasSuffix(text[:min(mismatch.Offset, int64(len(text)))], []byte("null")) {
			mismatch.Value = "null"
		}
		return fmt.Errorf("line %d: %s cannot be this %s", line(mismatch.Offset), mismatch.Field, mismatch.Value)
	}
	if i := slices.IndexFunc(r.ExtensionsRequired, indispensable); i >= 0 {
		return fmt.Errorf("extensionsRequired: %.80s is not supported", r.ExtensionsRequired[i])
	}
	for _, extension := range slices.Concat(r.ExtensionsUsed, r.ExtensionsRequired) {
		if unsupported(extension) {
			r.load.Warn("the extension %.80s is not supported", extension)
		}
	}
	return err
}

// markNulls rewrites each null in a list, which json would read as 0, as true.
// That is as long, and fits no list that is read.
func markNulls(text []byte) []byte {
	null := []byte("null")
	if !bytes.Contains(text, null) {
		return text
	}
	marked, quoted, atItem := text, false, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted, atItem = !quoted, false
		case c == '\\':
			i++
		case quoted || c <= ' ':
		case atItem && bytes.HasPrefix(text[i:], null):
			if &marked[0] == &text[0] {
				marked = bytes.Clone(text)
			}
			copy(marked[i:], "true")
		default:
			atItem = c == '[' || c == ','
		}
	}
	return marked
}

// plainIntegers rewrites 3.0 and 3e0, which glTF allows for an integer, as 3.
func plainIntegers(text []byte) []byte {
	stringOrNumber := regexp.MustCompile(`"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*`)
	return stringOrNumber.ReplaceAllFunc(text, func(token []byte) []byte {
		value, err := strconv.ParseFloat(string(token), 64)
		if err != nil || value != math.Trunc(value) || math.Abs(value) > 1<<53 {
			return token
		}
		return strconv.AppendInt(nil, int64(value), 10)
	})
}

// indispensable reports whether a model cannot be shown without an extension that is not
// supported. Those for lights, finishes, image formats and notes leave its shape as it is.
func indispensable(extension string) bool {
	_, subject, _ := strings.Cut(extension, "_") // after the vendor
	cosmetic := slices.ContainsFunc([]string{"lights_", "materials_", "texture_", "xmp", "animation_pointer", "audio", "physics_"},
		func(prefix string) bool { return strings.HasPrefix(subject, prefix) })
	return unsupported(extension) && !cosmetic
}

func unsupported(extension string) bool {
	return !slices.Contains([]string{
		"KHR_materials_unlit", "KHR_materials_pbrSpecularGlossiness", "KHR_mesh_quantization",
		"KHR_texture_transform", "EXT_texture_webp", "MSFT_texture_dds",
	}, extension)
}
