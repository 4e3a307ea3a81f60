package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	mingw        = "x86_64-w64-mingw32"
	installMingw = "on Debian or Ubuntu, sudo apt install gcc-mingw-w64-x86-64-win32; under MSYS2, pacman -S mingw-w64-ucrt-x86_64-gcc"
	// goDefaultFlags are what the go command gives for CGO_CFLAGS and CGO_LDFLAGS if they are not set.
	goDefaultFlags = "-O2 -g"
)

type windows struct {
	compiler, windres tool
	prefix            string // SDL's, with bin, include and lib in it
	variables         []string
}

func newWindows(ctx context.Context, j *job) (w windows, err error) {
	if w.compiler, w.windres, err = findMingw(ctx, j.goTool.settings.Compiler); err != nil {
		return w, err
	}
	if w.prefix, err = findWindowsSDL(ctx, j.sdl, w.compiler); err != nil {
		return w, err
	}
	w.variables, err = cgoVariables(j.goTool.settings, w.compiler, w.prefix)
	return w, err
}

// findMingw prefers the user's CC, if that builds for Windows.
func findMingw(ctx context.Context, usersCompiler string) (compiler, windres tool, err error) {
	candidates := []tool{splitQuoted(usersCompiler), {mingw + "-gcc"}}
	i := slices.IndexFunc(candidates, func(t tool) bool {
		machine := t.ask(ctx, "-dumpmachine")
		return machine == mingw || machine == "x86_64-w64-windows-gnu"
	})
	if i < 0 {
		return nil, nil, errors.New("the C compiler for Windows, " + mingw + "-gcc, is missing: " + installMingw)
	}
	compiler = candidates[i]
	for _, windres := range []tool{{mingw + "-windres"}, {compiler.ask(ctx, "-print-prog-name=windres")}} {
		if windres.ask(ctx, "--version") != "" {
			return compiler, windres, nil
		}
	}
	return nil, nil, errors.New("the resource compiler, " + mingw + "-windres, is missing: " + installMingw)
}

// findWindowsSDL takes a prefix, or SDL's archive for mingw as it unpacks. With neither it looks beside the compiler, as under MSYS2.
func findWindowsSDL(ctx context.Context, given string, compiler tool) (string, error) {
	const advice = "unpack SDL2-devel-VERSION-mingw.tar.gz, from https://github.com/libsdl-org/SDL/releases, and name its folder with -sdl"
	isPrefix := func(folder string) bool {
		return isFile(filepath.Join(folder, "include", "SDL2", "SDL.h")) && isFile(filepath.Join(folder, "bin", "SDL2.dll"))
	}
	candidates := []string{given, filepath.Join(given, mingw)}
	if given == "" {
		candidates = []string{filepath.Dir(filepath.Dir(compiler.ask(ctx, "-print-file-name=libSDL2.dll.a")))}
	}
	i := slices.IndexFunc(candidates, isPrefix)
	switch {
	case i >= 0:
		return realPath(candidates[i]) // Go compiles go-sdl2 anew for each spelling
	case given == "":
		return "", errors.New("SDL 2 for Windows is missing: " + advice)
	}
	return "", fmt.Errorf("-sdl %s lacks include/SDL2/SDL.h or bin/SDL2.dll: %s", given, advice)
}

// cgoVariables adds SDL to the user's flags. If there are none, it keeps go-sdl2's
// C files from parsing the compiler's intrinsics, which would be most of the build.
func cgoVariables(settings goSettings, compiler tool, prefix string) ([]string, error) {
	include := "-I" + filepath.Join(prefix, "include")
	cFlags := append(splitQuoted(settings.CFlags), include)
	if settings.CFlags == goDefaultFlags {
		cFlags = []string{"-O2", include, "-D__INTRIN_H_"}
		for _, set := range []string{"IMM", "MM", "XMM", "EMM", "PMM"} {
			cFlags = append(cFlags, "-DSDL_DISABLE_"+set+"INTRIN_H")
		}
	}
	ldFlags := []string{"-L" + filepath.Join(prefix, "lib")}
	if settings.LDFlags != goDefaultFlags {
		ldFlags = append(splitQuoted(settings.LDFlags), ldFlags...)
	}
	cc, errCC := joinQuoted(compiler)
	c, errC := joinQuoted(cFlags)
	ld, errLD := joinQuoted(ldFlags)
	return []string{"CC=" + cc, "CGO_CFLAGS=" + c, "CGO_LDFLAGS=" + ld}, errors.Join(errCC, errC, errLD)
}

