package vorbis

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const maxPosts = 65

// floor1 is a line through posts, on a scale of decibels (section 7).
type floor1 struct {
	partitions []*postClass
	multiplier int
	posts      []post // in the order in which a packet has them
	sorted     []int  // their indices, from left to right
}

// A postClass says how the heights of a run of posts are coded.
type postClass struct {
	posts        int
	subclassBits int
	master       *codebook   // picks the book of each post
	books        []*codebook // nil stands for a value of 0
}

type post struct {
	x           int
	left, right int // the nearest of the earlier posts
}

// levels turns a height into a factor. They rise evenly through 140 dB.
var levels = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(math.Pow(10, float64(i-255)*140/256/20))
	}
	return table
}()

func (s *setup) readFloor1(r *bitReader) (floor, error) {
	f := &floor1{partitions: make([]*postClass, r.read(5))}
	classes := make([]postClass, 16)
	used := 0
	for i := range f.partitions {
		number := r.read(4)
		f.partitions[i] = &classes[number]
		used = max(used, number+1)
	}
	for i := range used {
		if err := classes[i].read(r, s.books); err != nil {
			return nil, err
		}
	}
	f.multiplier = r.read(2) + 1
	width := r.read(4)
	f.posts = []post{{x: 0}, {x: 1 << width}}
	for _, class := range f.partitions {
		for range class.posts {
			if err := f.addPost(r.read(width)); err != nil {
				return nil, err
			}
		}
	}
	for i := range f.posts {
		f.sorted = append(f.sorted, i)
	}
	slices.SortFunc(f.sorted, func(a, b int) int { return cmp.Compare(f.posts[a].x, f.posts[b].x) })
	return f, nil
}

func (c *postClass) read(r *bitReader, books []codebook) (err error) {
	c.posts = r.read(3) + 1
	c.subclassBits = r.read(2)
	if c.subclassBits > 0 {
		if c.master, err = pick(books, r.read(8), "codebook"); err != nil {
			return err
		}
	}
	c.books = make([]*codebook, 1<<c.subclassBits)
	for i := range c.books {
		if number := r.read(8) - 1; number >= 0 {
			if c.books[i], err = pick(books, number, "codebook"); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *floor1) addPost(x int) error {
	if len(f.posts) == maxPosts {
		return fmt.Errorf("it has more than %d points", maxPosts)
	}
	added := post{x: x, left: 0, right: 1}
	for i, p := range f.posts {
		switch {
		case p.x == x:
			return fmt.Errorf("it has two points at %d", x)
		case p.x < x && p.x > f.posts[added.left].x:
			added.left = i
		case p.x > x && p.x < f.posts[added.right].x:
			added.right = i
		}
	}
	f.posts = append(f.posts, added)
	return nil
}

// span returns the number of heights that a post can have.
func (f *floor1) span() int { return [...]int{256, 128, 86, 64}[f.multiplier-1] }

func (f *floor1) decode(r *bitReader, _ int, curve []float32) bool {
	if !r.flag() {
		return false
	}
	var heights [maxPosts]int
	f.readValues(r, &heights)
	if r.ended {
		return false
	}
	corners := f.resolve(&heights)
	x, y := 0, f.level(heights[0])
	for _, i := range f.sorted[1:] {
		if corners[i] {
			nextX, nextY := f.posts[i].x, f.level(heights[i])
			drawLine(curve, x, y, nextX, nextY)
			x, y = nextX, nextY
		}
	}
	for ; x < len(curve); x++ {
		curve[x] = levels[y]
	}
	return true
}

func (f *floor1) level(height int) int { return min(max(height*f.multiplier, 0), len(levels)-1) }

func (f *floor1) readValues(r *bitReader, values *[maxPosts]int) {
	width := widthOf(f.span() - 1)
	values[0] = r.read(width)
	values[1] = r.read(width)
	next := 2
	for _, class := range f.partitions {
		choices := 0
		if class.master != nil {
			choices = class.master.scalar(r)
		}
		for range class.posts {
			if book := class.books[choices&(len(class.books)-1)]; book != nil {
				values[next] = book.scalar(r)
			}
			choices >>= class.subclassBits
			next++
		}
	}
}

// resolve turns each value, which is relative to the line between the post's
// neighbours, into a height. It returns the posts at which the line bends.
func (f *floor1) resolve(values *[maxPosts]int) (corners [maxPosts]bool) {
	corners[0] = true
	corners[1] = true
	for i := 2; i < len(f.posts); i++ {
		p := f.posts[i]
		x0, y0 := f.posts[p.left].x, values[p.left]
		x1, y1 := f.posts[p.right].x, values[p.right]
		predicted := y0 + (y1-y0)*(p.x-x0)/(x1-x0)
		value := values[i]
		if value != 0 {
			corners[p.left] = true
			corners[p.right] = true
			corners[i] = true
		}
		// The mask keeps a damaged packet's heights from overflowing.
		values[i] = (predicted + offsetOf(value, predicted, f.span()-predicted)) & 0x7fff
	}
	return corners
}

// offsetOf counts down and up by turns while there is room both below and above, and then goes one way.
func offsetOf(value, below, above int) int {
	switch {
	case value == 0:
		return 0
	case value >= 2*min(below, above) && above > below:
		return value - below
	case value >= 2*min(below, above):
		return above - value - 1
	case value%2 == 1:
		return -(value + 1) / 2
	}
	return value / 2
}

// drawLine fills curve from x0 up to x1, in the whole steps that the format prescribes.
func drawLine(curve []float32, x0, y0, x1, y1 int) {
	run, rise := x1-x0, y1-y0
	step := rise / run
	rest, direction := rise%run, 1
	if rise < 0 {
		rest, direction = -rest, -1
	}
	y, owed := y0, 0
	for x := x0; x < min(x1, len(curve)); x++ {
		curve[x] = levels[uint8(y)]
		y += step
		owed += rest
		if owed >= run {
			owed -= run
			y += direction
		}
	}
}
