package browser

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheSiteFitsAPhoneAndEachOfItsGamesStartsWithOneClick(t *testing.T) {
	b := newTab(t)
	run(b, chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile))
	b.visit("/")
	b.await(`[...document.images].every((image) => image.naturalWidth > 0) && document.documentElement.scrollWidth === 360`)
	b.screenshot("phone")

	b.resize(640, 360, 1)
	links := eval[[]string](b, `[...document.querySelectorAll(".games a")].map((link) => link.getAttribute("href"))`)
	if len(links) != 8 {
		t.Errorf("the games are %q", links)
	}
	for _, link := range links {
		b.visit("/")
		run(b, chromedp.Click(chromedp.CSS(fmt.Sprintf("a[href=%q]", link))))
		run(b, chromedp.WaitReady(chromedp.CSS("#tickhud")))
		b.awaitFirstFrame()
		b.awaitFrames(5)
		picture := b.screenshot(strings.NewReplacer("/", "", "?hud=", "-").Replace(link))
		if lit := differing(picture, image.NewGray(picture.Bounds()), 12); lit < 0.05 || eval[bool](b, `!document.getElementById("status").hidden`) {
			t.Errorf("%s lights %.2f of the page, which says %q", link, lit, b.text("#status"))
		}
	}
}
