package text_test

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/sprite/text"
)

func bytesAllocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// layOut returns the bytes that it takes, beyond those that any text does.
func layOut(setter *text.Setter, s string) int {
	setter.NewBlock(s[:min(len(s), 24)], text.Style{}).Size()
	return bytesAllocated(func() { setter.NewBlock(s, text.Style{Width: 200}).Size() })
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
		"scripts": "aя", "directions": "a א ", "embeddings": "\u202ba", "tabs": "a\t", "soft hyphens": "ab\u00ad",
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

// nested returns a font in which each of the first glyphs is two of the one that next gives.
func nested(next func(id int) int) []byte {
	const count = 20
	all := fewGlyphs()
	all["glyf"], all["loca"] = nil, nil
	for id := range count {
		all["loca"] = binary.BigEndian.AppendUint16(all["loca"], uint16(len(all["glyf"])/2))
		all["glyf"] = append(all["glyf"], words(-1<<16, 0, 0x22, next(id)<<16, 0x2<<16|next(id), 0)[:22]...)
	}
	all["loca"] = append(all["loca"], words(len(all["glyf"])/2*0x10001)...)
	return all.trueType(0)
}

func TestFontsThatUnfoldWithoutEndAreRefused(t *testing.T) {
	blank := fewGlyphs()
	blank["name"] = make([]byte, 8<<20)
	for want, file := range map[string][]byte{
		"<nil>":                      nested(func(id int) int { return id + 2 }),
		"of more than 65536 points":  nested(func(id int) int { return id + 1 }),
		"glyph 0 is made of itself":  nested(func(id int) int { return 0 }),
		"bytes claim to unpack to 8": blank.woff(),
	} {
		var err error
		if taken := bytesAllocated(func() { _, err = text.ParseFont(file, 0) }); taken > 1<<20 || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, for %d bytes of memory; want %s", err, taken, want)
		}
	}
}
