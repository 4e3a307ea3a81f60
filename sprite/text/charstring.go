package text

import (
	"fmt"
	"sync"

	ps "github.com/go-text/typesetting/font/cff/interpreter"
)

// mostSteps is the numbers and operators of one glyph with all its subroutines.
// CFF allows a glyph without any as many bytes.
const mostSteps = 1 << 16

// charstrings are the programs that draw the glyphs of a CFF font. go-text
// limits only how deeply they call each other, so a small file could take hours
// to draw. Running them all takes many times as long as loading the font, so
// each is checked when it is needed.
type charstrings struct {
	glyphs, global [][]byte
	local          [][][]byte
	localOf        []byte // by glyph
	size           int    // of the table, in bytes

	all    sync.Once
	allErr error
}

// check returns the steps that a glyph takes, unless they are too many.
func (c *charstrings) check(id glyphID) (steps int, err error) {
	if int(id) >= len(c.glyphs) {
		return 0, nil
	}
	var counter stepCounter
	_ = counter.machine.Run(c.glyphs[id], c.local[c.localOf[id]], c.global, &counter) // go-text stops at the same fault
	if counter.steps > mostSteps {
		return 0, fmt.Errorf("damaged font: glyph %d takes more than %d steps with its subroutines", id, mostSteps)
	}
	return counter.steps, nil
}

// checkAll does its work once.
func (c *charstrings) checkAll() error {
	c.all.Do(func() {
		// Real fonts take a few steps for each byte.
		most := mostSteps + 512*len(c.glyphs) + 8*c.size
		for id, total := 0, 0; id < len(c.glyphs) && c.allErr == nil; id++ {
			var steps int
			steps, c.allErr = c.check(glyphID(id))
			if total += steps; total > most {
				c.allErr = fmt.Errorf("damaged font: %d bytes of glyphs take more than %d steps with their subroutines", c.size, most)
			}
		}
	})
	return c.allErr
}

// A stepCounter takes the path through a program that go-text does, and draws nothing.
type stepCounter struct {
	machine ps.Machine
	hints   ps.CharstringReader // their number decides how many bytes a mask has
	steps   int
	counted int32 // of the numbers on the stack
}

func (*stepCounter) Context() ps.Context { return ps.Type2Charstring }

func (c *stepCounter) Apply(machine *ps.Machine, op ps.Operator) (err error) {
	const hstem, vstem, callLocal, back, end, hstemMasked, hintMask, counterMask, vstemMasked, callGlobal = 1, 3, 10, 11, 14, 18, 19, 20, 23, 29
	if c.steps += 1 + int(machine.ArgStack.Top-c.counted); c.steps > mostSteps {
		return ps.ErrInterrupt
	}
	if op.IsEscaped {
		op.Operator = 0 // these only draw
	}
	switch op.Operator {
	case callLocal:
		err = ps.LocalSubr(machine)
	case callGlobal:
		err = ps.GlobalSubr(machine)
	case back:
		err = machine.Return()
	case end:
		err = ps.ErrInterrupt
	case hintMask, counterMask:
		c.hints.Hintmask(machine)
	case hstem, hstemMasked, vstem, vstemMasked:
		c.hints.Hstem(machine) // only the sum of both kinds matters
		fallthrough
	default:
		machine.ArgStack.Clear()
	}
	c.counted = machine.ArgStack.Top
	return err
}
