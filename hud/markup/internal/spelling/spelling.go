// Package spelling finds what a misspelt name was meant to be.
package spelling

import (
	"fmt"
	"slices"
	"strings"
)

// Suggest returns the end of a message that offers the nearest of the valid names. If
// none is near it lists them, or is "" where they are many.
func Suggest(name string, valid []string) string {
	const mostListed = 12
	valid = slices.Compact(slices.Sorted(slices.Values(valid)))
	best := ""
	least := 2 + len(name)/4
	for _, candidate := range valid {
		if d := distance(name, candidate); d < least {
			best = candidate
			least = d
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(valid) > 0 && len(valid) <= mostListed:
		return "; there are: " + strings.Join(valid, ", ")
	}
	return ""
}

// distance counts the letters to add, drop, change or swap to turn one name into
// the other. Case is ignored, and so is what lies beyond any sensible length.
func distance(from, to string) int {
	const longest = 64
	letters := func(name string) []rune { return []rune(strings.ToLower(name[:min(len(name), longest)])) }
	a, b := letters(from), letters(to)
	var cost [longest + 1][longest + 1]uint8
	for i := range len(a) + 1 {
		for j := range len(b) + 1 {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = uint8(i + j)
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], 1+cost[i-2][j-2])
				}
			}
		}
	}
	return int(cost[len(a)][len(b)])
}
