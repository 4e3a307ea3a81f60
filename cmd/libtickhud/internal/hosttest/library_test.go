//go:build linux

package hosttest

import (
	"debug/elf"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/.ci/testenv"
)

func TestBothLibrariesExportTheHeadersFunctionsAlone(t *testing.T) {
	w := newWorkshop(t)
	declared := regexp.MustCompile(`(?m)^\w[^(\n]*\b(tickhud_\w+)\(`)
	var want []string
	for _, match := range declared.FindAllStringSubmatch(w.run(`cat "$PREFIX/include/tickhud.h"`), -1) {
		want = append(want, match[1])
	}
	slices.Sort(want)
	for _, listing := range []string{`-D "$PREFIX/lib/libtickhud.so"`, `-g "$PREFIX/lib/libtickhud.a"`} {
		got := strings.Fields(w.run(`nm --defined-only %s | awk 'NF == 3 { print $3 }'`, listing))
		slices.Sort(got)
		if !slices.Equal(got, want) || len(got) == 0 {
			t.Errorf("nm %s gives %v, want %v", listing, got, want)
		}
	}
}

func TestTheSharedLibraryIsSmallAndNeedsOnlyLibc(t *testing.T) {
	path := filepath.Join(prefix, "lib/libtickhud.so")
	library, err := elf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer library.Close()
	needed, _ := library.ImportedLibraries()
	if others := slices.DeleteFunc(needed, regexp.MustCompile(`^(libc|libpthread|ld-linux.*)\.so`).MatchString); len(others) > 0 {
		t.Errorf("it needs %v", others)
	}
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	if packed := library.Section(".relr.dyn") != nil; packed && info.Size() >= 15e6 {
		t.Errorf("it has %d bytes", info.Size())
	}
}

func TestEachHeaderIsCleanCAndCPlusPlus(t *testing.T) {
	forEachSDL(t, func(w workshop, version sdl) {
		for _, header := range []string{"tickhud.h", "tickhud_gl3.h", "tickhud_" + version.name + ".h"} {
			for _, compiler := range []string{"cc -xc -std=c99", "c++ -xc++ -std=c++11"} {
				w.run(`echo '#include <%s>' | %s %s -Wshadow -Wconversion -O2 -c - -o header.o $(pkg-config --cflags tickhud %s)`, header, compiler, strict, version.name)
			}
		}
	})
}

func TestAProgramWithNoWindow(t *testing.T) {
	w := newWorkshop(t)
	w.compile("core.c", "")
	w.run(`./program "$HUDS"`)
}

func TestProgramsBuiltWithEachReleasedHeaderKeepWorking(t *testing.T) {
	w := newWorkshop(t)
	version := strings.TrimSpace(w.run("pkg-config --modversion tickhud"))
	w.run("test -f version%s/tickhud.h", version) // a new version gets a copy there, which is then never edited
	for _, folder := range strings.Fields(w.run("echo version*")) {
		w.compile("core.c", "-I"+folder)
		w.run(`./program "$HUDS"`)
	}
}

func TestSignalsThreadsAndForks(t *testing.T) {
	w := newWorkshop(t)
	w.compile("process.c", "-pthread")
	w.run("./program")
	w.run(`cc %s process.c -o static $(pkg-config --cflags tickhud) "$PREFIX/lib/libtickhud.a" -pthread -lm && ./static`, strict)
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	w := newWorkshop(t)
	w.compile("steady.c", "")
	said := w.run("GOGC=1 GODEBUG=gctrace=1 ./program")
	_, said, _ = strings.Cut(said, "steady\n")
	steady, changing, _ := strings.Cut(said, "changing\n")
	if steady != "" || !strings.Contains(changing, "gc ") {
		t.Errorf("Go collected in steady frames, or did not for new texts:\n%s", said)
	}
}

func TestTheHUDIsAGuestOnEachRenderer(t *testing.T) {
	forEachSDL(t, func(w workshop, version sdl) {
		w.compile("guest.c", version.flag, version.name)
		for _, renderer := range testenv.Renderers() {
			w.run("%s ./program %s", driversLeak, renderer)
		}
	})
}

func TestTheHUDIsAGuestInOpenGL(t *testing.T) {
	forEachSDL(t, func(w workshop, version sdl) {
		w.compile("gl.c", version.flag, version.name, "gl")
		w.run("%s ./program", driversLeak)
	})
}
