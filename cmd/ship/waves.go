package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
)

const wavesPerSector = 4

// A squad is count enemies, which come so many seconds apart.
type squad struct {
	count int
	apart float64
	spawn func(i int)
}

// squads are in the order in which the game brings them in.
func (f *flight) squads() []squad {
	y, side := f.between(170, fieldHeight-170), float32(2*f.world.Random.IntN(2)-1)
	anywhere := func() float32 { return f.between(70, fieldHeight-70) }
	return []squad{
		{7, 0.32, func(i int) { f.spawnWeaver(y, 260*side, f.sector > 1 && i%2 == 0 || f.wave > 1 && i == 3) }},
		{5, 0.45, func(i int) { f.spawnDart(mgl32.Vec2{entryX, y + side*float32(i-2)*65}) }},
		{6, 0.55, func(int) {
			f.spawnRock(mgl32.Vec2{entryX, anywhere()}, mgl32.Vec2{-f.between(110, 210), f.between(-25, 25)}, f.between(0.55, 1.25))
		}},
		{min(1+f.sector/2, 3), 1.8, func(int) { f.spawnGunship(anywhere()) }},
		{5, 0.6, func(int) { f.spawnMine(anywhere()) }},
		{10, 0.25, func(i int) { f.spawnWeaver(fieldHeight/2, float32(i%2*2-1)*520, i < 2*f.sector) }},
	}
}

// sortie is the state that sends in one squad.
type sortie struct {
	state.Base[*flight]
	squad
	number, sent int
	timer        state.Timer
}

// Enter takes the newest kind of squad for the second of a wave, so that each wave has something new.
func (s *sortie) Enter(f *flight) {
	squads := f.squads()
	known := min(1+f.wave+wavesPerSector*(f.sector-1), len(squads))
	pick := f.world.Random.IntN(known)
	if s.number++; f.sector == 1 && s.number%2 == 0 {
		pick = known - 1
	}
	s.squad, s.sent, s.timer = squads[pick], 0, state.Timer{}
}

func (s *sortie) Update(f *flight, dt state.Ticks) state.Result {
	const rest = 0.9 // seconds after the last
	at := func(i int) state.Span { return state.Seconds(float64(i) * s.apart / float64(f.pace())) }
	step := s.timer.Run(dt, at(s.count)+state.Seconds(rest/float64(f.pace()*f.pace())), state.Done)
	for ; s.sent < s.count && at(s.sent).Ceil() <= s.timer.Elapsed; s.sent++ {
		s.spawn(s.sent)
	}
	return step
}

// spawnDirector starts the graph that runs the game: waves of squads, then a boss, for ever.
func (f *flight) spawnDirector() {
	g := state.NewGraph(f)
	wait := func(name string, seconds float64) *state.Node[*flight] {
		return g.Add(name, state.Wait[*flight](state.Seconds(seconds)))
	}
	sector := g.Add("sector", state.Do(func(*flight) { f.display.announced.Fire(announcement{Words: fmt.Sprint("SECTOR ", f.sector)}) }))
	wave := g.Add("wave", state.Do(func(*flight) { f.wave++ }))
	sortie, sorties := g.Add("sortie", &sortie{}), g.Add("sorties", rounds[*flight](4))
	waves := g.Add("waves", rounds[*flight](wavesPerSector))
	thinned := g.Add("thinned", state.Until(func(*flight) bool { return f.enemies <= 2 }))
	chain(sector, wait("calm", 1.5), wave, sortie, sorties)
	sorties.Link(again, sortie).Link(enough, thinned)
	chain(thinned, waves)

	alarm := g.Add("alarm", state.Do(func(*flight) {
		f.display.announced.Fire(announcement{Words: "WARNING", Alarming: true})
		f.play(f.sounds.alarm, fieldWidth/2)
	}))
	waves.Link(again, wave).Link(enough, alarm)
	chain(alarm, wait("dread", 2.2),
		g.Add("boss", state.Do((*flight).spawnBoss)),
		g.Add("fight", state.Until(func(*flight) bool { return f.boss == nil })),
		wait("spoils", 3),
		g.Add("onward", state.Do(func(*flight) { f.sector, f.wave = f.sector+1, 0 })),
		sector,
	)
	f.world.Fail(g.Validate())
	f.world.Spawn(mgl32.Vec2{}, game.NewMachine(g)).Name = "director"
}
