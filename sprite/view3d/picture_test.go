//go:build !js

package view3d

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

func TestPictureIsUprightOnATransparentBackground(t *testing.T) {
	look := unlit(white)
	look.ColorMap = textureOf(2, red, green, blue, color.NRGBA{40, 128, 200, 255})
	onEveryHost(t, func(r *rig) {
		for range 3 {
			shot := r.shoot(sceneOf(card(look, 0)))
			r.wantPixel("top left", shot, 30, 30, red)
			r.wantPixel("top right", shot, 66, 30, green)
			r.wantPixel("bottom right", shot, 66, 66, color.NRGBA{40, 128, 200, 255})
			r.wantPixel("outside", shot, 20, 20, backdrop)
		}
	})
}

func TestGPUAndCPUSkinningGiveTheSamePicture(t *testing.T) {
	r := onContext(t)
	for _, m := range []*model.Model{worm(8, 6, 24), worm(9, 8, 24), worm(4096, 2, 24)} {
		scene := wormScene(m)
		onGPU, pose := r.shoot(scene), scene.Figures[0].Pose
		scene.Figures[0].Pose = nil
		if moved := differing(onGPU, r.shoot(scene)); moved < 500 {
			t.Errorf("the clip changes only %d pixels", moved)
		}
		for g, look := range pose.Skinned() {
			scene.Figures[0] = figureOf(g, look)
		}
		if off := differing(onGPU, r.shoot(scene)); off > 4 {
			t.Errorf("%d nodes: %d pixels differ", len(m.Nodes()), off)
		}
	}
}

func TestNormalMapsFollowTheLight(t *testing.T) {
	r, look := onContext(t), matte(white)
	brightness := func(f model.Figure, from vec3, off bool) int {
		scene := sceneOf(f)
		scene.Lights, scene.Look.NoNormalMaps = []model.Light{model.Sun(from.Add(vec3{0, 0, 1}).Mul(-1), white)}, off
		return int(r.shoot(scene).RGBAAt(middle, middle).G)
	}
	mirroredUVs := model.Plane(2, 2)
	for i := range mirroredUVs.UVs {
		mirroredUVs.UVs[i][0] *= -1
	}
	plain, flipped, mirrored, turned := card(look, 0), figureOf(mirroredUVs, look), card(look, 0), card(look, 0)
	flipped.Place, mirrored.Place, turned.Place = plain.Place, mgl32.Scale3D(-1, 1, 1).Mul4(plain.Place), mgl32.HomogRotate3DZ(1.5708).Mul4(plain.Place)
	right, upwards := color.NRGBA{218, 128, 218, 255}, color.NRGBA{128, 218, 218, 255}
	for i, c := range []struct {
		figure model.Figure
		bump   color.NRGBA
		leans  vec3
	}{
		{plain, right, vec3{1, 0, 0}}, {plain, upwards, vec3{0, 1, 0}}, {turned, right, vec3{0, 1, 0}},
		{flipped, right, vec3{-1, 0, 0}}, {flipped, upwards, vec3{0, 1, 0}}, {mirrored, right, vec3{-1, 0, 0}}, {mirrored, upwards, vec3{0, 1, 0}},
	} {
		look.NormalMap = textureOf(1, c.bump)
		facing, away, flat := brightness(c.figure, c.leans, false), brightness(c.figure, c.leans.Mul(-1), false), brightness(c.figure, c.leans.Mul(-1), true)
		if facing < 250 || away > 30 || flat < 215 || flat > 222 {
			t.Errorf("case %d: %d towards the light, %d away, and %d with no map", i, facing, away, flat)
		}
	}
}

func checkerFloor() *model.Scene {
	g, look := model.Plane(400, 400), unlit(white)
	for i := range g.UVs {
		g.UVs[i] = g.UVs[i].Mul(400)
	}
	black := color.NRGBA{A: 255}
	look.ColorMap = textureOf(2, white, black, black, white)
	look.ColorMap.Nearest = false
	scene := sceneOf(figureOf(g, look))
	scene.Camera = model.Camera{Eye: vec3{0, 4, 0}, Target: vec3{0, 0, -30}, FieldOfView: 0.2}
	return scene
}

