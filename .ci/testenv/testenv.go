// Package testenv sets up the surroundings of a test: the user's folders, and
// the SDL drivers that this system has.
//
// Importing it moves the user's config and cache folders to a temporary one, for
// the whole process. The index of installed fonts and Mesa's shaders are cached there.
package testenv

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

// moved is set in the environment, so that a test's child keeps the folders that it is given.
const moved = "TICKHUD_TEST_FOLDERS_MOVED"

// UsersEnvironment is as it was before the folders were moved. The go command needs it, to find its cache.
var UsersEnvironment = os.Environ()

func init() {
	if os.Getenv(moved) != "" {
		return
	}
	// Nothing could remove a fresh folder at the end, so all runs share one.
	home := filepath.Join(os.TempDir(), fmt.Sprint("tickhud-test-", os.Getuid()))
	for name, value := range Folders(home) {
		_ = os.Setenv(name, value) // it fails only for a malformed name
	}
	_ = os.Setenv(moved, "1")
}

// Folders returns the environment variables that put the user's config and cache folders in home.
func Folders(home string) map[string]string {
	switch runtime.GOOS {
	case "windows":
		return map[string]string{"AppData": home, "LocalAppData": home}
	case "darwin":
		return map[string]string{"HOME": home}
	}
	return map[string]string{"XDG_CONFIG_HOME": home, "XDG_CACHE_HOME": home}
}

// EmptyFolders gives a test empty config and cache folders, and returns the first.
func EmptyFolders(t testing.TB) (config string) {
	t.Helper()
	for name, value := range Folders(t.TempDir()) {
		t.Setenv(name, value)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		t.Fatal(err)
	}
	return config
}

// VideoDriver returns the SDL video driver for tests that draw. TICKHUD_TEST_VIDEO
// names one for an SDL that was built without "offscreen".
func VideoDriver() string {
	if chosen := os.Getenv("TICKHUD_TEST_VIDEO"); chosen != "" {
		return chosen
	}
	switch runtime.GOOS {
	case "windows":
		return "windows"
	case "darwin":
		return "cocoa"
	}
	return "offscreen"
}

// Renderers returns the SDL render drivers that this system should have.
func Renderers() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{"opengl", "direct3d", "direct3d11", "software"}
	case "darwin":
		return []string{"opengl", "metal", "software"}
	}
	return []string{"opengl", "opengles2", "software"}
}

// NeedGLES skips a test on the systems that have no OpenGL ES.
func NeedGLES(t testing.TB) {
	if !slices.Contains(Renderers(), "opengles2") {
		t.Skip(runtime.GOOS, "has no OpenGL ES")
	}
}
