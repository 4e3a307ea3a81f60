package xfile

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/modeltest"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

const (
	header   = "xof 0303txt 0032\n"
	identity = "1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, 0.0,0.0,0.0,1.0;"
	mirror   = "-1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, 0.0,0.0,0.0,1.0;;"
	// It is clockwise from -z, where Direct3D's viewer stands.
	triangle = "3; 0.0;0.0;1.0;, 0.0;1.0;1.0;, 1.0;0.0;1.0;; 1; 3;0,1,2;;"
	red      = "1.0;0.0;0.0;1.0;; 8.0; 1.0;1.0;1.0;; 0.0;0.0;0.0;;"
	blue     = "0.0;0.0;1.0;1.0;; 8.0; 1.0;1.0;1.0;; 0.0;0.0;0.0;;"

	sample = `template Vector { FLOAT x; }
AnimTicksPerSecond { 10; }
AnimationSet Turn { Animation { AnimationKey { 0; 2; 20;4;0.7071;0.0;-0.7071;0.0;;, 0;4;1.0;0.0;0.0;0.0;;; } { bone } } }
Material paint { ` + red + ` TextureFilename { "skin.png"; } }
Frame root { FrameTransformMatrix { ` + identity + ` }
 Frame bone { }
 Mesh { ` + triangle + `
  MeshNormals { 1; 0.0;0.0;-1.0;; 1; 3;0,0,0;; }
  MeshTextureCoords { 3; 0.0;1.0;, 0.0;0.0;, 1.0;1.0;; }
  MeshVertexColors { 1; 2;0.0;1.0;0.0;1.0;; }
  MeshMaterialList { 1; 1; 0;; { paint } }
  SkinWeights { "root"; 0; ; ; ` + identity + ` }
  SkinWeights { "bone"; 3; 0,1,2; 1.0,1.0,1.0; ` + identity + `; }
 }
}`
)

var skin = modeltest.Skin()

var read modeltest.Reader = func(data string) (*model.Model, []string, error) {
	files := &source.Files{
		Root: fstest.MapFS{"skin.png": {Data: skin}, "表.png": {Data: skin}, "café.png": {Data: skin}},
		Limits: source.Limits{
			ImageSide: 64, ImagePixels: 4096, ImageFileBytes: 4096, ModelBytes: 1 << 26, ModelNodes: 100, ModelDepth: 20, ModelJoints: 4,
		},
	}
	m, err := Read(files, "a.x", []byte(data), 0)
	return m, files.Warnings, err
}

// shape returns the triangles at the end of the first clip, if there is one.
func shape(m *model.Model) string {
	pose := model.NewPose(m)
	if clips := m.Clips(); len(clips) > 0 {
		pose.Sample(clips[0], clips[0].Length())
	}
	var out []string
	for g := range pose.Skinned() {
		for _, i := range g.Indices {
			out = append(out, fmt.Sprintf("%.0f", g.Positions[i]))
		}
		out = append(out, fmt.Sprintf("facing %.0f", g.Normals[0]))
	}
	return strings.ReplaceAll(strings.Join(out, " "), "-0", "0")
}

func parts(m *model.Model) (all []model.Part) {
	for _, node := range m.Nodes() {
		all = append(all, node.Parts...)
	}
	return all
}

func toBinary(text string, floatBits int) string {
	var out []byte
	put := func(code uint16, n int) {
		out = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint16(out, code), uint32(n))
	}
	for _, t := range regexp.MustCompile(`"[^"]*"|[{}]|[^\s;,{}]+`).FindAllString(text, -1) {
		value, err := strconv.ParseFloat(t, 64)
		switch code := map[string]byte{"{": openToken, "}": closeToken, "template": templateToken}[t]; {
		case code != 0:
			out = append(out, code, 0)
		case t[0] == '"':
			put(stringToken, len(t)-2)
			out = append(out, t[1:len(t)-1]+"\x14\x00"...)
		case err != nil:
			put(nameToken, len(t))
			out = append(out, t...)
		case !strings.Contains(t, "."):
			put(integersToken, 1)
			out = binary.LittleEndian.AppendUint32(out, uint32(value))
		case floatBits == 32:
			put(floatsToken, 1)
			out = binary.LittleEndian.AppendUint32(out, math.Float32bits(float32(value)))
		default:
			put(floatsToken, 1)
			out = binary.LittleEndian.AppendUint64(out, math.Float64bits(value))
		}
	}
	return fmt.Sprintf("xof 0303bin 00%d%s", floatBits, out)
}

