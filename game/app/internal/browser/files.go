//go:build js

package browser

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"syscall/js"

	"github.com/tickhud/tickhud/state/input"
)

// largestFile is the most that is taken from the user. It is held twice, and a program has 4 GB at most.
const largestFile = 256 << 20

// noticeStyle is for the few controls that lie over the game.
const noticeStyle = "position: fixed; z-index: 10; padding: 8px 14px; border: 1px solid #888; border-radius: 6px; " +
	"background: #222; color: #fff; font: 15px system-ui, sans-serif; cursor: pointer; "

// Download is a file that the browser saves when it is closed.
type Download struct {
	bytes.Buffer
	name string
}

// NewDownload returns an empty download with the last element of a path as its name.
func NewDownload(file string) *Download { return &Download{name: path.Base(file)} }

// Close starts the download, and leaves a link to it for a browser that has not allowed that.
func (d *Download) Close() error {
	blob := js.Global().Get("Blob").New([]any{newBytes(d.Bytes())}, options{"type": "application/octet-stream"})
	link := newElement("a", noticeStyle+"top: 8px; right: 8px")
	link.Set("href", js.Global().Get("URL").Call("createObjectURL", blob))
	link.Set("download", d.name)
	link.Set("textContent", "Download "+d.name)
	document().Get("body").Call("append", link)
	link.Call("click")
	return nil
}

// OfferToEnd shows a button that ends the run, as leaving the page does.
func (p *Page) OfferToEnd(label string) {
	button := newElement("button", noticeStyle+"top: 4px; left: 50%; translate: -50%; opacity: 0.8; padding: 4px 10px")
	button.Set("textContent", label)
	p.attach(button)
	p.listeners.add(button, "click", func(js.Value) { p.leave() })
	p.listeners.removals = append(p.listeners.removals, func() { button.Call("remove") })
}

// ChooseFile asks the user for a file, and waits until there is one.
func ChooseFile(question string) (name string, data []byte, err error) {
	picker := newElement("input", "display: block; margin-top: 8px")
	picker.Set("type", "file")
	label := newElement("label", noticeStyle+"top: 20%; left: 50%; translate: -50%")
	label.Call("append", question, picker)
	document().Get("body").Call("append", label)
	defer label.Call("remove")

	done := make(chan struct{})
	var once listeners
	once.add(picker, "change", func(js.Value) {
		file := picker.Get("files").Index(0)
		if !file.Truthy() {
			return
		}
		picker.Set("disabled", true)
		name = text(file.Get("name"))
		readFile(file, func(content []byte, failure error) {
			data, err = content, failure
			close(done)
		})
	})
	<-done
	once.removeAll()
	return name, data, err
}

func readFile(file js.Value, done func([]byte, error)) {
	name := text(file.Get("name"))
	if size := file.Get("size").Int(); size > largestFile {
		done(nil, fmt.Errorf("%s: its %d bytes are more than the limit of %d", name, size, largestFile))
		return
	}
	then(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			done(nil, fmt.Errorf("%s: %w", name, err))
			return
		}
		data := make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
		done(data, nil)
	})
}

func (p *Page) watchDrops() {
	p.listeners.add(p.canvas, "dragover", func(event js.Value) { event.Call("preventDefault") })
	p.listeners.add(p.canvas, "drop", func(event js.Value) {
		event.Call("preventDefault") // or the browser would leave the game to show the file
		files := event.Get("dataTransfer").Get("files")
		for i := range files.Length() {
			p.takeDrop(files.Index(i))
		}
	})
}

// takeDrop copies a file to the temporary folder, where the game can open it.
func (p *Page) takeDrop(file js.Value) {
	copied := path.Join(os.TempDir(), path.Base(text(file.Get("name"))))
	readFile(file, func(data []byte, err error) {
		go func() { // a handler must not wait for a file system
			if err == nil {
				err = os.WriteFile(copied, data, 0o600)
			}
			if err != nil {
				p.news.Trouble = fmt.Errorf("a dropped file cannot be taken: %w", err)
				return
			}
			p.emit(input.Event{Kind: input.FileDrop, Text: copied})
		}()
	})
}

// Query returns what follows the question mark in the page's address.
func Query() string {
	location := js.Global().Get("location")
	if !location.Truthy() {
		return ""
	}
	return text(js.Global().Get("URLSearchParams").New(location.Get("search")).Call("toString"))
}
