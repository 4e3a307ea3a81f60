package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// A watch is what is known of a file on the disk.
type watch struct {
	info fs.FileInfo // as of the last reading
	raw  string      // what that found
	// recent is set if the file could change again without its time doing so.
	recent bool
	// steady is how many polls in a row have found it the same, or found it missing.
	steady  int
	missing bool

	deleted bool  // it has been missing for longer than an editor takes to replace it
	theirs  *text // a change that does not merge, or nil
	tried   int   // the file's revision when that was found
}

// coarsestClock is the step of the times in the coarsest file systems.
const coarsestClock = 2 * time.Second

// read returns the content. Its errors do not name the file.
func (w *watch) read(path string) (string, error) {
	info, raw, err := readFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return "", err
	}
	if raw != w.raw || w.missing {
		w.steady = 0
	}
	w.info = info
	w.raw = raw
	w.recent = time.Since(info.ModTime()).Abs() < coarsestClock
	w.missing = false
	return raw, nil
}

// look reads the file only if it may have changed, and reports whether w.raw is its content.
func (w *watch) look(path string) bool {
	info, err := os.Stat(path)
	if err == nil && !w.isUnchanged(info) {
		_, err = w.read(path)
	}
	if errors.Is(err, fs.ErrNotExist) && !w.missing {
		w.missing = true
		w.steady = 0
	}
	w.steady = min(w.steady+1, patience)
	return err == nil
}

func (w *watch) isUnchanged(now fs.FileInfo) bool {
	if w.info == nil || w.recent || w.missing {
		return false
	}
	return os.SameFile(now, w.info) && now.Size() == w.info.Size() && now.ModTime().Equal(w.info.ModTime())
}

func readFile(path string) (fs.FileInfo, string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, "", err
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, "", errors.New("it is not a plain file")
	case info.Size() > mostBytes:
		return nil, "", fmt.Errorf("its %d bytes are more than the limit of %d", info.Size(), mostBytes)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, mostBytes))
	return info, string(raw), err
}
