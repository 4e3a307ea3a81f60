package document

import "fmt"

// A Position is a line of a file.
type Position struct {
	File string
	Line int
}

func (p Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Faultf returns a mistake at p.
func (p Position) Faultf(format string, args ...any) Fault {
	return Fault{p, fmt.Sprintf(format, args...)}
}

// A Fault is a mistake at a line of a file.
type Fault struct {
	Position
	Cause string
}

func (f Fault) Error() string { return f.Position.String() + ": " + f.Cause }