func TestMipmapsStopADistantCheckerFromShimmering(t *testing.T) {
	r := onContext(t)
	shimmer := func(look model.Look) int {
		scene := checkerFloor()
		scene.Look = look
		before := r.shoot(scene)
		scene.Camera.Eye[2], scene.Camera.Target[2] = -0.3, -30.3
		after := r.shoot(scene)
		return countPixels(func(x, y int) bool { return y < middle-24 && gap(before.RGBAAt(x, y), after.RGBAAt(x, y)) > 6 })
	}
	with, without, sharpened := shimmer(model.Look{}), shimmer(model.Look{NoMipmaps: true}), shimmer(model.Look{MipBias: -12})
	if with > 20 || without < 1000 || sharpened < 1000 {
		t.Errorf("%d pixels shimmer with mipmaps, %d without, and %d with a bias of -12", with, without, sharpened)
	}
	scene := checkerFloor()
	soft := r.shoot(scene)
	if scene.Look.Anisotropy = 16; r.renderer.device.mostAnisotropy > 1 && differing(soft, r.shoot(scene)) < 200 {
		t.Error("anisotropy makes no difference")
	}
}

func TestLightsHighlightsAndFog(t *testing.T) {
	r, look := onContext(t), matte(white)
	half := color.NRGBA{188, 188, 188, 255} // of the light, in sRGB
	for name, c := range map[string]struct {
		change func(*model.Scene)
		want   color.NRGBA
	}{
		"dark":     {func(*model.Scene) {}, color.NRGBA{}},
		"ambient":  {func(s *model.Scene) { s.Ambient = half }, half},
		"sun":      {func(s *model.Scene) { s.Lights = []model.Light{model.Sun(vec3{1.732, 0, -1}, white)} }, half},
		"lamp":     {func(s *model.Scene) { s.Lights = []model.Light{model.Lamp(vec3{0, 0, 2.929}, 10, white)} }, half},
		"far lamp": {func(s *model.Scene) { s.Lights = []model.Light{model.Lamp(vec3{0, 0, 11}, 10, white)} }, color.NRGBA{}},
		"fog":      {func(s *model.Scene) { s.Fog = model.Fog{Color: white, Near: 1, Far: 3} }, half},
		"tint":     {func(s *model.Scene) { s.Ambient, s.Figures[0].Tint = white, green }, green},
		"emissive": {func(*model.Scene) { look.Emissive, look.EmissiveMap = white, textureOf(1, red) }, red},
		"specular": {func(s *model.Scene) {
			look.Color, look.Specular, s.Lights = red, green, []model.Light{model.Sun(vec3{0, 0, -1}, white)}
		}, color.NRGBA{255, 255, 0, 255}},
	} {
		*look = *matte(white)
		scene := sceneOf(card(look, 0))
		c.change(scene)
		r.wantPixel(name, r.shoot(scene), middle, middle, c.want)
	}
}

