package expr

import (
	"reflect"
	"unsafe"
)

// action takes the type of a function. A file can call one that returns nothing,
// and whose parameters it can read.
func (all shapes) action(t reflect.Type) func(address) Value {
	if t.NumOut() > 0 || t.IsVariadic() {
		return nil
	}
	var parameters []parameter
	for in := range t.Ins() {
		if all.of(in).value == nil || in.Kind() == reflect.Func {
			return nil
		}
		parameters = append(parameters, parameter{in, all.of(in)})
	}
	return func(at address) Value {
		return Value{Kind: FunctionKind, Function: func(c *Checker, arguments []Value) Value {
			var passes []func() (reflect.Value, bool)
			for i, argument := range c.Count(arguments, len(parameters), len(parameters)) {
				passes = append(passes, parameters[i].pass(c, argument))
			}
			return Effect(caller(t, at, passes))
		}}
	}
}

// caller returns what calls a function, unless that is nil or an argument is gone.
func caller(t reflect.Type, at address, passes []func() (reflect.Value, bool)) func() {
	in := make([]reflect.Value, len(passes))
	return func() {
		p := at.get()
		if p == nil || *(*unsafe.Pointer)(p) == nil {
			return
		}
		if len(passes) == 0 {
			(*(*func())(p))()
			return
		}
		for i, pass := range passes {
			var present bool
			in[i], present = pass()
			if !present {
				return
			}
		}
		reflect.NewAt(t, p).Elem().Call(in)
	}
}

type parameter struct {
	goType reflect.Type
	shape  *Shape
}

// pass returns what gives the argument as Go takes it: the program's own struct
// for a parameter of its type or a pointer to that, and otherwise a copy.
func (p parameter) pass(c *Checker, argument Value) func() (value reflect.Value, present bool) {
	slot := reflect.New(p.goType)
	to := p.shape.value(fixedAddress(slot.UnsafePointer()))
	byPointer := p.goType.Kind() == reflect.Pointer && to.Kind != PictureKind
	if record := argument.Record; to.Kind == RecordKind && to.Record.sameStruct(record) {
		goType := record.structType.goType
		return func() (reflect.Value, bool) {
			at := record.address.get()
			if at == nil || byPointer {
				return reflect.NewAt(goType, at), at != nil
			}
			return reflect.NewAt(goType, at).Elem(), true
		}
	}
	if byPointer {
		c.Failf("it takes a %v, and {%.80s} is not one of the program's", p.goType, argument.Name)
		return nil
	}
	assign := c.Assign(to, argument)
	return func() (reflect.Value, bool) {
		slot.Elem().SetZero() // the function may have kept a slice of the last call
		assign()
		return slot.Elem(), true
	}
}
