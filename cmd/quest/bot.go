package main

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// tap presses a key at regular times.
func (c *campaign) tap(send func(input.Event), control input.Control, every state.Ticks) {
	if key, ok := control.(input.Key); ok && (c.runner.Now()+5)%every == 0 {
		send(input.Event{Kind: input.KeyPress, Key: key})
		send(input.Event{Kind: input.KeyRelease, Key: key})
	}
}

// bot goes down to an empty slot, if there is one, and plays it.
func (t *titleScreen) bot(send func(input.Event)) {
	for range slices.IndexFunc(t.Slots[:], func(s slotSummary) bool { return !s.Taken }) {
		t.tap(send, input.KeyDown, state.Second)
	}
	t.tap(send, input.KeyEnter, state.Second)
}

// bot fights what is near, uses all that it can, and then takes the room's last door.
func (r *room) bot(send func(input.Event)) {
	h := r.heroes[0]
	goal, isFoe := r.botGoal(h.Pos)
	way := r.nextStop(h.Pos, goal).Sub(h.Pos)
	switch t := h.usable(); {
	case r.Ended:
		way = mgl32.Vec2{}
		r.tap(send, input.KeyEnter, 8*state.Second)
	case r.Talking || t != nil && t.Pos == goal:
		way = mgl32.Vec2{}
		r.tap(send, h.actions.Bound("talk")[0], state.Second)
	case isFoe && goal.Sub(h.Pos).Len() < 26:
		way = goal.Sub(h.Pos)
		r.tap(send, h.actions.Bound("attack")[0], state.Second/10)
		r.tap(send, h.actions.Bound("use")[0], state.Second)
	}
	for i, far := range [len(ways)]float32{way[0], -way[1], -way[0], way[1]} {
		switch key, wanted := walks[i][0].(input.Key), far > max(way.Len()/3, 1); {
		case wanted && !h.actions.Held(ways[i]):
			send(input.Event{Kind: input.KeyPress, Key: key})
		case !wanted && h.actions.Held(ways[i]):
			send(input.Event{Kind: input.KeyRelease, Key: key})
		}
	}
}

func (r *room) botGoal(from mgl32.Vec2) (goal mgl32.Vec2, isFoe bool) {
	for _, reach := range [...]float32{26, 44} {
		if near := r.world.AppendInCircle(nil, from, reach, foeLayer); len(near) > 0 {
			return near[0].Actor().Pos, true
		}
	}
	if i := slices.IndexFunc(r.things, func(t *thing) bool { return !t.used() && t.ready() }); i >= 0 {
		return r.things[i].Pos, false
	}
	for _, a := range r.world.Actors() {
		if a.Name == "Door" || a.Name == "King" {
			goal = a.Pos
		}
	}
	return goal, false
}

// nextStop floods the open cells from the goal, and returns the middle of the one to walk to.
func (r *room) nextStop(from, goal mgl32.Vec2) mgl32.Vec2 {
	start, walls := r.level.CellAt(from), r.level.Layer("Walls").Tiles
	queue := []image.Point{r.level.CellAt(goal)}
	closed := map[image.Point]bool{queue[0]: true}
	for _, t := range r.things {
		closed[r.level.CellAt(t.Pos)] = true
	}
	for ; len(queue) > 0 && queue[0] != start; queue = queue[1:] {
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			switch next := queue[0].Add(step); {
			case next == start:
				return r.level.CellArea(queue[0]).Center()
			case !closed[next] && next.In(walls.Bounds()) && walls.At(next).Tile == nil:
				closed[next] = true
				queue = append(queue, next)
			}
		}
	}
	return goal
}
