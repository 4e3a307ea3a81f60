//go:build !js

package app

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAPackedGameTakesPathsFromWhereItWasStarted(t *testing.T) {
	users := t.TempDir()
	own := t.TempDir()
	t.Chdir(own)
	t.Setenv("TICKHUD_STARTED_IN", users)
	for _, path := range []string{"demo.rec", "both.rec", filepath.Join(users, "both.rec")} {
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	absolute := filepath.Join(own, "a.png")
	for given, want := range map[Options]Options{
		{}: {},
		{Record: "demo.rec", Screenshot: "a.png"}: {Record: filepath.Join(users, "demo.rec"), Screenshot: filepath.Join(users, "a.png")},
		{Screenshot: absolute}:                    {Screenshot: absolute},
		{Replay: "demo.rec"}:                      {Replay: "demo.rec"},
		{Replay: "both.rec"}:                      {Replay: filepath.Join(users, "both.rec")},
		{Replay: "none.rec"}:                      {Replay: filepath.Join(users, "none.rec")},
	} {
		given.findUsersFiles()
		if given != want {
			t.Errorf("got %+v, want %+v", given, want)
		}
	}
}
