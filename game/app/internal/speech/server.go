//go:build unix

package speech

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const addressVariable = "SPEECHD_ADDRESS"

// A server is a speech-dispatcher of the game's own, for a user who has none running.
// It has a socket of its own too, so no other program comes to depend on it.
type server struct {
	folder  string
	process *os.Process
	exited  chan struct{}
}

// connect reaches the user's server, or else starts one and returns that too.
func connect(ctx context.Context) (net.Conn, *server, error) {
	address := os.Getenv(addressVariable)
	method, path, _ := strings.Cut(address, ":")
	switch {
	case address != "" && method != "unix_socket":
		return nil, nil, fmt.Errorf("%s is not a unix_socket", addressVariable)
	case path != "":
		connection, err := dial(ctx, path)
		return connection, nil, err
	}
	if folder := runtimeFolder(); folder != "" {
		if connection, err := dial(ctx, filepath.Join(folder, "speech-dispatcher", "speechd.sock")); err == nil {
			return connection, nil, nil
		}
	}
	own, err := startServer()
	if err != nil {
		return nil, nil, err
	}
	connection, err := own.await(ctx)
	if err != nil {
		own.stop()
		return nil, nil, err
	}
	return connection, own, nil
}

// runtimeFolder is where speech-dispatcher puts its own, or "".
func runtimeFolder() string {
	if folder := os.Getenv("XDG_RUNTIME_DIR"); folder != "" {
		return folder
	}
	folder, _ := os.UserCacheDir()
	return folder
}

func dial(ctx context.Context, socket string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "unix", socket)
}

func startServer() (*server, error) {
	path, err := exec.LookPath("speech-dispatcher")
	if err != nil {
		return nil, errors.New("it is not running, and is not installed")
	}
	folder, err := os.MkdirTemp("", "speech-")
	if err != nil {
		return nil, err
	}
	s := &server{folder: folder, exited: make(chan struct{})}
	// If the game crashes, the server is left with no client, and exits after its timeout.
	command := exec.Command(path, "--run-single", "--timeout", "3", "--communication-method", "unix_socket",
		"--socket-path", s.socket(), "--pid-file", filepath.Join(folder, "pid"), "--log-dir", folder)
	// A group lets stop reach the server's own children, and keeps a terminal's Ctrl+C from them.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return nil, errors.Join(err, os.Remove(folder))
	}
	s.process = command.Process
	go func() {
		_ = command.Wait() // how it has ended makes no difference
		close(s.exited)
	}()
	return s, nil
}

func (s *server) socket() string { return filepath.Join(s.folder, "socket") }

// await connects as soon as the server listens.
func (s *server) await(ctx context.Context) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, longestReply)
	defer cancel()
	for {
		connection, err := dial(ctx, s.socket())
		if err == nil {
			return connection, nil
		}
		select {
		case <-s.exited:
			return nil, errors.New("it has exited at its start")
		case <-ctx.Done():
			return nil, errors.New("it does not start")
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// stop takes nil for no server. The server keeps nothing that it would have to save.
func (s *server) stop() {
	if s == nil {
		return
	}
	select {
	case <-s.exited: // its number may be another's by now, and its children end with their pipes
	default:
		_ = syscall.Kill(-s.process.Pid, syscall.SIGKILL)
		<-s.exited
	}
	_ = os.RemoveAll(s.folder) // it is a temporary one
}
