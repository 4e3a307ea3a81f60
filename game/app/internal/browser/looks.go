//go:build js

package browser

import (
	"errors"
	"fmt"
	"image"
	"syscall/js"
)

// SetTitle names the tab and the canvas.
func (p *Page) SetTitle(title string) {
	document().Set("title", title)
	p.canvas.Call("setAttribute", "aria-label", title)
}

// SetIcon gives the tab an icon.
func (p *Page) SetIcon(icon *image.NRGBA) {
	link := document().Call("querySelector", "link[rel=icon]")
	if !link.Truthy() {
		link = newElement("link", "")
		link.Set("rel", "icon")
		document().Get("head").Call("append", link)
	}
	link.Set("href", pictureURL(icon))
}

// SetCursor takes a nil picture for the system's pointer. Browsers show none of over 128 pixels a side.
func (p *Page) SetCursor(picture *image.NRGBA, hotspot image.Point, hidden bool) {
	cursor := "default"
	switch {
	case hidden:
		cursor = "none"
	case picture != nil:
		cursor = fmt.Sprintf("url(%s) %d %d, default", pictureURL(picture), hotspot.X, hotspot.Y)
	}
	p.canvas.Get("style").Set("cursor", cursor)
}

// pictureURL returns a picture as a data URL.
func pictureURL(picture *image.NRGBA) string {
	size := picture.Rect.Size()
	canvas := newElement("canvas", "")
	canvas.Set("width", size.X)
	canvas.Set("height", size.Y)
	context := canvas.Call("getContext", "2d")
	data := context.Call("createImageData", size.X, size.Y)
	js.CopyBytesToJS(data.Get("data"), picture.Pix)
	context.Call("putImageData", data, 0, 0)
	return canvas.Call("toDataURL").String()
}

// fullscreen is the game's wish. A browser grants it only after a press, so it is asked again at each.
type fullscreen struct {
	wanted  bool
	granted bool
}

func (p *Page) watchFullscreen() {
	f := &p.fullscreen
	p.onGesture = append(p.onGesture, p.askForFullscreen)
	p.listeners.add(document(), "fullscreenchange", func(js.Value) {
		granted := document().Get("fullscreenElement").Equal(p.stage())
		if f.granted && !granted && f.wanted {
			f.wanted = false
			p.news.LeftFullscreen = true
		}
		f.granted = granted
		p.askForFullscreen() // the wish may have changed meanwhile
	})
}

// stage is what fills the screen: the canvas with the elements that are attached to it.
func (p *Page) stage() js.Value { return p.canvas.Get("parentElement") }

// SetFullscreen fills the screen now or, if the browser refuses, at the next press.
func (p *Page) SetFullscreen(on bool) error {
	if on && !document().Get("fullscreenEnabled").Truthy() {
		p.news.LeftFullscreen = true
		return errors.New("this browser, or the page around the game, does not allow full screen")
	}
	p.fullscreen.wanted = on
	p.askForFullscreen()
	return nil
}

func (p *Page) askForFullscreen() {
	switch f := p.fullscreen; {
	case f.wanted && !f.granted:
		request(p.stage(), "requestFullscreen")
	case f.granted && !f.wanted:
		request(document(), "exitFullscreen")
	}
}
