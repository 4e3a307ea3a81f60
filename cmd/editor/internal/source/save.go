package source

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ErrConflict is the error of saving a file that is not as it was last read or saved.
// The next [Project.Poll] merges the change, or gives the file a [File.Conflict].
var ErrConflict = errors.New("it has been changed outside the editor")

// A draft is the new content of a file, flushed to the disk beside it.
type draft struct {
	file         *File
	path, target string
}

// Save writes the files that are dirty, well-formed or not. Each is replaced at once, so a crash
// leaves the old text or the new. None is replaced until all have been written beside theirs, and
// after an error the edits are still there.
func (p *Project) Save() error {
	if err := p.checkOnItsOwn(p.main); err != nil {
		return err
	}
	p.EndRun()
	var drafts []draft
	defer func() {
		for _, d := range drafts {
			_ = os.Remove(d.path) // it is gone if all went well
		}
	}()
	for _, f := range p.Files() {
		if !f.Dirty() {
			continue
		}
		d, err := p.prepare(f)
		if err != nil {
			return errNotSaved(f, err)
		}
		drafts = append(drafts, d)
	}
	for _, d := range drafts {
		if err := d.replace(); err != nil {
			return errNotSaved(d.file, err)
		}
	}
	return nil
}

// errNotSaved leaves out the name of a draft, which means nothing to a user.
func errNotSaved(f *File, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s is not saved: %w", f.Path, err)
}

// checkDisk returns an error if replacing the file would lose anything.
func (f *File) checkDisk() error {
	raw, err := f.disk.read(f.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && f.disk.deleted:
		return nil
	case errors.Is(err, fs.ErrNotExist), err == nil && raw != f.saved.raw && raw != f.text.raw:
		return ErrConflict
	}
	return err
}

func (p *Project) prepare(f *File) (draft, error) {
	if err := f.checkDisk(); err != nil {
		return draft{}, err
	}
	if err := checkWritable(f.Path); err != nil {
		return draft{}, err
	}
	target := followLinks(f.Path)
	file, err := os.CreateTemp(filepath.Dir(target), ".save-*.tmp")
	if err != nil {
		return draft{}, err
	}
	return draft{f, file.Name(), target}, p.fill(file, f.text.raw, f.disk.info.Mode())
}

// checkWritable is needed as a rename asks only for the right to change the folder.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		defer file.Close()
	}
	if info, _ := os.Stat(path); info != nil && info.Mode().Perm()&0o222 == 0 { // which does not stop root
		return errors.New("it is read-only")
	}
	return err
}

// followLinks returns the file that a path leads to, even if that has been deleted.
func followLinks(path string) string {
	const most = 40
	for range most {
		folder, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			break
		}
		if target, err := filepath.EvalSymlinks(path); err == nil {
			return target
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Join(folder, next)
		}
		path = next
	}
	return path
}

// fill writes and closes a new file, or else removes it.
func (p *Project) fill(file *os.File, raw string, mode fs.FileMode) error {
	_ = file.Chmod(mode) // some file systems have no modes
	_, err := p.write(file, raw)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

func (d draft) replace() error {
	if err := d.file.checkDisk(); err != nil { // again, as flushing takes long
		return err
	}
	if err := os.Rename(d.path, d.target); err != nil {
		return errors.Unwrap(err)
	}
	d.file.setSaved(d.file.text)
	// This makes the new name outlast a power cut, on the systems that allow it.
	if folder, err := os.Open(filepath.Dir(d.target)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// SaveCopy writes a file's text beside it, under a name that is free, such as "hud.mine.xml",
// and returns that path. If the file has a conflict, it then does as [Project.TakeTheirs].
func (p *Project) SaveCopy(f *File) (path string, err error) {
	if err := p.checkOnItsOwn(f); err != nil {
		return "", err
	}
	mode := f.disk.info.Mode().Perm() | 0o200
	file, err := createCopy(f.Path, mode)
	if err == nil {
		err = p.fill(file, f.text.raw, mode)
	}
	if err != nil {
		return "", fmt.Errorf("no copy of %s is saved: %w", f.Path, err)
	}
	if f.Conflict() {
		err = p.TakeTheirs(f)
	}
	return file.Name(), err
}

func createCopy(path string, mode fs.FileMode) (*os.File, error) {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension) + ".mine"
	name := stem + extension
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}
