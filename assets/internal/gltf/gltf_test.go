package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/modeltest"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

// A draft is a file in the making. Its accessor 0 is a triangle.
type draft struct {
	blob             []byte
	views, accessors []string
}

func newDraft() *draft {
	d := new(draft)
	add(d, `"componentType":5126,"type":"VEC3"`, 3, []float32{0, 0, 0, 1, 0, 0, 0, 1, 0})
	return d
}

// add appends an accessor and a view, which have the same index.
func add[T any](d *draft, fields string, count int, values []T) {
	start := len(d.blob)
	d.blob, _ = binary.Append(d.blob, binary.LittleEndian, values)
	d.accessors = append(d.accessors, fmt.Sprintf(`{"bufferView":%d,"count":%d,%s}`, len(d.views), count, fields))
	d.views = append(d.views, fmt.Sprintf(`{"buffer":0,"byteOffset":%d,"byteLength":%d}`, start, len(d.blob)-start))
}

func (d *draft) with(buffer, body string) string {
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"buffers":[{%s}],"bufferViews":[%s],"accessors":[%s],`+"\n%s}",
		buffer, strings.Join(d.views, ","), strings.Join(d.accessors, ","), body)
}

func (d *draft) text(body string) string {
	return d.with(`"uri":"data:application/octet-stream;base64,`+base64.StdEncoding.EncodeToString(d.blob)+`"`, body)
}

func (d *draft) glb(body string) string {
	size := func(s string) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(len(s)))) }
	text := d.with("", body)
	return "glTF\x02\x00\x00\x00\x00\x00\x00\x00" + size(text) + "JSON" + text + size(string(d.blob)) + "BIN\x00" + string(d.blob)
}

func onePrimitive(fields string) string {
	return `"nodes":[{"mesh":0}],"meshes":[{"primitives":[{` + fields + `}]}]`
}

const plain = `"attributes":{"POSITION":0}`

var skinPNG = modeltest.Skin()

var readFile modeltest.Reader = func(data string) (*model.Model, []string, error) {
	files := &source.Files{
		Root: fstest.MapFS{"in/my skin.png": {Data: skinPNG}, "in/my data.bin": {Data: newDraft().blob}},
		Limits: source.Limits{
			ImageSide: 64, ImagePixels: 4096, ImageFileBytes: 4096, ModelBytes: 1 << 29, ModelNodes: 9, ModelDepth: 3, ModelJoints: 4,
		},
	}
	m, err := Read(files, "in/a.gltf", []byte(data))
	return m, files.Warnings, err
}

func corners(pose *model.Pose) (text string) {
	for g := range pose.Skinned() {
		for _, i := range g.Indices {
			text += fmt.Sprintf("%.3g", g.Positions[i])
		}
	}
	return text
}

func wantCorners(t *testing.T, data, want string) {
	t.Helper()
	if got := corners(readFile.Must(t, data).Rest()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryContainerGivesTheSameTriangle(t *testing.T) {
	d, body := newDraft(), onePrimitive(plain)
	for _, data := range []string{d.text(body), d.glb(body), "\ufeff" + d.with(`"uri":"my%20data.bin"`, body)} {
		if wantCorners(t, data, "[0 0 0][1 0 0][0 1 0]"); !Recognizes([]byte(data)) {
			t.Errorf("%.20q is not recognised", data)
		}
	}
}

func TestStripsFansAndSparseStridedNormalisedAccessors(t *testing.T) {
	d := newDraft()
	add(d, `"componentType":5120,"type":"VEC3","normalized":true`, 4, []int8{0, 0, 0, 9, 127, 0, 0, 9, 0, -128, 0, 9, 0, 0, 127, 9})
	d.views[1] = strings.Replace(d.views[1], "{", `{"byteStride":4,`, 1)
	add(d, `"componentType":5121,"type":"SCALAR"`, 1, []uint8{2})
	d.accessors = append(d.accessors, `{"componentType":5126,"type":"VEC3","count":3,
		"sparse":{"count":1,"indices":{"bufferView":2,"componentType":5121},"values":{"bufferView":0,"byteOffset":12}}}`)
	wantCorners(t, d.text(onePrimitive(`"attributes":{"POSITION":1},"mode":5`)), "[0 0 0][1 0 0][0 -1 0][0 -1 0][1 0 0][0 0 1]")
	wantCorners(t, d.text(onePrimitive(`"attributes":{"POSITION":1},"mode":6`)), "[0 0 0][1 0 0][0 -1 0][0 0 0][0 -1 0][0 0 1]")
	wantCorners(t, d.text(onePrimitive(`"attributes":{"POSITION":3}`)), "[0 0 0][0 0 0][1 0 0]")
}

// skinned is one mesh under two skins, with weights of one to four in the given form.
func skinned[T any](fields string, light, heavy T) (d *draft, body string) {
	var none T
	d = newDraft()
	add(d, `"componentType":5121,"type":"VEC4"`, 3, bytes.Repeat([]byte{0, 1, 0, 0}, 3))
	add(d, `"type":"VEC4",`+fields, 3, []T{light, heavy, none, none, light, heavy, none, none, light, heavy, none, none})
	return d, `"nodes":[{"mesh":0,"skin":0,"translation":[9,9,9]},{"mesh":0,"skin":1},{"name":"j"},{"name":"j","translation":[0,0,5]}],
		"skins":[{"joints":[2,3]},{"joints":[3,2]}],"meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}}]}]`
}

func TestOneMeshUnderTwoSkinsWithEveryFormOfWeight(t *testing.T) {
	const want = "[0 0 4][1 0 4][0 1 4][0 0 1][1 0 1][0 1 1]"
	for _, data := range []string{
		(*draft).text(skinned[float32](`"componentType":5126`, 0.2, 0.8)),
		(*draft).text(skinned[float32](`"componentType":5126`, 0.1, 0.4)),
		(*draft).text(skinned[uint8](`"componentType":5121,"normalized":true`, 51, 204)),
		(*draft).text(skinned[uint16](`"componentType":5123,"normalized":true`, 13107, 52428)),
	} {
		wantCorners(t, data, want)
	}
}

func animated(interpolation string) string {
	d, values := newDraft(), []float32{0, 0, 0, 0, 0, 8}
	if interpolation == "CUBICSPLINE" {
		values = append(make([]float32, 12), 0, 0, 8, 0, 0, 0)
	}
	add(d, `"componentType":5126,"type":"SCALAR"`, 2, []float32{0, 2})
	add(d, `"componentType":5126,"type":"VEC3"`, len(values)/3, values)
	return d.text(onePrimitive(plain) + `,"animations":[{"samplers":[{"input":1,"output":2,"interpolation":"` + interpolation + `"}],
		"channels":[{"sampler":0,"target":{"node":0,"path":"translation"}}]}]`)
}

func TestInterpolations(t *testing.T) {
	for interpolation, want := range map[string]float32{"STEP": 0, "LINEAR": 2, "CUBICSPLINE": 1.25} {
		m := readFile.Must(t, animated(interpolation))
		pose := model.NewPose(m)
		if pose.Sample(m.Clips()[0], state.Seconds(0.5)); pose.Bounds().Min[2] != want {
			t.Errorf("%s: got %v, want z = %v", interpolation, pose.Bounds(), want)
		}
	}
}

func painted(uri string) string {
	d := newDraft()
	add(d, `"componentType":5126,"type":"VEC2"`, 3, []float32{1, 1, 0, 0, 0, 0})
	const use = `{"index":0,"texCoord":1,"extensions":{"KHR_texture_transform":{"offset":[1,0],"scale":[2,3]}}}`
	return d.text(onePrimitive(`"attributes":{"POSITION":0,"TEXCOORD_1":1},"material":0`) + `,
		"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[0.2159,0,1,0.5],"baseColorTexture":` + use + `},"normalTexture":` + use + `,
			"emissiveTexture":` + use + `,"emissiveFactor":[1,0,0],"alphaMode":"MASK","alphaCutoff":0.25,"doubleSided":true}],
		"textures":[{"source":0,"sampler":0}],"samplers":[{"magFilter":9728,"wrapS":33071,"wrapT":33648}],"images":[{"uri":"` + uri + `"}]`)
}

func TestMaterials(t *testing.T) {
	part := readFile.Must(t, painted("my%20skin.png")).Nodes()[0].Parts[0]
	m := part.Material
	got := fmt.Sprint(m.Color, m.Emissive, m.Alpha == model.Masked, m.Cutoff, m.TwoSided, part.Mesh.Vertices()[0].UV)
	if want := "{128 0 255 128} {255 0 0 255} true 0.25 true [3 3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, texture := range []*model.Texture{m.ColorMap, m.NormalMap, m.EmissiveMap} {
		if want := (model.Texture{Image: texture.Image, WrapU: model.Clamp, WrapV: model.Mirror, Nearest: true}); *texture != want || texture.Image.Bounds().Dx() != 2 {
			t.Errorf("got %+v", texture)
		}
	}
}

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	d := newDraft()
	for want, data := range map[string]string{
		`"gone.png"`:       painted("gone.png"),
		"only files":       painted("ftp://example.invalid/a.png"),
		"morph targets":    d.text(onePrimitive(plain + `,"targets":[{}]`)),
		"points and lines": d.text(onePrimitive(plain + `,"mode":1`)),
		"EXT_odd":          d.text(`"extensionsUsed":["EXT_odd"]`),
		`"weights"`:        strings.Replace(animated("STEP"), "translation", "weights", 1),
	} {
		if _, warnings, err := readFile(data); err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("got %v and %q, want %s", err, warnings, want)
		}
	}
}

