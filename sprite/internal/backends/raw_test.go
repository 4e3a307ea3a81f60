//go:build !js

package backends

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"testing"
	"unsafe"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/rawdraw"
	"github.com/veandco/go-sdl2/sdl"
)

// engine is somebody's renderer. It knows nothing but a rawdraw.Frame.
type engine struct {
	renderer *sdl.Renderer
	textures map[rawdraw.TextureID]*sdl.Texture
	own      []*sdl.Texture // by handle, from 1
	borrowed map[rawdraw.TextureID]bool
}

func (r *rig) newEngine() (*engine, *rawdraw.Backend) {
	e := &engine{renderer: r.renderer, textures: map[rawdraw.TextureID]*sdl.Texture{}, borrowed: map[rawdraw.TextureID]bool{}}
	backend, err := rawdraw.New(rawdraw.Options{Render: e.render})
	r.check(err)
	return e, backend
}

func (e *engine) render(f *rawdraw.Frame) (err error) {
	for _, id := range f.Drop {
		if texture := e.textures[id]; texture != nil && !e.borrowed[id] {
			_ = texture.Destroy()
		}
		delete(e.textures, id)
	}
	for _, t := range f.Make {
		err = errors.Join(err, e.make(t))
	}
	for _, u := range f.Update {
		err = errors.Join(err, e.textures[u.ID].Update(sdlRect(u.Pixels.Rect), unsafe.Pointer(&u.Pixels.Pix[0]), u.Pixels.Stride))
	}
	for _, pass := range f.Passes {
		err = errors.Join(err, e.draw(f, pass))
	}
	return err
}

func sdlRect(r image.Rectangle) *sdl.Rect {
	return &sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

func (e *engine) make(t rawdraw.Texture) (err error) {
	if e.textures[t.ID] != nil {
		return fmt.Errorf("texture %d is made twice", t.ID)
	}
	if t.Own != 0 {
		e.textures[t.ID] = e.own[t.Own-1]
		e.borrowed[t.ID] = true
		return nil
	}
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, map[bool]string{true: "nearest", false: "linear"}[t.Nearest])
	defer sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	access := map[bool]int{true: sdl.TEXTUREACCESS_TARGET, false: sdl.TEXTUREACCESS_STATIC}[t.Canvas]
	e.textures[t.ID], err = e.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), access, int32(t.Size.X), int32(t.Size.Y))
	return err
}

func (e *engine) draw(f *rawdraw.Frame, pass rawdraw.Pass) error {
	const one, rest, add = sdl.BLENDFACTOR_ONE, sdl.BLENDFACTOR_ONE_MINUS_SRC_ALPHA, sdl.BLENDOPERATION_ADD
	blends := map[rawdraw.Blend]sdl.BlendMode{
		rawdraw.Premultiplied:  sdl.ComposeCustomBlendMode(one, rest, add, one, rest, add),
		rawdraw.Straight:       sdl.BLENDMODE_BLEND,
		rawdraw.StraightAdding: sdl.BLENDMODE_ADD,
		rawdraw.Multiplying:    sdl.ComposeCustomBlendMode(sdl.BLENDFACTOR_DST_COLOR, rest, add, sdl.BLENDFACTOR_ZERO, one, add),
	}
	r := e.renderer
	err := r.SetRenderTarget(e.textures[pass.Target])
	if c := pass.Backdrop; pass.Clears {
		err = errors.Join(err, r.SetDrawColor(c.R, c.G, c.B, c.A), r.Clear())
	}
	err = errors.Join(err, r.SetClipRect(sdlRect(pass.Scissor)))
	for _, b := range pass.Batches {
		const stride = int(unsafe.Sizeof(rawdraw.Vertex{}))
		texture := e.textures[b.Texture]
		v := &f.Vertices[b.First]
		err = errors.Join(err, texture.SetBlendMode(blends[b.Blend]), r.RenderGeometryRaw(texture,
			&v.Pos[0], stride, (*sdl.Color)(&v.Color), stride, &v.UV[0], stride, b.Count, unsafe.Pointer(&f.Indices[0]), b.Indices, 4))
	}
	return errors.Join(err, r.SetClipRect(nil))
}

