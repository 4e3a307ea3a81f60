// Package source is how the readers of file formats reach files: within the
// root, within the limits, and with somewhere to leave warnings.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
)

// Limits is assets.Limits with its defaults filled in.
type Limits struct {
	ImageSide      int
	ImagePixels    int64
	ImageFileBytes int64
	FontFileBytes  int64
	SoundFileBytes int64
	ModelBytes     int64
	ModelNodes     int
	ModelDepth     int
	ModelJoints    int
	DataBytes      int64
	DataCells      int64
	DataDepth      int
	DataItems      int
}

// Files serves one load.
type Files struct {
	Root     fs.FS
	Limits   Limits
	Warnings []string
	// Substitute is that of assets.Options, and may be nil.
	Substitute func(file, reference string) string
	// Seen holds every file that the load opened or missed.
	Seen Stamps
	// Deferred is the work that the load left until its result is needed.
	Deferred []Deferred

	listings map[string]map[string]string // by folder, then by folded name
}

// Deferred is work that is done once, on whichever goroutine first needs it.
type Deferred interface {
	Finish()
	// Warning never starts the work, nor waits for it.
	Warning() (warning string, ok bool)
}

// Warn notes something in a file that did not stop the load.
func (f *Files) Warn(file, problem string) { f.Warnings = append(f.Warnings, file+": "+problem) }

// Clean returns the form of a name that an fs.FS takes, or an error if the name
// leaves the root.
func Clean(name string) (string, error) {
	clean := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(clean) {
		return "", errors.New("the name is not a path inside the root")
	}
	return clean, nil
}

// Open opens a regular file of at most limit bytes. Its errors leave out the
// name, which the caller adds.
func (f *Files) Open(name string, limit int64) (file fs.File, size int64, err error) {
	// Opening a pipe would wait for ever, so look first.
	info, err := fs.Stat(f.Root, name)
	f.note(name, info)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("not a regular file")
	case info.Size() > limit:
		err = tooLarge(limit)
	default:
		size = info.Size()
		file, err = f.Root.Open(name)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return file, size, err
}

// Read returns all of a file, as [Files.Open] allows.
func (f *Files) Read(name string, limit int64) ([]byte, error) {
	file, size, err := f.Open(name, limit)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// An archive may claim any size, so most memory is taken as the bytes come.
	const trusted = 16 << 20
	data := bytes.NewBuffer(make([]byte, 0, min(max(size, 0), trusted)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, limit)); err != nil {
		return nil, err
	}
	if n, _ := file.Read(make([]byte, 1)); n > 0 {
		return nil, tooLarge(limit)
	}
	return data.Bytes(), nil
}

// List returns the names in a folder, and notes it among the files seen.
func (f *Files) List(folder string) ([]string, error) {
	info, _ := fs.Stat(f.Root, folder)
	f.note(folder, info)
	entries, err := fs.ReadDir(f.Root, folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}

// CheckSize returns an error if a file of size bytes is over limit.
func CheckSize(size, limit int64) error {
	if size > limit {
		return tooLarge(limit)
	}
	return nil
}

func tooLarge(limit int64) error {
	return fmt.Errorf("the file is larger than the limit of %d bytes", limit)
}
