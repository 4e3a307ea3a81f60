package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// A draft of "a.json" is named like ".a.json-1234.tmp".
const draftExtension = ".tmp"

// replaceFile writes a draft beside the file, flushes it to the disk, and renames
// it over the file, so that a crash leaves the old content or the new.
func replaceFile(path string, data []byte) error {
	folder := filepath.Dir(path)
	prefix := "." + filepath.Base(path) + "-"
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	lock := openLock(folder)
	defer lock.close()
	removeDrafts(folder, prefix, lock.tryExclusive())
	lock.share()
	draft, err := os.CreateTemp(folder, prefix+"*"+draftExtension)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = cmp.Or(err, draft.Sync(), draft.Close())
	if err == nil {
		err = retryIfBusy(func() error { return os.Rename(draft.Name(), path) })
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	// This makes the new name outlast a power cut, on the systems that allow it.
	if listing, err := os.Open(folder); err == nil {
		_ = listing.Sync()
		_ = listing.Close()
	}
	return nil
}

// inBrowsersWords rewords a failure to write for a player in a browser, who knows of no disk.
func inBrowsersWords(err error) error {
	switch {
	case runtime.GOOS != "js":
	case errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("the browser's storage for this site is full (%w)", syscall.ENOSPC)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("the browser lets this site store nothing (%w)", fs.ErrPermission)
	}
	return err
}

// removeDrafts clears what crashes have left, as far as it can. Unless this copy of
// the game is known to be the only one that is saving, it spares the fresh ones.
func removeDrafts(folder, prefix string, alone bool) {
	const fresh = 10 * time.Minute
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		rest, ok := strings.CutPrefix(entry.Name(), prefix)
		if !ok || strings.TrimLeft(rest, "0123456789") != draftExtension {
			continue
		}
		info, err := entry.Info()
		if err == nil && (alone || time.Since(info.ModTime()) > fresh) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func readFile(path string) (data []byte, err error) {
	err = retryIfBusy(func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

func renameAside(path string) error {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(aside); err != nil {
			return os.Rename(path, aside)
		}
	}
}

// retryIfBusy tries again, for about a second, while another program is in the way.
func retryIfBusy(try func() error) error {
	err := try()
	for tries := 0; tries < 500 && isBusy(err); tries++ {
		time.Sleep(2 * time.Millisecond)
		err = try()
	}
	return err
}
