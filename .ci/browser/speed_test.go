package browser

import (
	"slices"
	"testing"
)

// BenchmarkTheShipsFirstFrame opens the ship in a browser that has cached nothing. It
// reports the time from the start of the navigation until Go has drawn.
func BenchmarkTheShipsFirstFrame(t *testing.B) {
	var times []float64
	for t.Loop() {
		b := newTab(t)
		b.resize(1024, 768, 1)
		b.visit("/")
		b.play("/ship/")
		times = append(times, eval[float64](b, `performance.getEntriesByName("first frame")[0].startTime`))
		b.close()
	}
	slices.Sort(times)
	t.ReportMetric(0, "ns/op")
	t.ReportMetric(times[len(times)/2], "median-ms")
	t.ReportMetric(times[len(times)-1], "worst-ms")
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
	slices.Sort(times)
	var sum float64
	for _, time := range times {
		sum += time
	}
	t.ReportMetric(0, "ns/op")
	t.ReportMetric(sum/float64(len(times)), "mean-ms")
	t.ReportMetric(times[len(times)*99/100], "p99-ms")
}
