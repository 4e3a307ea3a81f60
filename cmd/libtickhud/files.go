package main

/*
#include "border.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud/markup"
)

// files are the HUD files that show.
type files struct {
	all        []*file
	lastNumber int
	loading    bool // an action that a load sets off cannot load or unload
	lastPoll   time.Time
}

type file struct {
	*markup.File
	number  int
	lease   lease
	library *assets.Library
	reader  *reader // nil unless the host reads the files
	// folder is the file's as the library names it, and typedFolder as the host has.
	folder, typedFolder string
	told                map[assets.Warning]bool
}

//export goLoad
func goLoad(c C.Caller, text C.Text) C.int {
	return call(c, "tickhud_load", inActionToo, func(s *instance) (int, error) {
		typed, err := nameOf(text)
		if err != nil {
			return 0, err
		}
		root, name, err := assets.Locate(typed)
		if err != nil {
			return 0, badFile(fmt.Errorf("%s: %w", typed, err))
		}
		f := new(file)
		f.folder, _ = path.Split(name)
		f.typedFolder, _ = filepath.Split(typed)
		return s.load(f, root, name)
	})
}

//export goLoadWith
func goLoadWith(c C.Caller, text C.Text, host *C.tickhud_reader) C.int {
	return call(c, "tickhud_load_with", inActionToo, func(s *instance) (int, error) {
		typed, err := nameOf(text)
		name := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
		switch {
		case err != nil:
			return 0, err
		case host.read == nil:
			return 0, badArgument("the reader's read is NULL")
		case !fs.ValidPath(name):
			return 0, badArgument("%.200q must not start with a slash or with ..", typed)
		}
		f := &file{reader: newReader(host)}
		number, err := s.load(f, f.reader, name)
		if err != nil {
			f.reader.free()
		}
		return number, err
	})
}

func (s *instance) load(f *file, root fs.FS, name string) (number int, err error) {
	end, err := s.files.beginLoading()
	if err != nil {
		return 0, err
	}
	defer end()
	refused := s.declared.refused
	s.declared.refused = nil
	values, err := s.values(&f.lease)
	if err != nil {
		return 0, errors.Join(err, refused)
	}
	folder, err := fs.Sub(root, path.Dir(name))
	if err != nil {
		return 0, badFile(err)
	}
	// With a library of its own, a file reads on no other thread than the caller's.
	f.library = assets.New(folder, assets.Options{})
	defer f.reader.keep()()
	f.File, err = markup.Load(s.hud, root, name, markup.Options{
		Values: values, Library: f.library, Mixer: &s.audio.mixer, OnSound: s.audio.tell, StandIns: s.settings.standIns,
	})
	if err != nil {
		f.lease.end()
		return 0, badFile(errors.Join(f.asTyped(err), refused))
	}
	s.files.lastNumber++
	f.number = s.files.lastNumber
	s.files.all = append(s.files.all, f)
	return f.number, nil
}

func (fs *files) beginLoading() (end func(), err error) {
	if fs.loading {
		return nil, busy("a file is being loaded")
	}
	fs.loading = true
	return func() { fs.loading = false }, nil
}

// asTyped has an error name files as the host would.
func (f *file) asTyped(err error) error {
	if err == nil || f.folder == "" {
		return err
	}
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		if rest, inFolder := strings.CutPrefix(line, f.folder); inFolder {
			line = f.typedFolder + rest
		}
		lines[i] = strings.ReplaceAll(line, " at "+f.folder, " at "+f.typedFolder) // where a template is used
	}
	return errors.New(strings.Join(lines, "\n"))
}

//export goUnload
func goUnload(c C.Caller, number C.int) C.int {
	return do(c, "tickhud_unload", inActionToo, func(s *instance) error {
		i := slices.IndexFunc(s.files.all, func(f *file) bool { return f.number == int(number) })
		if i < 0 {
			return badArgument("no file %d is loaded", number)
		}
		end, err := s.files.beginLoading()
		if err != nil {
			return err
		}
		defer end()
		f := s.files.all[i]
		f.Close()
		s.hud.NeedsRedraw() // which first tells the widgets that have gone, so that one which is held lets go of its variable
		f.unload()
		s.files.all = slices.Delete(s.files.all, i, i+1)
		return nil
	})
}

func (f *file) unload() {
	f.lease.end()
	f.Close()
	f.reader.free()
}

func (fs *files) unloadAll() {
	for _, f := range fs.all {
		f.unload()
	}
	fs.all = nil
}

//export goReload
func goReload(c C.Caller) C.int {
	return call(c, "tickhud_reload", outside, func(s *instance) (int, error) {
		changed, err := s.reload()
		if err != nil {
			return 0, badFile(err)
		}
		return truth(changed), nil
	})
}

const pollInterval = time.Second / 4

func (fs *files) pollIsDue(now time.Time) bool {
	due := now.Sub(fs.lastPoll) >= pollInterval
	if due {
		fs.lastPoll = now
	}
	return due
}

func (s *instance) reload() (changed bool, err error) {
	end, err := s.files.beginLoading()
	if err != nil {
		return false, err
	}
	defer end()
	if s.hud.Taped() {
		return false, nil
	}
	for _, f := range s.files.all {
		reloaded, fault := f.reload()
		changed = changed || reloaded
		err = errors.Join(err, fault)
	}
	s.screen.outdated = s.screen.outdated || changed
	return changed, err
}

func (f *file) reload() (changed bool, err error) {
	defer f.reader.keep()()
	for _, outcome := range f.library.Reload() {
		changed = changed || outcome.Err == nil
		err = errors.Join(err, outcome.Err)
	}
	reloaded, fault := f.Reload()
	return changed || reloaded, errors.Join(err, f.asTyped(fault))
}
