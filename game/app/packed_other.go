//go:build !windows

package app

// Only on Windows does a packed game keep a log. Elsewhere the standard error is enough.

func (*Options) reportPanic() {}

func (*Options) reportFailure(error) {}
