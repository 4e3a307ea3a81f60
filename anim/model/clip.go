package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// ClipSource is the loose form of a [Clip].
type ClipSource struct {
	Name   string
	Tracks []Track
	// Seconds makes the clip last longer than its last key.
	Seconds float32
}

// Track moves one property of one node. Before its first key and after its
// last, those keys hold.
type Track struct {
	Node          int
	Property      Property
	Interpolation Interpolation
	// Times are in seconds, and never go back.
	Times []float32
	// Values are x, y and z, and for a rotation also w.
	Values []mgl32.Vec4
}

// Property is a field of a [Transform].
type Property uint8

// The properties.
const (
	Position Property = iota
	Rotation
	Scale
)

// Interpolation says what lies between two keys.
type Interpolation uint8

const (
	// Linear goes evenly, and for rotations the short way.
	Linear Interpolation = iota
	// Step holds each key until the next.
	Step
	// Cubic has three values for each key: the slope into it for a second, the
	// value itself, and the slope out of it.
	Cubic
)

// Clip is a checked animation. It runs from 0 to its last key and never changes.
type Clip struct {
	name     string
	length   state.Span
	channels []channel
	rig      *rig    // whose nodes the channels count
	own      binding // to that rig
	root     int     // the node that carries the others along, or -1
}

// A binding says which node of some rig each channel moves, or -1.
type binding struct{ nodes []int32 }

type channel struct {
	node          int
	property      Property
	interpolation Interpolation
	sameTimes     bool // as the channel before, so the search for the key is shared
	still         bool
	times         []float32
	vectors       []mgl32.Vec3
	rotations     []mgl32.Quat
}

// A trackID is the identity of a track but for its node.
type trackID struct {
	property      Property
	interpolation Interpolation
	times         list[float32]
	values        list[mgl32.Vec4]
}

func newClip(r *rig, animation ClipSource, made map[trackID]channel) (*Clip, error) {
	c := &Clip{name: animation.Name, rig: r}
	if finite(animation.Seconds) {
		c.length = seconds(max(animation.Seconds, 0))
	}
	var times []float32 // of the last channel that moves
	for i, track := range animation.Tracks {
		if track.Node < 0 || track.Node >= len(r.nodes) {
			return nil, fmt.Errorf("track %d: there is no node %d", i, track.Node)
		}
		id := trackID{track.Property, track.Interpolation, listOf(track.Times), listOf(track.Values)}
		ch, known := made[id]
		if !known {
			if err := track.check(); err != nil {
				return nil, fmt.Errorf("track %d: %w", i, err)
			}
			if len(track.Times) == 0 {
				continue
			}
			ch = newChannel(track)
			made[id] = ch
		}
		c.length, ch.node = max(c.length, seconds(track.Times[len(track.Times)-1])), track.Node
		if !ch.still {
			ch.sameTimes, times = listOf(times) == id.times || slices.Equal(times, ch.times), ch.times
		}
		c.channels, c.own.nodes = append(c.channels, ch), append(c.own.nodes, int32(track.Node))
	}
	c.root = c.findRoot()
	return c, nil
}

// seconds takes a time that is a whole tick but for float32's error as that tick.
func seconds(time float32) state.Span {
	span := state.Seconds(float64(time))
	if whole := state.Span(int64(span + 0.5)); float32(whole/state.Seconds(1)) == time {
		return whole
	}
	return span
}

func (t *Track) check() error {
	perKey := 1
	if t.Interpolation == Cubic {
		perKey = 3
	}
	switch {
	case t.Property > Scale || t.Interpolation > Cubic:
		return errors.New("its property or interpolation is unknown")
	case len(t.Values) != perKey*len(t.Times):
		return fmt.Errorf("%d values for %d keys", len(t.Values), len(t.Times))
	case !finite(t.Times...) || !slices.IsSorted(t.Times):
		return errors.New("its times go back or are not finite")
	}
	for i := range t.Values {
		if !finite(t.Values[i][:]...) {
			return fmt.Errorf("key %d is not finite", i/perKey)
		}
	}
	return nil
}

// constant returns the track's value, if it never changes.
func (t *Track) constant() (value mgl32.Vec4, ok bool) {
	if t.Interpolation != Cubic {
		return t.Values[0], !slices.ContainsFunc(t.Values, func(v mgl32.Vec4) bool { return v != t.Values[0] })
	}
	// The slopes into the first key and out of the last have no effect.
	var flat mgl32.Vec4
	for i := 4; i < len(t.Values); i += 3 {
		if t.Values[i] != t.Values[1] || t.Values[i-2] != flat || t.Values[i-1] != flat {
			return value, false
		}
	}
	return t.Values[1], true
}

