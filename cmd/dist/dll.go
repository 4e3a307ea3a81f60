package main

import (
	"bytes"
	"context"
	"debug/pe"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addDLLs packs those that a staged file needs, directly or not, and that Windows does not have.
func (w windows) addDLLs(ctx context.Context, j *job, name string) error {
	needs, err := dllsOf(j.stage.path(name))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, dll := range needs {
		if fileIn(j.stage.folder(), dll) != "" {
			continue
		}
		from := w.findDLL(ctx, dll)
		if from == "" {
			if strings.HasPrefix(dll, "SDL") {
				return fmt.Errorf("%s needs %s, which is not in %s", name, dll, shortPath(filepath.Join(w.prefix, "bin")))
			}
			if !isPartOfWindows(dll) {
				j.warn(fmt.Sprintf("%s needs %s, which was not found; unless Windows has it, put it in %s", name, dll, shortPath(filepath.Join(w.prefix, "bin"))))
			}
			continue
		}
		if err := j.stage.copy(dll, from, plainMode); err != nil {
			return err
		}
		j.say("library", dll+", from "+shortPath(from))
		j.noteFile(ctx, dll, from)
		if err := w.addDLLs(ctx, j, dll); err != nil {
			return err
		}
	}
	return nil
}

// findDLL looks in SDL's folder, and among the compiler's own. It returns "" if it finds none.
func (w windows) findDLL(ctx context.Context, dll string) string {
	if isPartOfWindows(dll) {
		return ""
	}
	if path := fileIn(filepath.Join(w.prefix, "bin"), dll); path != "" {
		return path
	}
	if path := w.compiler.ask(ctx, "-print-file-name="+dll); filepath.IsAbs(path) && isFile(path) {
		return filepath.Clean(path)
	}
	return ""
}

// fileIn returns the path of a file in a folder, whatever the case of its name, or "".
func fileIn(folder, name string) string {
	entries, _ := os.ReadDir(folder) // one that cannot be read has none
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return filepath.Join(folder, entry.Name())
		}
	}
	return ""
}

func dllsOf(file string) (dlls []string, err error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	parsed, err := pe.NewFile(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is not a program or library for Windows: %w", err)
	}
	if parsed.Machine != pe.IMAGE_FILE_MACHINE_AMD64 {
		return nil, errors.New("it is not for 64-bit Windows on x86")
	}
	symbols, err := parsed.ImportedSymbols()
	for _, symbol := range symbols {
		_, dll, _ := strings.Cut(symbol, ":")
		dlls = append(dlls, dll)
	}
	// sdl2-compat loads SDL 3 as it runs.
	if strings.EqualFold(filepath.Base(file), "SDL2.dll") && bytes.Contains(data, []byte("SDL3.dll")) {
		dlls = append(dlls, "SDL3.dll")
	}
	slices.Sort(dlls)
	return slices.Compact(dlls), err
}

func isPartOfWindows(dll string) bool {
	const usual = "advapi32 bcrypt cfgmgr32 comctl32 comdlg32 crypt32 d3d9 d3d11 d3d12 dinput8 dsound dwmapi dwrite dxgi gdi32 glu32 hid imm32 " +
		"iphlpapi kernel32 msvcrt ntdll ole32 oleaut32 opengl32 psapi rpcrt4 setupapi shcore shell32 shlwapi ucrtbase user32 userenv usp10 " +
		"uxtheme version winhttp wininet winmm ws2_32"
	name := strings.TrimSuffix(strings.ToLower(dll), ".dll")
	return strings.HasPrefix(name, "api-ms-win-") || slices.Contains(strings.Fields(usual), name)
}
