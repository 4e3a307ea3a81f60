package main

import (
	"image"
	"image/color"
	"runtime"
	"slices"
	"time"

	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/sprite"
	"github.com/veandco/go-sdl2/sdl"
)

const warmUpFrames = 20

// figures are all for one frame.
type figures struct {
	Median float64 `json:"ms"`
	P99    float64 `json:"p99"`
	Allocs float64 `json:"allocs"`
	Draws  int     `json:"draws"`
}

// stage shows a scene in a window.
type stage struct {
	window        *app.Window
	pixels        image.Point
	scene         scene
	timesListOnly bool
	list          sprite.List
}

func (s *stage) measure(frames int) (figures, error) {
	times := make([]time.Duration, frames)
	if err := play(s.show, make([]time.Duration, warmUpFrames)); err != nil {
		return figures{}, err
	}
	var before, after runtime.MemStats
	frame := s.show
	if s.timesListOnly {
		frame = s.fill
	}
	runtime.ReadMemStats(&before)
	if err := play(frame, times); err != nil {
		return figures{}, err
	}
	runtime.ReadMemStats(&after)
	slices.Sort(times)
	return figures{
		Median: milliseconds(times[frames/2]),
		P99:    milliseconds(times[frames*99/100]),
		Allocs: float64(after.Mallocs-before.Mallocs) / float64(frames),
		Draws:  s.drawCalls(),
	}, nil
}

// play runs a frame for each element of times, and writes there how long it took.
func play(frame func() error, times []time.Duration) error {
	for i := range times {
		start := time.Now()
		if err := frame(); err != nil {
			return err
		}
		times[i] = time.Since(start)
	}
	return nil
}

func (s *stage) show() error {
	for sdl.PollEvent() != nil {
	}
	err := s.draw()
	s.window.Present()
	return err
}

func (s *stage) draw() error {
	if err := s.fill(); err != nil {
		return err
	}
	return s.window.Backend.Draw(&s.list)
}

// fill makes the next frame's list, and sorts it.
func (s *stage) fill() error {
	s.list.Reset(sprite.Screen{Pixels: s.pixels})
	s.list.Clear(color.NRGBA{A: 255})
	err := s.scene.fill(&s.list)
	s.list.DrawCalls()
	return err
}

func (s *stage) drawCalls() int {
	calls := s.list.DrawCalls()
	if crowd, ok := s.scene.(*crowd); ok {
		calls += crowd.view.DrawCalls()
	}
	return calls
}

func (s *stage) screenshot(path string) error {
	if err := s.draw(); err != nil {
		return err
	}
	return s.window.Screenshot(path)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
