//go:build !(linux || darwin || freebsd || netbsd || openbsd || dragonfly)

package store

import (
	"errors"
	"runtime"
	"syscall"
)

// folderLock does nothing on this system, where only its age shows that a draft is not in use.
type folderLock struct{}

func openLock(string) folderLock { return folderLock{} }

func (folderLock) tryExclusive() bool { return false }

func (folderLock) share() {}

func (folderLock) close() {}

// isBusy knows the errors of Windows for a file that another program is reading or replacing.
func isBusy(err error) bool {
	const accessDenied, sharingViolation = 5, 32
	code, ok := errors.AsType[syscall.Errno](err)
	return ok && runtime.GOOS == "windows" && (code == accessDenied || code == sharingViolation)
}