func compressed(file string, blockSize int) string {
	out := binary.LittleEndian.AppendUint32([]byte(file[:9]+"zip"+file[12:headerSize]), uint32(len(file)))
	var before, packed []byte
	for block := range slices.Chunk([]byte(file[headerSize:]), blockSize) {
		if !bytes.Equal(block, before) {
			var buffer bytes.Buffer
			w, _ := flate.NewWriterDict(&buffer, flate.BestCompression, before)
			_, _ = w.Write(block)
			_ = w.Close()
			before, packed = block, buffer.Bytes()
		}
		out = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(out, uint16(len(block))), uint16(len(packed)+2))
		out = append(append(out, "CK"...), packed...)
	}
	return string(out)
}

func encodings() map[string]string {
	return map[string]string{
		"txt": header + sample, "bin32": toBinary(sample, 32), "bin64": toBinary(sample, 64),
		"tzip": compressed(header+sample, 300), "bzip": compressed(toBinary(sample, 64), 300),
		"untidy": "\ufeff" + header + strings.NewReplacer("\n", " // {\r\n# }\r", "Mesh {", "MESH my mesh-1{<01-23>", ";", ",", "{ bone }", "{bone<4-5>}").Replace(sample),
	}
}

func TestEveryEncodingGivesTheSameRightHandedModel(t *testing.T) {
	for name, data := range encodings() {
		m := read.Must(t, data)
		// In the file's space the clip turns +z to +x, and +x to -z.
		if got, want := shape(m), "[1 0 0] [1 0 1] [1 1 0] facing [-1 0 0]"; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		part := parts(m)[0]
		if v := part.Mesh.Vertices()[1]; v.Color.R != 0 || v.UV[0] != 1 || part.Material.ColorMap.Image.Bounds().Dx() != 2 || m.Clip("Turn").Length() != state.Seconds(2) {
			t.Errorf("%s: got %+v of %+v", name, v, part.Material)
		}
	}
}

func TestMirrors(t *testing.T) {
	keyed := read.Must(t, header+"AnimTicksPerSecond{1;} Frame f { Mesh {"+triangle+"} } AnimationSet { Animation { {f} AnimationKey { 4; 1; 0; 16;"+mirror+"} } }")
	if got := shape(keyed); !strings.Contains(got, "[-1 0 -1]") {
		t.Errorf("a matrix key lost its mirror: %s", got)
	}
	framed := read.Must(t, header+"Frame { Mesh {"+triangle+"} FrameTransformMatrix {"+mirror+"} }")
	if got, want := shape(framed), "[0 0 -1] [-1 0 -1] [0 1 -1]"; !strings.HasPrefix(got, want) {
		t.Errorf("a mirroring frame changed the winding: got %s, want %s", got, want)
	}
}

func TestEveryWayOfListingMaterials(t *testing.T) {
	const mesh = "Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 3; 3;0,1,2; 3;0,1,2; 3;0,1,2; "
	const inline = "Material {" + red + "} Material b {" + blue + "}"
	for list, want := range map[string]string{
		"MeshMaterialList { 2; 3; 0,1,1;" + inline + "} }":                                         "1 red 2 blue ",
		"MeshMaterialList { 2; 2; 1,0;" + inline + "} }":                                           "1 blue 2 red ",
		"MeshMaterialList { 2; 3; 1,2,2;" + inline + "} }":                                         "1 red 2 blue ",
		"MeshMaterialList { 2; 3; 1,1,1;" + inline + "} }":                                         "3 blue ",
		"MeshMaterialList { 2; 3; 0,0,1; {r} Material {" + blue + "} } } Material r {" + red + "}": "2 red 1 blue ",
	} {
		got := ""
		for _, part := range parts(read.Must(t, header+mesh+list)) {
			got += fmt.Sprintf("%d %s ", len(part.Mesh.Indices())/3, map[uint8]string{255: "red", 0: "blue"}[part.Material.Color.R])
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", list, got, want)
		}
	}
}

