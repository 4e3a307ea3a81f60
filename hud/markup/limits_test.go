package markup_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
)

func bytesAllocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// each returns n copies of item, in which # stands for the copy's number and + for the next.
func each(n int, item string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(strings.ReplaceAll(item, "#", strconv.Itoa(i)), "+", strconv.Itoa((i+1)%n)))
	}
	return all.String()
}

func TestEachLimitRefusesBeforeTheWorkIsDone(t *testing.T) {
	for cause, body := range map[string]string{
		"nested deeper than the limit of 256":   each(1<<14, "<row>"),
		"more elements than the limit of 65536": each(1<<17, "<label/>"),
		"it has more than 1024 states":          "<group><graph>" + each(1<<15, `<wait name="s#" for="1s" done="s0"/>`) + "</graph></group>",
		"it has more than 64 values":            `<label text="` + each(1<<14, "{a:%d}") + `"/>`,
		"from 1 to 64":                          `<inventory columns="99999" rows="99999"/>`,
	} {
		const fixed, perByte = 4 << 20, 48 // which is for parsing, and too little for widgets
		var message string
		if taken := bytesAllocated(func() { message = refusal(t, document(body), markup.Options{StandIns: true}) }); taken > fixed+perByte*len(body) {
			t.Errorf("%s: %d bytes of memory were taken for a file of %d", cause, taken, len(body))
		}
		if !strings.Contains(message, cause) {
			t.Errorf("got %s, want %s", message, cause)
		}
	}
	want(t, "the number of mistakes", strings.Count(refusal(t, document(each(99, "<lable#/>")), markup.Options{}), "hud.xml:"), 20)
}

func TestAFileOverTheLimitIsNotRead(t *testing.T) {
	path, h := filepath.Join(t.TempDir(), "hud.xml"), hudtest.New(t).HUD
	err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, 256<<20+1)) // it takes no room
	want(t, "the error of writing", err, nil)
	taken := bytesAllocated(func() { _, err = markup.Load(h, os.DirFS(filepath.Dir(path)), "hud.xml", markup.Options{}) })
	want(t, "the error", fmt.Sprint(err), "hud.xml: its 268435457 bytes are more than the limit of 268435456")
	want(t, "a mebibyte taken", taken > 1<<20, false)
}

// growths make a file larger in one way each.
func growths(n int) map[string]string {
	states := func(count int) string { return each(count, `<wait name="s#" for="1s" done="s+"/>`) }
	return map[string]string{
		"labels":          "<column>" + each(n, `<label id="l#" text="#"/>`) + "</column>",
		"buttons":         `<grid columns="9">` + each(n, `<button text="a" on-click="do#" tooltip="b"/>`) + "</grid>",
		"values":          each(n, `<label text="{v#}" hidden="{!b#}"/>`),
		"uses of a value": each(n, `<gauge value="{v}"/>`),
		"uses of a file":  each(n, `<image src="white.png"/>`),
		"options":         "<radio>" + each(n, `<option text="#"/>`) + "</radio>",
		"graphs":          each(n, "<group><graph>"+states(2)+"</graph></group>"),
		"states":          "<group><graph>" + states(n/4+1) + "</graph></group>",
		"depth":           each(n/16, "<row>") + `<label text="a" wrap="true"/>` + each(n/16, "</row>"),
		"a long text":     `<label width="99" wrap="true" text="` + each(n, "word # ") + `"/>`,
		"lines":           each(n, "<!-- # -->\n"),
	}
}

// showTwice loads a file, draws it, and does so again by a reload.
func showTwice(t testing.TB, body string) {
	r := load(t, body, markup.Options{StandIns: true})
	r.HUD.Draw(new(sprite.List))
	r.edit(body + " ")
}

func TestMemoryGrowsInStepWithTheFile(t *testing.T) {
	// The fixed costs are taken off. Lists that grow by doubling make up to twice the ideal of 8.
	const n, most, slack = 64, 16, 256 << 10
	for name := range growths(0) {
		var costs []int
		for _, body := range []string{growths(2)[name], growths(n)[name], growths(8 * n)[name]} {
			costs = append(costs, bytesAllocated(func() { showTwice(t, body) }))
		}
		if costs[2]-costs[0] > most*max(costs[1]-costs[0], 0)+slack {
			t.Errorf("%s: 2, %d and %d take %d bytes", name, n, 8*n, costs)
		}
	}
}

// BenchmarkGrowth should give both sizes of a file about the same time for each item.
func BenchmarkGrowth(b *testing.B) {
	for name := range growths(0) {
		for _, n := range []int{500, 4000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				body := growths(n)[name]
				for b.Loop() {
					showTwice(b, body)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/item")
			})
		}
	}
}
