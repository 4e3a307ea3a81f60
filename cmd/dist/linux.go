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
	sdl2Library = "libSDL2-2.0.so.0"
	sdl3Library = "libSDL3.so.0"
)

type linux struct {
	sdlFolder string // where libSDL2 is
	isSystem  bool   // that is the system's folder, from which only SDL is packed
}

func newLinux(ctx context.Context, j *job) (l linux, err error) {
	if runtime.GOOS != "linux" {
		return l, errors.New("a game for Linux must be packed on Linux; on Windows, WSL will do")
	}
	const onDebian = "on Debian or Ubuntu, sudo apt install gcc libc6-dev pkg-config libsdl2-dev libgl-dev"
	settings := j.goTool.settings
	if tool(splitQuoted(settings.Compiler)).ask(ctx, "-dumpmachine") == "" {
		return l, fmt.Errorf("the C compiler, %s, is missing: %s", settings.Compiler, onDebian)
	}
	pkgConfig := tool(splitQuoted(settings.PkgConfig))
	if pkgConfig.ask(ctx, "--version") == "" {
		return l, fmt.Errorf("%s is missing: %s", settings.PkgConfig, onDebian)
	}
	system := pkgConfig.ask(ctx, "--variable=libdir", "sdl2")
	if system == "" {
		return l, fmt.Errorf("the development files of SDL 2 are missing: %s", onDebian)
	}
	l.sdlFolder = system
	if j.sdl != "" {
		if l.sdlFolder, err = findLinuxSDL(j.sdl); err != nil {
			return l, err
		}
	}
	l.isSystem = isFile(filepath.Join(l.sdlFolder, "libc.so.6"))
	return l, nil
}

// findLinuxSDL takes the folder of the library, or the prefix above it.
func findLinuxSDL(given string) (string, error) {
	for _, inner := range []string{".", "lib", "lib64", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu"} {
		if folder := filepath.Join(given, inner); isFile(filepath.Join(folder, sdl2Library)) {
			return filepath.Abs(folder)
		}
	}
	return "", fmt.Errorf("-sdl %s has no %s, nor has its lib folder", given, sdl2Library)
}

func (linux) env() []string {
	return []string{"GOOS=linux", "GOARCH=" + runtime.GOARCH, "CGO_ENABLED=1"}
}

func (l linux) fill(ctx context.Context, j *job) error {
	if err := j.copyContent(); err != nil {
		return err
	}
	var all []elfFile
	for _, p := range j.source.programs {
		files, err := l.link(ctx, j, p)
		if err != nil {
			return err
		}
		all = append(all, files[0])
		for _, library := range files[1:] {
			if slices.ContainsFunc(all, library.sameName) {
				continue
			}
			all = append(all, library)
			if err := j.stage.copy(library.name, library.path, programMode); err != nil {
				return err
			}
			j.say("library", library.name+", from "+shortPath(library.path))
			j.noteFile(ctx, library.name, library.path)
		}
	}
	reportNeeds(all, j.reporter)
	if j.icon != "" {
		return j.stage.write("icon.png", iconPNG(j.picture, iconSide))
	}
	return nil
}

// link builds a program, and returns it followed by the libraries to pack with it.
func (l linux) link(ctx context.Context, j *job, p program) ([]elfFile, error) {
	var ldflags []string
	if p.usesSDL() {
		var err error
		if ldflags, err = l.linkerFlags(); err != nil {
			return nil, err
		}
	}
	if err := j.build(ctx, p, p.name, ldflags...); err != nil {
		return nil, err
	}
	built, err := readELF(p.name, j.stage.path(p.name))
	if err != nil {
		return nil, err
	}
	files, err := l.withLibraries(built)
	if err != nil {
		return nil, err
	}
	return files, checkFit(files)
}

// linkerFlags make a program look for its libraries in its own folder. That does not hold for what
// they load in turn, so if one of them does not look there too, the program loads those for it.
func (l linux) linkerFlags() ([]string, error) {
	sdl, err := readELF(sdl2Library, filepath.Join(l.sdlFolder, sdl2Library))
	if err != nil {
		return nil, err
	}
	libraries, err := l.withLibraries(sdl)
	if err != nil {
		return nil, err
	}
	var preloaded []string
	for _, library := range libraries[1:] {
		if slices.ContainsFunc(libraries, func(other elfFile) bool { return !other.looksBeside && slices.Contains(other.needs, library.name) }) {
			preloaded = append(preloaded, library.path)
		}
	}
	flags := []string{"-Wl,--enable-new-dtags"}
	if len(preloaded) > 0 {
		flags = slices.Concat(flags, []string{"-Wl,--no-as-needed,--allow-shlib-undefined"}, preloaded)
	}
	line, err := joinQuoted(flags)
	return []string{"-r", "$ORIGIN", "-extldflags", line}, err
}

// withLibraries returns a file, and all that it needs from SDL's folder, directly or not.
func (l linux) withLibraries(first elfFile) ([]elfFile, error) {
	files := []elfFile{first}
	for i := 0; i < len(files); i++ {
		for _, name := range files[i].needs {
			path := filepath.Join(l.sdlFolder, name)
			isSDL := strings.HasPrefix(name, "libSDL")
			switch {
			case slices.ContainsFunc(files, elfFile{name: name}.sameName):
			case !isFile(path) && (name == sdl2Library || name == sdl3Library):
				return nil, fmt.Errorf("%s needs %s, which is not in %s", files[i].name, name, shortPath(l.sdlFolder))
			case isFile(path) && (isSDL || !l.isSystem && !belongsToMachine(name)):
				library, err := readELF(name, path)
				if err != nil {
					return nil, err
				}
				files = append(files, library)
			}
		}
	}
	return files, nil
}
