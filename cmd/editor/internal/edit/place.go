package edit

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
)

// Numbers reads an attribute that is only numbers.
func Numbers(value string) (numbers []float64, ok bool) {
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ' ' || r == ',' }) {
		n, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) > 0
}

// Written returns numbers as an attribute has them, to three decimals.
func Written(numbers ...float64) string {
	var words []string
	for _, n := range numbers {
		words = append(words, strconv.FormatFloat(math.Round(n*1000)/1000+0, 'f', -1, 64))
	}
	return strings.Join(words, " ")
}

// A Placing is where a widget has been dragged to, in its parent's units.
type Placing struct {
	// Pos is the widget's before the drag, and Moved what that has added.
	Pos, Moved mgl32.Vec2
	// Size has 0 for a side that has not been resized. Room is that of its parent's content.
	Size, Room mgl32.Vec2
	// Anchor is "" unless it is to hold to other edges.
	Anchor string
}

// Unbound returns an error if one of the attributes is an expression, which a drag would lose.
func Unbound(e *source.Element, names ...string) error {
	for _, name := range names {
		if value := Value(e, name); IsBound(value) {
			return fmt.Errorf("the %s of %s follows %s: edit that among its attributes", name, Title(e), value)
		}
	}
	return nil
}

// Place writes a widget's pos, width and height. A share stays a share.
func (ed *Editor) Place(e *source.Element, p Placing) error {
	label := "move "
	if p.Size != (mgl32.Vec2{}) {
		label = "resize "
	}
	return ed.Do(label+Title(e), func() (err error) {
		for axis, name := range [...]string{"width", "height"} {
			if p.Size[axis] > 0 {
				err = cmp.Or(err, Unbound(e, name), ed.SetAttribute(e, name, extent(Value(e, name), p.Size[axis], p.Room[axis])))
			}
		}
		if p.Anchor != "" {
			err = cmp.Or(err, ed.SetAttribute(e, "anchor", p.Anchor))
		}
		if p.Moved == (mgl32.Vec2{}) {
			return err
		}
		return cmp.Or(err, Unbound(e, "pos"), ed.move(e, p))
	})
}

func extent(before string, length, room float32) string {
	if strings.HasSuffix(strings.TrimSpace(before), "%") && room > 0 {
		return Written(math.Round(float64(1000*length/room))/10) + "%"
	}
	return Written(float64(length))
}

func (ed *Editor) move(e *source.Element, p Placing) error {
	// What it has now may be from a tween. Only a class or a template gives it a pos that is not written here.
	inherits := has(e, "class") || ed.templates()[e.Name] != nil
	var pos mgl32.Vec2
	if written, ok := Numbers(Value(e, "pos")); ok {
		pos = mgl32.Vec2{float32(written[0]), float32(written[len(written)-1])}
	} else if inherits {
		pos = p.Pos
	}
	pos = pos.Add(p.Moved)
	if pos == (mgl32.Vec2{}) && !inherits {
		return ed.RemoveAttribute(e, "pos")
	}
	return ed.SetAttribute(e, "pos", Written(float64(pos[0]), float64(pos[1])))
}
