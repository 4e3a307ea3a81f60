package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// output is the folder and the archive that dist writes.
type output struct {
	folder, archive string
	format          format
}

// openOutput refuses a folder or an archive that is not dist's to replace.
func openOutput(folder string, f format) (output, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return output{}, err
	}
	o := output{folder, folder + f.extension, f}
	_, err = o.check()
	return o, err
}

func (o output) check() (written, error) {
	old, err := readWritten(o.folder)
	if err == nil && exists(o.archive) && !isOwnArchive(o.archive) {
		err = fmt.Errorf("%s is not an archive as dist wrote it: give -o another folder, or remove it yourself", shortPath(o.archive))
	}
	return old, err
}

func (o output) newStage() (stage, error) {
	parent := filepath.Dir(o.folder)
	if err := os.MkdirAll(parent, programMode); err != nil {
		return stage{}, fmt.Errorf("-o: %w", err)
	}
	root, err := os.MkdirTemp(parent, ".dist-")
	if err != nil {
		return stage{}, fmt.Errorf("-o: %w", err)
	}
	return stage{root}, nil
}

func (o output) path(name string) string { return filepath.Join(o.folder, filepath.FromSlash(name)) }

// replace makes the archive of the stage, and puts both in place of the old. If it fails, the old are as they were.
func (o output) replace(ctx context.Context, s stage, r reporter) error {
	files, folders, err := s.contents()
	if err != nil {
		return err
	}
	archive := s.scratch("archive")
	if err := o.format.create(archive, s, filepath.Base(o.folder), files); err != nil {
		return fmt.Errorf("writing %s: %w", shortPath(o.archive), err)
	}
	old, err := o.check() // again, as the build has taken a while
	if err != nil {
		return err
	}
	own, foreign, err := o.classify(old)
	if err != nil {
		return err
	}
	if err := o.checkRoom(foreign, files, folders); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}

	m := &mover{attic: s.scratch("old")}
	o.clear(m, own, old.Folders, foreign)
	ownFolders := o.makeFolders(m, old.Folders, folders)
	m.step(func() error { return writeList(s, files, ownFolders) }, func() error { return nil })
	for _, name := range slices.Concat([]string{listName}, files) {
		m.move(s.path(name), o.path(name))
	}
	m.move(archive, o.archive)
	if m.err != nil {
		return errors.Join(m.err, m.undo())
	}
	if len(foreign) > 0 {
		r.warn(fmt.Sprintf("%s has %s that dist did not write, kept there but not in the archive: %s",
			shortPath(o.folder), count(len(foreign), "file"), strings.Join(foreign[:min(len(foreign), 10)], ", ")))
	}
	return nil
}

// clear takes away what dist wrote last time. It enters no link that somebody has put in a folder's place.
func (o output) clear(m *mover, files, folders, foreign []string) {
	for _, name := range slices.Concat(files, []string{listName}) {
		m.discard(o.path(name))
	}
	m.discard(o.archive)
	for _, name := range slices.Backward(folders) {
		if !isUnder(name, foreign) {
			m.removeIfEmpty(o.path(name))
		}
	}
}

// makeFolders returns those that are now dist's own: the old that are left, and the new that were missing.
func (o output) makeFolders(m *mover, old, wanted []string) []string {
	own := slices.DeleteFunc(slices.Clone(old), func(name string) bool { return !exists(o.path(name)) })
	m.makeFolder(o.folder)
	for _, name := range wanted {
		if !exists(o.path(name)) {
			own = append(own, name)
		}
		m.makeFolder(o.path(name))
	}
	slices.Sort(own)
	return own
}

// classify tells the files that are as dist wrote them from those that somebody has added or changed. It follows no links.
func (o output) classify(old written) (own, foreign []string, err error) {
	if !exists(o.folder) {
		return nil, nil, nil
	}
	err = fs.WalkDir(os.DirFS(o.folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == listName {
			return err
		}
		if want, listed := old.Files[name]; listed && entry.Type().IsRegular() {
			if got, err := hashFile(o.path(name)); err == nil && got == want {
				own = append(own, name)
				return nil
			}
		}
		foreign = append(foreign, name)
		return nil
	})
	if err != nil {
		err = fmt.Errorf("reading %s: %w", shortPath(o.folder), err)
	}
	return own, foreign, err
}

// checkRoom refuses to write where somebody's file is.
func (o output) checkRoom(foreign, files, folders []string) error {
	for _, name := range foreign {
		if isUnder(name, files) || slices.Contains(folders, name) {
			return fmt.Errorf("%s has been added or changed since dist wrote that folder, and is in the way: move it, or give -o another folder",
				shortPath(o.path(name)))
		}
	}
	return nil
}

// isUnder reports whether a name, or a folder above it, is among the others.
func isUnder(name string, others []string) bool {
	for ; name != "."; name = path.Dir(name) {
		if slices.Contains(others, name) {
			return true
		}
	}
	return false
}
