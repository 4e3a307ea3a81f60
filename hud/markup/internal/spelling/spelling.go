// Package spelling finds what a misspelt name was meant to be.
package spelling

import (
	"fmt"
	"slices"
	"strings"
)

// Suggest returns the end of a message that offers the nearest of the valid names.
func Suggest(name string, valid []string) string {
	if len(valid) == 0 {
		return ""
	}
	best, least := "", -1
	for _, candidate := range slices.Sorted(slices.Values(valid)) {
		if d := distance(name, candidate); least < 0 || d < least {
			best, least = candidate, d
		}
	}
	return fmt.Sprintf("; did you mean %q?", best)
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