func TestTextureNamesInTheAuthorsCodePage(t *testing.T) {
	for _, name := range []string{"\x95\x5c.png", "caf\xe9.png", "SKIN.PNG"} {
		text := "Mesh {" + triangle + "MeshMaterialList { 1; 1; 0; Material {" + red + `TextureFilename { "` + name + `"; } } } }`
		for _, data := range []string{header + text, toBinary(text, 32)} {
			if size := parts(read.Must(t, data))[0].Material.ColorMap.Image.Bounds().Dx(); size != 2 {
				t.Errorf("%q: the texture is %d wide", name, size)
			}
		}
	}
}

func TestInterleavedVertexData(t *testing.T) {
	const one, minusOne, green = "1065353216,", "3212836864,", "4278255360,"
	vertex := strings.Repeat("0,0,"+minusOne+green+one+"0,", 3)
	for _, data := range []string{"DeclData { 3; 2;0;3;0; 4;0;10;0; 1;0;5;0; 18;" + vertex + "}", "FVFData { 338; 18;" + vertex + "}"} {
		v := parts(read.Must(t, header+"Mesh {"+triangle+data+"}"))[0].Mesh.Vertices()[0]
		if got := fmt.Sprint(v.Normal, v.Color, v.UV); got != "[0 0 1] {0 255 0 255} [1 0]" {
			t.Errorf("%s: got %s", data, got)
		}
	}
}

func TestAMeshThatIsReferredToShowsOnlyThere(t *testing.T) {
	if m := read.Must(t, header+"Frame { {m} } Frame { {m} } Mesh m {"+triangle+"}"); m.Triangles() != 2 {
		t.Errorf("%d triangles", m.Triangles())
	}
}

func TestAFileOfClipsAloneMovesAnotherFilesModel(t *testing.T) {
	clips, warnings, err := read(header + "AnimationSet Up { Animation { {bone} AnimationKey { 2; 2; 0;3;0;0;0; 9600;3;0;5;-1.#IND00; } } }")
	if err != nil || len(warnings) != 2 || !strings.Contains(warnings[0], "not finite") || !strings.Contains(warnings[1], "4800 ticks a second is a guess") {
		t.Fatal(err, warnings)
	}
	pose := model.NewPose(read.Must(t, header+sample))
	if pose.Sample(clips.Clip("Up"), state.Seconds(2)); pose.Bounds().Min[1] != 5 {
		t.Errorf("got %v", pose.Bounds())
	}
}

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	for want, data := range map[string]string{
		"EffectInstance objects": `Frame { EffectInstance { "a"; Inner { } } }`,
		`"gone.png"`:             "Mesh {" + triangle + "MeshMaterialList { 1; 0; Material {" + red + `TextureFilename { "gone.png"; } } } }`,
		`"lost" has no frame`:    "Mesh {" + triangle + `SkinWeights { "lost"; 0;` + identity + "} }",
		"turned round":           "Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 2; 3;0,1,2; 3;0,2,1; MeshNormals { 1; 0;0;1; 2; 3;0,0,0; 3;0,0,0; } }",
	} {
		if _, warnings, err := read(header + data); err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("got %v and %q, want %s", err, warnings, want)
		}
	}
}

