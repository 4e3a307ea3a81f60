// Package review audits a HUD file: it plays the file's samples, or a take, at each size
// and in each language, and gathers what package audit finds.
package review

import (
	"context"
	"fmt"
	"image"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tickhud/tickhud/hud/audit"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

// Options say what to play. The zero Options play a minute of the samples at [audit.Sizes].
type Options struct {
	Sizes []image.Point
	// Take is played in place of the samples, unless it is nil.
	Take *markup.Take
	// Length is for how long the samples play.
	Length state.Ticks
	// Assets has the pictures, fonts and catalogs, if they are not beside the file.
	Assets fs.FS
	// Progress is told how much is done, from 0 to 1. It is called on other goroutines, by one at a time.
	Progress func(done float32)
}

// Report is the result of a review.
type Report struct {
	// Findings has one for each fault, by file and line, with the first size and language at which it shows.
	Findings []Finding
	// Lacking are the assets that were made up, as they were not found: "picture bomb.png".
	Lacking []string
}

// LargestSide is the most pixels that a size may have along a side.
const LargestSide = 16384

// Run reviews a file. It reads fsys, and any Assets, from several goroutines, so they must
// not change meanwhile. The error is that of ctx, or has the file's mistakes.
func Run(ctx context.Context, fsys fs.FS, name string, options Options) (Report, error) {
	for _, size := range options.Sizes {
		if min(size.X, size.Y) < 1 || max(size.X, size.Y) > LargestSide {
			return Report{}, fmt.Errorf("cannot audit at %dx%d: a side is from 1 to %d", size.X, size.Y, LargestSide)
		}
	}
	first, err := newPlayer(fsys, name, options)
	if err != nil {
		return Report{}, err
	}
	_, playback, err := first.play(image.Pt(1280, 720), "")
	if err != nil {
		return Report{}, err
	}
	jobs := plan(options.Sizes, languagesOf(playback.File()))
	if err := first.runAll(ctx, jobs); err != nil {
		return Report{}, err
	}
	return Report{Findings: merge(jobs, name), Lacking: lackingOf(playback.File())}, nil
}

// languagesOf takes a file to be written in English, unless it has a catalog for that.
func languagesOf(file *markup.File) []string {
	switch languages := file.Languages(); {
	case len(languages) == 0:
		return []string{""}
	case slices.Contains(languages, "en"):
		return languages
	default:
		return slices.Insert(languages, 0, "en")
	}
}

func lackingOf(file *markup.File) []string {
	return slices.DeleteFunc(file.StandIns(), func(standIn string) bool {
		kind, name, _ := strings.Cut(standIn, " ")
		return !strings.Contains(name, ".") || !slices.Contains([]string{"picture", "slice", "strip", "font", "catalog"}, kind)
	})
}

// A job is one playing.
type job struct {
	size     image.Point
	language string
	// onlySizes is set if it is there only because controls are measured at that size.
	onlySizes bool
	findings  []audit.Finding
}

func plan(sizes []image.Point, languages []string) (jobs []*job) {
	if len(sizes) == 0 {
		sizes = audit.Sizes()
	}
	measured := image.Pt(1280, 720)
	all := append(slices.Clip(sizes), measured)
	for i, size := range all {
		for _, language := range languages {
			if slices.Index(all, size) == i {
				jobs = append(jobs, &job{size: size, language: language, onlySizes: i == len(sizes)})
			}
		}
	}
	return jobs
}

// runAll shares the jobs out among the processors. Each has a player of its own, of which p is the first.
func (p *player) runAll(ctx context.Context, jobs []*job) error {
	const mostWorkers = 8 // as each loads all the assets
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	meter := meter{report: p.options.Progress, jobs: len(jobs)}
	var taken atomic.Int32
	work := func(p *player) {
		for next := int(taken.Add(1)); next <= len(jobs) && ctx.Err() == nil; next = int(taken.Add(1)) {
			if err := p.run(ctx, jobs[next-1], meter.add); err != nil {
				cancel(err)
			}
		}
	}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), mostWorkers, len(jobs)) - 1 {
		workers.Go(func() { work(p.fresh()) })
	}
	work(p)
	workers.Wait()
	return context.Cause(ctx)
}

// A meter adds up the progress of all jobs.
type meter struct {
	sync.Mutex
	report     func(float32) // may be nil
	jobs, done int           // done is in steps
}

// steps is into how many a job's progress is divided.
const steps = 32

func (m *meter) add() {
	m.Lock()
	defer m.Unlock()
	m.done++
	if m.report != nil {
		m.report(float32(m.done) / float32(steps*m.jobs))
	}
}
