package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo/quest"
)

func questData(t *testing.T, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(quest.FS, name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestQuestProjectIsUpToDate(t *testing.T) {
	project, tiles := questProject()
	if data, err := project.encode(); err != nil || !bytes.Equal(data, questData(t, "quest.ldtk")) {
		t.Errorf("quest.ldtk is not what the generator writes: %v", err)
	}
	if stored, err := png.Decode(bytes.NewReader(questData(t, "tiles.png"))); err != nil || !alike(stored, tiles.image()) {
		t.Errorf("tiles.png is not what the generator paints: %v", err)
	}
}

func TestAsepriteFilesHaveTheirSizesAndTags(t *testing.T) {
	le := binary.LittleEndian
	for name, a := range questSprites() {
		data, err := a.encode()
		if err != nil {
			t.Fatal(err)
		}
		// The editor trusts each size, where the library's reader is lenient.
		at := 128
		for range le.Uint16(data[6:]) {
			end, chunks := at+int(le.Uint32(data[at:])), le.Uint32(data[at+12:])
			at += 16
			for range chunks {
				at += int(le.Uint32(data[at:]))
			}
			if at != end {
				t.Fatalf("%s: a frame's chunks end at %d, and not at %d", name, at, end)
			}
		}
		if at != len(data) || at != int(le.Uint32(data)) {
			t.Errorf("%s: the frames end at %d of %d bytes", name, at, len(data))
		}
		for _, file := range [][]byte{data, questData(t, "sprites/"+name+".aseprite")} {
			library := assets.New(fstest.MapFS{name: {Data: file}}, assets.Options{})
			for _, tag := range a.tags {
				if clip, err := library.Animation(name, tag.name); err != nil || len(clip.Frames) != len(tag.frames) {
					t.Errorf("%s: the tag %s is %v, %v", name, tag.name, clip, err)
				}
			}
		}
	}
}

func TestQuestSoundsLoadAndAreSmall(t *testing.T) {
	library := assets.New(quest.FS, assets.Options{})
	total := 0
	for _, s := range questSounds {
		if _, err := library.Sound(s.path); err != nil {
			t.Error(err)
		}
		total += len(questData(t, s.path))
	}
	if total > 400_000 {
		t.Errorf("the sounds take %d bytes", total)
	}
}
