package ldtk

import (
	"image"
	"image/draw"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// A pictureKey says how to make the picture of an entity or a background: it is what a window
// shows of a part of an image. Around that part is nothing or, if it repeats, itself again.
type pictureKey struct {
	image        image.Image
	part, window image.Rectangle
	repeats      bool
}

// fitted returns the picture that, stretched over a box, shows a tile as the editor does in that mode.
func fitted(img image.Image, part image.Rectangle, mode string, box, pivot mgl32.Vec2) pictureKey {
	key := pictureKey{image: img, part: part, window: part}
	size := mapload.Vec(part.Size())
	across, down := box[0]/size[0], box[1]/size[1]
	var scale float32
	switch mode {
	case "FitInside", "FullSizeUncropped":
		scale = min(across, down)
	case "Cover":
		scale = max(across, down)
	case "FullSizeCropped":
		scale = 1
	case "Repeat":
		scale, pivot, key.repeats = 1, mgl32.Vec2{}, true
	}
	if scale > 0 {
		window := box.Mul(1 / scale)
		key.window = rounded(mapload.Times(size.Sub(window), pivot), window).Add(part.Min)
	}
	return key
}

// rounded returns a box of at least one pixel.
func rounded(corner, size mgl32.Vec2) image.Rectangle {
	whole := func(v float32) int {
		if v != v {
			return 0
		}
		return int(math.Round(float64(mgl32.Clamp(v, -1<<28, 1<<28))))
	}
	return image.Rect(0, 0, max(whole(size[0]), 1), max(whole(size[1]), 1)).Add(image.Pt(whole(corner[0]), whole(corner[1])))
}

// picture makes each only once.
func (r *reader) picture(key pictureKey) (*tilemap.Tile, error) {
	if tile := r.defs.pictures[key]; tile != nil {
		return tile, nil
	}
	img, err := r.paint(key)
	if err != nil {
		return nil, err
	}
	tile := &tilemap.Tile{Size: mapload.Vec(key.window.Size())}
	r.defs.pictures[key] = tile
	r.Pictures = append(r.Pictures, mapload.Picture{Image: img, Texture: &tile.Texture})
	return tile, nil
}

func (r *reader) paint(key pictureKey) (image.Image, error) {
	if key.window.In(key.part) {
		return r.store.Cut(key.image, key.window)
	}
	if err := r.store.Reserve(key.window.Size()); err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(key.window)
	if !key.repeats {
		draw.Draw(canvas, key.part, key.image, key.part.Min, draw.Src)
		return canvas, nil
	}
	size := key.part.Size()
	first := key.window.Min.Sub(key.window.Min.Sub(key.part.Min).Mod(image.Rectangle{Max: size}))
	for y := first.Y; y < key.window.Max.Y; y += size.Y {
		for x := first.X; x < key.window.Max.X; x += size.X {
			draw.Draw(canvas, image.Rect(x, y, x+size.X, y+size.Y), key.image, key.part.Min, draw.Src)
		}
	}
	return canvas, nil
}

// readBackground returns a layer with the level's image, or nil if it has none. A level
// can be played without it, so one that cannot be had is only a warning.
func (r *reader) readBackground(level *document.Node, levelSize mgl32.Vec2) *tilemap.Layer {
	reference, position := level.Get("bgRelPath"), level.Get("__bgPos")
	if reference.Text() == "" || level.Err() != nil {
		return nil
	}
	img, err := r.store.Referred(r.name, reference.Text(), false)
	if err != nil {
		r.warnf("level %.80q has no background: %v", level.Get("identifier").Text(), err)
		return nil
	}
	background := tilemap.NewLayer("Background")
	size := mapload.Vec(img.Bounds().Size())
	if level.Get("bgPos").Text() == "Repeat" {
		pivot := mapload.ReadVec(level, "bgPivotX", "bgPivotY", mgl32.Vec2{0.5, 0.5})
		reference.Check(r.repeat(&background.Decals, img, rounded(mapload.Times(size.Sub(levelSize), pivot), levelSize)))
		return background
	}
	corner, scale, crop := mgl32.Vec2{}, mgl32.Vec2{1, 1}, mgl32.Vec4{0, 0, size[0], size[1]}
	numbers(position.Get("topLeftPx"), corner[:])
	numbers(position.Get("scale"), scale[:])
	numbers(position.Get("cropRect"), crop[:])
	cropSize := mgl32.Vec2{crop[2], crop[3]}
	tile, err := r.picture(pictureKey{image: img, part: img.Bounds(), window: rounded(crop.Vec2(), cropSize)})
	reference.Check(err)
	background.Decals.Add(tilemap.Decal{Cell: tilemap.Cell{Tile: tile}, Area: sprite.Rect{Min: corner, Max: corner.Add(mapload.Times(cropSize, scale))}})
	return background
}

// repeat covers a level with decals that show what a window does of an image that repeats.
// They share at most nine pictures, however large the level is.
func (r *reader) repeat(decals *tilemap.Decals, img image.Image, window image.Rectangle) error {
	whole := img.Bounds()
	size := whole.Size()
	window = window.Sub(window.Min).Add(window.Min.Mod(whole))
	copies := int64(window.Dx()/size.X+2) * int64(window.Dy()/size.Y+2)
	if err := r.store.Count(int(min(copies, 1<<30)), "copies of a background"); err != nil {
		return err
	}
	for y := 0; y < window.Max.Y; y += size.Y {
		for x := 0; x < window.Max.X; x += size.X {
			seen := whole.Add(image.Pt(x, y)).Intersect(window)
			tile, err := r.picture(pictureKey{image: img, part: whole, window: seen.Sub(image.Pt(x, y))})
			if err != nil {
				return err
			}
			seen = seen.Sub(window.Min)
			decals.Add(tilemap.Decal{Cell: tilemap.Cell{Tile: tile}, Area: sprite.Rect{Min: mapload.Vec(seen.Min), Max: mapload.Vec(seen.Max)}})
		}
	}
	return nil
}
