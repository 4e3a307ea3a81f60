//go:build !js

package glhost

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite/internal/legacygl"
)

// legacySwitches are those of a compatibility context that still apply under a shader.
var legacySwitches = [...]uint32{legacygl.AlphaTest, legacygl.PolygonStipple}

// pixelTransfers are what such a context does to pixels as they are uploaded or
// read, each with the value that does nothing.
var pixelTransfers = [...]struct {
	name    uint32
	neutral float32
}{
	{legacygl.MapColor, 0},
	{legacygl.RedScale, 1}, {legacygl.RedBias, 0},
	{legacygl.GreenScale, 1}, {legacygl.GreenBias, 0},
	{legacygl.BlueScale, 1}, {legacygl.BlueBias, 0},
	{legacygl.AlphaScale, 1}, {legacygl.AlphaBias, 0},
}

// legacyState is what only a compatibility context has. To ask another for it is an error.
type legacyState struct {
	profile   int32
	switches  [len(legacySwitches)]bool
	transfers [len(pixelTransfers)]float32
}

func (s *legacyState) present() bool { return s.profile&gl.CONTEXT_COMPATIBILITY_PROFILE_BIT != 0 }

func (s *legacyState) save() {
	gl.GetIntegerv(gl.CONTEXT_PROFILE_MASK, &s.profile)
	if !s.present() {
		return
	}
	for i, name := range legacySwitches {
		s.switches[i] = gl.IsEnabled(name)
	}
	for i, transfer := range pixelTransfers {
		gl.GetFloatv(transfer.name, &s.transfers[i])
	}
}

// set puts the saved state back, or else one that does nothing.
func (s *legacyState) set(saved bool) {
	if !s.present() {
		return
	}
	for i, name := range legacySwitches {
		if s.switches[i] && saved {
			gl.Enable(name)
		} else if s.switches[i] {
			gl.Disable(name)
		}
	}
	for i, transfer := range pixelTransfers {
		if s.transfers[i] != transfer.neutral && saved {
			legacygl.PixelTransfer(transfer.name, s.transfers[i])
		} else if s.transfers[i] != transfer.neutral {
			legacygl.PixelTransfer(transfer.name, transfer.neutral)
		}
	}
}
