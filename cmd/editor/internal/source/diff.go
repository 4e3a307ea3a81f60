package source

import "slices"

// A hunk is a run of one sequence that has been replaced by a run of another. One of them may be empty.
type hunk struct{ old, new span }

// mostDifferences bounds a diff, which takes their square in memory.
const mostDifferences = 1024

// diff returns the fewest changes that make b of a, in order, by Myers's algorithm.
// If they are too many, all from the first to the last is one hunk.
func diff[T comparable](a, b []T) []hunk {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	a, b = a[same:], b[same:]
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	fronts := search(a, b)
	if fronts == nil {
		return []hunk{{span{same, same + len(a)}, span{same, same + len(b)}}}
	}
	var hunks []hunk
	diagonal := len(a) - len(b)
	for d := len(fronts) - 1; d > 0; d-- {
		x, from := fronts[d-1].step(diagonal)
		before := fronts[d-1].at(from)
		h := hunk{span{same + before, same + x}, span{same + before - from, same + x - diagonal}}
		if last := len(hunks) - 1; last >= 0 && hunks[last].old.start == h.old.end {
			hunks[last].old.start = h.old.start
			hunks[last].new.start = h.new.start
		} else {
			hunks = append(hunks, h)
		}
		diagonal = from
	}
	slices.Reverse(hunks)
	return hunks
}

// A front has, for some number of changes, how far into a they get on every second diagonal.
// A diagonal is the place in a less the place in b.
type front []int

func (f front) at(diagonal int) int { return f[(diagonal+len(f)-1)/2] }

// step returns how far one more change gets on a diagonal, and the diagonal that it comes from.
func (f front) step(diagonal int) (x, from int) {
	if diagonal == -len(f) || diagonal != len(f) && f.at(diagonal-1) < f.at(diagonal+1) {
		return f.at(diagonal + 1), diagonal + 1
	}
	return f.at(diagonal-1) + 1, diagonal - 1
}

// search returns the fronts up to the one that reaches both ends, or nil.
func search[T comparable](a, b []T) (fronts []front) {
	for d := range mostDifferences + 1 {
		next := make(front, d+1)
		fronts = append(fronts, next)
		for i := range next {
			diagonal := 2*i - d
			x := 0
			if d > 0 {
				x, _ = fronts[d-1].step(diagonal)
			}
			for x < len(a) && x-diagonal < len(b) && a[x] == b[x-diagonal] {
				x++
			}
			next[i] = x
			if x == len(a) && x-diagonal == len(b) {
				return fronts
			}
		}
	}
	return nil
}
