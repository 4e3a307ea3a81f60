package workdir

import (
	"syscall"
	"unsafe"
)

// programFolder returns "" if it is unknown.
func programFolder() string {
	path := make([]uint16, syscall.MAX_LONG_PATH)
	getName := syscall.NewLazyDLL("kernel32.dll").NewProc("GetModuleFileNameW")
	length, _, _ := getName.Call(0, uintptr(unsafe.Pointer(&path[0])), uintptr(len(path)))
	return folderOf(syscall.UTF16ToString(path[:length]), '\\')
}
