//go:build js

package browser

import (
	_ "embed"
	"net/url"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/tickhud/tickhud/anim/sound"
)

//go:embed worklet.js
var workletSource string

const (
	// These make a queue of 85 ms. Mixing shares the game's thread, so a longer frame is heard as a gap.
	blockFrames  = 1024
	queuedBlocks = 4
	blockBytes   = blockFrames * int(unsafe.Sizeof(sound.Frame{}))
)

// Speaker plays sound from the first press on, as a browser allows none before. Make one with [Page.NewSpeaker].
type Speaker struct {
	mix       func([]sound.Frame)
	block     [blockFrames]sound.Frame
	context   js.Value // undefined until the first press
	listeners listeners
	closed    bool

	heardUntil time.Time // when the last block that was mixed will have been played
}

// NewSpeaker returns a speaker that calls mix between frames.
func (p *Page) NewSpeaker(mix func([]sound.Frame)) *Speaker {
	s := &Speaker{mix: mix, heardUntil: time.Now()}
	p.onGesture = append(p.onGesture, s.start)
	s.listeners.add(document(), "visibilitychange", func(js.Value) {
		if document().Get("hidden").Bool() {
			request(s.context, "suspend")
		} else {
			s.heardUntil = time.Now()
			request(s.context, "resume")
		}
	})
	return s
}

func (s *Speaker) start() {
	switch {
	case s.closed:
	case s.context.Truthy():
		if text(s.context.Get("state")) != "running" {
			request(s.context, "resume")
		}
	default:
		context, err := try(func() js.Value { return js.Global().Get("AudioContext").New(options{"sampleRate": sound.Rate}) })
		if err == nil {
			s.context = context
			s.connect()
		}
	}
}

func (s *Speaker) connect() {
	worklets := s.context.Get("audioWorklet")
	if !worklets.Truthy() {
		s.connectProcessor()
		return
	}
	then(worklets.Call("addModule", "data:text/javascript,"+url.PathEscape(workletSource)), func(_ js.Value, err error) {
		switch {
		case s.closed:
		case err != nil:
			s.connectProcessor()
		default:
			s.connectWorklet()
		}
	})
}

func (s *Speaker) connectWorklet() {
	node := js.Global().Get("AudioWorkletNode").New(s.context, "tickhud", options{"numberOfInputs": 0, "outputChannelCount": []any{2}})
	port := node.Get("port")
	s.listeners.add(port, "message", func(event js.Value) {
		buffer := event.Get("data")
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(buffer), s.nextBlock())
		port.Call("postMessage", buffer, []any{buffer})
	})
	port.Call("start")
	for range queuedBlocks { // of silence, so that it never takes at once all that a frame has prepared
		port.Call("postMessage", js.Global().Get("ArrayBuffer").New(blockBytes))
	}
	node.Call("connect", s.context.Get("destination"))
}

// connectProcessor is for a page that has no worklets, as one that comes from another machine without https.
func (s *Speaker) connectProcessor() {
	node := s.context.Call("createScriptProcessor", blockFrames, 0, 2)
	var channel [blockFrames]float32
	s.listeners.add(node, "audioprocess", func(event js.Value) {
		s.nextBlock()
		for side := range 2 {
			for i, frame := range s.block {
				channel[i] = frame[side]
			}
			samples := event.Get("outputBuffer").Call("getChannelData", side)
			bytes := js.Global().Get("Uint8Array").New(samples.Get("buffer"), samples.Get("byteOffset"))
			js.CopyBytesToJS(bytes, unsafe.Slice((*byte)(unsafe.Pointer(&channel)), unsafe.Sizeof(channel)))
		}
	})
	node.Call("connect", s.context.Get("destination"))
}

func (s *Speaker) nextBlock() []byte {
	s.mix(s.block[:])
	s.heardUntil = time.Now().Add(queuedBlocks * blockFrames * time.Second / sound.Rate)
	return unsafe.Slice((*byte)(unsafe.Pointer(&s.block)), blockBytes)
}

// KeepUp is for the end of each frame. While the browser takes no sound it mixes
// to nobody, or all the effects so far would be heard at once when it starts.
func (s *Speaker) KeepUp() {
	const blockTime = blockFrames * time.Second / sound.Rate
	now := time.Now()
	if s.context.Truthy() && now.Sub(s.heardUntil) < time.Second/2 {
		return // a slow frame is no reason to skip
	}
	for range queuedBlocks {
		if s.heardUntil.After(now) {
			return
		}
		s.mix(s.block[:])
		s.heardUntil = s.heardUntil.Add(blockTime)
	}
	s.heardUntil = now
}

// Close ends the sound.
func (s *Speaker) Close() {
	s.closed = true
	s.listeners.removeAll()
	request(s.context, "close")
}
