package packed

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"
)

// keepLog is set by cmd/dist, through the linker, in a program that has no console. It never changes.
var keepLog string

func init() {
	if keepLog == "" {
		return
	}
	borrowConsole()
	values := readSettings()
	file := openLog(values.Get("name"))
	if file == nil {
		return
	}
	fmt.Fprintf(file, "==== %s %s, started %s\n", values.Get("program"), values.Get("version"), time.Now().Format(time.DateTime))
	_ = os.Setenv("TICKHUD_LOG", file.Name()) // it fails only for a bad name
	if isOpen(os.Stderr) {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // if it fails, the crash is still on the standard error
		file.Close()
		return
	}
	setStderr(file)
	if !isOpen(os.Stdout) {
		os.Stdout = file
	}
}

// openLog returns nil if there is nowhere to write. It appends, so that starting the game again does not wipe a crash.
func openLog(game string) *os.File {
	const longest = 1 << 20
	local, err := os.UserCacheDir()
	if err != nil {
		local = os.TempDir()
	}
	path := filepath.Join(local, game, "log.txt")
	_ = os.MkdirAll(filepath.Dir(path), 0o700) // if it fails, so does the opening
	if info, err := os.Stat(path); err == nil && info.Size() > longest {
		_ = os.Rename(path, filepath.Join(local, game, "log.old.txt")) // it fails while another copy runs
	}
	file, _ := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	return file
}

func isOpen(file *os.File) bool {
	if file == nil {
		return false
	}
	kind, err := syscall.GetFileType(syscall.Handle(file.Fd()))
	return err == nil && kind != syscall.FILE_TYPE_UNKNOWN
}

// borrowConsole prints to that of the shell which has started the program, if one has, and has not redirected its output.
func borrowConsole() {
	const parentProcess = 1<<32 - 1
	hasStdout, hasStderr := isOpen(os.Stdout), isOpen(os.Stderr)
	if hasStdout && hasStderr || !callKernel("AttachConsole", parentProcess) {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasStdout {
		os.Stdout = console
	}
	if !hasStderr {
		setStderr(console)
	}
}

// setStderr redirects the runtime too, which prints more of a fatal error there than debug.SetCrashOutput gets.
func setStderr(file *os.File) {
	const stdErrorHandle = 1<<32 + syscall.STD_ERROR_HANDLE
	os.Stderr = file
	log.SetOutput(file)
	callKernel("SetStdHandle", stdErrorHandle, file.Fd())
}

func callKernel(function string, args ...uintptr) (ok bool) {
	result, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc(function).Call(args...)
	return result != 0
}
