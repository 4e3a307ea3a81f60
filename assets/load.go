package assets

import (
	"cmp"
	"fmt"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// An entry is an asset that the library holds.
type entry[T any] struct {
	name  string
	kind  kind[T]
	asset *T
	seen  source.Stamps // the files that the last try at loading it depended on

	warnings []string
	deferred []source.Deferred
}

// loaded is an entry without its type.
type loaded interface {
	assetName() string
	refresh(l *Library) (outcome Outcome, changed bool)
	lastWarnings() []Warning
}

func (e *entry[T]) assetName() string { return e.name }

func (e *entry[T]) lastWarnings() (warnings []Warning) {
	for _, message := range e.warnings {
		warnings = append(warnings, Warning{e.name, message})
	}
	for _, work := range e.deferred {
		if message, ok := work.Warning(); ok {
			warnings = append(warnings, Warning{e.name, message})
		}
	}
	return warnings
}

// load returns the asset of that name, reading it if the library has not yet.
func load[T any](l *Library, k kind[T], name string) (*T, error) {
	clean, err := source.Clean(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if asset := find[T](l, clean, k.variant); asset != nil {
		return asset, nil
	}
	l.hurry(clean)
	if asset := find[T](l, clean, k.variant); asset != nil {
		return asset, nil
	}
	files := l.files()
	build, err := k.open(files, clean)
	if err != nil {
		return nil, err
	}
	return k.add(l, files, clean, build), nil
}

func find[T any](l *Library, name, variant string) *T {
	for _, held := range l.loaded[name] {
		if e, ok := held.(*entry[T]); ok && e.kind.variant == variant {
			return e.asset
		}
	}
	return nil
}

func (k kind[T]) open(files *source.Files, name string) (build func() *T, err error) {
	data, err := files.Read(name, k.limit)
	if err == nil {
		build, err = k.decode(files, name, data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return build, nil
}

// decode is read, but says what a file is if that is why it failed.
func (k kind[T]) decode(files *source.Files, name string, data []byte) (build func() *T, err error) {
	build, err = k.read(files, name, data)
	if err != nil {
		return nil, cmp.Or(source.Foreign(data), err)
	}
	return build, nil
}

func (k kind[T]) add(l *Library, files *source.Files, name string, build func() *T) *T {
	e := &entry[T]{name: name, kind: k, asset: build(), seen: files.Seen, warnings: files.Warnings, deferred: files.Deferred}
	l.loaded[name], l.order = append(l.loaded[name], e), append(l.order, e)
	return e.asset
}

func (k kind[T]) prepare(files *source.Files, name string, data []byte) (add func(*Library), err error) {
	build, err := k.decode(files, name, data)
	if err != nil {
		return nil, err
	}
	for _, work := range files.Deferred {
		work.Finish()
	}
	return func(l *Library) {
		if find[T](l, name, k.variant) == nil {
			k.add(l, files, name, build)
		}
	}, nil
}

// Outcome is the end of one preload or reload.
type Outcome struct {
	Name string
	Err  error
}
