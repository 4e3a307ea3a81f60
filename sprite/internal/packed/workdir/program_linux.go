package workdir

import "syscall"

// programFolder returns "" if it is unknown.
func programFolder() string {
	path := make([]byte, syscall.PathMax)
	length, err := syscall.Readlink("/proc/self/exe", path)
	if err != nil {
		return ""
	}
	return folderOf(string(path[:length]), '/')
}
