package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/tickhud/tickhud/game/internal/store"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// saveFormat is the version of the wrapping around a game's data.
const saveFormat = 1

// ErrNewerSave is wrapped by the error for a file that a later version wrote.
var ErrNewerSave = errors.New("it was saved by a newer version")

// ErrDamagedSave is wrapped by the error for a file that is empty, cut short or
// otherwise not what the game saves. [Saves.SetAside] frees its slot.
var ErrDamagedSave = errors.New("the save is damaged")

// damage marks an error as an [ErrDamagedSave], and keeps its words.
type damage struct{ error }

func (d damage) Unwrap() []error { return []error{d.error, ErrDamagedSave} }

// SaveFile describes one save file, or slot, which holds a T as JSON. A file that is
// damaged, or newer than the program, is reported and never overwritten, unless it is empty.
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
	if saves == nil {
		return errNoSaves
	}
	data, err := readSave(&saves.store, f.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	// A trial first, so that a fault half way through changes nothing.
	err = f.decode(data, new(T))
	if err == nil {
		err = f.decode(data, into)
	}
	return contentError(saves.store.Path(f.Name), data, err)
}

// readSave returns the text of a save, as UTF-8.
func readSave(from *store.Store, name string) ([]byte, error) {
	data, err := from.Read(name)
	if errors.Is(err, store.ErrUnfit) {
		return nil, damage{err}
	}
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, contentError(from.Path(name), data, err)
}

// contentError gives a fault in a file's text its path, line and kind. It is nil if err is.
func contentError(path string, data []byte, err error) error {
	if err == nil {
		return nil
	}
	err = fmt.Errorf("%s:%w", path, located(err, data))
	if errors.Is(err, ErrNewerSave) {
		return err
	}
	return damage{err}
}

// openEnvelope checks the wrapping, and leaves the game's data unread.
func openEnvelope(data []byte) (head envelope[json.RawMessage], err error) {
	err = json.Unmarshal(data, &head)
	switch {
	case err != nil:
		return head, err
	case head.Format > saveFormat:
		return head, ErrNewerSave
	case head.Format < 1 || head.Data == nil:
		return head, errors.New("not a save file")
	}
	return head, nil
}

func (f SaveFile[T]) decode(data []byte, into *T) error {
	head, err := openEnvelope(data)
	switch {
	case err != nil:
		return err
	case head.Version > f.Version:
		return ErrNewerSave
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

// Store writes value in one atomic step, unless the file that is there does not load
// and is not empty. Of several copies of a game that store at once, the last wins.
func (f SaveFile[T]) Store(saves *Saves, value T) error {
	data, encodingErr := json.MarshalIndent(envelope[T]{saveFormat, f.Version, value}, "", "  ")
	data = append(data, '\n')
	return saves.change(func(in *store.Store) error {
		if err := f.checkReplaceable(in); err != nil {
			return fmt.Errorf("not saved, to keep the file that is there: %w", err)
		}
		err := encodingErr
		if err == nil {
			err = in.Write(f.Name, data)
		}
		if err != nil {
			return fmt.Errorf("saving %s: %w", in.Path(f.Name), err)
		}
		return nil
	})
}

// checkReplaceable returns an error if replacing the file would lose what the game cannot read.
func (f SaveFile[T]) checkReplaceable(in *store.Store) error {
	data, err := readSave(in, f.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case len(bytes.Trim(data, "\x00 \t\r\n")) == 0: // a power cut may leave zeros
		return nil
	}
	return contentError(in.Path(f.Name), data, f.decode(data, new(T)))
}
