// Package browser is a web page as a game's window, devices, speaker and voice.
// It needs no script but Go's wasm_exec.js, and builds only for js, but for its names of keys.
//
// The page's handlers run only while the game's goroutine waits for a frame, or
// calls into the page, so nothing here needs a lock.
package browser
