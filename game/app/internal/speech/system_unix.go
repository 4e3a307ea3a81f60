//go:build unix

package speech

import (
	"context"
	"runtime"
)

func openSystem(ctx context.Context) (engine, error) {
	if runtime.GOOS == "darwin" {
		return openProgram("/usr/bin/say", "-f", "-")
	}
	return openDispatcher(ctx)
}
