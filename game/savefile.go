package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// saveFormat is the version of the wrapping around a game's data.
const saveFormat = 1

// ErrNewerSave is wrapped by the error for a file that a later version wrote.
var ErrNewerSave = errors.New("it was saved by a newer version")

// SaveFile describes one save file, which holds a T as JSON. A file that is
// damaged, or newer than the program, is reported and never overwritten.
type SaveFile[T any] struct {
	// Name is the file's, without a folder or an extension.
	Name string
	// Version is written with the data. Raise it when old files need converting.
	Version int
	// Migrate reads the data of an older version. If it is nil, old data is read as it stands.
	Migrate func(version int, data []byte, into *T) error
}

type envelope[D any] struct {
	Format  int `json:"tickhud-save"`
	Version int `json:"version"`
	Data    D   `json:"data"`
}

// Load reads the file over the defaults in *into. If there is no file yet, or
// there is an error, they stay as they are.
func (f SaveFile[T]) Load(saves *Saves, into *T) error {
	data, err := saves.store.Read(f.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		// A trial first, so that a fault half way through changes nothing.
		err = f.decode(data, new(T))
	}
	if err == nil {
		err = f.decode(data, into)
	}
	if err != nil {
		return fmt.Errorf("%s:%w", saves.store.Path(f.Name), located(err, data))
	}
	return nil
}

func (f SaveFile[T]) decode(data []byte, into *T) error {
	var head envelope[json.RawMessage]
	err := json.Unmarshal(data, &head)
	switch {
	case err != nil:
		return err
	case head.Format > saveFormat || head.Version > f.Version:
		return ErrNewerSave
	case head.Format < 1 || head.Data == nil:
		return errors.New("not a save file")
	case head.Version < f.Version && f.Migrate != nil:
		if err := f.Migrate(head.Version, head.Data, into); err != nil {
			return fmt.Errorf("converting from version %d: %v", head.Version, err) // its offsets are not the file's
		}
		return nil
	}
	return json.Unmarshal(data, &envelope[*T]{Data: into})
}

// located starts an error with its line, and words it in the file's terms.
func located(err error, data []byte) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
		err = fmt.Errorf("%s cannot be this %s: it is of type %s", cmp.Or(mismatch.Field, "the file"), mismatch.Value, mismatch.Type.Kind())
	}
	return fmt.Errorf("%d: %w", 1+bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n")), err)
}

// Store writes value in one atomic step, unless the file that is there does not load.
func (f SaveFile[T]) Store(saves *Saves, value T) error {
	if err := f.Load(saves, new(T)); err != nil {
		return fmt.Errorf("not saved, to keep the file that is there: %w", err)
	}
	data, err := json.MarshalIndent(envelope[T]{saveFormat, f.Version, value}, "", "  ")
	if err == nil {
		err = saves.store.Write(f.Name, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("saving %s: %w", saves.store.Path(f.Name), err)
	}
	return nil
}
