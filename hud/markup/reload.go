package markup

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/tickhud/tickhud/hud"
)

const pollInterval = time.Second / 4

// Poll is [File.Reload] at most four times a second, so that it can be called in
// every frame with time.Now().
func (f *File) Poll(now time.Time) (reloaded bool, err error) {
	if now.Sub(f.lastPoll).Abs() < pollInterval {
		return false, nil
	}
	f.lastPoll = now
	return f.Reload()
}

// Reload reads the file and, if it has changed, replaces the widgets. Those with
// an id keep their values, the focus and their scroll positions. If the file has
// a mistake the old widgets stay, and the error is returned once.
//
// While the HUD, or its game, is being recorded or replayed, it does nothing.
func (f *File) Reload() (reloaded bool, err error) {
	if f.closed || f.hud.Taped() {
		return false, nil
	}
	source, err := f.read()
	if err == nil {
		// A broken file is tried each time, since it may only lack a picture.
		if f.fault == "" && bytes.Equal(source, f.source) {
			return false, nil
		}
		err = f.show(source)
	}
	switch {
	case err == nil:
		f.fault = ""
		return true, nil
	case err.Error() == f.fault:
		return false, nil
	}
	f.fault = err.Error()
	return false, err
}

func (f *File) read() ([]byte, error) {
	limit := cmp.Or(f.options.Limits.Bytes, 256<<20)
	info, err := fs.Stat(f.fsys, f.name)
	if err == nil && !info.Mode().IsRegular() { // opening a pipe would wait for ever
		err = errors.New("it is not a plain file")
	}
	var source []byte
	if err == nil && info.Size() <= limit {
		source, err = readUpTo(f.fsys, f.name, limit)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	if info.Size() > limit {
		return nil, fmt.Errorf("%s: its %d bytes are more than the limit of %d", f.name, info.Size(), limit)
	}
	return source, nil
}

func readUpTo(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// show touches the HUD only once nothing more can fail.
func (f *File) show(source []byte) error {
	if f.shown != nil && f.hud.Theme() != f.shown.theme {
		f.hostTheme = f.hud.Theme() // the program has set another since
	}
	fresh, err := f.build(source)
	if err != nil {
		return err
	}
	handOvers := make([]func(), len(f.finds))
	for i, look := range f.finds {
		if handOvers[i], err = look(fresh); err != nil {
			return err
		}
	}
	if theme := cmp.Or(fresh.theme, f.hostTheme); theme != f.hud.Theme() {
		f.hud.SetTheme(theme)
	}
	if f.shown == nil {
		f.root.Add(fresh.root, hud.Fill)
	} else {
		f.replace(f.shown, fresh)
	}
	f.shown, f.source = fresh, source
	for _, handOver := range handOvers {
		handOver()
	}
	return nil
}