func (w windows) env() []string {
	return append([]string{"GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=1"}, w.variables...)
}

func (w windows) fill(ctx context.Context, j *job) error {
	if err := checkWindowsNames(j.content.files); err != nil {
		return err
	}
	if err := j.copyContent(); err != nil {
		return err
	}
	for _, p := range j.source.programs {
		if err := w.link(ctx, j, p); err != nil {
			return err
		}
		if err := w.addDLLs(ctx, j, p.name+".exe"); err != nil {
			return err
		}
	}
	j.note("The mingw-w64 runtime", w.runtimeLicences(ctx, "libmingw32.a", "crt"))
	j.note("GCC's runtime library", w.runtimeLicences(ctx, "libgcc.a", "gcc-libs"))
	if exists(j.stage.path("README.txt")) || !slices.ContainsFunc(j.source.programs, program.keepsLog) {
		return nil
	}
	return j.stage.write("README.txt", windowsReadme(j.options))
}

// keepsLog reports whether the program does on Windows.
func (p program) keepsLog() bool { return p.usesSDL() && p.imports(packedPackage) }

// link gives a console only to a program that has no window.
func (w windows) link(ctx context.Context, j *job, p program) error {
	if err := checkPortable(p.name); err != nil {
		return fmt.Errorf("%w: give the program another -name", err)
	}
	title := j.title
	if len(j.source.programs) > 1 {
		title += " " + p.name
	}
	r := resources{file: p.name + ".exe", product: j.title, description: title, version: j.version, icon: j.picture}
	object, err := r.compile(ctx, w.windres, j.stage.scratch("resources"))
	if err != nil {
		return err
	}
	// A .syso file would have to lie in the package's folder, which may be in the module cache.
	line, err := joinQuoted([]string{object})
	if err != nil {
		return err
	}
	ldflags := []string{"-linkmode", "external", "-extldflags", line}
	if p.usesSDL() {
		ldflags = append(ldflags, "-H", "windowsgui", "-X", packedPackage+".keepLog=yes")
		if !p.keepsLog() {
			j.warn(p.name + " does not import tickhud's sprite/text, so it writes no log of a crash")
		}
	}
	return j.build(ctx, p, r.file, ldflags...)
}

// runtimeLicences are those of a library that the compiler links into every program. MSYS2 has them under its package's name.
func (w windows) runtimeLicences(ctx context.Context, library, msysPackage string) []string {
	if runtime.GOOS == "windows" {
		startup := w.compiler.ask(ctx, "-print-file-name=crt2.o")
		return filesUnder(filepath.Join(startup, "..", "..", "share", "licenses", msysPackage))
	}
	return installedLicences(ctx, w.compiler.ask(ctx, "-print-file-name="+library))
}

// checkWindowsNames refuses files that could not be unpacked there.
func checkWindowsNames(files []file) error {
	seen := map[string]string{}
	for _, f := range files {
		for name := range strings.SplitSeq(f.path, "/") {
			if err := checkPortable(name); err != nil {
				return fmt.Errorf("%s: %w", shortPath(f.from), err)
			}
		}
		folded := strings.ToLower(f.path)
		if other, taken := seen[folded]; taken {
			return fmt.Errorf("%s and %s are one file on Windows, which ignores case", other, f.path)
		}
		seen[folded] = f.path
	}
	return nil
}

func windowsReadme(o options) []byte {
	lines := []string{
		strings.TrimSpace(o.title + " " + o.version),
		"",
		"Unpack the whole folder before you start the game.",
		"",
		"If it crashes, it writes why in this file, which will help its makers:",
		"",
		`    %LocalAppData%\` + o.name + `\log.txt`,
		"",
		"NOTICES.txt has the licences of the code and fonts by others that it holds.",
		"",
	}
	return []byte(strings.Join(lines, "\r\n"))
}
