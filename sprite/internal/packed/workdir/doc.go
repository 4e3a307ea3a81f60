// Package workdir makes a packed game's own folder its working folder, so that it finds its assets.
//
// It must import no more than syscall and unsafe. Go then initialises it before package os,
// and so before any package of the game that could open a file as it is initialised.
package workdir
