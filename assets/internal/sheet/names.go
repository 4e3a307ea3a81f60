package sheet

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

const digits = "0123456789"

// Bare returns a frame's name without the extension of the image that it was made from.
func Bare(name string) string {
	extensions := []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".webp", ".psd", ".svg", ".ase", ".aseprite"}
	if extension := path.Ext(name); slices.Contains(extensions, strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// Stem returns what the frames of one animation have in common: "walk" for
// "walk_03.png", "walk/0003" and "walk (3)".
func Stem(name string) string {
	name = Bare(name)
	before, number, after := cutNumber(name)
	if number == "" || after != "" && after != ")" {
		return name
	}
	return strings.TrimRight(before, " _-./:(")
}

// cutNumber cuts around the last run of digits.
func cutNumber(name string) (before, number, after string) {
	end := strings.LastIndexAny(name, digits) + 1
	before = strings.TrimRight(name[:end], digits)
	return before, name[len(before):end], name[end:]
}

// CompareNaturally orders names by the values of the numbers in them, so that 2
// comes before 10, and without regard to letter case.
func CompareNaturally(a, b string) int {
	x, y := strings.ToLower(a), strings.ToLower(b)
	for x != "" && y != "" {
		restX, restY := strings.TrimLeft(x, digits), strings.TrimLeft(y, digits)
		m, n := strings.TrimLeft(x[:len(x)-len(restX)], "0"), strings.TrimLeft(y[:len(y)-len(restY)], "0")
		if len(restX) == len(x) || len(restY) == len(y) {
			m, n, restX, restY = x[:1], y[:1], x[1:], y[1:]
		}
		if order := cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n)); order != 0 {
			return order
		}
		x, y = restX, restY
	}
	return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(a, b))
}
