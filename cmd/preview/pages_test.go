package main

import (
	"fmt"
	"io/fs"
	"testing"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"golang.org/x/image/font/gofont/gomono"
)

func (r *rig) modelView() *widget.ModelView {
	return hudtest.Widget[*widget.ModelView](r.Driver, "model")
}

func TestTheTransportPlaysPausesScrubsAndReverses(t *testing.T) {
	r := newRig(t)
	r.Click("Jump")
	r.run(state.Second / 5)
	r.wantText("clock", "0.20 of 0.80 s")
	r.Click("Pause")
	r.run(state.Second / 5)
	r.wantText("clock", "0.20 of")

	r.Click("Play")
	r.ClickAt(r.Point(r.Find("scrubber"), 0.999, 0.5))
	r.run(state.Second / 5)
	r.wantText("clock", "0.80 of")

	r.ClickAt(r.Point(r.Find("speed"), 0.001, 0.5))
	r.Click("Play")
	r.run(state.Second / 10)
	r.wantText("clock", "0.60 of")

	r.Click("Rest pose")
	r.wantShown("scrubber", false)
}

func TestTheSwitchesReachTheScene(t *testing.T) {
	r := newRig(t)
	view := r.modelView()
	want := view.Scene.Look
	for label, field := range map[string]*bool{
		"Skeleton": &want.Skeleton, "Wireframe": &want.Wireframe, "Normal map": &want.NoNormalMaps, "Mipmaps": &want.NoMipmaps,
	} {
		r.Click(label)
		if *field = true; view.Scene.Look != want {
			t.Errorf("after %s the look is %+v", label, view.Scene.Look)
		}
	}
}

func TestRootLockKeepsAStrideInPlace(t *testing.T) {
	r := newRig(t)
	r.Click("Stride")
	r.run(state.Second / 2)
	travel := func() float32 { return r.modelView().Player().Pose().Bounds().Center()[2] }
	free := travel()
	r.Click("Root lock")
	if locked := travel(); free < 0.9 || locked > 0.3 {
		t.Errorf("the pilot is at z = %v, and at %v when locked", free, locked)
	}
}

func TestAReloadedModelKeepsItsClipAndView(t *testing.T) {
	r := newRig(t)
	pilot, err := fs.ReadFile(demo.Files(), "model/pilot.glb")
	r.must(err)
	r.save("a.glb", string(pilot))
	r.drop("a.glb")
	r.Click("Walk")
	orbit := model.Orbit{Yaw: 2, Distance: 9}
	r.modelView().Orbit = orbit

	r.save("a.glb", string(pilot))
	r.run(watchInterval)
	r.wantShown("Reloaded", true)
	r.wantText("clock", "of 0.60 s")
	if r.modelView().Orbit != orbit {
		t.Errorf("the orbit became %+v", r.modelView().Orbit)
	}

	r.save("a.glb", texturedTriangle)
	r.run(watchInterval)
	r.wantShown("Walk", false)
	r.wantShown("scrubber", false)
}

// atlas returns a sheet of a.png, with a name for each of its squares.
func atlas(names ...string) string {
	xml := `<TextureAtlas imagePath="a.png">`
	for i, name := range names {
		xml += fmt.Sprintf(`<SubTexture name=%q x="%d" y="0" width="8" height="8"/>`, name, 8*i)
	}
	return xml + "</TextureAtlas>"
}

func TestASheetPlaysTheChosenClip(t *testing.T) {
	r := newRig(t)
	r.save("a.png", squares(red(), blue(), blue(), red()))
	r.save("a.xml", atlas("fly1", "fly2", "run1", "run2"))
	r.drop("a.xml")
	beside := r.onEasel(20, 20) // the pivot's mark
	r.wantColor(beside, red())
	r.run(state.Second / 12)
	r.wantColor(beside, blue())
	r.wantText("frame", "fly2")

	r.Click("run")
	r.Click("Pause")
	r.wantText("frame", "run1")

	r.save("a.xml", atlas("run1", "run2", "ant1", "ant2"))
	r.run(watchInterval)
	r.wantShown("fly", false)
	r.wantText("frame", "run1")
	r.wantColor(beside, red())
}

