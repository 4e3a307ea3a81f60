package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"
)

func TestEachKindIsDescribed(t *testing.T) {
	var page bytes.Buffer
	if err := png.Encode(&page, image.NewGray(image.Rect(0, 0, 2, 1))); err != nil {
		t.Fatal(err)
	}
	const frame = `{"frame": {"x":0,"y":0,"w":2,"h":1}, "duration": 12.5}`
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"f1.png": {Data: page.Bytes()}, "f2.png": {Data: page.Bytes()},
		"page.png": {Data: page.Bytes()}, "mono": {Data: gomono.TTF}, "bad": {Data: []byte("<map>\n</mop>")},
		"in/sheet": {Data: []byte(`{"frames": [` + frame + `,` + frame + `,` + frame + `],
		"meta": {"image": "../page.png", "frameTags": [{"name": "bob", "from": 0, "to": 2, "direction": "pingpong"}]}}`)},
		"in/font": {Data: []byte("common lineHeight=9\npage file=../page.png\nchar id=65 x=0 y=0 width=1 height=1 xadvance=1")},
		"in/po":   {Data: []byte(`msgid "" msgstr "Language: ar_EG\n" msgid "a" msgstr "b" msgid "c" msgstr ""`)},
		"in.csv":  {Data: []byte("keys,en,pt_BR\na,b,\nc,d,e\nheading,,\n")},
		"game.ldtk": {Data: []byte(`{"defs": {}, "levels": [{"identifier": "A", "pxWid": 1, "pxHei": 1, "layerInstances": []},
		{"identifier": "B", "pxWid": 4, "pxHei": 2, "layerInstances": [{"__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 2, "intGridCsv": [0, 1]}]}]}`)},
		"in/atlas": {Data: []byte("../page.png\na\nbounds:0,0,1,1\nb\nbounds:0,0,2,1\nsplit:0,1,0,0")},
		"in/map":   {Data: []byte("0,-1\n1,2")},
	}); err != nil {
		t.Fatal(err)
	}
	expectCalls(t, []call{
		{"page.png", 0, "page.png: an image of 2×1"},
		{"mono", 0, "mono: an outline font"},
		{"in/sheet", 0, `clip "bob": 4 frames in 50 ms`},
		{"-json in/sheet", 0, `"clips":[{"name":"bob","frames":4,"ms":50}]`},
		{"-json in/font", 0, `"line_height":9,"glyphs":1,"kernings":0`},
		{"-json in/map", 0, `"tile_layers":1,"tiles":3,"objects":0`},
		{"-json in/po", 0, `"language":"ar_EG","languages":["ar_EG"],"messages":1,`},
		{"in/po", 0, "ar-EG, right to left: 1 translated"},
		{"-json in.csv", 0, `"catalog","languages":["en","pt_BR"],"messages":2,`},
		{"bad in/map", 1, "inspect: bad: line 2: element <map> closed by </mop>\nin/map: a map of 2×2"},
		{"-obj page.png", 1, "-obj needs a model"},
		{"-json -grid 1x1 page.png", 0, `{"name":"1","width":1,"height":1`},
		{"-json -sequence f1.png", 0, `"name":"f2`},
		{"-json -tileset page.png -grid 1x1 in/map", 0, `"tile_width":1,"tile_height":1`},
		{"-json in/atlas", 0, `"nine":[0,0,1,0]`},
		{"game.ldtk", 0, "a project of 2 levels: A, B"},
		{"-json -level B game.ldtk", 0, `"tile_layers":1,"tiles":0,`},
		{"-level C game.ldtk", 1, `there is no level "C" among A, B`},
		{"-png frame.png -frame 1 in/atlas", 0, ""},
		{"frame.png", 0, "an image of 2×1"},
		{"-png level.png -level B game.ldtk", 0, ""},
		{"level.png", 0, "an image of 4×2"},
		{"-png out.png -frame 2 in/atlas", 1, "there is no frame 2 among 2"},
		{"-png out.png mono", 1, "-png needs"},
		{"-grid 1 page.png", 2, "not a size"},
		{"-margin 1 page.png", 2, "need -grid"},
		{"-sequence -grid 1x1 page.png", 2, "neither"},
		{"", 2, "usage:"},
	})
}

// A call is a command line, with its exit status and part of what it prints.
type call struct {
	args   string
	status int
	want   string
}

func expectCalls(t *testing.T, calls []call) {
	t.Helper()
	for _, c := range calls {
		var out strings.Builder
		if status := run(strings.Fields(c.args), &out, &out); status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("inspect %s: status %d and %q, want %d and %q", c.args, status, &out, c.status, c.want)
		}
	}
}