func TestBadFilesNameThePlaceAndCause(t *testing.T) {
	bone := `SkinWeights { "a"; 0;` + identity + "}"
	for want, data := range map[string]string{
		`byte 8: the encoding "zzz"`:                        "xof 0303zzz 0032",
		"line 3, in Mesh: a list of 4000000000 is longer":   header + "\nMesh { 4000000000; }",
		`line 2, in Mesh: found "x" where a number should`:  header + "Mesh { 1; 0;x;0; }",
		"line 2, in Mesh: face 0: there is no vertex 7":     header + "Mesh { 1; 0;0;0; 1; 3;0,0,7; }",
		"line 2, in Frame: the file ends before the closin": header + "Frame {",
		"deeper than the limit of 20":                       header + strings.Repeat("Frame {", 1000),
		"more than the limit of 100 nodes":                  header + strings.Repeat("Frame {}", 1000),
		"more than the limit of 4 joints":                   header + "Mesh {" + triangle + strings.Repeat(bone, 5) + "}",
		"unpacks to more than the limit":                    "xof 0303tzip0032\xff\xff\xff\xff",
		"over-compressed":                                   compressed(header+strings.Repeat(" ", 40<<20), 32<<10),
		"no frame, mesh or animation":                       header,
	} {
		if _, _, err := read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTruncatedFilesNeverGiveTheMesh(t *testing.T) {
	for name, data := range encodings() {
		for size := range len(data) - 2 {
			if m, _, err := read(data[:size]); err == nil && m.Triangles() > 0 {
				t.Fatalf("%s cut to %d of %d bytes was accepted", name, size, len(data))
			}
		}
	}
}

func TestAnyValueAnywhereIsAnErrorOrAModel(t *testing.T) {
	words := regexp.MustCompile(`[^\s;,]+`).FindAllString(sample, -1)
	rapid.Check(t, func(t *rapid.T) {
		changed := slices.Clone(words)
		changed[rapid.IntRange(0, len(words)-1).Draw(t, "at")] = rapid.SampledFrom([]string{"", "0", "-1", "2", "4294967295", "1e39", "nan", "{", "}", `"`}).Draw(t, "word")
		if m, _, err := read(header + strings.Join(changed, " ")); err == nil && m.Triangles() > 0 && shape(m) == "" {
			t.Fatal("the triangles have no shape")
		}
	})
}

func fuzzSeeds() []string {
	return []string{
		sample,
		"Frame { {m} } Mesh m {" + triangle + "DeclData { 2; 0;0;6;0; 0;0;7;0; 6; 1,2,3,4,5,6; } FVFData { 64; 3; 1,2,3; } }",
		"Frame f { FrameTransformMatrix {" + mirror + "} Mesh {" + triangle + "} } AnimationSet { Animation { {f} AnimationOptions { 1; 0; }" +
			"AnimationKey { 4; 2; 0;16;" + identity + "9;16;" + mirror + "} } }",
	}
}

func fuzzAs(f *testing.F, encode func(body string) []string) {
	var seeds []string
	for _, body := range fuzzSeeds() {
		seeds = append(seeds, encode(body)...)
	}
	read.Fuzz(f, seeds...)
}

func FuzzText(f *testing.F) { fuzzAs(f, func(body string) []string { return []string{header + body} }) }

func FuzzBinary(f *testing.F) {
	fuzzAs(f, func(body string) []string { return []string{toBinary(body, 32), toBinary(body, 64)} })
}

func FuzzCompressed(f *testing.F) {
	fuzzAs(f, func(body string) []string {
		return []string{compressed(header+body, 200), compressed(toBinary(body, 32), 32<<10)}
	})
}

func TestQuickNumbersAreThoseOfStrconv(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?[0-9]{0,9}\.?[0-9]{0,9}(e1|\.#IND)?`).Draw(t, "number")
		want, err := strconv.ParseFloat(text, 64)
		got, ok := (&textLexer{text: " " + text + ";"}).quickNumber()
		if easy := err == nil && len(text) <= 15 && !strings.Contains(text, "e"); easy && !ok || ok && (err != nil || math.Float64bits(got) != math.Float64bits(want)) {
			t.Fatalf("got %v, %v; want %v, %v", got, ok, want, err)
		}
	})
}
