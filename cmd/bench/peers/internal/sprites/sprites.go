// Package sprites is what the Go peers share of the sprite workload: the command
// line, and bodies that move, bounce and turn.
package sprites

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
)

// The sizes of the window and of a sprite, in pixels.
const (
	Width, Height = 1024, 768
	Side          = 16
)

// Options is a peer's command line: [-screenshot FILE] N FRAMES [each|batch].
type Options struct {
	Count, Frames int
	// Batch asks for triangles in bulk, in place of a call for each sprite.
	Batch bool
	// Screenshot is a PNG file for one more frame, which is not timed.
	Screenshot string
}

// ParseOptions reads the command line.
func ParseOptions() (Options, error) {
	var o Options
	flag.StringVar(&o.Screenshot, "screenshot", "", "save one more frame as this PNG `file`")
	flag.Parse()
	o.Count, _ = strconv.Atoi(flag.Arg(0)) // a bad number gives 0
	o.Frames, _ = strconv.Atoi(flag.Arg(1))
	form := flag.Arg(2)
	o.Batch = form == "batch"
	if o.Count < 1 || o.Frames < 1 || !o.Batch && form != "each" && form != "" {
		return o, fmt.Errorf("usage: %s [-screenshot FILE] N FRAMES [each|batch]", os.Args[0])
	}
	return o, nil
}

// SaveScreenshot writes the picture to the file that was asked for.
func (o Options) SaveScreenshot(picture image.Image) error {
	file, err := os.Create(o.Screenshot)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}

// Body is one sprite.
type Body struct {
	X, Y    float32 // of its centre
	Degrees float32 // clockwise
	vx, vy  float32
}

// NewBodies returns n bodies all over the window. They are those of tickhud's
// scene, so that screenshots can be compared.
func NewBodies(n int) []Body {
	random := rand.New(rand.NewPCG(1, 1)).Float32
	bodies := make([]Body, n)
	for i := range bodies {
		bodies[i] = Body{X: random() * Width, Y: random() * Height, vx: random()*4 - 2, vy: random()*4 - 2, Degrees: random() * -360}
	}
	return bodies
}

// Step advances the body by one frame. It is small enough to be inlined.
func (b *Body) Step() {
	x, y := b.X+b.vx, b.Y+b.vy
	b.X, b.Y = x, y
	b.Degrees--
	if x < 0 || x > Width {
		b.vx = -b.vx
	}
	if y < 0 || y > Height {
		b.vy = -b.vy
	}
}

const tableSize = 1024 // steps to a turn, which puts a corner within 0.07 pixels

// CornerTable is a sine and cosine table that holds, for each angle, where a
// sprite's bottom right corner lies from its centre.
type CornerTable [tableSize]struct{ x, y float32 }

// NewCornerTable fills a table.
func NewCornerTable() *CornerTable {
	var t CornerTable
	for i := range t {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / tableSize)
		t[i].x, t[i].y = float32(Side/2*(cos-sin)), float32(Side/2*(sin+cos))
	}
	return &t
}

// Corner returns the bottom right corner. Clockwise from it, the others are
// (-y, x), (-x, -y) and (y, -x).
func (t *CornerTable) Corner(degrees float32) (x, y float32) {
	corner := &t[int(degrees*(tableSize/360.0))&(tableSize-1)]
	return corner.x, corner.y
}

// QuadIndices returns two triangles for each of n quads of four vertices.
func QuadIndices[Index uint16 | int32](n int) []Index {
	indices := make([]Index, 0, 6*n)
	for i := range n {
		first := Index(4 * i)
		indices = append(indices, first, first+1, first+2, first, first+2, first+3)
	}
	return indices
}
