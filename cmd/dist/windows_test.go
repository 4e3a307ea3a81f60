package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
)

func TestSDLForWindowsIsFoundInEitherLayout(t *testing.T) {
	tree{"SDL2-2.32/x86_64-w64-mingw32/include/SDL2/SDL.h": "", "SDL2-2.32/x86_64-w64-mingw32/bin/SDL2.dll": "", "runtime/SDL2.dll": ""}.enter(t)
	for _, given := range []string{"SDL2-2.32", "SDL2-2.32/x86_64-w64-mingw32"} {
		prefix, err := findWindowsSDL(t.Context(), given, nil)
		must(t, err)
		equal(t, shortPath(prefix), "SDL2-2.32/x86_64-w64-mingw32")
	}
	_, err := findWindowsSDL(t.Context(), "runtime", nil)
	failsWith(t, err, "-sdl runtime lacks include/SDL2/SDL.h", "SDL2-devel")
}

func TestTheUsersCgoFlagsAreKept(t *testing.T) {
	got, err := cgoVariables(goSettings{CFlags: "-O3 '-DA=b c'", LDFlags: "-lm"}, tool{"ccache", "gcc"}, "my sdl")
	must(t, err)
	equal(t, got, []string{
		"CC=ccache gcc",
		"CGO_CFLAGS=-O3 '-DA=b c' '-I" + filepath.Join("my sdl", "include") + "'",
		"CGO_LDFLAGS=-lm '-L" + filepath.Join("my sdl", "lib") + "'",
	})
}

func TestFilesThatWindowsCouldNotUnpackAreRefused(t *testing.T) {
	must(t, checkWindowsNames([]file{{path: "assets/console.png"}, {path: "assets/é 1.png"}}))
	for path, want := range map[string]string{"a/what?.png": "forbids", "aux/b.png": "device", "a./b": "ends with", "A/b.PNG": "ignores case"} {
		failsWith(t, checkWindowsNames([]file{{path: "a/b.png"}, {path: path}}), want)
	}
}

func TestAVersionHasFourNumbers(t *testing.T) {
	for version, want := range map[string]string{
		"": "0,0,0,0", "7": "7,0,0,0", "v1.2.3": "1,2,3,0", "1.2.3.4.5": "1,2,3,4", "1.10-beta.2": "1,10,0,0", "1.2b1": "1,2,0,0",
		"v0.3.0-12-g38c50ee": "0,3,0,0", "38c50ee": "0,0,0,0", "38c50ee-dirty": "0,0,0,0", "2026.010": "2026,10,0,0", "1.70000": "1,65535,0,0",
	} {
		equal(t, version+": "+versionNumbers(version), version+": "+want)
	}
}

func TestAnIconHasEachSizeAndIsNotStretched(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	wide := image.NewNRGBA(image.Rect(0, 0, 100, 50))
	draw.Draw(wide, wide.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	file := iconFile(wide)
	var sides []int
	for i := range int(binary.LittleEndian.Uint16(file[4:])) {
		entry := file[6+16*i:]
		size := binary.LittleEndian.Uint32(entry[8:])
		picture, err := png.Decode(bytes.NewReader(file[binary.LittleEndian.Uint32(entry[12:]):][:size]))
		must(t, err)
		side := picture.Bounds().Dx()
		sides = append(sides, side)
		equal(t, entry[0], byte(side))
		equal[color.Color](t, picture.At(0, side/2), red)
		equal[color.Color](t, picture.At(side/2, side/8), color.NRGBA{})
	}
	equal(t, sides, []int{16, 24, 32, 48, 64, 256})
}

func TestTheDLLsThatSDLNeedsArePackedWithIt(t *testing.T) {
	needProgram(t, mingw+"-gcc")
	w := windows{compiler: tool{mingw + "-gcc"}, prefix: tree{"bin/unused.dll": "", "LICENSE.txt": "zlib", "stage/new/README": ""}.enter(t)}
	build := func(file, code string, needs ...string) {
		command := w.compiler.command(t.Context(), append([]string{"-shared", "-o", file, "-xc", "-", "-xnone"}, needs...)...)
		command.Stdin = strings.NewReader(code)
		_, err := commandOutput(command)
		must(t, err)
	}
	build("lost.dll", "void lost(void) {}")
	build("bin/libiconv-2.dll", "void lost(void); void convert(void) { lost(); }", "lost.dll")
	build("bin/SDL2.dll", "void convert(void); void init(void) { convert(); }", "bin/libiconv-2.dll")
	build("stage/new/game.exe", "void init(void); void play(void) { init(); }", "bin/SDL2.dll")

	var log transcript
	j := &job{reporter: log.reporter(), stage: stage{"stage"}}
	must(t, w.addDLLs(t.Context(), j, "game.exe"))
	files, _, err := j.stage.contents()
	must(t, err)
	equal(t, files, []string{"README", "SDL2.dll", "game.exe", "libiconv-2.dll"})
	contains(t, log.String(), "libiconv-2.dll needs lost.dll, which was not found")
	equal(t, strings.Count(log.String(), "warning"), 1)
}
