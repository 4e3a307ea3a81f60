package main

import (
	"bytes"
	"image"
	"path"
	"testing"

	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/cmd/internal/review"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestAllFilesAuditCleanOverTheirSamplesAndOverAFlight(t *testing.T) {
	var tape bytes.Buffer
	p := newPlayer(t, loaded(t), game.Options{Seed: 3, Autoplay: true, Record: &tape})
	p.wait(80 * state.Second) // into the fight with the first boss
	p.hold(5, input.KeyEscape)
	p.wait(2 * state.Second)
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	recording, err := input.ReadRecording("flight.rec", &tape)
	if err != nil {
		t.Fatal(err)
	}
	audit := func(name string, options review.Options) {
		options.Assets = demo.Files()
		report, err := review.Run(t.Context(), embedded, name, options)
		if err != nil || len(report.Lacking) > 0 {
			t.Fatal(err, report.Lacking)
		}
		for _, f := range report.Findings {
			t.Error(f)
		}
	}
	audit("menus/over.xml", review.Options{Length: state.Second})
	for _, name := range []string{"hud.xml", "announcement.xml", "menus/title.xml", "menus/pause.xml"} {
		audit(name, review.Options{Length: state.Second})
		take, err := markup.ReadTake(recording, embedded, name)
		if err != nil || take.Name() != path.Base(name) {
			t.Fatalf("%s is not in the recording: %v", name, err)
		}
		audit(name, review.Options{Take: take, Sizes: []image.Point{{640, 360}, {1280, 720}, {3840, 2160}}})
	}
}
