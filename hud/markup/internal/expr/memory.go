package expr

import (
	"image/color"
	"math"
	"reflect"
	"strings"
	"time"
	"unicode"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// A Shape makes the value of a type at an address. Reflection is needed only
// to make the shape of a Go type: the value is then read by offsets.
type Shape struct {
	value func(at address) Value // nil for a type that a file cannot read
}

// shapes holds one for each type, so that a type may hold itself.
type shapes map[reflect.Type]*Shape

// Variable returns the value at p. It is of no kind if p is nil, or a file cannot read a T.
func Variable[T any](p *T) Value {
	if p == nil {
		return Value{}
	}
	return ShapeOf[T]().Behind(new(unsafe.Pointer(p)))
}

// ShapeOf returns the shape of a Go type.
func ShapeOf[T any]() *Shape { return shapes{}.of(reflect.TypeFor[T]()) }

// Numeric is any type of number.
type Numeric interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// NumberOf returns a number of that type.
func NumberOf[N Numeric](n Var[N]) Value {
	v := Number(func() float64 { return float64(n.Get()) })
	v.Whole = N(1)/2 == 0
	v.Single = !v.Whole && unsafe.Sizeof(N(0)) == 4
	if n.Set != nil {
		v.Number.Set = func(number float64) { n.Set(nearest[N](number)) }
	}
	if v.Whole && unsafe.Sizeof(N(0)) == 8 {
		v.Bits.Get = func() int64 { return int64(n.Get()) }
	}
	if v.Bits.Get != nil && n.Set != nil {
		v.Bits.Set = func(bits int64) { n.Set(N(bits)) }
	}
	return v
}

// nearest rounds for an integer type, and stays within its range.
func nearest[N Numeric](n float64) N {
	var zero N
	switch {
	case N(1)/2 != 0:
		return N(n)
	case math.IsNaN(n):
		return 0
	}
	low, high := 0.0, math.Exp2(8*float64(unsafe.Sizeof(zero)))
	if zero-1 < 0 {
		low, high = -high/2, high/2
	}
	return N(min(max(math.Round(n), low), math.Floor(math.Nextafter(high, 0))))
}

func varAt[T comparable](at address) Var[T] {
	return Var[T]{
		Get: func() (value T) {
			if p := at.get(); p != nil {
				value = *(*T)(p)
			}
			return value
		},
		Set: func(value T) {
			if p := at.get(); p != nil {
				*(*T)(p) = value
			}
		},
	}
}

func numberAt[N Numeric](at address) Value {
	v := NumberOf(varAt[N](at))
	v.Reads = readsAt[N](at)
	v.Number.Get = func() float64 { // in one call, as a long list's keys are read in each advance
		if p := at.get(); p != nil {
			return float64(*(*N)(p))
		}
		return 0
	}
	if v.Bits.Get != nil {
		v.Bits.Get = func() int64 {
			if p := at.get(); p != nil {
				return *(*int64)(p)
			}
			return 0
		}
	}
	return v
}

func secondsAt(at address) Value {
	duration := varAt[time.Duration](at)
	v := Number(func() float64 { return duration.Get().Seconds() })
	v.Reads = readsAt[time.Duration](at)
	v.Number.Set = func(seconds float64) { duration.Set(nearest[time.Duration](seconds * float64(time.Second))) }
	return v
}

func (all shapes) of(t reflect.Type) *Shape {
	if s := all[t]; s != nil {
		return s
	}
	// A type that holds itself meets this before it is complete.
	s := &Shape{value: func(address) Value { return Value{} }}
	all[t] = s
	s.value = all.reader(t)
	return s
}

func (all shapes) reader(t reflect.Type) func(address) Value {
	switch t {
	case reflect.TypeFor[color.NRGBA]():
		return func(at address) Value {
			return Value{Kind: ColorKind, Color: varAt[color.NRGBA](at), Reads: readsAt[color.NRGBA](at)}
		}
	case reflect.TypeFor[mgl32.Vec2]():
		return func(at address) Value {
			return Value{Kind: PointKind, Point: varAt[mgl32.Vec2](at), Reads: readsAt[mgl32.Vec2](at)}
		}
	case reflect.TypeFor[*sprite.Texture]():
		return func(at address) Value { return Value{Kind: PictureKind, Picture: varAt[*sprite.Texture](at)} }
	case reflect.TypeFor[time.Duration]():
		return secondsAt
	case reflect.TypeFor[Value](): // one that has been described
		return func(at address) Value { return *(*Value)(at.get()) }
	}
	switch t.Kind() {
	case reflect.Bool:
		return func(at address) Value { return Value{Kind: BoolKind, Bool: varAt[bool](at), Reads: readsAt[bool](at)} }
	case reflect.String:
		return func(at address) Value { return Value{Kind: TextKind, Text: varAt[string](at)} }
	case reflect.Pointer:
		return all.pointer(t)
	case reflect.Slice, reflect.Array:
		return all.list(t)
	case reflect.Func:
		return all.action(t)
	case reflect.Struct:
		if isEvent(t) {
			return all.event(t.Field(0).Type)
		}
		return all.record(t)
	}
	return map[reflect.Kind]func(address) Value{
		reflect.Int: numberAt[int], reflect.Int8: numberAt[int8], reflect.Int16: numberAt[int16],
		reflect.Int32: numberAt[int32], reflect.Int64: numberAt[int64],
		reflect.Uint: numberAt[uint], reflect.Uint8: numberAt[uint8], reflect.Uint16: numberAt[uint16],
		reflect.Uint32: numberAt[uint32], reflect.Uint64: numberAt[uint64],
		reflect.Float32: numberAt[float32], reflect.Float64: numberAt[float64],
	}[t.Kind()]
}

func (all shapes) pointer(t reflect.Type) func(address) Value {
	target := all.of(t.Elem())
	if target.value == nil || t.Elem().Kind() == reflect.Pointer {
		return nil
	}
	return target.pointedAt()
}

func (s *Shape) pointedAt() func(address) Value {
	return func(at address) Value {
		v := s.value(at.followed())
		if v.Kind == RecordKind {
			v.Record.pointer = &at
		}
		return v
	}
}

// A member is a field of a struct, perhaps within ones that it embeds.
type member struct {
	shape *Shape
	path  []reflect.StructField
}

func (m member) value(at address) Value {
	for i, field := range m.path {
		at = at.plus(field.Offset)
		if i < len(m.path)-1 && field.Type.Kind() == reflect.Pointer {
			at = at.followed()
		}
	}
	return m.shape.value(at)
}

func (all shapes) record(t reflect.Type) func(address) Value {
	var names []string
	members := map[string]member{}
	for _, field := range reflect.VisibleFields(t) {
		name := nameOf(field)
		if _, taken := members[name]; taken || name == "-" || !field.IsExported() || all.of(field.Type).value == nil {
			continue
		}
		m := member{shape: all.of(field.Type)}
		for depth := range field.Index {
			m.path = append(m.path, t.FieldByIndex(field.Index[:depth+1]))
		}
		names = append(names, name)
		members[name] = m
	}
	return func(at address) Value {
		return recordAt(at, structType{goType: t}, names, func(name string) Value { return members[name].value(at) })
	}
}

func recordAt(at address, t structType, names []string, field func(name string) Value) Value {
	return Value{Kind: RecordKind, Record: &Record{
		Names:      names,
		Field:      field,
		Exists:     func() bool { return at.get() != nil },
		structType: t,
		address:    at,
	}}
}

// nameOf returns the field's tag or else its name, with MaxHP as max-hp and HPBar as hp-bar.
func nameOf(field reflect.StructField) string {
	if tag := field.Tag.Get("hud"); tag != "" {
		return tag
	}
	var name strings.Builder
	letters := []rune(field.Name)
	for i, letter := range letters {
		if i > 0 && unicode.IsUpper(letter) && (!unicode.IsUpper(letters[i-1]) || unicode.IsLower(item(letters, i+1))) {
			name.WriteByte('-')
		}
		name.WriteRune(unicode.ToLower(letter))
	}
	return name.String()
}

func (all shapes) list(t reflect.Type) func(address) Value {
	element := all.of(t.Elem())
	if element.value == nil {
		return nil
	}
	size := t.Elem().Size()
	length := -1
	if t.Kind() == reflect.Array {
		length = t.Len()
	}
	return func(at address) Value {
		v := listOf(element, size, &extent{at: at, length: length})
		if length < 0 {
			v.List.Resize = func(length int) { resize(t, at.get(), length) }
		}
		return v
	}
}

func listOf(element *Shape, size uintptr, items *extent) Value {
	list := &List{Len: items.count}
	list.At = func(index func() int) Value {
		return element.value(address{base: func() unsafe.Pointer { return items.item(index(), size) }})
	}
	list.fixed = func(index int) Value {
		return element.value(address{list: items, index: index, offset: uintptr(index) * size})
	}
	list.pinned = func() (Value, func(int)) {
		pin := new(unsafe.Pointer)
		return element.value(address{pin: pin}), func(index int) { *pin = items.item(index, size) }
	}
	return Value{Kind: ListKind, List: list}
}

func resize(t reflect.Type, p unsafe.Pointer, length int) {
	if p == nil {
		return
	}
	slice := reflect.NewAt(t, p).Elem()
	if slice.Len() == length {
		return
	}
	resized := reflect.MakeSlice(t, length, length)
	kept := reflect.Copy(resized, slice)
	for i := kept; i < length && t.Elem().Kind() == reflect.Pointer; i++ {
		resized.Index(i).Set(reflect.New(t.Elem().Elem()))
	}
	slice.Set(resized)
}
