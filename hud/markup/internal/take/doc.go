// Package take writes what a HUD file reads into a recording, as notes, and reads
// those back as values.
//
// In a game, each note begins with the number of its scene. The notes are:
//
//	withhold, admit                   A transition keeps presses from the scenes; it no longer does.
//	start TICK, stop TICK, end TICK   A scene runs from then; is covered; is over.
//	open ID "NAME", load ID, close ID A HUD file. Its first values come between open and load.
//	hide ID, show ID                  The program has hidden or removed the file's root; has shown it.
//	name ID PARENT KIND "NAME"        A value that it reads, a field of one or, with no name, a list's items.
//	fields ID "NAME"...               All the fields of a record, read or not.
//	compared ID                       The record is compared by its address.
//	set CHANGE...                     Changes of values: see below.
//	picture ID FILTER BASE64          A picture that is a value, as a PNG.
//	room W H SCALE DENSITY L T R B    The HUD's size and safe area.
//	host SWAPPED CONTROL...           Whether the pad's B confirms, and the controls that the host has reserved.
//	bind PLAYER "ACTION" CONTROL...   A binding. Player 0 stands for all.
//	devices PLAYER WORD...            A player's devices and pads.
//
// All values start as zero. The change 7=5 sets value 7, and 7.2=5 sets it in item 2 of its
// list. 6.2+3 inserts three items at 2 in list 6, and 6.2-3 removes them. An event's value
// is how often it has fired, and a record's is 1 behind a nil pointer.
package take
