package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestDecodeFindsDamageThatChecksumsDoNotShow(t *testing.T) {
	var skin bytes.Buffer
	if err := png.Encode(&skin, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	taller := skin.Bytes()
	taller[23]++
	binary.BigEndian.PutUint32(taller[29:], crc32.ChecksumIEEE(taller[12:29]))
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{"skin.png": {Data: taller}, "m.x": {Data: []byte(`xof 0303txt 0032
	Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2; MeshMaterialList { 1;1;0; Material { 1;1;1;1; 0; 0;0;0; 0;0;0; TextureFilename {"skin.png";} } } }`)}}); err != nil {
		t.Fatal(err)
	}
	expectCalls(t, []call{{"-decode m.x", 0, `warning: m.x: texture "skin.png": PNG data`}})
}

func TestModelsAreDescribedAndPosed(t *testing.T) {
	const file = `xof 0303txt 0032
AnimTicksPerSecond { 5; }
Frame f { Mesh { 3; 0;0;1; 0;1;1; 1;0;1; 1; 3;0,1,2; } }
AnimationSet Rise { Animation { {f} AnimationKey { 2; 2; 0;3;0;0;0; 10;3;0;8;0; } } }`
	path := filepath.Join(t.TempDir(), "m.x")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]string{
		"":                      `clip 0 "Rise": 2.000 s`,
		"-json":                 `"clips":[{"name":"Rise","seconds":2}]`,
		"-obj":                  "f 1/1/1 2/2/2 3/3/3\n",
		"-obj -clip 0 -at 0.25": "v 0 3 -1\n",
		"-obj -clip 1":          "the model has 1 clips",
		"-obj -clip 0 -at 2":    "must be from 0 to 1",
	} {
		var out strings.Builder
		if run(append(strings.Fields(flags), path), &out, &out); !strings.Contains(out.String(), want) {
			t.Errorf("%q: got %q, want %q in it", flags, &out, want)
		}
	}
}
