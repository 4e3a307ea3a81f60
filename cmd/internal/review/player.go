package review

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io/fs"
	"path"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/audit"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// A player plays a file again and again, with the assets and the glyphs of the last time. It belongs to one goroutine.
type player struct {
	fsys    fs.FS
	name    string
	options Options
	library *assets.Library
	setter  *text.Setter
	theme   *hud.Theme
}

func newPlayer(fsys fs.FS, name string, options Options) (*player, error) {
	if options.Assets == nil {
		folder, err := fs.Sub(fsys, path.Dir(name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		options.Assets = folder
	}
	return (&player{fsys: fsys, name: name, options: options}).fresh(), nil
}

// fresh returns a player of the same file, for another goroutine.
func (p *player) fresh() *player {
	return &player{fsys: p.fsys, name: p.name, options: p.options, library: assets.New(p.options.Assets, assets.Options{}), setter: new(text.Setter), theme: hud.Dark()}
}

func (p *player) play(size image.Point, language string) (*hud.HUD, *markup.Playback, error) {
	h := hud.New(hud.Options{Setter: p.setter, Theme: p.theme})
	h.SetSize(mgl32.Vec2{float32(size.X), float32(size.Y)})
	playback, err := markup.Play(h, p.fsys, p.name, markup.Options{Library: p.library}, p.options.Take)
	if err != nil {
		return nil, nil, err
	}
	playback.SetLanguage(language)
	return h, playback, nil
}

func (p *player) span() (start, end state.Ticks) {
	if take := p.options.Take; take != nil {
		return take.Span()
	}
	return 0, cmp.Or(p.options.Length, 60*state.Second)
}

// run plays all through, and then opens what has not been open. It calls step as often as a job has steps.
func (p *player) run(ctx context.Context, j *job, step func()) error {
	var auditor audit.Auditor
	h, playback, err := p.play(j.size, j.language)
	if err != nil {
		return err
	}
	start, end := p.span()
	stepped := 0
	for tick := start; tick < end; {
		tick = min(tick+audit.Interval, end)
		if err := cmp.Or(ctx.Err(), playback.AdvanceTo(tick)); err != nil {
			return p.blame(err)
		}
		auditor.Look(h, tick)
		for ; state.Ticks(stepped) < (steps-1)*(tick-start)/(end-start); stepped++ {
			step()
		}
	}
	playback.File().Root().SetHidden(false) // the game may have shown it too briefly to be explored at any other tick
	if err := cmp.Or(auditor.Explore(ctx, h, end), p.revisit(ctx, j, &auditor)); err != nil {
		return p.blame(err)
	}
	for ; stepped < steps; stepped++ {
		step()
	}
	j.findings = auditor.Findings()
	return nil
}

// revisit goes back for what could be opened only at other times than the end, as the tabs of a menu that has closed.
func (p *player) revisit(ctx context.Context, j *job, auditor *audit.Auditor) error {
	const mostVisits = 32
	for range mostVisits {
		tick, found := auditor.Unopened()
		if !found {
			break
		}
		h, playback, err := p.play(j.size, j.language)
		if err != nil {
			return err
		}
		if err := cmp.Or(advance(ctx, playback, tick), auditor.Explore(ctx, h, tick)); err != nil {
			return err
		}
	}
	return nil
}

// advance goes a second at a time, so that it can be cancelled.
func advance(ctx context.Context, playback *markup.Playback, tick state.Ticks) error {
	for playback.Now() < tick {
		if err := cmp.Or(ctx.Err(), playback.AdvanceTo(min(playback.Now()+state.Second, tick))); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) blame(err error) error { return fmt.Errorf("%s: %w", p.name, err) }
