package main

import (
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/cmd/internal/layout"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
)

const texturedTriangle = `xof 0303txt 0032
Mesh { 3; 0;0;0;, 0;1;0;, 1;0;0;; 1; 3;0,1,2;;
 MeshTextureCoords { 3; 0;0;, 0;1;, 1;0;; }
 MeshMaterialList { 1; 1; 0; Material { 1;1;1;1;; 0; 0;0;0;; 0;0;0;; TextureFilename { "skin.png"; } } } }`

func TestABadFileIsAMessageAndTheLastModelStays(t *testing.T) {
	r := newRig(t)
	sound, err := fs.ReadFile(demo.Files(), "sound/hit.wav")
	r.must(err)
	r.save("cut.x", texturedTriangle[:40])
	r.save("notes.txt", "hello")
	r.save("hit.wav", string(sound))
	for name, why := range map[string]string{
		"cut.x": "cut.x: line 2", "notes.txt": "known format", "hit.wav": "nothing to show", "gone.glb": "gone.glb: ", ".": "not a regular file",
	} {
		r.drop(name)
		r.wantText("message", why)
		r.wantShown("pilot.glb", true)
		r.wantShown("model", true)
		r.Click("Dismiss")
		r.wantShown("message", false)
	}
}

func TestABadFileOpensOnceItIsMended(t *testing.T) {
	r := newRig(t)
	r.save("a.png", "not yet")
	r.drop("a.png")
	r.save("a.png", squares(red()))
	r.run(watchInterval)
	r.wantShown("message", false)
	r.wantText("summary", "8 × 8")
}

func TestABadFileEndsAStrictRun(t *testing.T) {
	how := settings{path: filepath.Join(t.TempDir(), "gone.x"), wait: true, strict: true}
	runner, err := game.NewRunner(newPreview(how), game.Options{})
	if err == nil {
		err = runner.Step()
	}
	if err == nil || !strings.Contains(err.Error(), "gone.x") {
		t.Errorf("the error is %v", err)
	}
}

func TestASaveIsShownAndABrokenOneIsNot(t *testing.T) {
	r := newRig(t)
	r.save("a.png", squares(red()))
	r.drop("a.png")
	r.wantColor(r.onEasel(0, 0), red())

	r.save("a.png", squares(blue())[:30])
	r.run(watchInterval)
	r.wantText("message", "a.png")
	r.wantColor(r.onEasel(0, 0), red())

	r.save("a.png", squares(blue(), blue()))
	r.run(watchInterval)
	r.wantShown("message", false)
	r.wantText("summary", "16 × 8")
	r.wantColor(r.onEasel(0, 0), blue())
}

func TestWarningsShowUntilTheyAreMended(t *testing.T) {
	r := newRig(t)
	r.wantShown("warnings", false)
	r.save("a.x", texturedTriangle)
	r.drop("a.x")
	r.wantText("warnings", `a.x: texture "skin.png"`)
	r.save("skin.png", squares(red()))
	r.run(watchInterval)
	r.wantShown("warnings", false)
}

// slowDisk stops once 2 MiB of a file have been read, until it is told to go on.
type slowDisk struct {
	fstest.MapFS
	stop          sync.Once
	stopped, goOn chan struct{}
}

type slowFile struct {
	fs.File
	disk *slowDisk
	read int
}

func (d *slowDisk) Open(name string) (fs.File, error) {
	file, err := d.MapFS.Open(name)
	return &slowFile{File: file, disk: d}, err
}

func (f *slowFile) Read(into []byte) (int, error) {
	if f.read >= 2<<20 {
		f.disk.stop.Do(func() { close(f.disk.stopped) })
		<-f.disk.goOn
	}
	n, err := f.File.Read(into)
	f.read += n
	return n, err
}

func openSlowly(r *rig) (finish func()) {
	padded := texturedTriangle + strings.Repeat(" ", 3e6)
	disk := &slowDisk{MapFS: fstest.MapFS{"big.x": {Data: []byte(padded)}}, stopped: make(chan struct{}), goOn: make(chan struct{})}
	d := openDocument(disk, "big.x", layout.Options{})
	r.viewer.wait = false
	r.viewer.open(d)
	<-disk.stopped
	return func() {
		close(disk.goOn)
		<-d.loaded
		r.run(5)
	}
}

func TestTheLastModelPlaysOnWhileABigFileLoads(t *testing.T) {
	r := newRig(t)
	finish := openSlowly(r)
	r.run(state.Second)
	r.wantText("progress", "Reading 2.1 of 3.0 MB")
	r.wantText("clock", "1.02 of 2.40 s")
	finish()
	r.wantShown("progress", false)
	r.wantText("summary", "1 triangle")
}

func TestALaterFileOvertakesASlowOne(t *testing.T) {
	r := newRig(t)
	finish := openSlowly(r)
	r.viewer.wait = true
	r.save("a.png", squares(red()))
	r.drop("a.png")
	finish()
	r.wantShown("a.png", true)
	r.wantShown("big.x", false)
}
