package browser

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	site     = flag.String("site", "", "the `FOLDER` of the site, with the test games in it")
	programs = flag.String("programs", "", "the `FOLDER` of the same games, built for the desktop")
	results  = flag.String("results", os.TempDir(), "the `FOLDER` that gets the screenshots")
)

const patience = time.Minute

// A tab is a browser with a new profile, and a server of the site.
type tab struct {
	testing.TB
	ctx       context.Context
	close     func() // the browser
	server    *httptest.Server
	downloads string
	// serve, unless it is nil, answers the requests that it wants to.
	serve func(http.ResponseWriter, *http.Request) (served bool)

	mutex  sync.Mutex
	lines  []string // of the console, that have not been awaited
	faults []string // exceptions, WebGL's warnings, and requests to other hosts
}

func newTab(t testing.TB, flags ...chromedp.ExecAllocatorOption) *tab {
	if *site == "" {
		t.Fatal("run these tests with: make test-platforms SYSTEMS=browser")
	}
	b := &tab{TB: t, downloads: t.TempDir()}
	files := http.FileServer(http.Dir(*site))
	b.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if b.serve == nil || !b.serve(w, r) {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(b.server.Close)

	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("autoplay-policy", "document-user-activation-required"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("no-proxy-server", true),
		// The name stands for another machine, without https. No other name leads anywhere.
		chromedp.Flag("host-resolver-rules", "MAP games.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	}, flags)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	b.close = stop
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	b.ctx = ctx
	b.watch()
	t.Cleanup(b.report)
	call(b, network.Enable, network.EnableParams{})
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	b.must(err)
	return b
}

func (b *tab) watch() {
	b.must(chromedp.Do(b.ctx))
	messages := chromedp.Console(b.ctx)
	requests := chromedp.Events(b.ctx, network.RequestWillBeSent)
	note := func(list *[]string, line string) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		*list = append(*list, line)
	}
	go func() {
		for message := range messages {
			note(&b.lines, message.Text)
			if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "INVALID_") {
				note(&b.faults, message.Text)
			}
		}
	}()
	go func() {
		own := regexp.MustCompile(`^(data:|blob:|http://(127\.0\.0\.1|games\.test):)`)
		for sent, err := range requests {
			if err == nil && !own.MatchString(sent.Request.URL) {
				note(&b.faults, "a request for "+sent.Request.URL)
			}
		}
	}()
}

func (b *tab) report() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.faults) > 0 {
		b.Errorf("the page has faults:\n%s", strings.Join(b.faults, "\n"))
	}
	if b.Failed() {
		b.Logf("the rest of the console:\n%s", strings.Join(b.lines, "\n"))
	}
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	b.must(err)
	return result
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	_, err := chromedp.Call(ctx, command, params)
	b.must(err)
}

func eval[T any](b *tab, script string) T {
	b.Helper()
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (b *tab) do(script string) {
	b.Helper()
	eval[bool](b, "(async () => {"+script+"; return true})()")
}

// prepare has each page run a script before its own.
func (b *tab) prepare(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) resize(width, height int64, density float64) {
	run(b, chromedp.EmulateViewport(width, height, chromedp.EmulateScale(density)))
}

func (b *tab) visit(path string) {
	b.Helper()
	if strings.HasPrefix(path, "/") {
		path = b.server.URL + path
	}
	run(b, chromedp.Navigate(path))
}

// play opens a game, and waits for its first frame.
func (b *tab) play(path string) {
	b.Helper()
	b.visit(path)
	b.awaitFirstFrame()
}

func (b *tab) awaitFirstFrame() {
	b.Helper()
	b.await(`performance.getEntriesByName("first frame").length > 0`)
}

func (b *tab) eventually(what string, holds func() bool) {
	b.Helper()
	for limit := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			b.screenshot("failed")
			b.Fatalf("waited in vain for %s; the page says %q", what, b.text("body"))
		}
	}
}

func (b *tab) await(condition string) {
	b.Helper()
	b.eventually(condition, func() bool { return eval[bool](b, "Boolean("+condition+")") })
}

// awaitFrames waits for the page to draw so many.
func (b *tab) awaitFrames(count int) {
	b.do(fmt.Sprintf("for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame)", count))
}

// awaitLine waits for a line of the console that a pattern matches as a whole, and
// returns its groups. It forgets that line, and those before it.
func (b *tab) awaitLine(pattern string) (groups []string) {
	b.Helper()
	line := regexp.MustCompile("^" + pattern + "$")
	b.eventually("the line "+pattern, func() bool {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		i := slices.IndexFunc(b.lines, line.MatchString)
		if i >= 0 {
			groups = line.FindStringSubmatch(b.lines[i])[1:]
			b.lines = b.lines[i+1:]
		}
		return i >= 0
	})
	return groups
}

// text returns that of all the elements that a selector finds.
func (b *tab) text(selector string) string {
	return eval[string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.innerText).join("\n")`, selector))
}

func (b *tab) awaitText(selector, text string) {
	b.Helper()
	b.eventually(fmt.Sprintf("%q in %s", text, selector), func() bool { return strings.Contains(b.text(selector), text) })
}

func (b *tab) awaitSpoken(text string) {
	b.Helper()
	b.awaitText("[aria-live]", text)
}

func (b *tab) awaitDownload(name string) (path string) {
	b.Helper()
	path = filepath.Join(b.downloads, name)
	b.eventually("the download of "+name, func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

// screenshot returns the page as the browser shows it, and keeps it among the results.
func (b *tab) screenshot(name string) image.Image {
	data := run(b, chromedp.CaptureScreenshot())
	file := strings.ReplaceAll(b.Name(), "/", "-") + "-" + name + ".png"
	b.must(os.WriteFile(filepath.Join(*results, file), data, 0o644))
	picture, err := png.Decode(bytes.NewReader(data))
	b.must(err)
	return picture
}

// awaitTime waits until a game has played for so many seconds. A slow frame counts as 50 ms, as it does for the game.
func (b *tab) awaitTime(seconds float64) {
	b.do(fmt.Sprintf(`
		for (let left = %v, last = await new Promise(requestAnimationFrame); left > 0;) {
			const now = await new Promise(requestAnimationFrame);
			left -= Math.min(now - last, 50) / 1000;
			last = now;
		}`, seconds))
}
