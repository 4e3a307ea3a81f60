package sprite

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// A maskedScene is two recordings that cross the edge of a mask.
type maskedScene struct {
	mask       *Texture
	area, clip Rect
	x, end     float32
	tint       color.NRGBA
	recordings [2]Recording
	cut        Cut
}

func wedge(slope int) *Texture {
	img := image.NewAlpha(image.Rect(0, 0, 16, 16))
	for i := range img.Pix {
		if i%16 < slope*(i/16) {
			img.Pix[i] = 255
		}
	}
	return new(Atlas).Add(img, Linear)
}

func newMaskedScene() *maskedScene {
	return &maskedScene{mask: wedge(1), area: Box(0, 0, 64, 64), clip: Box(0, 0, 60, 60), end: 40, tint: Plain().Tint}
}

func (s *maskedScene) draw(l *List) uint64 {
	l.Reset(Screen{Pixels: image.Pt(100, 100)})
	l.Clip(s.clip)
	l.Mask(s.mask, s.area)
	l.Tint(s.tint)
	if !l.Replay(&s.recordings[0], s.x, 0) {
		l.Record(&s.recordings[0], s.x, 0, func(l *List) {
			l.Cut(&s.cut, Box(0, 0, s.end, 64), func() { l.Fill(Box(0, 0, 64, 30), Plain()) })
		})
	}
	if !l.Replay(&s.recordings[1], 0, 0) {
		l.Record(&s.recordings[1], 0, 0, func(l *List) {
			l.Fill(Box(2, 50, 4, 4), Plain())
			l.Fill(Box(0, 30, 64, 30), Plain())
		})
	}
	var hash state.Hash
	l.Hash(&hash)
	return hash.Sum()
}

func TestWhatRestsUnderAMaskIsNotCutAgain(t *testing.T) {
	s := newMaskedScene()
	var l List
	first := s.draw(&l)
	for range 3 {
		l.masks[0].points = nil // only cutting needs these
		if s.draw(&l) != first || l.masks[0].points != nil {
			t.Fatal("it was cut again, or came out otherwise")
		}
	}
}

func TestCachedMaskingFollowsEveryChange(t *testing.T) {
	s := newMaskedScene()
	masks := []*Texture{s.mask, wedge(2)}
	random := rand.New(rand.NewPCG(1, 2))
	var l List
	for frame := range 400 {
		step := random.IntN(2)
		by := float32(step)
		switch random.IntN(9) {
		case 0:
			s.mask = masks[step]
		case 1:
			s.area.Max = mgl32.Vec2{64 + by, 64}
		case 2:
			s.clip = Box(0, 0, 60, 50+by)
		case 3:
			s.x = by
		case 4:
			s.tint.A = uint8(255 - 100*step)
		case 5:
			s.end = 10 + 10*by
			s.cut.Move(Box(0, 0, s.end, 64))
		case 6:
			s.end = 10 + 10*by
			s.recordings[0].Forget()
		}
		if s.draw(&l) != s.draw(new(List)) {
			t.Fatalf("frame %d differs from a fresh one", frame)
		}
	}
}
