package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	glibcLibrary = regexp.MustCompile(`^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util|anl|mvec))\.so\.`)
	// These work with the machine's drivers and servers, or are used by those, and another copy breaks them.
	driverLibrary = regexp.MustCompile(`^lib(GL\w*|EGL|OpenGL|vulkan|drm\w*|gbm|X11(-xcb)?|xcb[\w-]*|wayland-\w+|asound|jack|pipewire-[\d.]+|udev|stdc\+\+|gcc_s)\.so\.`)
)

// belongsToMachine reports whether a library must be the player's own, and is never packed.
func belongsToMachine(library string) bool {
	return glibcLibrary.MatchString(library) || driverLibrary.MatchString(library)
}

// reportNeeds says what the packed files need of a player's machine.
func reportNeeds(files []elfFile, r reporter) {
	newest := slices.MaxFunc(files, func(a, b elfFile) int { return slices.Compare(a.glibc, b.glibc) })
	if len(newest.glibc) >= 2 {
		r.warn(fmt.Sprintf("%s needs glibc %d.%d or later; to reach older systems, pack on one", newest.name, newest.glibc[0], newest.glibc[1]))
	}
	said := map[string]bool{}
	for _, f := range files {
		lacking := slices.DeleteFunc(slices.Clone(f.needs), func(name string) bool {
			return said[name] || glibcLibrary.MatchString(name) || slices.ContainsFunc(files, elfFile{name: name}.sameName)
		})
		if len(lacking) == 0 {
			continue
		}
		for _, name := range lacking {
			said[name] = true
		}
		message := fmt.Sprintf("%s does not start on a machine that lacks %s", f.name, strings.Join(lacking, ", "))
		switch {
		case f.name == sdl2Library || f.name == sdl3Library:
			message += "; give -sdl one that loads its drivers at run time, as tickhud's docs/shipping.md describes"
		case slices.Equal(lacking, []string{"libGL.so.1"}):
			message += ", which comes with graphics drivers"
		}
		r.warn(message)
	}
}
