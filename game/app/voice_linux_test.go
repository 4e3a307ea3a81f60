package app_test

import (
	"io"
	"net"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func TestAHeadlessRunIsSilentAndABrokenVoiceIsOneNotice(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	socket := filepath.Join(testenv.EmptyFolders(t), "s")
	t.Setenv("SPEECHD_ADDRESS", "unix_socket:"+socket)
	listener, err := net.Listen("unix", socket)
	if err != nil {
		t.Skip("the temporary folder cannot hold a socket:", err)
	}
	defer listener.Close()
	var calls atomic.Int32
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			calls.Add(1)
			client.Close()
		}
	}()
	var output strings.Builder
	config := game.Config{Name: "talker", Size: mgl32.Vec2{64, 64}, Start: func(s *game.Scene) error {
		toasts := widget.NewToasts()
		s.HUD.Add(toasts, hud.Center)
		stepsLeft := 5
		s.OnUpdate = func(state.Ticks) {
			toasts.Clear()
			toasts.Show("Hello")
			if strings.Contains(output.String(), "spoken") {
				stepsLeft--
			}
			if stepsLeft == 0 {
				s.Runner.Quit()
			}
		}
		return nil
	}}
	err = app.Run(config, app.Options{Narrate: true, Backend: app.SDL, Headless: true, StopAt: state.Second, Output: io.Discard})
	if err != nil || calls.Load() > 0 {
		t.Fatalf("a headless run calls %d times: %v", calls.Load(), err)
	}
	err = app.Run(config, app.Options{Narrate: true, Backend: app.SDL, StopAt: 20 * state.Second, Output: &output})
	if err != nil || calls.Load() != 1 || strings.Count(output.String(), "talker: nothing will be spoken") != 1 {
		t.Errorf("%d calls, the notices %q, and the error %v", calls.Load(), output.String(), err)
	}
}
