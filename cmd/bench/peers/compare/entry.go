package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// figures are what a program prints of its frames, and its peak memory.
type figures struct {
	Median  float64 `json:"ms"`
	P99     float64 `json:"p99"`
	Allocs  float64 `json:"allocs"`
	Draws   int     `json:"draws"`
	peakMiB int64
}

// An entry is one program in a contest.
type entry struct {
	name    string
	peer    bool
	measure func() (figures, error)
	best    figures
}

// runOnce keeps the run with the lowest median, and the lowest p99 of any run.
func (e *entry) runOnce() error {
	got, err := e.measure()
	if e.best.Median == 0 {
		e.best = got
	}
	p99 := min(got.P99, e.best.P99)
	if got.Median < e.best.Median {
		e.best = got
	}
	e.best.P99 = p99
	return err
}

// A driver is the setting that chooses how much Mesa does.
type driver string

const (
	noDrawing driver = "GALLIUM_NOOP=1"
	drawing   driver = "GALLIUM_NOOP=0"
)

// usage is what a finished program printed and took.
type usage struct {
	output    []byte
	wall, cpu time.Duration
	peakMiB   int64
}

func (d driver) run(program string, args ...string) (usage, error) {
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), string(d), "SDL_AUDIODRIVER=dummy"), &complaints
	start := time.Now()
	output, err := command.Output()
	if err != nil {
		return usage{}, fmt.Errorf("%w: %s", err, &complaints)
	}
	state := command.ProcessState
	return usage{output, time.Since(start), state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss >> 10}, nil
}

// frames measures by the program's own last line.
func (d driver) frames(program string, args ...string) func() (figures, error) {
	return func() (figures, error) {
		used, err := d.run(program, args...)
		if err != nil {
			return figures{}, err
		}
		output, got := bytes.TrimSpace(used.output), figures{peakMiB: used.peakMiB}
		err = json.Unmarshal(output[bytes.LastIndexByte(output, '\n')+1:], &got)
		return got, err
	}
}

// lifetime measures from the program's start to its exit.
func (d driver) lifetime(program string, args ...string) func() (figures, error) {
	return func() (figures, error) {
		used, err := d.run(program, args...)
		return figures{Median: used.wall.Seconds() * 1000, peakMiB: used.peakMiB}, err
	}
}

// idling measures a game's CPU time in one second. Taking a short run from a
// long one leaves out its start.
func (d driver) idling(game string) func() (figures, error) {
	const seconds, shortTicks, longTicks = 3, "30", "930"
	return func() (figures, error) {
		short, err := d.run(game, "-ticks", shortTicks)
		if err != nil {
			return figures{}, err
		}
		long, err := d.run(game, "-ticks", longTicks)
		return figures{Median: (long.cpu - short.cpu).Seconds() * 1000 / seconds, peakMiB: long.peakMiB}, err
	}
}
