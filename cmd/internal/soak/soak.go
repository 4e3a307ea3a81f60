// Package soak tells a test whether repeating some work leaks: Go's heap, the
// process's memory, or objects of the current OpenGL context.
package soak

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/veandco/go-sdl2/sdl"
)

// Rounds returns full if TICKHUD_SOAK is set, as by "make soak", and otherwise brief.
func Rounds(brief, full int) int {
	if os.Getenv("TICKHUD_SOAK") != "" {
		return full
	}
	return brief
}

// Alone runs a test again in a process of its own, and reports true only there.
// Memory that other tests have freed would hide a leak.
func Alone(t *testing.T) bool {
	const alone = "TICKHUD_TEST_ALONE"
	if os.Getenv(alone) != "" {
		return true
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
	child.Env = append(os.Environ(), alone+"=1", "MALLOC_MMAP_THRESHOLD_=1048576") // or glibc keeps some freed textures
	output, err := child.CombinedOutput()
	if t.Logf("%s", output); err != nil || !bytes.Contains(output, []byte("--- PASS: "+t.Name())) {
		t.Error("it did not pass:", err)
	}
	return false
}

// Usage is what a process holds.
type Usage struct {
	Heap, Resident int // KiB; Resident is 0 where there is no /proc
	Objects        int // of OpenGL
}

// Growth returns by how much the least usage in the last quarter of the rounds
// lies above the most in the second. Caches that fill and start afresh then
// count for nothing. settle lets the back ends free what has been collected.
func Growth(t *testing.T, rounds int, round func(number int), settle func()) Usage {
	t.Helper()
	if err := gl.InitWithProcAddrFunc(sdl.GLGetProcAddress); err != nil {
		t.Fatal(err)
	}
	const readings = 20
	var early, late Usage
	for i := range readings {
		for number := i * rounds / readings; number < (i+1)*rounds/readings; number++ {
			round(number)
		}
		runtime.GC()
		settle()
		switch now := read(); {
		case i/(readings/4) == 1:
			early = Usage{max(early.Heap, now.Heap), max(early.Resident, now.Resident), max(early.Objects, now.Objects)}
		case i == readings*3/4:
			late = now
		case i > readings*3/4:
			late = Usage{min(late.Heap, now.Heap), min(late.Resident, now.Resident), min(late.Objects, now.Objects)}
		}
	}
	t.Logf("%d rounds: at most %+v in the second quarter, at least %+v in the last", rounds, early, late)
	return Usage{late.Heap - early.Heap, late.Resident - early.Resident, late.Objects - early.Objects}
}

// Flat reports whether a growth is within what allocators wander by.
func (u Usage) Flat() bool { return u.Heap < 128 && u.Resident < 8<<10 && u.Objects <= 0 }

func read() Usage {
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	var pages, resident int
	if statm, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(statm), &pages, &resident) // it stays 0
	}
	return Usage{int(stats.HeapAlloc >> 10), resident * os.Getpagesize() >> 10, objects()}
}

// objects asks about every name up to a fresh one, and some more in case the driver reuses names.
func objects() (count int) {
	const beyond = 4096
	for _, kind := range []struct {
		make, free func(int32, *uint32)
		exists     func(uint32) bool
	}{
		{gl.GenTextures, gl.DeleteTextures, gl.IsTexture},
		{gl.GenBuffers, gl.DeleteBuffers, gl.IsBuffer},
		{gl.GenFramebuffers, gl.DeleteFramebuffers, gl.IsFramebuffer},
		{gl.GenRenderbuffers, gl.DeleteRenderbuffers, gl.IsRenderbuffer},
		{gl.GenVertexArrays, gl.DeleteVertexArrays, gl.IsVertexArray},
		{gl.GenSamplers, gl.DeleteSamplers, gl.IsSampler},
		{
			func(_ int32, name *uint32) { *name = gl.CreateProgram() }, func(_ int32, name *uint32) { gl.DeleteProgram(*name) },
			func(name uint32) bool { return gl.IsProgram(name) || gl.IsShader(name) },
		},
	} {
		var fresh uint32
		kind.make(1, &fresh)
		kind.free(1, &fresh)
		for name := range fresh + beyond {
			if kind.exists(name) {
				count++
			}
		}
	}
	return count
}
