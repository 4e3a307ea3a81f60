package text_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/sprite/text"
)

// layOut returns the bytes that it takes, beyond those that any text does.
func layOut(setter *text.Setter, s string) int {
	setter.NewBlock(s[:min(len(s), 24)], text.Style{}).Size()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	setter.NewBlock(s, text.Style{Width: 200}).Size()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestTooLongATextIsRefusedBeforeItIsShaped(t *testing.T) {
	for maxRunes, limit := range map[int]int{0: 1_000_000, 5000: 5000} {
		setter, long := &text.Setter{NoSystemFonts: true, MaxRunes: maxRunes}, strings.Repeat("é", limit+1)
		if taken, err := layOut(setter, long), setter.Err(); taken > 5*len(long) || !strings.Contains(fmt.Sprint(err), fmt.Sprint("more than ", limit, " runes")) {
			t.Errorf("got %v, for %d bytes of memory", err, taken)
		}
	}
	setter := &text.Setter{NoSystemFonts: true, MaxRunes: 5000}
	if layOut(setter, strings.Repeat("é", 5000)); setter.Err() != nil {
		t.Error("a text at the limit was refused")
	}
}

// repeats are what long texts are made of.
func repeats() map[string]string {
	return map[string]string{
		"words": "word ", "one word": "w", "lines": "a\n", "spaces": " ", "accents": "\u0301", "brackets": "(",
		"scripts": "aя", "directions": "a א ", "embeddings": "\u202ba", "tabs": "a\t",
	}
}

func TestMemoryGrowsInStepWithTheText(t *testing.T) {
	const n, most = 1000, 16 // lists that grow by doubling make up to twice the ideal of 8
	for name, repeat := range repeats() {
		cost := func(n int) int { return layOut(&text.Setter{NoSystemFonts: true}, strings.Repeat(repeat, n)) }
		if small, large := cost(n), cost(8*n); large > most*small {
			t.Errorf("%s: %d take %d bytes, and %d take %d", name, n, small, 8*n, large)
		}
	}
}

// BenchmarkGrowth should give both sizes of a text about the same time for each item.
func BenchmarkGrowth(b *testing.B) {
	for name, repeat := range repeats() {
		for _, n := range []int{5000, 40_000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					layOut(&text.Setter{NoSystemFonts: true}, strings.Repeat(repeat, n))
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/item")
			})
		}
	}
}