// drawRaw needs r's own back end to have drawn before, which tells that what to read.
func (r *rig) drawRaw(backend sprite.Backend, list *sprite.List) *image.RGBA {
	r.Helper()
	r.check(r.renderer.SetDrawColor(255, 0, 255, 255), r.renderer.Clear(), backend.Draw(list))
	shot, err := r.backend.Screenshot()
	r.check(err)
	return shot
}

func TestABackEndOnTheRawFrameAloneDrawsOurPixels(t *testing.T) {
	r := open(t, "opengl")
	e, raw := r.newEngine()
	s := newScene(t)
	for _, step := range []struct {
		name   string
		change func()
	}{
		{"at first", func() {}},
		{"again", func() {}},
		{"with new glyphs", func() { s.label.Set("Quux 567") }},
		{"with another canvas", func() { s.canvas.Begin().Fill(sprite.Box(5, 0, 20, 30), sprite.Tint(green)) }},
		{"after a reset", func() { r.check(raw.Reset()) }},
	} {
		step.change()
		list := s.list()
		want := r.draw(list)
		if off := differing(want, r.drawRaw(raw, list), 0); off > 0 {
			t.Errorf("%s: %d pixels differ", step.name, off)
		}
	}

	s = nil
	runtime.GC()
	for range 100 {
		r.check(raw.Draw(newList()))
	}
	if len(e.textures) > 0 {
		t.Errorf("%d textures that nothing refers to were not dropped", len(e.textures))
	}
	r.check(raw.Draw(newScene(t).list()))
	raw.Close()
	if len(e.textures) > 0 {
		t.Errorf("%d textures were not dropped on closing", len(e.textures))
	}
}

func TestARawBackEndShowsItsOwnTextures(t *testing.T) {
	r := open(t, "opengl")
	e, raw := r.newEngine()
	img := paint(foreignSide, foreignSide, func(x, y int) color.NRGBA { return color.NRGBA{uint8(16 * y), 250, 9, uint8(17 * x)} })
	want := r.draw(showEveryWay(r, new(sprite.Atlas).Add(img, sprite.Nearest)))
	for _, form := range []sprite.Foreign{{}, {Premultiplied: true, UpsideDown: true}} {
		texture, err := r.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STATIC, foreignSide, foreignSide)
		r.check(err, texture.Update(nil, unsafe.Pointer(&inForm(img, form)[0]), 4*foreignSide))
		e.own = append(e.own, texture)
		wrapped, err := rawdraw.Wrap(uintptr(len(e.own)), img.Rect.Size(), form)
		r.check(err)
		if off := differing(want, r.drawRaw(raw, showEveryWay(r, wrapped)), 4); off > 0 {
			t.Errorf("%+v: %d pixels differ", form, off)
		}
	}
}

func TestARawFrameAllocatesNothingAndIsMadeWholeAgainAfterAnError(t *testing.T) {
	var made int
	var fault error
	raw, err := rawdraw.New(rawdraw.Options{Render: func(f *rawdraw.Frame) error {
		made = len(f.Make)
		return fault
	}})
	if err != nil {
		t.Fatal(err)
	}
	list := newScene(t).list()
	fault = errors.New("lost")
	err = raw.Draw(list)
	first := made
	fault = nil
	if again := raw.Draw(list); err == nil || again != nil || made != first || made == 0 {
		t.Errorf("it made %d textures with the error %v, and then %d with %v", first, err, made, again)
	}
	if allocations := testing.AllocsPerRun(10, func() { _ = raw.Draw(list) }); allocations > 0 || made > 0 {
		t.Errorf("%v allocations and %d new textures a frame", allocations, made)
	}
}
