// Package glhost brings a context into a known state for drawing. On the desktop,
// where we are a guest in the context, it also puts the host's state back.
package glhost
