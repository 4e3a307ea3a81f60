//go:build js

package browser

import (
	"strings"
	"syscall/js"
)

// options is a JavaScript object, as js.ValueOf takes it.
type options = map[string]any

func document() js.Value { return js.Global().Get("document") }

func navigator() js.Value { return js.Global().Get("navigator") }

// newElement returns an element with a style, in no parent yet.
func newElement(tag, style string) js.Value {
	element := document().Call("createElement", tag)
	element.Get("style").Set("cssText", style)
	return element
}

// listeners is a set of event handlers that are removed together. One that is left
// on the page would call into a program that has ended.
type listeners struct{ removals []func() }

func (l *listeners) add(target js.Value, event string, handle func(event js.Value)) {
	callback := newCallback(handle)
	target.Call("addEventListener", event, callback, options{"passive": false})
	l.removals = append(l.removals, func() {
		target.Call("removeEventListener", event, callback)
		callback.Release()
	})
}

func (l *listeners) removeAll() {
	for _, remove := range l.removals {
		remove()
	}
	l.removals = nil
}

// newCallback makes a JavaScript function of one argument. It must be released.
func newCallback(call func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		call(args[0])
		return nil
	})
}

// then calls done, on a later turn of the page's loop, with the outcome of a promise.
func then(promise js.Value, done func(value js.Value, err error)) {
	var fulfilled, rejected js.Func
	settle := func(value js.Value, err error) {
		fulfilled.Release()
		rejected.Release()
		done(value, err)
	}
	fulfilled = newCallback(func(value js.Value) { settle(value, nil) })
	rejected = newCallback(func(reason js.Value) { settle(js.Undefined(), js.Error{Value: reason}) })
	promise.Call("then", fulfilled, rejected)
}

// request calls a method that the browser may lack or refuse, and does not wait for its answer.
func request(object js.Value, method string, args ...any) {
	if !object.Truthy() || !object.Get(method).Truthy() {
		return
	}
	result, err := try(func() js.Value { return object.Call(method, args...) })
	if err == nil && result.Truthy() {
		// Boolean is a function that does nothing, and is there even after the program has ended.
		result.Call("catch", js.Global().Get("Boolean"))
	}
}

// try turns what JavaScript throws into an error.
func try(call func() js.Value) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	return call(), nil
}

// text returns a string as valid UTF-8, and "" for null.
func text(value js.Value) string {
	if value.Type() != js.TypeString {
		return ""
	}
	return strings.ToValidUTF8(value.String(), "")
}

func float(object js.Value, property string) float32 { return float32(object.Get(property).Float()) }

func newBytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
