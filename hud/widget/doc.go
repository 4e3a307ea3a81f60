// Package widget holds the ready-made widgets of a HUD. They are written with
// the public API of package hud alone, so any of them can serve as the pattern
// for a widget of your own.
//
// Each one's behaviour is a state graph that can be read, relinked or replaced
// through its Graph and SetGraph methods. The names of states and legs are part
// of the API. Setters never run callbacks: only the user's input does.
//
// Make each with its constructor: adding a zero widget is an error of the next
// advance. Values that a widget is given before its first tick show at once.
package widget
