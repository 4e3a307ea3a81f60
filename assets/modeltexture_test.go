package assets_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"strings"
	"sync"
	"testing"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
)

const paintedGLTF = `{"asset":{"version":"2.0"},"accessors":[{"componentType":5126,"type":"VEC3","count":3}],
"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}},"normalTexture":{"index":0},"emissiveTexture":{"index":0}}],
"textures":[{"source":0}],"images":[{"uri":"skin"}]}`

const paintedX = `xof 0303txt 0032
Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2; MeshMaterialList { 1;1;0; Material { 1;1;1;1; 0; 0;0;0; 0;0;0; TextureFilename {"skin";} } } }`

func firstMaterial(library *assets.Library, name string) *model.Material {
	nodes := loaded(library.Model(name)).Nodes()
	return nodes[len(nodes)-1].Parts[0].Material
}

func blackFiles(side int) map[string]string {
	img := image.NewGray(image.Rect(0, 0, side, side))
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, img, nil) // a buffer takes all
	return map[string]string{"PNG": encodePNG(img), "JPEG": photo.String()}
}

func TestModelTexturesAreDecodedOnceWhenWantedOrWhenPreloaded(t *testing.T) {
	const side = 512
	for format, skin := range blackFiles(side) {
		for _, name := range []string{"m.gltf", "m.x"} {
			files := folder{"m.gltf": paintedGLTF, "m.x": paintedX, "skin": skin}
			library, look := files.library(), new(model.Material)
			decodes := func(work func()) int64 { return bytesAllocated(work) / (4 * side * side) }
			read := func() {
				var readers sync.WaitGroup
				for _, texture := range []*model.Texture{look.ColorMap, look.ColorMap, look.EmissiveMap} {
					readers.Go(func() { wantEqual(t, "pixel", texture.Image.At(9, 9), color.Color(color.NRGBA{A: 255})) })
				}
				readers.Wait()
			}
			what := format + " in " + name
			wantEqual(t, what+", loading", decodes(func() { look = firstMaterial(library, name) }), 0)
			wantEqual(t, what+", reading", decodes(read), 1)
			library = files.library()
			wantEqual(t, what+", preloading", loadByContent(library, name), nil)
			look = firstMaterial(library, name)
			wantEqual(t, what+", reading after that", decodes(read), 0)
		}
	}
}

func TestCutOffTexturesAreFoundAsTheyLoad(t *testing.T) {
	for format, skin := range blackFiles(3) {
		damaged := []string{strings.Replace(skin, "IDATx", "IDATy", 1)}
		for size := range len(skin) {
			damaged = append(damaged, skin[:size])
		}
		for _, data := range damaged {
			library := folder{"m.gltf": paintedGLTF, "skin": data}.library()
			look := firstMaterial(library, "m.gltf")
			if found := len(library.Warnings()) == 1 && look.NormalMap.Image == nil; found != (data != skin) {
				t.Fatalf("%s of %d bytes: the warnings are %q", format, len(data), library.Warnings())
			}
		}
	}
}

func TestDamageFoundByDecodingGivesStandInsAndAWarning(t *testing.T) {
	// The header claims more rows than there are, under a checksum that is right.
	skin := []byte(blackFiles(16)["PNG"])
	skin[23]++
	binary.BigEndian.PutUint32(skin[29:], crc32.ChecksumIEEE(skin[12:29]))
	library := folder{"m.gltf": paintedGLTF, "skin": string(skin)}.library()
	look := firstMaterial(library, "m.gltf")
	wantEqual(t, "warnings before", len(library.Warnings()), 0)
	pixels := fmt.Sprint(look.ColorMap.Image.At(0, 0), look.ColorMap.Image.At(2, 0), look.NormalMap.Image.At(0, 0), look.EmissiveMap.Image.At(0, 0))
	wantEqual(t, "pixels", pixels, "{235 235 235 255} {205 170 205 255} {128 128 255 255} {0 0 0 255}")
	if got := library.Warnings(); len(got) != 1 || got[0].Name != "m.gltf" || !strings.HasPrefix(got[0].Message, `m.gltf: texture "skin": PNG data`) {
		t.Errorf("the warnings are %q", got)
	}
}

func TestAlphaOfAnXTextureFollowsItsPixels(t *testing.T) {
	keyed := image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{color.White, color.Transparent})
	keyed.Pix[1] = 1
	glass := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	glass.Pix[3] = 128
	for skin, want := range map[string]model.Alpha{
		lettersPNG("ab"): model.Opaque, lettersPNG("a."): model.Masked, encodePNG(keyed): model.Masked, encodePNG(glass): model.Blended,
	} {
		wantEqual(t, "alpha", firstMaterial(folder{"m.x": paintedX, "skin": skin}.library(), "m.x").Alpha, want)
	}
}

func TestTheLibrarysFilterReachesModels(t *testing.T) {
	files := folder{"m.gltf": paintedGLTF, "m.x": paintedX, "skin": lettersPNG("a")}
	for _, filter := range []sprite.Filter{sprite.Linear, sprite.Nearest} {
		library := assets.New(files.fs(), assets.Options{Filter: filter})
		for _, texture := range []*model.Texture{
			loaded(library.ModelTexture("skin")), firstMaterial(library, "m.gltf").NormalMap, firstMaterial(library, "m.x").ColorMap,
		} {
			wantEqual(t, "nearest", texture.Nearest, filter == sprite.Nearest)
		}
	}
}
