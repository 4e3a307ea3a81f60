package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	removeDrafts(folder, prefix)
	draft, err := os.CreateTemp(folder, prefix+"*"+draftExtension)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = cmp.Or(err, draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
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

// removeDrafts clears what crashes have left, as far as it can. It spares the
// newest if that is fresh, as another copy of the game may be writing it.
func removeDrafts(folder, prefix string) {
	var drafts []fs.FileInfo
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		rest, ok := strings.CutPrefix(entry.Name(), prefix)
		if !ok || strings.TrimLeft(rest, "0123456789") != draftExtension {
			continue
		}
		if info, err := entry.Info(); err == nil {
			drafts = append(drafts, info)
		}
	}
	slices.SortFunc(drafts, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, draft := range drafts {
		if i > 0 || time.Since(draft.ModTime()) > time.Minute {
			_ = os.Remove(filepath.Join(folder, draft.Name()))
		}
	}
}
