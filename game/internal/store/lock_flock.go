//go:build linux || darwin || freebsd || netbsd || openbsd || dragonfly

package store

import (
	"errors"
	"os"
	"syscall"
)

// folderLock is shared by the copies of a game that are writing drafts. The system
// frees it when one dies, so whoever can take it alone knows that no draft is in use.
type folderLock struct {
	folder *os.File // nil if it cannot be opened
}

func openLock(folder string) folderLock {
	file, _ := os.Open(folder)
	return folderLock{file}
}

func (l folderLock) try(how int) error {
	if l.folder == nil {
		return os.ErrInvalid
	}
	return syscall.Flock(int(l.folder.Fd()), how|syscall.LOCK_NB)
}

func (l folderLock) tryExclusive() bool { return l.try(syscall.LOCK_EX) == nil }

// share does its best: some file systems have no locks, and saving must work there too.
func (l folderLock) share() {
	_ = retryIfBusy(func() error { return l.try(syscall.LOCK_SH) })
}

func (l folderLock) close() { _ = l.folder.Close() }

func isBusy(err error) bool { return errors.Is(err, syscall.EWOULDBLOCK) }
