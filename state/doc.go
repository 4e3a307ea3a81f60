// Package state keeps time in integer ticks and runs state machines on it.
//
// A [Clock] turns wall time into fixed steps. A [Graph] runs states that are
// linked by their legs, and a [Stack] runs states that interrupt each other.
// Both end the same however an advance is cut up, because the ticks that one
// state does not use pass to the next.
//
// Nothing in the package is safe for concurrent use.
package state
