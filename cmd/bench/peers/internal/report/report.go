// Package report prints a peer's figures as cmd/bench prints its own.
package report

import (
	"fmt"
	"slices"
	"time"
)

// WarmUp is how many frames at the start do not count.
const WarmUp = 20

// Print takes the time of every frame, with those of the warm-up.
func Print(times []time.Duration) {
	times = times[WarmUp:]
	slices.Sort(times)
	fmt.Printf(`{"ms": %f, "p99": %f}`+"\n", times[len(times)/2].Seconds()*1000, times[len(times)*99/100].Seconds()*1000)
}
