package xfile

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/modelload"
)

// A parser keeps its first error, and from then on reads as an empty file, so
// that the layouts of objects need not check each value.
type parser struct {
	load   *modelload.Load
	tokens lexer
	err    error
	depth  int
	within string // the type of the object being read
	document
}

// An object is the head of "Type name { ... }". A reference, "{ name }", has no kind.
type object struct {
	kind string // in lower case
	name string
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		place := p.tokens.place()
		if p.within != "" {
			place += fmt.Sprintf(", in %.40s", p.within)
		}
		p.err = fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...))
	}
}

func (p *parser) check(err error) bool {
	if err != nil {
		p.fail("%v", err)
	}
	return p.err == nil
}

func (p *parser) next() token {
	if p.err != nil {
		return token{}
	}
	t := p.tokens.next()
	if t.kind == damaged {
		p.fail("found %v", t)
		return token{}
	}
	return t
}

// objects yields the children of the current object, or at the top those of the
// file. The loop's body must read each child to its end, by objects or skip.
func (p *parser) objects() iter.Seq[object] {
	return func(yield func(object) bool) {
		for parent := p.within; ; p.within = parent {
			t := p.next()
			switch _, isNumber := t.number(); {
			case t.kind == endOfFile && p.depth > 0:
				p.fail("the file ends before the closing brace")
				return
			case t.kind == endOfFile, t.kind == closing && p.depth > 0:
				return
			case t.kind == opening:
				if !yield(object{name: p.nameUntil(t, closing)}) {
					return
				}
			case t.kind == closing:
				p.load.Warn("a closing brace has no opening one")
			case isNumber || t.kind == quoted:
				if p.depth == 0 {
					p.fail("found %v where an object should start", t)
				} else {
					p.load.Warn("%.40s has more values than it counts", parent)
				}
			default:
				child := object{strings.ToLower(t.text), p.nameUntil(t, opening)}
				p.within, p.depth = t.text, p.depth+1
				const belowFrames = 4 // a mesh, its list, a material and its texture
				more := p.check(p.load.CheckNodes(len(p.frames), p.depth-belowFrames)) && p.check(p.load.Spend(1, 256)) && yield(child)
				if p.depth--; !more {
					return
				}
			}
		}
	}
}

// nameUntil reads a name, which may be missing, quoted, or have spaces in it.
func (p *parser) nameUntil(after token, brace tokenKind) string {
	const mostWords = 16
	var words []string
	for t := p.next(); t.kind != brace; t = p.next() {
		if t.kind != word && t.kind != quoted || len(words) == mostWords {
			p.fail("found %v where a name and a brace should be, after %v", t, after)
			break
		}
		words = append(words, t.text)
	}
	return strings.Join(words, " ")
}

// skip reads to the end of the current object.
func (p *parser) skip() {
	for open := 1; open > 0 && p.err == nil; {
		switch p.next().kind {
		case opening:
			open++
		case closing:
			open--
		case endOfFile:
			p.fail("the file ends before the closing brace")
		}
	}
}

// ignore skips a child that its parent has no use for, and says so unless it
// has no bearing on the picture.
func (p *parser) ignore(o object) {
	switch o.kind {
	case "":
		p.load.Warn("the reference to %.40q in %.40s is not supported", o.name, p.within)
		return
	case "template", "header", "xskinmeshheader", "vertexduplicationindices", "keyvaluepair", "objectmatrixcomment":
	default:
		p.load.Warn("%.40s objects are not supported", p.within)
	}
	p.skip()
}

// finish reads to the end of an object that should have no more in it.
func (p *parser) finish() {
	for o := range p.objects() {
		p.ignore(o)
	}
}

func (p *parser) number() float64 {
	if p.err == nil {
		if value, ok := p.tokens.quickNumber(); ok {
			return value
		}
	}
	t := p.next()
	value, ok := t.number()
	if !ok {
		p.fail("found %v where a number should be", t)
	}
	return value
}

func (p *parser) float() float32 {
	if value := float32(p.number()); value-value == 0 {
		return value
	}
	p.load.Warn("%.40s has a number that is not finite or is too large; it is read as 0", p.within)
	return 0
}

func (p *parser) floats(into []float32) {
	for i := range into {
		into[i] = p.float()
	}
}

// dword also takes one that was written with a sign.
func (p *parser) dword() uint32 {
	value := p.number()
	if value != math.Trunc(value) || value < math.MinInt32 || value > math.MaxUint32 {
		p.fail("found %v where a whole number should be", value)
		return 0
	}
	return uint32(int64(value))
}

// count reads the length of a list whose items have at least so many numbers.
func (p *parser) count(numbersEach int) int {
	count := int64(p.dword())
	if count*int64(numbersEach) > int64(p.tokens.room()) {
		p.fail("a list of %d is longer than the rest of the file", count)
	}
	if p.err != nil || !p.check(p.load.Spend(int(count), 8*numbersEach)) {
		return 0
	}
	return int(count)
}

func (p *parser) dwords(count int) []uint32 {
	values := make([]uint32, count)
	for i := 0; i < count && p.err == nil; i++ {
		values[i] = p.dword()
	}
	return values
}

func (p *parser) text() string {
	t := p.next()
	if t.kind != quoted && t.kind != word {
		p.fail("found %v where a string should be", t)
	}
	return strings.Clone(t.text) // or the model would hold on to the whole file
}

func (p *parser) vector() mgl32.Vec3 {
	return rightHanded(mgl32.Vec3{p.float(), p.float(), p.float()})
}

func (p *parser) matrix() (m mgl32.Mat4) {
	p.floats(m[:])
	return rightHandedMatrix(m)
}

func rightHanded(v mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v[0], v[1], -v[2]} }

func rightHandedMatrix(m mgl32.Mat4) mgl32.Mat4 {
	for _, i := range [...]int{2, 6, 8, 9, 11, 14} { // in the row or the column of z, but not both
		m[i] = 0 - m[i]
	}
	return m
}
