package browser

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
)

// timeShown notes when the browser has taken the game's first frame, and asks for another.
const timeShown = `addEventListener("firstframe", () => requestAnimationFrame(() => requestAnimationFrame(() => shown = performance.now())), true)`

// BenchmarkTheShipsFirstFrame opens the ship in a browser that has cached nothing, and
// reports the time from the start of the navigation. The browser has been open for a
// while, or is still starting its own processes.
func BenchmarkTheShipsFirstFrame(t *testing.B) {
	for name, seconds := range map[string]float64{"open": 2, "starting": 0} {
		t.Run(name, func(t *testing.B) {
			var drawn, shown []float64
			for t.Loop() {
				b := newTab(t)
				call(b, network.Disable, cdp.Empty{}) // it would copy the download
				b.prepare(timeShown)
				b.resize(1024, 768, 1)
				b.visit("/")
				b.awaitTime(seconds)
				b.play("/ship/")
				b.await("globalThis.shown")
				drawn = append(drawn, eval[float64](b, `performance.getEntriesByName("first frame")[0].startTime`))
				shown = append(shown, eval[float64](b, "shown"))
				b.close()
			}
			t.ReportMetric(0, "ns/op")
			t.ReportMetric(quantile(drawn, 0.5), "drawn-ms")
			t.ReportMetric(quantile(shown, 0.5), "shown-ms")
		})
	}
}

func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}

// timeGo gives for each frame all the time in which Go has run: for the frame, for
// input, for sound and for the collector, with its calls to WebGL.
const timeGo = `new Promise((done) => {
	const resume = Go.prototype._resume;
	const times = [];
	let depth = 0, spent = 0;
	Go.prototype._resume = function () {
		const began = performance.now();
		depth++;
		resume.call(this);
		spent += --depth === 0 ? performance.now() - began : 0;
	};
	requestAnimationFrame(function frame() {
		times.push(spent);
		spent = 0;
		if (times.length <= 600) {
			requestAnimationFrame(frame);
		} else {
			Go.prototype._resume = resume;
			done(times.slice(1));
		}
	});
})`

// BenchmarkTheShipsFrame lets the bot fly, with sound. The page is small, so that a
// software driver keeps up; that makes no difference to the work in Go.
func BenchmarkTheShipsFrame(t *testing.B) {
	b := newTab(t)
	b.resize(320, 240, 1)
	b.play("/ship/?seed=3&autoplay")
	b.press("KeyZ")
	b.awaitTime(5)
	var times []float64
	for t.Loop() {
		times = append(times, eval[[]float64](b, timeGo)...)
	}
	var sum float64
	for _, time := range times {
		sum += time
	}
	t.ReportMetric(0, "ns/op")
	t.ReportMetric(sum/float64(len(times)), "mean-ms")
	t.ReportMetric(quantile(times, 0.5), "median-ms")
	t.ReportMetric(quantile(times, 0.99), "p99-ms")
}
