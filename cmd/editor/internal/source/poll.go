package source

import "fmt"

// patience is how many polls in a row must find a file broken in the same
// way, or missing, before that is no longer taken for a save in progress.
const patience = 3

// Poll takes up what has been changed outside, as one step that can be undone, and reports whether
// a text has changed. Unsaved edits are merged with it by lines; if they cannot be, the file stays
// as it is, and has a [File.Conflict]. It is meant to be called about four times a second.
func (p *Project) Poll() (changed bool) {
	if p.history.open != nil {
		return false
	}
	before := p.revision
	_ = p.Do("Outside change", func() error {
		for _, f := range p.Files() {
			p.poll(f)
		}
		return nil
	})
	for _, f := range p.included {
		if !f.loaded() {
			_ = p.load(f) // the loader says why it fails
		}
	}
	if p.revision != before {
		p.followIncludes()
	}
	return p.revision != before
}

func (p *Project) poll(f *File) {
	w := &f.disk
	if !w.look(f.Path) {
		if w.missing && w.steady >= patience {
			w.deleted = true
			w.theirs = nil
		}
		return
	}
	w.deleted = false
	if w.raw == f.saved.raw {
		w.theirs = nil
		return
	}
	if w.theirs != nil && w.theirs.raw == w.raw && w.tried == f.revision {
		return
	}
	theirs := newText(w.raw)
	if w.steady < patience && !isWellFormed(theirs) {
		return
	}
	merged := theirs
	if f.edited() {
		merged = merge(f.saved, f.text, theirs)
	}
	if merged == nil {
		w.theirs = theirs
		w.tried = f.revision
		return
	}
	p.take(f, theirs, merged)
}

// take gives a file a text that has all that is on the disk. It is called within a Do.
func (p *Project) take(f *File, onDisk, t *text) {
	f.setSaved(onDisk)
	if t.raw != f.text.raw {
		p.remember(f)
		p.replaceText(f, t)
	}
}

func (f *File) setSaved(t *text) {
	f.saved = t
	f.disk.theirs = nil
	f.disk.deleted = false
	f.touch()
}

// TakeTheirs gives a file the text that is on the disk, in the place of its unsaved
// edits. An undo brings those back, and they can then be saved over it.
func (p *Project) TakeTheirs(f *File) error {
	if err := p.checkOnItsOwn(f); err != nil {
		return err
	}
	raw, err := f.disk.read(f.Path)
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	return p.Do("Take the outside version", func() error {
		theirs := newText(raw)
		p.take(f, theirs, theirs)
		p.followIncludes()
		return nil
	})
}

// checkOnItsOwn is for what a Do could not take back.
func (p *Project) checkOnItsOwn(f *File) error {
	switch {
	case f == nil || p.File(f.Name) != f:
		return fmt.Errorf("the file: %w", ErrGone)
	case p.history.open != nil:
		return fmt.Errorf("%s: an edit is in progress", f.Path)
	}
	return nil
}