func TestAFontSetsWhatIsTyped(t *testing.T) {
	r := newRig(t)
	r.save("a.png", squares(red()))
	r.save("a.fnt", `info size=8
common lineHeight=8 base=8 pages=1
page id=0 file="a.png"
char id=90 x=0 y=0 width=8 height=8 xadvance=8 page=0 chnl=15`)
	r.drop("a.fnt")
	r.wantText("summary", "1 glyph")
	r.Click("Type your own")
	r.Type("ZZ")
	shot, inked := r.Screenshot(), 0
	for y := range shot.Rect.Dy() {
		for x := range shot.Rect.Dx() {
			if shot.RGBAAt(x, y) == red() {
				inked++
			}
		}
	}
	if want := 2*16*16 + 2*8*8 + 8*8; inked != want {
		t.Errorf("%d pixels are the glyph's, want %d", inked, want)
	}

	r.save("b.ttf", string(gomono.TTF))
	r.drop("b.ttf")
	r.wantText("summary", "Outline font")
}

const twoTiles = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="2" columns="2"><image source="a.png" width="16" height="8"/></tileset>
<layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>`

func TestAMapPansZoomsAndHidesLayers(t *testing.T) {
	r := newRig(t)
	r.save("a.png", squares(red(), blue()))
	r.save("a.tmx", twoTiles)
	r.drop("a.tmx")
	r.wantColor(r.onEasel(-10, 0), red())
	r.wantColor(r.onEasel(10, 0), blue())

	r.Drag(r.onEasel(0, 0), r.onEasel(100, 0))
	r.wantColor(r.onEasel(95, 0), red())
	r.Wheel(-4) // about the pointer, which is where the tiles meet
	r.wantText("zoom", "1543%")
	r.wantColor(r.onEasel(95, 0), red())
	r.wantColor(r.onEasel(105, 0), blue())

	r.Click("Fit")
	r.wantColor(r.onEasel(10, 0), blue())
	r.Click("● ground")
	r.wantShown("○ ground", true)
	if r.colorAt(r.onEasel(10, 0)) == blue() {
		t.Error("the hidden layer is drawn")
	}
}

func TestAProjectShowsTheChosenLevelAcrossReloads(t *testing.T) {
	level := func(name string, source int) string {
		return fmt.Sprintf(`{"identifier": %q, "pxWid": 8, "pxHei": 8, "layerInstances": [{"__type": "Tiles", "__cWid": 1, "__cHei": 1,
		"__gridSize": 8, "__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [%d, 0]}]}]}`, name, source)
	}
	const head = `{"defs": {"tilesets": [{"uid": 1, "relPath": "a.png", "tileGridSize": 8}]}, "levels": [`
	r := newRig(t)
	r.save("a.png", squares(red(), blue()))
	r.save("a.ldtk", head+level("Hall", 0)+","+level("Cave", 8)+"]}")
	r.drop("a.ldtk")
	r.wantColor(r.onEasel(0, 0), red())
	r.Click("Cave")
	r.wantColor(r.onEasel(0, 0), blue())
	r.save("a.ldtk", head+level("Hall", 8)+","+level("Yard", 8)+","+level("Cave", 0)+"]}")
	r.run(state.Second)
	r.wantShown("Yard", true)
	r.wantColor(r.onEasel(0, 0), red())
}

func TestACSVLayerIsColouredByItsNumbers(t *testing.T) {
	r := newRig(t)
	r.save("a.csv", "0,1,0\n0,1,0\n0,1,0\n")
	r.drop("a.csv")
	left, middle, right := r.colorAt(r.onEasel(-32, 0)), r.colorAt(r.onEasel(0, 0)), r.colorAt(r.onEasel(32, 0))
	if left != right || left == middle {
		t.Errorf("the columns are %v, %v and %v", left, middle, right)
	}
}
