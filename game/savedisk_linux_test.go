package game_test

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/tickhud/tickhud/game"
)

const childVariable = "TICKHUD_SAVE_TEST_CHILD"

func isChild() bool { return os.Getenv(childVariable) != "" }

// childIn returns a command that runs the same test in a process of its own.
func childIn(t *testing.T, folder string) *exec.Cmd {
	self, err := os.Executable()
	succeed(t, err)
	child := exec.Command(self, "-test.run=^"+t.Name()+"$", "-test.v")
	child.Dir, child.Env = folder, append(os.Environ(), childVariable+"=1", "GORACE=atexit_sleep_ms=0")
	return child
}

// passOn gives the test the outcome of its child.
func passOn(t *testing.T, child *exec.Cmd) {
	switch output, err := child.CombinedOutput(); {
	case err != nil && child.ProcessState == nil && child.SysProcAttr != nil, err == nil && strings.Contains(string(output), "--- SKIP"):
		t.Skipf("the system does not allow it: %v\n%s", err, output)
	case err != nil || !strings.Contains(string(output), "--- PASS"):
		t.Fatalf("%v\n%s", err, output)
	}
}

func progressFile() game.SaveFile[progress] { return game.SaveFile[progress]{Name: "progress"} }

// bulky is a save that takes a while to write, and whose parts tell if they belong together.
func bulky(level int) progress {
	return progress{level, strings.Repeat(fmt.Sprintf("%8d", level), 8<<10)}
}

func filesIn(t *testing.T, folder string) int {
	entries, err := os.ReadDir(folder)
	succeed(t, err)
	return len(entries)
}

func TestAKillDuringASaveLosesNothingAndLeavesNoPile(t *testing.T) {
	if isChild() {
		for saves, last := game.SavesIn("."), (progress{}); ; {
			succeed(t, progressFile().Load(saves, &last), progressFile().Store(saves, bulky(last.Level+1)))
			fmt.Println(last.Level + 1)
		}
	}
	folder, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	for kill := range 20 {
		child := childIn(t, folder)
		output, err := child.StdoutPipe()
		succeed(t, err, child.Start())
		stored, lines := 0, bufio.NewScanner(output)
		readLevel := func() bool {
			more := lines.Scan()
			if level, err := strconv.Atoi(lines.Text()); err == nil {
				stored = level
			}
			return more
		}
		for stored == 0 && readLevel() {
		}
		// Encoding takes most of the time, so every other kill waits for a draft to appear.
		for tries, before := 0, filesIn(t, folder); kill%2 == 0 && tries < 1e5 && filesIn(t, folder) == before; {
			tries++
		}
		time.Sleep(time.Duration(kill % 2 * random.IntN(5e6)))
		succeed(t, child.Process.Kill())
		for readLevel() {
		}
		_ = child.Wait() // it says only that the child was killed
		var found progress
		succeed(t, progressFile().Load(game.SavesIn(folder), &found))
		if stored == 0 || found != bulky(stored) && found != bulky(stored+1) || filesIn(t, folder) > 3 {
			t.Fatalf("level %d was stored; level %d is there, among %d files", stored, found.Level, filesIn(t, folder))
		}
	}
}

func TestOnlyOldDraftsOfTheSameSaveAreCleared(t *testing.T) {
	folder, old := t.TempDir(), time.Now().Add(-time.Hour)
	for _, name := range []string{".progress.json-1.tmp", ".progress.json-22.tmp", ".progress.json-1.json-2.tmp", ".other.json-1.tmp"} {
		succeed(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600), os.Chtimes(filepath.Join(folder, name), old, old))
	}
	succeed(t, progressFile().Store(game.SavesIn(folder), progress{}))
	left, _ := filepath.Glob(filepath.Join(folder, "*"))
	check(t, "the files", strings.ReplaceAll(strings.Join(left, " "), folder+"/", ""), ".other.json-1.tmp .progress.json-1.json-2.tmp progress.json")
}

func TestSeveralCopiesOfAGameCanSaveAtOnce(t *testing.T) {
	folder := t.TempDir()
	var copies sync.WaitGroup
	for level := range 6 {
		copies.Go(func() {
			for range 10 {
				check(t, "the error", progressFile().Store(game.SavesIn(folder), progress{Level: level}), nil)
			}
		})
	}
	copies.Wait()
	check(t, "the files", filesIn(t, folder), 1)
}

// failToStore stores a save in the working folder, makes the next ones fail, and wants the first to be kept.
func failToStore(t *testing.T, cause syscall.Errno, hinder func() error) {
	saves, kept, found := game.SavesIn("."), progress{7, "Ada"}, progress{}
	succeed(t, progressFile().Store(saves, kept), hinder())
	for range 3 {
		if err := progressFile().Store(saves, bulky(8)); !errors.Is(err, cause) || !strings.HasPrefix(err.Error(), "saving progress.json: ") {
			t.Errorf("got %v, want %v", err, cause)
		}
	}
	succeed(t, progressFile().Load(saves, &found))
	check(t, "the save", found, kept)
	check(t, "the files", filesIn(t, "."), 1)
}

func TestAFullDiskKeepsTheOldSave(t *testing.T) {
	if !isChild() {
		// In namespaces of its own, anyone may mount a small disk.
		child := childIn(t, t.TempDir())
		child.SysProcAttr = &syscall.SysProcAttr{
			Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
			UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
			GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
		}
		passOn(t, child)
		return
	}
	succeed(t, os.Mkdir("disk", 0o700))
	if err := syscall.Mount("tmpfs", "disk", "tmpfs", 0, "size=16k"); err != nil {
		t.Skip(err)
	}
	succeed(t, os.Chdir("disk"))
	failToStore(t, syscall.ENOSPC, func() error { return nil })
}

func TestALimitOnFileSizeKeepsTheOldSave(t *testing.T) {
	if !isChild() {
		passOn(t, childIn(t, t.TempDir()))
		return
	}
	failToStore(t, syscall.EFBIG, func() error {
		return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 16 << 10, Max: 16 << 10})
	})
}

func TestAReadOnlyFolderKeepsTheOldSave(t *testing.T) {
	if !isChild() {
		folder := t.TempDir()
		defer os.Chmod(folder, 0o700)
		passOn(t, childIn(t, folder))
		return
	}
	const nobody = 65534
	if os.Getuid() == 0 { // who may write anywhere
		if err := errors.Join(os.Chown(".", nobody, nobody), syscall.Setuid(nobody)); err != nil {
			t.Skip(err)
		}
	}
	failToStore(t, syscall.EACCES, func() error { return os.Chmod(".", 0o500) })
	if err := progressFile().Store(game.SavesIn("quest"), progress{}); err == nil || err.Error() != "saving quest/progress.json: mkdir quest: permission denied" {
		t.Errorf("the first save: got %v", err)
	}
}
