//go:build !unix && !windows

package speech

import (
	"context"
	"errors"
)

func openSystem(context.Context) (engine, error) { return nil, errors.New("this system has no voice") }
