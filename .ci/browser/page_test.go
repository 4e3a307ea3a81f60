package browser

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestADenseDisplayShowsTheDesktopsPixelsAgainAfterALostContext(t *testing.T) {
	b := newProbe(t)
	want, _ := b.desktopPicture("probe", "-ticks", "5", "-scale", "2")
	b.awaitFrames(2)
	before := b.screenshot("before")
	b.expectAlike(before, want)

	b.do(`loser = tickhud.getContext("webgl2").getExtension("WEBGL_lose_context")`)
	for range 2 {
		b.do(`loser.loseContext()`)
		b.awaitFrames(3)
		if differing(before, b.screenshot("lost"), 0) < 0.05 {
			t.Fatal("the picture has outlasted its context")
		}
		b.do(`loser.restoreContext()`)
		b.eventually("the same picture", func() bool { return differing(before, b.screenshot("after"), 0) == 0 })
	}
}

func TestFullScreenFollowsTheGameAndTheUser(t *testing.T) {
	b := newProbe(t)
	b.press("F11")
	b.await(`document.fullscreenElement?.contains(tickhud)`)
	b.press("F8")
	b.awaitLine(`tick \d+, full screen true`)
	b.do(`await document.exitFullscreen()`)
	b.awaitFrames(3)
	b.press("F8")
	b.awaitLine(`tick \d+, full screen false`)
	b.await(`document.fullscreenElement === null`)
}

func TestTheGameSetsTheTitleIconAndCursor(t *testing.T) {
	b := newProbe(t)
	b.press("F9")
	b.await(`document.title === "<i>Cave</i>"`)
	b.await(`document.querySelector("link[rel=icon]").href.startsWith("data:image/png") && /^url\(.*\) 3 4, default$/.test(tickhud.style.cursor)`)
}

// listen puts a meter on each channel of what goes to the speakers.
const listen = `
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (destination) {
		const splitter = new ChannelSplitterNode(this.context);
		connect.call(this, splitter);
		source = this;
		meters = [0, 1].map((channel) => connect.call(splitter, new AnalyserNode(this.context, { fftSize: 2048, smoothingTimeConstant: 0 }), channel));
		return connect.call(this, destination);
	};
	function loudest(channel) { // in hertz, or 0 for silence
		const levels = new Float32Array(1024);
		meters[channel].getFloatFrequencyData(levels);
		const top = Math.max(...levels);
		return top > -40 ? levels.indexOf(top) * source.context.sampleRate / 2048 : 0;
	}`

func TestSoundStartsWithTheFirstPress(t *testing.T) {
	for host, node := range map[string]string{"127.0.0.1": "AudioWorkletNode", "games.test": "ScriptProcessorNode"} {
		t.Run(host, func(t *testing.T) {
			b := newTab(t)
			b.prepare(listen)
			b.resize(400, 300, 1)
			b.play(strings.Replace(b.server.URL, "127.0.0.1", host, 1) + "/probe/")
			b.await(`!globalThis.source`)
			b.press("F2")
			b.await(`globalThis.source instanceof ` + node + ` && loudest(0) === 750 && loudest(1) === 0`)
		})
	}
}

func TestAHiddenTabIsSilentAndDoesNotCatchUp(t *testing.T) {
	b := newProbe(t, listen, `hiddenAt = shownAt = 0;
		addEventListener("visibilitychange", () => document.hidden ? hiddenAt = performance.now() : shownAt = performance.now())`)
	seconds := func() float64 {
		b.press("F8")
		tick, _ := strconv.ParseFloat(b.awaitLine(`tick (\d+),.*`)[0], 64)
		return tick / 300
	}
	b.press("F2")
	b.await(`globalThis.source?.context.state === "running"`)
	began := time.Now()
	before := seconds()

	other, closeOther := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(false))
	defer closeOther()
	bringToFront := func(tab context.Context) {
		_, err := chromedp.Call(tab, page.BringToFront, cdp.Empty{})
		b.must(err)
	}
	bringToFront(other)
	b.await(`document.hidden && source.context.state === "suspended"`)
	b.awaitLine("focus-lost")
	time.Sleep(2 * time.Second)
	bringToFront(b.ctx)
	b.await(`!document.hidden && source.context.state === "running"`)

	b.awaitLine("focus-gained")
	played := seconds() - before
	onShow := time.Since(began).Seconds() - eval[float64](b, `(shownAt - hiddenAt) / 1000`)
	if played > onShow+1 {
		t.Errorf("the game has played for %.1f s, and was on show for %.1f s", played, onShow)
	}
}

