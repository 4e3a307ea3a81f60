// Dist packs a game for its players: as a folder that is ready to run, and beside
// it the archive to upload. Run it in the game's module.
//
//	dist -target linux|windows|web -o DIR [flags] PACKAGE...
//
// Run it with -help for its flags, and see docs/shipping.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	o, err := parseOptions(args, stderr)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if err := pack(ctx, o, reporter{stdout, stderr}); err != nil {
		if ctx.Err() != nil {
			err = errors.New("interrupted")
		}
		fmt.Fprintln(stderr, "dist:", err)
		return 1
	}
	return 0
}
