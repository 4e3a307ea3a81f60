//go:build linux

package main

import (
	"os/exec"
	"strings"
	"testing"
)

// compile makes a library in the working folder, and reads it.
func compile(t *testing.T, name, code string, flags ...string) elfFile {
	t.Helper()
	needProgram(t, "cc")
	command := exec.Command("cc", append([]string{"-shared", "-fPIC", "-o", name, "-xc", "-", "-xnone", "-Wl,--no-as-needed,-soname," + name}, flags...)...)
	command.Stdin = strings.NewReader(code)
	_, err := commandOutput(command)
	must(t, err)
	file, err := readELF(name, name)
	must(t, err)
	return file
}

func namesOf(files []elfFile) (names []string) {
	for _, f := range files {
		names = append(names, f.name)
	}
	return names
}

func TestSDLIsPackedWithWhatItNeedsFromItsFolder(t *testing.T) {
	folder := tree{}.enter(t)
	for _, name := range []string{"libiconv.so.2", "libX11.so.6", "libunused.so.1"} {
		compile(t, name, "")
	}
	compile(t, sdl3Library, "", "libiconv.so.2", "libX11.so.6")
	compile(t, sdl2Library, `const char *SDL_Init(void) { return "libSDL3.so.0"; }`, "-Wl,-rpath,$ORIGIN/")
	game := compile(t, "game", "#include <unistd.h>\nvoid SDL_Init(void); int main(void) { SDL_Init(); return getpid(); }", sdl2Library)

	l := linux{sdlFolder: folder}
	files, err := l.withLibraries(game)
	must(t, err)
	must(t, checkFit(files))
	equal(t, namesOf(files), []string{"game", sdl2Library, sdl3Library, "libiconv.so.2"})
	var log transcript
	reportNeeds(files, log.reporter())
	contains(t, log.String(), "game needs glibc 2.", "libSDL3.so.0 does not start on a machine that lacks libX11.so.6; give -sdl")

	// SDL 2 finds SDL 3 beside it, but that would not find libiconv.
	flags, err := l.linkerFlags()
	must(t, err)
	contains(t, strings.Join(flags, " "), "-r $ORIGIN", "--allow-shlib-undefined "+folder+"/libiconv.so.2")
	equal(t, strings.Contains(strings.Join(flags, " "), sdl3Library), false)

	l.isSystem = true
	files, err = l.withLibraries(game)
	must(t, err)
	equal(t, namesOf(files), []string{"game", sdl2Library, sdl3Library})
}

func TestAnSDLThatWouldNotLoadIsRefused(t *testing.T) {
	l := linux{sdlFolder: tree{}.enter(t)}
	_, err := findLinuxSDL(".")
	failsWith(t, err, "-sdl . has no libSDL2-2.0.so.0")

	old := compile(t, sdl2Library, "void SDL_Init(void) {}")
	game := compile(t, "game", "void SDL_Init(void), SDL_New(void); void f(void) { SDL_Init(); SDL_New(); }", sdl2Library)
	failsWith(t, checkFit([]elfFile{game, old}), "is older", "lacks SDL_New:")
	old.machine++
	failsWith(t, checkFit([]elfFile{game, old}), "is for the processor")

	compile(t, sdl2Library, `const char *name = "libSDL3.so.0";`)
	_, err = l.withLibraries(game)
	failsWith(t, err, "needs libSDL3.so.0, which is not in")

	tree{sdl2Library: "junk"}.write(t, ".")
	_, err = l.withLibraries(game)
	failsWith(t, err, "is not a program or library for Linux")
}

func TestMissingToolsForLinuxSayWhatToInstall(t *testing.T) {
	needProgram(t, "cc")
	needProgram(t, "pkg-config")
	t.Setenv("PKG_CONFIG_LIBDIR", t.TempDir())
	t.Setenv("PKG_CONFIG_PATH", "")
	for want, settings := range map[string]goSettings{
		"the C compiler, no-cc, is missing": {Compiler: "no-cc"},
		"no-config is missing":              {Compiler: "cc", PkgConfig: "no-config"},
		"files of SDL 2 are missing":        {Compiler: "cc", PkgConfig: "pkg-config"},
	} {
		_, err := newLinux(t.Context(), &job{goTool: goTool{settings: settings}})
		failsWith(t, err, want, "apt install")
	}
}

func TestVersionsOfGlibcAreComparedAsNumbers(t *testing.T) {
	var log transcript
	reportNeeds([]elfFile{
		{name: "a", glibc: glibcVersion("GLIBC_2.4")},
		{name: "b", glibc: glibcVersion("GLIBC_2.34"), needs: []string{"a", "libm.so.6", "ld-linux-x86-64.so.2"}},
		{name: "c", glibc: glibcVersion("GLIBCXX_3.4")},
		{name: "d", glibc: glibcVersion("GLIBC_PRIVATE")},
	}, log.reporter())
	contains(t, log.String(), "b needs glibc 2.34 ")
	equal(t, strings.Count(log.String(), "\n"), 1)
}