func TestAlphaModesAndBackFaces(t *testing.T) {
	r := onContext(t)
	glass := func(c color.NRGBA, mode model.Alpha, alpha uint8, z float32) model.Figure {
		c.A = alpha
		look := unlit(c)
		look.Alpha = mode
		return card(look, z)
	}
	faded, behind, twoSided := card(unlit(red), 0), card(unlit(red), 0), card(unlit(red), 0)
	faded.Tint.A, behind.Place = 128, mgl32.HomogRotate3DX(-1.57)
	twoSided.Place, twoSided.Model.Nodes()[0].Parts[0].Material.TwoSided = behind.Place, true
	for name, c := range map[string]struct {
		figures []model.Figure
		want    color.NRGBA
	}{
		"opaque":    {[]model.Figure{glass(red, model.Opaque, 0, 0), glass(green, model.Opaque, 255, -1)}, red},
		"kept":      {[]model.Figure{glass(red, model.Masked, 140, 0)}, red},
		"cut":       {[]model.Figure{glass(red, model.Masked, 120, 0), glass(green, model.Opaque, 255, -1)}, green},
		"sorted":    {[]model.Figure{glass(red, model.Blended, 128, 0), glass(green, model.Blended, 128, -1)}, color.NRGBA{128, 64, 20, 255}},
		"faded":     {[]model.Figure{faded}, color.NRGBA{128, 0, 40, 255}},
		"behind":    {[]model.Figure{behind}, backdrop},
		"two-sided": {[]model.Figure{twoSided}, red},
	} {
		r.wantPixel(name, r.shoot(sceneOf(c.figures...)), middle, middle, c.want)
	}
}

func TestAntialiasingWireframeAndSkeleton(t *testing.T) {
	r := onContext(t)
	count := func(scene *model.Scene, look model.Look, match func(color.RGBA) bool) int {
		scene.Look = look
		shot := r.shoot(scene)
		return countPixels(func(x, y int) bool { return match(shot.RGBAAt(x, y)) })
	}
	tilted := sceneOf(card(unlit(red), 0))
	tilted.Figures[0].Place = mgl32.HomogRotate3DZ(0.3).Mul4(tilted.Figures[0].Place)
	partly, some := func(c color.RGBA) bool { return c.R > 0 && c.R < 255 }, func(c color.RGBA) bool { return c.R > 0 }
	if smooth, jagged := count(tilted, model.Look{}, partly), count(tilted, model.Look{NoAntialiasing: true}, partly); smooth < 80 || jagged > 0 {
		t.Errorf("%d pixels are partly covered with anti-aliasing, and %d without", smooth, jagged)
	}
	if lines := count(tilted, model.Look{Wireframe: true}, some); lines < 200 || lines > 700 {
		t.Errorf("the wireframe covers %d pixels", lines)
	}
	yellow, scene := func(c color.RGBA) bool { return c.R == 255 && c.B < 40 }, wormScene(worm(4, 2, 8))
	if with, without := count(scene, model.Look{Skeleton: true}, yellow), count(scene, model.Look{}, yellow); with < 30 || without > 0 {
		t.Errorf("%d pixels are bones with the skeleton, and %d without", with, without)
	}
}

func TestFiguresOfOneModelShareACallAndKeepTheirOwnPoses(t *testing.T) {
	r, shared := onContext(t), worm(5, 2, 12)
	crowd := func(next func() *model.Model) (*image.RGBA, int) {
		scene := wormScene(shared)
		scene.Figures = nil
		for i := range 4 {
			f := wormScene(next()).Figures[0]
			f.Place, f.Tint = mgl32.Translate3D(float32(i)*1.6-2.4, 0, -2), []color.NRGBA{red, green}[i%2]
			if i%2 == 0 {
				f.Pose = nil
			}
			scene.Figures = append(scene.Figures, f)
		}
		return r.shoot(scene), r.view.DrawCalls()
	}
	together, few := crowd(func() *model.Model { return shared })
	apart, many := crowd(func() *model.Model { return worm(5, 2, 12) })
	if off := differing(together, apart); off > 0 || few != 1 || many != 4 {
		t.Errorf("%d pixels differ, between %d calls and %d", off, few, many)
	}
}

func TestTheLastFigureIsPlacedWhereverItsMatricesEnd(t *testing.T) {
	r, last := onContext(t), card(unlit(red), 0)
	unseen := last
	unseen.Place = mgl32.Translate3D(99, 0, 0)
	// A card has three matrices, so these end within the first row, across two, and with the third.
	for _, count := range []int{1, matricesPerRow/3 + 1, matricesPerRow, 2} {
		shot := r.shoot(sceneOf(append(slices.Repeat([]model.Figure{unseen}, count-1), last)...))
		r.wantPixel(fmt.Sprint("the last of ", count), shot, middle, middle, red)
	}
}