func newChannel(t Track) channel {
	c := channel{property: t.Property, interpolation: t.Interpolation, times: t.Times}
	values := t.Values
	// Exporters bake every property of every bone, and most of them never move.
	if value, ok := t.constant(); ok {
		c.still, c.times, values = true, nil, []mgl32.Vec4{value}
	}
	if t.Property == Rotation {
		c.rotations = make([]mgl32.Quat, 0, len(values))
	} else {
		c.vectors = make([]mgl32.Vec3, 0, len(values))
	}
	for _, v := range values {
		switch q := (mgl32.Quat{W: v[3], V: v.Vec3()}); {
		case t.Property != Rotation:
			c.vectors = append(c.vectors, v.Vec3())
		case t.Interpolation == Cubic && !c.still:
			c.rotations = append(c.rotations, q)
		default:
			c.rotations = append(c.rotations, unitQuat(q))
		}
	}
	return c
}

// findRoot picks the node with the most below it among those that travel, or
// failing that among those that turn. A hand that slides is no root.
func (c *Clip) findRoot() int {
	best := [...]int{Position: -1, Rotation: -1, Scale: -1}
	size := func(node int) int32 {
		if node < 0 {
			return 0
		}
		return c.rig.bones[node].size
	}
	for _, ch := range c.channels {
		if !ch.still && size(ch.node) > size(best[ch.property]) {
			best[ch.property] = ch.node
		}
	}
	if 2*size(best[Position]) >= size(best[Rotation]) {
		return best[Position]
	}
	return best[Rotation]
}

// Name returns the name that the file gave the clip, which may be empty.
func (c *Clip) Name() string { return cmp.Or(c, &Clip{}).name }

// Length returns the time of the last key.
func (c *Clip) Length() state.Span { return cmp.Or(c, &Clip{}).length }

func (c *Clip) bind(r *rig) binding {
	if r == c.rig {
		return c.own
	}
	b := binding{make([]int32, len(c.channels))}
	for i, ch := range c.channels {
		b.nodes[i] = int32(r.counterpart(c.rig, ch.node))
	}
	return b
}

// counterpart returns the node that has the name of another rig's node, or -1.
func (r *rig) counterpart(other *rig, node int) int {
	if other == r || node < 0 {
		return node
	}
	if own, ok := r.byName[other.nodes[node].Name]; ok {
		return own
	}
	return -1
}

// A cursor is a place between two keys.
type cursor struct {
	key, next      int
	fraction, span float32
}

func locate(times []float32, time float32) cursor {
	low, high := 0, len(times)
	for high-low > 1 {
		if middle := int(uint(low+high) >> 1); times[middle] <= time {
			low = middle
		} else {
			high = middle
		}
	}
	if high == len(times) || !(time > times[low]) {
		return cursor{key: low, next: low}
	}
	span := times[high] - times[low]
	return cursor{low, high, (time - times[low]) / span, span}
}

func (c *Clip) sample(local []Transform, b binding, at state.Span) {
	time := float32(at / state.Seconds(1))
	var place cursor
	for i := range c.channels {
		ch := &c.channels[i]
		if !ch.still && !ch.sameTimes {
			place = locate(ch.times, time)
		}
		if node := b.nodes[i]; node >= 0 {
			ch.sample(&local[node], &place)
		}
	}
}

// sampleNode returns one node's transform, starting from its rest.
func (c *Clip) sampleNode(r *rig, b binding, node int, at state.Span) Transform {
	t := r.nodes[node].Rest
	for i := range c.channels {
		if ch := &c.channels[i]; int(b.nodes[i]) == node {
			place := locate(ch.times, float32(at/state.Seconds(1)))
			ch.sample(&t, &place)
		}
	}
	return t
}

func (c *channel) sample(t *Transform, at *cursor) {
	if c.property == Rotation {
		switch keys := c.rotations; {
		case c.still:
			t.Rotation = keys[0]
		case c.interpolation == Linear:
			slerp(&t.Rotation, &keys[at.key], &keys[at.next], at.fraction)
		case c.interpolation == Step:
			t.Rotation = keys[at.key]
		default:
			t.Rotation = unitQuat(hermite(keys, at, mgl32.Quat.Scale))
		}
		return
	}
	out := &t.Pos
	if c.property == Scale {
		out = &t.Scale
	}
	switch keys := c.vectors; {
	case c.still:
		*out = keys[0]
	case c.interpolation == Linear:
		lerp(out, &keys[at.key], &keys[at.next], at.fraction)
	case c.interpolation == Step:
		*out = keys[at.key]
	default:
		*out = hermite(keys, at, mgl32.Vec3.Mul)
	}
}

func hermite[T interface{ Add(T) T }](keys []T, at *cursor, times func(T, float32) T) T {
	from, leaving, arriving, to := keys[3*at.key+1], keys[3*at.key+2], keys[3*at.next], keys[3*at.next+1]
	t, s := at.fraction, 1-at.fraction
	return times(from, s*s*(1+2*t)).Add(times(leaving, at.span*t*s*s)).Add(times(to, t*t*(1+2*s))).Add(times(arriving, -at.span*t*t*s))
}
