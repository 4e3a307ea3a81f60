//go:build unix

package speech

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	// longestReply is how long the server may take to answer. Its first answer waits for its voices to load.
	longestReply = 20 * time.Second
	// lastReply is how long it may take once the game is closing.
	lastReply = time.Second / 2
)

// dispatcher is a connection to speech-dispatcher, in its protocol SSIP. Unlike
// spd-say, that can cancel the game's speech and leave a screen reader's alone.
type dispatcher struct {
	connection net.Conn
	server     *server // nil if it is the user's own
	life       context.Context
	replies    chan reply // closed when the connection is
	ended      string     // the ID of the last message that has been spoken or cancelled

	usualLanguage, language string
}

// A reply is an answer or an event: its code, the data of its first line, and the words of its last.
type reply struct {
	code        string
	data, words string
}

func openDispatcher(life context.Context) (engine, error) {
	connection, own, err := connect(life)
	if err != nil {
		return nil, fmt.Errorf("speech-dispatcher: %w", err)
	}
	d := &dispatcher{connection: connection, server: own, life: life, replies: make(chan reply)}
	go d.read()
	for _, setting := range []string{
		"CLIENT_NAME user:tickhud:narration", "SSML_MODE off", "PRIORITY message", "NOTIFICATION END on", "NOTIFICATION CANCEL on",
	} {
		if _, err := d.ask("SET SELF " + setting); err != nil {
			d.close()
			return nil, err
		}
	}
	d.usualLanguage, _ = d.ask("GET LANGUAGE") // an old server does not know this
	d.language = d.usualLanguage
	return d, nil
}

func (d *dispatcher) read() {
	defer close(d.replies)
	var next reply
	for lines := bufio.NewScanner(d.connection); lines.Scan(); {
		line := lines.Text()
		if len(line) < 4 {
			return
		}
		if line[3] == '-' {
			next.data = cmp.Or(next.data, line[4:])
			continue
		}
		next.code = line[:3]
		next.words = line[4:]
		d.replies <- next
		next = reply{}
	}
}

var errHungUp = errors.New("speech-dispatcher has closed the connection")

// A refusal is an answer that is an error.
type refusal reply

func (r refusal) Error() string { return fmt.Sprintf("speech-dispatcher: %s %.80q", r.code, r.words) }

// ask sends a line, and returns the data of the answer.
func (d *dispatcher) ask(line string) (data string, err error) {
	_ = d.connection.SetWriteDeadline(time.Now().Add(lastReply)) // if that fails, so does the write
	if _, err := io.WriteString(d.connection, line+"\r\n"); err != nil {
		return "", fmt.Errorf("speech-dispatcher: %w", err)
	}
	patience := time.NewTimer(longestReply)
	defer patience.Stop()
	closing := d.life.Done()
	for {
		select {
		case r, open := <-d.replies:
			switch {
			case !open:
				return "", errHungUp
			case r.code[0] == '7':
				d.ended = r.data
			case r.code[0] == '2':
				return r.data, nil
			default:
				return "", refusal(r)
			}
		case <-closing:
			closing = nil
			patience.Reset(lastReply)
		case <-patience.C:
			return "", errors.New("speech-dispatcher does not answer")
		}
	}
}

func (d *dispatcher) say(ctx context.Context, text, language string) error {
	if err := d.setLanguage(language); err != nil {
		return err
	}
	id, err := d.send(text)
	for err == nil && d.ended != id {
		select {
		case r, open := <-d.replies:
			if !open {
				return errHungUp
			}
			d.ended = r.data
		case <-ctx.Done():
			_, err = d.ask("CANCEL SELF")
			return err
		}
	}
	return err
}

// send returns the message's ID.
func (d *dispatcher) send(text string) (id string, err error) {
	if utf8.RuneCountInString(text) == 1 { // as a text, a comma would only be a pause
		return d.ask("CHAR " + text)
	}
	if _, err := d.ask("SPEAK"); err != nil {
		return "", err
	}
	if strings.HasPrefix(text, ".") { // the server takes one dot off
		text = "." + text
	}
	return d.ask(text + "\r\n.")
}

// setLanguage keeps the last one if the server refuses this.
func (d *dispatcher) setLanguage(language string) error {
	language = strings.ReplaceAll(language, "_", "-")
	if !isTag(language) {
		language = d.usualLanguage
	}
	if language == d.language || !isTag(language) {
		return nil
	}
	d.language = language
	_, err := d.ask("SET SELF LANGUAGE " + language)
	if errors.As(err, new(refusal)) {
		return nil
	}
	return err
}

func isTag(language string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
	return language != "" && len(language) <= 35 && strings.Trim(language, letters) == ""
}

func (d *dispatcher) close() {
	_ = d.connection.Close() // nothing is left to lose
	for range d.replies {
	}
	d.server.stop()
}
