package assets_test

import (
	"testing"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/state"
)

const risingTriangle = `xof 0303txt 0032
Frame f { Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2; } }
AnimationSet Rise { Animation { {f} AnimationKey { 2; 2; 0;3;0;0;0; 15;3;0;1;0; } } }`

func TestModelsArePreloadedAndTheirRateCanBeSet(t *testing.T) {
	library := folder{"m": risingTriangle, "bad.gltf": "{", "other": "hello"}.library()
	wantEqual(t, "kind", loaded(library.KindOf("m")), assets.ModelKind)
	library.Preload("m", "bad.gltf")
	outcomes := library.Await(2)
	wantEqual(t, "error", outcomes[0].Err, nil)
	wantError(t, outcomes[1].Err, "bad.gltf: line 1")
	wantEqual(t, "guessed length", loaded(library.Model("m")).Clip("Rise").Length(), state.Seconds(0.5))
	rates := map[string]float64{"m": 5, "n": -1}
	stated := assets.New(folder{"m": risingTriangle, "n": risingTriangle}.fs(), assets.Options{KeyRate: func(file string) float64 { return rates[file] }})
	stated.Preload("m")
	wantEqual(t, "stated length", loaded(stated.Model("m")).Clip("Rise").Length(), state.Seconds(3))
	_, err := stated.Model("n")
	wantError(t, err, "n: Options.KeyRate gives -1")
	_, err = library.Model("other")
	wantError(t, err, "other: byte 0: not a DirectX")
}

func TestModelsAndTheirTexturesReloadInPlace(t *testing.T) {
	library, save := editable(folder{"m": risingTriangle, "t.png": lettersPNG("a")})
	m, texture := loaded(library.Model("m")), loaded(library.ModelTexture("t.png"))
	pose := model.NewPose(m)
	save("m", risingTriangle+"Mesh { 3; 0;0;0; 0;7;0; 1;0;0; 1; 3;0,1,2; }")
	wantError(t, save("m", risingTriangle[:40])[0].Err, "m: line 2")
	wantEqual(t, "height", pose.Bounds().Max[1], 7)
	save("t.png", lettersPNG("abc"))
	wantEqual(t, "width", texture.Image.Bounds().Dx(), 3)
}
