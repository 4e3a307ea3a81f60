package assets

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// Kind is what a file holds.
type Kind string

// kinds lists what a file can be, in the order of asking.
func (l *Library) kinds() []anyKind {
	if !readsWorlds {
		return []anyKind{l.asepriteKind(), l.soundKind(), l.fontKind(), l.sheetKind(), l.textureKind(), l.catalogKind()}
	}
	return []anyKind{
		l.asepriteKind(),
		l.modelKind(),
		l.soundKind(),
		l.fontKind(),
		l.projectKind(),
		l.mapKind(),
		l.sheetKind(),
		l.textureKind(),
		l.catalogKind(),
	}
}

// A kind is how assets of type T are loaded.
type kind[T any] struct {
	name Kind
	// variant tells apart the assets that different settings make of one file.
	variant string
	limit   int64 // bytes in the file
	// signatures are the starts of files that can be of no other kind.
	signatures []string
	// recognizes is a quick look at the content of any other file. It may accept a damaged file.
	recognizes func(name string, data []byte) bool
	// read does all that is slow or can fail. It may run on any goroutine, so it
	// leaves whatever touches the library, such as the atlas, to build.
	read func(files *source.Files, name string, data []byte) (build func() *T, err error)
	// replace makes old show what fresh does. If it is nil, fresh is copied over old.
	replace func(old, fresh *T)
}

// anyKind is a kind without its type.
type anyKind interface {
	kindName() Kind
	fileLimit() int64
	isSigned(head []byte) bool
	accepts(name string, data []byte) bool
	// prepare reads a file on any goroutine, leaves nothing for later, and returns the step that adds it to a library.
	prepare(files *source.Files, name string, data []byte) (add func(*Library), err error)
}

func (k kind[T]) kindName() Kind   { return k.name }
func (k kind[T]) fileLimit() int64 { return k.limit }

func (k kind[T]) isSigned(head []byte) bool { return startsWith(head, k.signatures...) }

func (k kind[T]) accepts(name string, data []byte) bool {
	return k.isSigned(data) || k.recognizes(name, data)
}

// ready is the build step of an asset that needs nothing of the library.
func ready[T any](asset *T) func() *T { return func() *T { return asset } }

// KindOf tells by a file's content which method loads it.
func (l *Library) KindOf(name string) (Kind, error) {
	k, err := l.glance(l.files(), name)
	if k == nil && err == nil {
		k, _, err = l.identify(l.files(), name)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return k.kindName(), nil
}

// glance reads only the start of a file. It refuses one that is too large for what
// it seems to be, and returns its kind if a signature leaves no doubt.
func (l *Library) glance(files *source.Files, name string) (_ anyKind, err error) {
	if name, err = source.Clean(name); err != nil {
		return nil, err
	}
	file, size, err := files.Open(name, math.MaxInt64)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	const enough = 4096
	head, _ := io.ReadAll(io.LimitReader(file, enough)) // reading it all will meet any error again
	for _, k := range l.kinds() {
		if k.isSigned(head) {
			return k, source.CheckSize(size, k.fileLimit())
		} else if k.accepts(name, head) {
			return nil, source.CheckSize(size, k.fileLimit())
		}
	}
	return nil, nil
}

func (l *Library) identify(files *source.Files, name string) (_ anyKind, data []byte, err error) {
	if name, err = source.Clean(name); err != nil {
		return nil, nil, err
	}
	kinds := l.kinds()
	smallest, largest := int64(math.MaxInt64), int64(0)
	for _, k := range kinds {
		smallest, largest = min(smallest, k.fileLimit()), max(largest, k.fileLimit())
	}
	if info, err := fs.Stat(files.Root, name); err == nil && info.Size() > smallest {
		if _, err := l.glance(files, name); err != nil {
			return nil, nil, err
		}
	}
	if data, err = files.Read(name, largest); err != nil {
		return nil, nil, err
	}
	for _, k := range kinds {
		if k.accepts(name, data) {
			return k, data, source.CheckSize(int64(len(data)), k.fileLimit())
		}
	}
	if err := source.Foreign(data); err != nil {
		return nil, nil, err
	}
	if document.Glance(data).Root != "" {
		if _, err := document.Parse(data, l.limits.DataDepth); err != nil {
			return nil, nil, err
		}
	}
	if startsWith(bytes.TrimSpace(source.Text(data[:min(len(data), 256)])), "//", "/*") {
		return nil, nil, errors.New("line 1: the file starts with a comment, which JSON does not allow")
	}
	if len(data) == 0 {
		return nil, nil, errors.New("byte 0: the file is empty")
	}
	return nil, nil, fmt.Errorf("byte 0: not an image, sheet, font, sound, map, model or catalog in a known format: it starts %.12q", data)
}
