package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
)

// A mover changes files in steps that it can undo. After a step has failed it does no more.
type mover struct {
	attic  string // the start of the path to which each discarded file is moved
	undoes []func() error
	err    error
}

func (m *mover) step(do, undo func() error) {
	if m.err != nil {
		return
	}
	if m.err = do(); m.err == nil {
		m.undoes = append(m.undoes, undo)
	}
}

// move never replaces anything.
func (m *mover) move(from, to string) {
	m.step(func() error {
		if exists(to) {
			return fmt.Errorf("%s is in the way, and dist did not write it", shortPath(to))
		}
		return os.Rename(from, to)
	}, func() error { return os.Rename(to, from) })
}

func (m *mover) discard(path string) {
	if exists(path) {
		m.move(path, fmt.Sprintf("%s-%d", m.attic, len(m.undoes)))
	}
}

func (m *mover) makeFolder(path string) {
	if !isFolder(path) {
		m.step(func() error { return os.Mkdir(path, programMode) }, func() error { return os.Remove(path) })
	}
}

func (m *mover) removeIfEmpty(folder string) {
	if entries, err := os.ReadDir(folder); err == nil && len(entries) == 0 {
		m.step(func() error { return os.Remove(folder) }, func() error { return os.Mkdir(folder, programMode) })
	}
}

func (m *mover) undo() (err error) {
	for _, undo := range slices.Backward(m.undoes) {
		err = errors.Join(err, undo())
	}
	return err
}
