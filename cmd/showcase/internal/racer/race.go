package racer

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	lapLength   = 1400 // metres
	gearSpan    = 14   // metres a second
	warmUp      = 4 * state.Second
	resultsStay = 12 // seconds
)

type race struct {
	dashboard
	scene *game.Scene
	track []mgl32.Vec2

	now      state.Ticks // since the lights went green
	lapBegan float32
	steering float32
}

func (r *race) reset() {
	r.Cars = [...]car{
		{Name: "You", Color: color.NRGBA{255, 40, 104, 255}, Player: true},
		{Name: "Kestrel", Color: color.NRGBA{255, 216, 32, 255}, distance: 16, side: -0.55},
		{Name: "Marlow", Color: color.NRGBA{80, 224, 255, 255}, distance: 12, side: 0.55},
		{Name: "Ibarra", Color: color.NRGBA{88, 240, 144, 255}, distance: 7, side: -0.65},
		{Name: "Okafor", Color: color.NRGBA{200, 144, 255, 255}, distance: 4, side: 0.65},
	}
	r.now = -warmUp
	r.lapBegan = 0
	r.Finished = false
	r.Lap = 1
	r.Laps = 3
	r.Boost = 1
	r.update(0)
}

func (r *race) update(dt state.Ticks) {
	r.now += dt
	r.Countdown = int(max(state.Second-1-r.now, 0) / state.Second)
	seconds := float32(dt.Seconds())
	if r.Countdown == 0 {
		r.drive(seconds)
		r.driveRivals(seconds)
	}
	r.rev(seconds)
	for i := range r.Cars {
		r.Cars[i].At = r.onMap(r.Cars[i].distance)
	}
	if !r.Finished {
		r.rank()
		r.keepTime()
	} else if r.now.Seconds() > r.Clock+resultsStay {
		r.reset()
	}
}

func (r *race) drive(seconds float32) {
	you := &r.Cars[0]
	boosting := r.Boosting && r.Boost > 0
	var goal float32 = 60
	switch {
	case r.Brake:
		goal = 0
	case mgl32.Abs(you.side) > 0.7: // two wheels are on the kerb
		goal = 35
	case boosting:
		goal = 84
	case r.Gas:
		goal = 67
	}
	you.approach(goal, seconds)
	if r.Boosting {
		r.Boost = max(r.Boost-seconds/3, 0)
	} else {
		r.Boost = min(r.Boost+seconds/12, 1)
	}
	turn := mgl32.Clamp(r.Stick[0]+r.scene.Runner.Actions.Axis("left", "right"), -1, 1)
	r.steering += (turn - r.steering) * 8 * seconds
	you.side = mgl32.Clamp(you.side+(r.steering-0.4*you.side)*seconds*you.speed/60, -0.8, 0.8)
}

// driveRivals changes each one's pace now and then, and keeps them near the player.
func (r *race) driveRivals(seconds float32) {
	random := r.scene.World.Random
	for i := 1; i < len(r.Cars); i++ {
		c := &r.Cars[i]
		if c.pace == 0 || random.Float32() < seconds/3 {
			c.pace = 60 - 2.5*float32(i) + 20*random.Float32()
		}
		c.approach(c.pace-mgl32.Clamp((c.distance-r.Cars[0].distance)/16, -10, 10), seconds)
	}
}

func (c *car) approach(speed, seconds float32) {
	c.speed += mgl32.Clamp(speed-c.speed, -30, 14) * seconds
	c.distance += c.speed * seconds
}

// rev picks the gear, and lets the needle swing to the engine's speed.
func (r *race) rev(seconds float32) {
	speed := r.Cars[0].speed
	r.Speed = 3.6 * speed
	r.Gear = min(1+int(speed/gearSpan), 6)
	goal := 1000 + 8200*speed/float32(r.Gear*gearSpan)
	if r.Countdown > 0 && r.Gas {
		goal = 8600
	}
	r.Revs += (goal - r.Revs) * 10 * seconds
}

func (r *race) onMap(distance float32) mgl32.Vec2 {
	along := distance / lapLength * float32(len(r.track))
	i := int(along)
	from, to := r.track[i%len(r.track)], r.track[(i+1)%len(r.track)]
	return from.Add(to.Sub(from).Mul(along - float32(i)))
}

func (r *race) rank() {
	you := &r.Cars[0]
	r.Gap = -mgl32.MaxValue
	for i := range r.Cars {
		c := &r.Cars[i]
		c.Place = 1
		for j := range r.Cars {
			if other := r.Cars[j].distance; other > c.distance || other == c.distance && j < i {
				c.Place++
			}
		}
		c.Gap = (c.distance - you.distance) / max(c.speed, you.speed, 20)
		if !c.Player {
			r.Gap = max(r.Gap, c.Gap)
		}
	}
	r.Place = you.Place
}

func (r *race) keepTime() {
	r.Clock = max(r.now, 0).Seconds()
	r.LapTime = r.Clock - r.lapBegan
	if r.Cars[0].distance < float32(r.Lap*lapLength) {
		return
	}
	if r.BestLap == 0 || r.LapTime < r.BestLap {
		r.BestLap = r.LapTime
	}
	r.lapBegan = r.Clock
	r.Finished = r.Lap == r.Laps
	if !r.Finished {
		r.Lap++
		r.Lapped.Fire(r.LapTime)
	}
}

func (r *race) hash(h *state.Hash) {
	h.Int(int64(r.now))
	h.Float(r.Boost, r.Revs, r.steering, r.BestLap)
	for _, c := range r.Cars {
		h.Float(c.distance, c.speed, c.side, c.pace)
	}
}

// autopilot holds keys, each for a part of every ten seconds.
func (r *race) autopilot(send func(input.Event)) {
	const tenth = state.Second / 10
	now := r.scene.Runner.Now() % (100 * tenth)
	for _, hold := range [...]struct {
		key      input.Key
		from, to state.Ticks
	}{
		{input.KeyUp, 15, 98}, {input.KeyDown, 0, 3}, {input.KeySpace, 72, 95},
		{input.KeyLeft, 50, 54}, {input.KeyRight, 80, 85},
	} {
		switch now {
		case hold.from * tenth:
			send(input.Event{Kind: input.KeyPress, Key: hold.key})
		case hold.to * tenth:
			send(input.Event{Kind: input.KeyRelease, Key: hold.key})
		}
	}
}
