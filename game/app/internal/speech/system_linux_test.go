package speech

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/tickhud/tickhud/hud/semantic"
)

// logVariable names the pipe on which a fake speech program tells what it gets.
const logVariable = "FAKE_SPEECH_LOG"

// TestMain is also the fake speech programs, under their names.
func TestMain(m *testing.M) {
	name := filepath.Base(os.Args[0])
	if name != "say" && name != "speech-dispatcher" {
		os.Exit(m.Run())
	}
	log, err := os.OpenFile(os.Getenv(logVariable), os.O_WRONLY, 0)
	if err != nil {
		os.Exit(1)
	}
	fmt.Fprintln(log, os.Getpid())
	if name == "say" {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		fmt.Fprint(log, os.Args[1:], " ", line)
		for { // it speaks until it is killed
			_ = syscall.Pause()
		}
	}
	listener, err := net.Listen("unix", os.Args[slices.Index(os.Args, "--socket-path")+1])
	if err != nil {
		os.Exit(1)
	}
	for {
		serve(listener, func(line string) { fmt.Fprintln(log, line) })
	}
}

// serve answers one client in SSIP. A text that holds "long" is spoken until it is cancelled.
func serve(listener net.Listener, log func(string)) {
	client, err := listener.Accept()
	if err != nil {
		return
	}
	defer client.Close()
	id := 0
	queue := func(text string) {
		log(text)
		id++
		fmt.Fprintf(client, "225-%d\r\n225 OK\r\n", id)
		if !strings.Contains(text, "long") {
			fmt.Fprintf(client, "702-%d\r\n702-1\r\n702 END\r\n", id)
		}
	}
	for lines := bufio.NewScanner(client); lines.Scan(); {
		switch line := lines.Text(); {
		case line == "SPEAK":
			fmt.Fprint(client, "230 OK\r\n")
			for lines.Scan() && lines.Text() != "." {
				line += " " + strings.TrimPrefix(lines.Text(), ".")
			}
			queue(line)
		case strings.HasPrefix(line, "CHAR "):
			queue(line)
		case line == "GET LANGUAGE":
			fmt.Fprint(client, "251-en\r\n251 OK\r\n")
		case line == "CANCEL SELF":
			log(line)
			fmt.Fprintf(client, "213 OK\r\n703-%d\r\n703-1\r\n703 CANCELED\r\n", id)
		case strings.HasPrefix(line, "SET SELF") && !strings.Contains(line, "LANGUAGE"):
			fmt.Fprint(client, "200 OK\r\n")
		default:
			log(line)
			fmt.Fprint(client, "300 ERR\r\n")
		}
	}
}

// emptySystem leaves a test no voice but what it puts into the folder.
func emptySystem(t *testing.T) (folder string) {
	folder, err := os.MkdirTemp("", "") // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	t.Setenv(addressVariable, "")
	for _, variable := range []string{"PATH", "XDG_RUNTIME_DIR", "TMPDIR"} {
		t.Setenv(variable, folder)
	}
	return folder
}

// install makes a fake program, and returns the lines that it logs.
func install(t *testing.T, folder, name string) <-chan string {
	path := filepath.Join(folder, "log")
	t.Setenv(logVariable, path)
	self, err := os.Executable()
	if err == nil {
		err = os.Symlink(self, filepath.Join(folder, name))
	}
	if err == nil {
		err = syscall.Mkfifo(path, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = pipe.Close() })
	events := make(chan string, 100)
	go func() {
		for lines := bufio.NewScanner(pipe); lines.Scan(); {
			events <- lines.Text()
		}
	}()
	return events
}

func expectGone(t *testing.T, process string) {
	t.Helper()
	if _, err := strconv.Atoi(process); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat("/proc/" + process); err == nil {
		t.Errorf("process %s is still there", process)
	}
}

const (
	awkward = "-v 'x' \"$HOME\"\r\n.\r\nQUIT\x00[[[volm 0]] <b>"
	tamed   = `-v 'x' "$HOME" . QUIT [ [ [volm 0]] <b>`
)

func TestTheUsersDispatcherGetsTextAsText(t *testing.T) {
	folder := filepath.Join(emptySystem(t), "speech-dispatcher")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("unix", filepath.Join(folder, "speechd.sock"))
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	events := make(chan string, 100)
	go serve(listener, func(line string) { events <- line })

	v := New()
	for _, u := range []semantic.Utterance{
		{Text: awkward}, {Text: "."}, {Text: "...and"}, {Text: "Hallo", Language: "de_AT"}, {Text: "long", Language: "de\r\nQUIT\r\nx"},
	} {
		v.Say(u)
	}
	expect(t, events, "SPEAK "+tamed, "CHAR .", "SPEAK ...and", "SET SELF LANGUAGE de-AT", "SPEAK Hallo", "SET SELF LANGUAGE en", "SPEAK long")
	v.Say(semantic.Utterance{Text: "longer", Interrupts: true})
	expect(t, events, "CANCEL SELF", "SPEAK longer")
	v.Close()
	expect(t, events, "CANCEL SELF")
}

func TestADispatcherOfTheGamesOwnEndsWithIt(t *testing.T) {
	folder := emptySystem(t)
	events := install(t, folder, "speech-dispatcher")
	v := New()
	v.Say(semantic.Utterance{Text: "long"})
	process := <-events
	expect(t, events, "SPEAK long")
	v.Close()
	expectGone(t, process)
	if left, _ := filepath.Glob(filepath.Join(folder, "speech-*", "*")); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAProgramGetsTextOnItsInputAndIsKilledToInterruptIt(t *testing.T) {
	events := install(t, emptySystem(t), "say")
	v := newVoice(func(context.Context) (engine, error) { return openProgram("say", "-f", "-") })
	v.Say(semantic.Utterance{Text: awkward})
	first := <-events
	expect(t, events, "[-f -] "+tamed)
	v.Say(semantic.Utterance{Text: "next", Interrupts: true})
	second := <-events
	expect(t, events, "[-f -] next")
	expectGone(t, first)
	v.Close()
	expectGone(t, second)
}

func TestHavingNoVoiceIsSaidOnce(t *testing.T) {
	folder := emptySystem(t)
	for address, want := range map[string]string{"": "not installed", "unix_socket:" + folder + "/none": "no such file", "other": "not a unix_socket"} {
		t.Setenv(addressVariable, address)
		v := New()
		v.Say(semantic.Utterance{Text: "a"})
		<-v.done
		v.Say(semantic.Utterance{Text: "b"})
		if err := v.Err(); err == nil || !strings.Contains(err.Error(), want) || v.Err() != nil {
			t.Errorf("with the address %q: %v", address, err)
		}
		v.Close()
	}
}