func TestThePageShowsProgressAndTakesAServerThatKnowsNoTypes(t *testing.T) {
	b := newTab(t)
	program, err := os.ReadFile(filepath.Join(*site, "probe", "game.wasm"))
	b.must(err)
	goOn := make(chan struct{})
	b.serve = func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, ".wasm") {
			return false
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(program[:len(program)/2])
		select {
		case <-goOn:
		case <-r.Context().Done():
		}
		_, _ = w.Write(program[len(program)/2:])
		return true
	}
	b.visit("/probe/")
	b.await(`progress.checkVisibility() && progress.position > 0.4 && progress.position < 0.6`)
	b.screenshot("loading")
	close(goOn)
	b.awaitFirstFrame()
	b.await(`!progress.checkVisibility()`)
}

func TestThePageSaysPlainlyWhatHasGoneWrong(t *testing.T) {
	t.Run("no WebGL 2", func(t *testing.T) {
		b := newTab(t, chromedp.Flag("disable-webgl2", true))
		b.visit("/probe/")
		b.awaitText("#message", "needs WebGL 2")
	})
	t.Run("the program", func(t *testing.T) {
		b := newProbe(t)
		b.press("F6")
		b.awaitText("#message", "has crashed")
		b.awaitText("#details", "panic: <b>on purpose</b>")
		b.awaitText("#details", "main.(*probe).handle")
		b.screenshot("crash")

		b.visit("/probe/?fps=0.5")
		b.awaitText("#message", "stopped with an error")
		b.awaitText("#details", "-fps 0.5 is not from 1")

		b.serve = func(w http.ResponseWriter, r *http.Request) bool {
			missing := strings.HasSuffix(r.URL.Path, ".wasm")
			if missing {
				http.NotFound(w, r)
			}
			return missing
		}
		b.visit("/walk/")
		b.awaitText("#details", "404")
	})
}

func TestAPageOfOnesOwnNeedsOnlyGosScript(t *testing.T) {
	b := newTab(t)
	b.serve = func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/plain" {
			fmt.Fprint(w, `<!doctype html><body style="margin: 0">
				<canvas id="tickhud" width="400" height="300" style="border: 10px solid; padding: 5px"></canvas>
				<script src="probe/wasm_exec.js"></script>
				<script>
					const go = new Go();
					WebAssembly.instantiateStreaming(fetch("probe/game.wasm"), go.importObject).then(({ instance }) => go.run(instance));
				</script>`)
		}
		return r.URL.Path == "/plain"
	}
	b.resize(500, 400, 2)
	b.visit("/plain")
	b.awaitLine(`loaded "": <nil>`)
	b.awaitFrames(10)
	b.click(215, 115)
	b.awaitLine("mouse-press x=200 y=100 .*")
	b.await(`tickhud.width === 800 && tickhud.offsetWidth === 430 && document.title === "probe"`)
}

func TestAGamePlaysInAnotherSitesFrame(t *testing.T) {
	// With the frame in the page's own process, its console is the tab's.
	b := newTab(t, chromedp.Flag("disable-site-isolation-trials", true))
	b.serve = func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/portal" {
			fmt.Fprintf(w, `<!doctype html><iframe src="%s/probe/?v=12345" style="position: fixed; left: 50px; top: 70px; border: 0" width="400" height="300"
				sandbox="allow-scripts allow-same-origin allow-pointer-lock"></iframe>`, b.server.URL)
		}
		return r.URL.Path == "/portal"
	}
	b.visit(strings.Replace(b.server.URL, "127.0.0.1", "games.test", 1) + "/portal")
	b.awaitLine(`loaded "": <nil>`)
	b.awaitFrames(5)
	b.click(250, 170)
	b.awaitLine("mouse-press x=200 y=100 .*")
	b.press("F4", "F11")
	b.awaitLine("stored: <nil>")
	b.awaitLine("probe: .* does not allow full screen")
	b.press("F10")
	b.awaitLine("exit")
}