func TestBadFilesNameThePlaceAndCause(t *testing.T) {
	d, body := newDraft(), onePrimitive(plain)
	changed := func(old, fresh string) string { return strings.Replace(d.text(body), old, fresh, 1) }
	for want, data := range map[string]string{
		"line 2: invalid character":                   d.text("oops"),
		"line 2: Nodes.Mesh cannot be this string":    changed(`"mesh":0`, `"mesh":"a"`),
		`version "1.0"`:                               changed("2.0", "1.0"),
		"KHR_draco_mesh_compression is not supported": d.text(`"extensionsRequired":["KHR_draco_mesh_compression"]`),
		"POSITION: accessor 0: 4 elements of 12":      changed(`"count":3`, `"count":4`),
		"buffer view 0: 37 bytes":                     changed(`"byteLength":36`, `"byteLength":37`),
		"claims to unpack":                            changed(`"bufferView":0,"count":3`, `"count":30000000`),
		"node 0: there is no mesh -1":                 changed(`"mesh":0`, `"mesh":-1`),
		"leads out of the root":                       d.with(`"uri":"../../secret.bin"`, body),
		"cut short":                                   d.glb(body)[:len(d.glb(body))-1],
		"in a cycle":                                  d.text(`"scenes":[{"nodes":[0]}],"nodes":[{"children":[1]},{"children":[0]}]`),
		"deeper than the limit of 3":                  d.text(`"nodes":[{"children":[1]},{"children":[2]},{"children":[3]},{}]`),
		"limit of 9 nodes":                            d.text(`"nodes":[{},{},{},{},{},{},{},{},{},{}]`),
		"limit of 4 joints":                           changed(`"mesh":0}]`, `"mesh":0,"skin":0}],"skins":[{"joints":[0,0,0,0,0]}]`),
	} {
		if _, _, err := readFile(data); err == nil || !strings.Contains(strings.ToLower(err.Error()), strings.ToLower(want)) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNullInAListIsAnErrorWhereTheListIsRead(t *testing.T) {
	d := newDraft()
	for body, want := range map[string]string{
		`"nodes":[{"translation":[1,null,3]}]`:                "line 2: nodes.translation cannot be this null",
		`"nodes":[{"name":"\"\\","children":[` + "\n null]}]": "line 3: nodes.children cannot be this null",
		`"scene":0.0,"skins":[{"joints":[0, null]}]`:          "line 2: skins.joints cannot be this null",
		`"nodes":[null]`:                 "line 2: nodes cannot be this null",
		`"nodes":[{"scale":[1,true,1]}]`: "line 2: nodes.scale cannot be this bool",
	} {
		if _, _, err := readFile(d.text(body)); !strings.Contains(strings.ToLower(fmt.Sprint(err)), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	d.accessors[0] = strings.Replace(d.accessors[0], "{", `{"min":[null,0,0],`, 1)
	m := readFile.Must(t, d.text(`"nodes":[{"name":"[null,null]","mesh":null,"extras":[null]}]`))
	if name := m.Nodes()[0].Name; name != "[null,null]" {
		t.Errorf("the node is called %s", name)
	}
}

func TestAnyNumberAnywhereIsAnErrorOrAModel(t *testing.T) {
	number := regexp.MustCompile(`[:,[]([0-9.]+)`)
	files := []string{painted("my skin.png"), animated("CUBICSPLINE"), (*draft).text(skinned[uint8](`"componentType":5121`, 1, 4))}
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SampledFrom(files).Draw(t, "file")
		at := rapid.SampledFrom(number.FindAllStringSubmatchIndex(data, -1)).Draw(t, "at")
		value := rapid.SampledFrom([]string{"-1", "0", "1", "2", "2147483647", "9223372036854775807", "-9223372036854775808", "null"}).Draw(t, "value")
		if m, _, err := readFile(data[:at[2]] + value + data[at[3]:]); err == nil && m.Triangles() > 0 && corners(m.Rest()) == "" {
			t.Fatal("the triangles have no corners")
		}
	})
}

func FuzzText(f *testing.F) {
	sparse := newDraft()
	add(sparse, `"componentType":5121,"type":"SCALAR"`, 4, []uint8{2, 0, 1, 2})
	sparse.accessors[0] = strings.Replace(sparse.accessors[0], "{", `{"sparse":{"count":1,"indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":0}},`, 1)
	readFile.Fuzz(f, painted("my skin.png"), animated("CUBICSPLINE"), sparse.text(onePrimitive(plain+`,"indices":1,"mode":5`)),
		newDraft().with(`"uri":"my%20data.bin"`, onePrimitive(plain)))
}

func FuzzBinary(f *testing.F) {
	embedded := newDraft()
	add(embedded, `"componentType":5121,"type":"SCALAR"`, 1, skinPNG)
	readFile.Fuzz(f, (*draft).glb(skinned[uint8](`"componentType":5121`, 1, 4)), embedded.glb(onePrimitive(plain+`,"material":0`)+
		`,"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],"textures":[{"source":0}],"images":[{"bufferView":1}]`))
}
