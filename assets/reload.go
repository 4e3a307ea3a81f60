package assets

import (
	"slices"

	"github.com/tickhud/tickhud/sprite/tilemap"
)

// Reload loads again each asset whose files have changed, in place: what was
// handed out earlier shows the new content. Where that fails the asset stays as
// it was, and the outcome says why, once for each save. It asks the file system
// about every file, so call it a few times a second, during development.
func (l *Library) Reload() []Outcome {
	var outcomes []Outcome
	for _, e := range l.order {
		if outcome, changed := e.refresh(l); changed {
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}

func (e *entry[T]) refresh(l *Library) (outcome Outcome, changed bool) {
	if !e.seen.Changed(l.root) {
		return Outcome{}, false
	}
	files := l.files()
	build, err := e.kind.open(files, e.name)
	e.seen = files.Seen
	if err != nil {
		return Outcome{e.name, err}, true
	}
	if e.kind.replace != nil {
		e.kind.replace(e.asset, build())
	} else {
		*e.asset = *build()
	}
	e.warnings, e.deferred = files.Warnings, files.Deferred
	return Outcome{Name: e.name}, true
}

// replaceMap keeps, by name, the layers that were handed out.
func replaceMap(old, fresh *tilemap.Map) {
	before := map[[2]string]*tilemap.Layer{}
	for _, layer := range slices.Backward(old.Layers) {
		before[[2]string{layer.Group, layer.Name}] = layer
	}
	for i, layer := range fresh.Layers {
		key := [2]string{layer.Group, layer.Name}
		fresh.Layers[i] = overwrite(before[key], layer)
		delete(before, key)
	}
	*old = *fresh
}

// replaceProject keeps, by name, the levels that were handed out.
func replaceProject(old, fresh *tilemap.Project) {
	before := map[[2]string]*tilemap.Map{}
	for _, level := range slices.Backward(old.Levels) {
		before[[2]string{level.Place.World, level.Name}] = level
	}
	for i, level := range fresh.Levels {
		key := [2]string{level.Place.World, level.Name}
		if kept := before[key]; kept != nil {
			replaceMap(kept, level)
			fresh.Levels[i] = kept
			delete(before, key)
		}
	}
	*old = *fresh
}

// replace keeps, by name, the textures, nine-slices and animations that were
// handed out. Those that fresh lacks stay as they were.
func (s *Sheet) replace(fresh *Sheet) {
	before := map[string][]*Picture{}
	for picture := range s.pictures {
		before[picture.Name] = append(before[picture.Name], picture)
	}
	for picture := range fresh.pictures {
		if namesakes := before[picture.Name]; len(namesakes) > 0 {
			old := namesakes[0]
			before[picture.Name] = namesakes[1:]
			if old.NineSlice != nil && picture.NineSlice != nil {
				picture.NineSlice.Scale = old.NineSlice.Scale
			}
			picture.Texture, picture.NineSlice = overwrite(old.Texture, picture.Texture), overwrite(old.NineSlice, picture.NineSlice)
		}
	}
	for r, old := range s.animations {
		if animation, err := fresh.animation(r); err == nil {
			animation.Clip = overwrite(old.Clip, animation.Clip)
			*old = *animation
		}
	}
	fresh.animations = s.animations
	*s = *fresh
}

// overwrite copies fresh over old and returns old, unless either is nil.
func overwrite[T any](old, fresh *T) *T {
	if old == nil || fresh == nil {
		return fresh
	}
	*old = *fresh
	return old
}
