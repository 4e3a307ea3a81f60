package markup_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud"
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

// doubling returns n copies of item, each of which names the one before: @ is its own number, and ^ that one's.
func doubling(n int, item string) string {
	var all strings.Builder
	for i := 1; i <= n; i++ {
		all.WriteString(strings.NewReplacer("@", strconv.Itoa(i), "^", strconv.Itoa(i-1)).Replace(item))
	}
	return all.String()
}

func TestWhatMultipliesItselfIsRefusedCheaply(t *testing.T) {
	for _, bomb := range []struct{ cause, body string }{
		{"more elements than the limit", `<template name="t0"><label/></template>` + doubling(60, `<template name="t@"><row><t^/><t^/></row></template>`) + `<t60/>`},
		{"deeper than the limit of 256", `<template name="t0"><label/></template>` + doubling(400, `<template name="t@"><row><t^/></row></template>`) + `<t400/>`},
		{"4096 steps", `<let name="a0" value="{score}"/>` + doubling(60, `<let name="a@" value="{a^ + a^}"/>`)},
		{"65536 steps", `<let name="a0" value="xx"/>` + doubling(60, `<let name="a@" value="{a^}{a^}"/>`)},
		{"4096 steps", `<template name="t0" a=""><label pos="{a}"/></template>` + doubling(60, `<template name="t@" a=""><t^ a="{a + a}"/></template>`) + `<t60 a="{score}"/>`},
		{"than the limit of", `<template name="t0" a=""><label text="{a}"/></template>` + doubling(60, `<template name="t@" a=""><t^ a="{a}{a}"/></template>`) + `<t60 a="x"/>`},
		{"than the limit of", `<template name="t0" a=""><button on-click="a"/></template>` + doubling(60, `<template name="t@" a=""><t^ a="a; a"/></template>`) + `<t60 a="quit"/>`},
		{"longer than the limit", `<class name="c" text="` + each(20_000, "word ") + `"/>` + each(2000, `<label class="c"/>`)},
		{"deeper than the limit of 256", `<class name="c"><tooltip><label class="c"/></tooltip></class><label class="c"/>`},
		{"than the limit of", `<class name="c"><tooltip><label class="c"/><label class="c"/></tooltip></class><label class="c"/>`},
		{"deeper than the limit of 32", `<label text="{` + each(2000, "(") + `}"/>`},
		{"limit of 4096 bytes", `<label text="{1` + each(5000, " * 1") + `}"/>`},
		{"more attributes than the limit", `<label` + each(1<<16, ` a#=""`) + `/>`},
	} {
		var message string
		taken := bytesAllocated(func() { message = refusal(t, second(bomb.body), markup.Options{Values: markup.Fields(newWorld())}) })
		if !strings.Contains(message, bomb.cause) || taken > 48<<20 {
			t.Errorf("%.80s: %d MiB were taken, and the error is %.300s, want %s", bomb.body, taken>>20, message, bomb.cause)
		}
	}
}

// FuzzAttributes tries a text wherever one is parsed.
func FuzzAttributes(f *testing.F) {
	for _, seed := range []string{
		"{if(on or score > 1e+3, party[0].name, 'x')}", "{at * 2} 1", "heal(party[score % 3].id, -tenth); at.x += 1; party = party",
		"[strong {party[0].shade}]{lap:m:ss.f}[/][icon white.png][[{{", "{mix(#f00, 'good', last(hit).max-hp)}", "{target.next == target}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		var escaped bytes.Buffer
		_ = xml.EscapeText(&escaped, []byte(written)) // a buffer takes everything
		for _, body := range []string{
			`<label text="@"/>`, `<label pos="@"/>`, `<label width="@"/>`, `<label hidden="@"/>`, `<label ink="@"/>`, `<image src="@"/>`,
			`<button on-click="@"/>`, `<var name="v" value="@"/><button on-click="v = v"/>`, `<repeat each="@" limit="9"><label text="{item}"/></repeat>`,
			`<repeat each="{party}" sort="@"><label/></repeat>`, `<label><graph><wait name="a" on="@" changed="a"/></graph></label>`,
			`<sample s="@"><l><item a="@"/><item a="1"/></l></sample><label text="{s}{l[0].a}"/>`,
		} {
			for _, standIns := range []bool{false, true} {
				h := hud.New(hud.Options{Theme: fuzzTheme})
				files := fstest.MapFS{"hud.xml": {Data: second(strings.ReplaceAll(body, "@", escaped.String()))}}
				file, err := markup.Load(h, files, "hud.xml", markup.Options{Values: markup.Fields(newWorld()), StandIns: standIns})
				if err != nil {
					want(t, err.Error()+" has a line", strings.HasPrefix(err.Error(), "hud.xml:1: "), true)
					continue
				}
				for o := range file.Root().All() {
					o.RunClickCallbacks()
				}
				want(t, "the error of advancing", h.Advance(5), nil)
			}
		}
	})
}

var fuzzTheme = hud.Dark()
