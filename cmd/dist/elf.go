package main

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

// An elfFile is a program or a library for Linux.
type elfFile struct {
	name, path  string
	machine     elf.Machine
	needs       []string // libraries
	looksBeside bool     // it looks for them in its own folder
	glibc       []int    // the oldest version that it runs on, or nil
	defines     []string // the symbols of SDL
	calls       []string // likewise
}

func (f elfFile) sameName(other elfFile) bool { return f.name == other.name }

func readELF(name, file string) (elfFile, error) {
	f := elfFile{name: name, path: file}
	data, err := os.ReadFile(file)
	if err != nil {
		return f, err
	}
	parsed, err := elf.NewFile(bytes.NewReader(data))
	if err == nil {
		err = f.read(parsed)
	}
	if err != nil {
		return f, fmt.Errorf("%s is not a program or library for Linux: %w", shortPath(file), err)
	}
	// sdl2-compat loads SDL 3 as it runs.
	if name == sdl2Library && bytes.Contains(data, []byte(sdl3Library)) && !slices.Contains(f.needs, sdl3Library) {
		f.needs = append(f.needs, sdl3Library)
	}
	return f, nil
}

func (f *elfFile) read(parsed *elf.File) (err error) {
	f.machine = parsed.Machine
	if f.needs, err = parsed.ImportedLibraries(); err != nil {
		return err
	}
	search, err := parsed.DynString(elf.DT_RUNPATH)
	if err == nil && len(search) == 0 {
		search, err = parsed.DynString(elf.DT_RPATH)
	}
	if err != nil {
		return err
	}
	f.looksBeside = slices.ContainsFunc(strings.Split(strings.Join(search, ":"), ":"), func(folder string) bool {
		return path.Clean(folder) == "$ORIGIN" || path.Clean(folder) == "${ORIGIN}"
	})
	symbols, err := parsed.DynamicSymbols()
	if errors.Is(err, elf.ErrNoSymbols) { // it is static
		return nil
	}
	for _, symbol := range symbols {
		undefined := symbol.Section == elf.SHN_UNDEF
		if version := glibcVersion(symbol.Version); undefined && slices.Compare(version, f.glibc) > 0 {
			f.glibc = version
		}
		switch {
		case !strings.HasPrefix(symbol.Name, "SDL_"):
		case undefined:
			f.calls = append(f.calls, symbol.Name)
		default:
			f.defines = append(f.defines, symbol.Name)
		}
	}
	return err
}

// glibcVersion returns the numbers of a symbol's version such as GLIBC_2.34, or nil for any other.
func glibcVersion(version string) (numbers []int) {
	rest, ok := strings.CutPrefix(version, "GLIBC_")
	for part := range strings.SplitSeq(rest, ".") {
		number, err := strconv.Atoi(part)
		if !ok || err != nil {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// checkFit refuses libraries with which a program, the first of the files, would not start.
func checkFit(files []elfFile) error {
	program := files[0]
	for _, library := range files[1:] {
		if library.machine != program.machine {
			return fmt.Errorf("%s is for the processor %v, and %s for %v", shortPath(library.path), library.machine, program.name, program.machine)
		}
		if library.name != sdl2Library {
			continue
		}
		missing := slices.DeleteFunc(slices.Clone(program.calls), func(name string) bool { return slices.Contains(library.defines, name) })
		if len(missing) > 0 {
			return fmt.Errorf("%s is older than the SDL that %s is built against, and lacks %s: give -sdl a later one",
				shortPath(library.path), program.name, strings.Join(missing[:min(len(missing), 5)], ", "))
		}
	}
	return nil
}