func TestAnUpdatedMeshIsDrawnAnew(t *testing.T) {
	r, scene := onContext(t), sceneOf(card(unlit(red), 0))
	r.wantPixel("before", r.shoot(scene), 5, 5, backdrop)
	r.check(scene.Figures[0].Model.Nodes()[0].Parts[0].Mesh.Update(model.Cube(vec3{9, 0.1, 9})))
	r.wantPixel("after", r.shoot(scene), 5, 5, red)
}

// ownPixels is drawn only by way of its method: its At would panic.
type ownPixels struct {
	image.Image
	pixels *image.NRGBA
}

func (o ownPixels) NRGBA() *image.NRGBA { return o.pixels }

func TestATextureShowsAnyImageAndFollowsAChange(t *testing.T) {
	r, look := onContext(t), unlit(white)
	look.ColorMap = new(model.Texture)
	scene, grey := sceneOf(card(look, 0)), color.NRGBA{90, 90, 90, 255}
	for _, c := range []struct {
		img  image.Image
		want color.NRGBA
	}{
		{image.NewPaletted(image.Rect(3, 3, 5, 5), color.Palette{red}), red},
		{image.NewPaletted(image.Rect(3, 3, 5, 5), color.Palette{grey}), grey},
		{ownPixels{pixels: textureOf(1, red).Image.(*image.NRGBA)}, red},
		{(*image.NRGBA)(nil), white},
	} {
		look.ColorMap.Image = c.img
		r.wantPixel("the card", r.shoot(scene), middle, middle, c.want)
	}
}

func TestOnlyASceneThatHasChangedIsDrawnAgain(t *testing.T) {
	r := onContext(t)
	m := worm(4, 2, 8)
	scene, pose := wormScene(m), model.NewPose(m)
	part := &m.Nodes()[len(m.Nodes())-1].Parts[0]
	texture := &model.Texture{Image: image.NewNRGBA(image.Rect(0, 0, 1, 1))}
	part.Material = model.NewMaterial(white)
	part.Material.ColorMap, part.Material.EmissiveMap = texture, new(model.Texture)
	must(r.view.Render(scene, size))
	for name, change := range map[string]func(){
		"camera":     func() { scene.Camera.Eye[0]++ },
		"ambient":    func() { scene.Ambient.R++ },
		"background": func() { scene.Background.R++ },
		"fog":        func() { scene.Fog.Far++ },
		"look":       func() { scene.Look.Wireframe = true },
		"lights":     func() { scene.Lights = append(scene.Lights, model.Sun(vec3{1}, red)) },
		"figures":    func() { scene.Figures = append(scene.Figures, model.NewFigure(m)) },
		"place":      func() { scene.Figures[0].Place[12]++ },
		"tint":       func() { scene.Figures[0].Tint.R-- },
		"pose":       func() { pose.Sample(m.Clip("Bend"), 7); scene.Figures[0].Pose = pose },
		"material":   func() { part.Material.Shininess++ },
		"image":      func() { texture.Image = image.NewNRGBA(image.Rect(0, 0, 1, 1)) },
		"wrap":       func() { texture.WrapU = model.Clamp },
		"mesh":       func() { r.check(part.Mesh.Update(model.Plane(1, 1))) },
		"device":     r.renderer.Reset,
	} {
		change()
		must(r.view.Render(scene, size))
		changed := r.view.DrawCalls()
		if must(r.view.Render(scene, size)); changed == 0 || r.view.DrawCalls() > 0 {
			t.Errorf("%s: %d calls after the change, and %d in the next frame", name, changed, r.view.DrawCalls())
		}
	}
	part.Material.EmissiveMap.Image = image.Rect(0, 0, 1<<20, 1)
	if _, err := r.view.Render(scene, size); err == nil {
		t.Error("a texture that cannot be drawn counts as no change")
	}
}
