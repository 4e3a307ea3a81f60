package input

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// String returns the event as a recording writes it: its kind, and name=value
// for each field that is not zero.
func (e Event) String() string { return string(e.appendText(nil)) }

func (e *Event) appendText(b []byte) []byte {
	b = append(b, e.Kind.String()...)
	b = appendName(b, " key=", e.Key, keys)
	b = appendInt(b, " rune=", e.Rune)
	b = appendInt(b, " mods=", e.Mods)
	if e.Repeat {
		b = append(b, " repeat=true"...)
	}
	if e.Text != "" {
		b = strconv.AppendQuote(append(b, " text="...), e.Text)
	}
	b = appendInt(b, " cursor=", e.Cursor)
	b = appendInt(b, " length=", e.Length)
	b = appendFloat(b, " x=", e.Pos[0])
	b = appendFloat(b, " y=", e.Pos[1])
	b = appendName(b, " button=", e.Button, mouseButtons)
	b = appendInt(b, " clicks=", e.Clicks)
	b = appendFloat(b, " wheel-x=", e.Wheel[0])
	b = appendFloat(b, " wheel-y=", e.Wheel[1])
	b = appendInt(b, " finger=", e.Finger)
	b = appendInt(b, " pad=", e.Pad)
	b = appendName(b, " pad-button=", e.PadButton, padButtons)
	b = appendName(b, " axis=", e.Axis, axes)
	return appendFloat(b, " value=", e.Value)
}

func (e *Event) setField(name, value string) (err error) {
	switch name {
	case "key":
		return parseName(&e.Key, value, keys)
	case "rune":
		return parseInt(&e.Rune, value)
	case "mods":
		return parseInt(&e.Mods, value)
	case "repeat":
		if e.Repeat, err = strconv.ParseBool(value); err != nil {
			return errors.New("not true or false")
		}
	case "text":
		if e.Text, err = strconv.Unquote(value); err != nil {
			return errors.New("not a quoted string")
		}
	case "cursor":
		return parseInt(&e.Cursor, value)
	case "length":
		return parseInt(&e.Length, value)
	case "x":
		return parseFloat(&e.Pos[0], value)
	case "y":
		return parseFloat(&e.Pos[1], value)
	case "button":
		return parseName(&e.Button, value, mouseButtons)
	case "clicks":
		return parseInt(&e.Clicks, value)
	case "wheel-x":
		return parseFloat(&e.Wheel[0], value)
	case "wheel-y":
		return parseFloat(&e.Wheel[1], value)
	case "finger":
		return parseInt(&e.Finger, value)
	case "pad":
		return parseInt(&e.Pad, value)
	case "pad-button":
		return parseName(&e.PadButton, value, padButtons)
	case "axis":
		return parseName(&e.Axis, value, axes)
	case "value":
		return parseFloat(&e.Value, value)
	default:
		return errors.New("unknown field")
	}
	return nil
}

func parseEvent(text string) (Event, error) {
	var e Event
	kind, rest := cutWord(text)
	i := slices.Index(kinds.names, kind)
	if i <= 0 {
		return e, fmt.Errorf("unknown event %q", shorten(kind))
	}
	e.Kind = Kind(i)
	for rest != "" {
		var field string
		field, rest = cutWord(rest)
		name, value, _ := strings.Cut(field, "=")
		if err := e.setField(name, value); err != nil {
			return e, fmt.Errorf("%q: %w", shorten(field), err)
		}
	}
	return e, nil
}

// cutWord splits text at the first white space outside double quotes.
func cutWord(text string) (word, rest string) {
	quoted, escaped := false, false
	for i, r := range text {
		switch {
		case escaped:
			escaped = false
		case quoted && r == '\\':
			escaped = true
		case r == '"':
			quoted = !quoted
		case !quoted && unicode.IsSpace(r):
			return text[:i], strings.TrimSpace(text[i:])
		}
	}
	return text, ""
}

func shorten(text string) string { return fmt.Sprintf("%.60s", text) }

type integer interface {
	~uint8 | ~int32 | ~int | ~int64
}

func appendInt[T integer](b []byte, label string, v T) []byte {
	if v == 0 {
		return b
	}
	return strconv.AppendInt(append(b, label...), int64(v), 10)
}

func parseInt[T integer](field *T, text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || int64(T(n)) != n {
		return errors.New("not a whole number in range")
	}
	*field = T(n)
	return nil
}

func appendFloat(b []byte, label string, v float32) []byte {
	if math.Float32bits(v) == 0 { // -0 is written, so that a replay is exact
		return b
	}
	return strconv.AppendFloat(append(b, label...), float64(v), 'g', -1, 32)
}

func parseFloat(field *float32, text string) error {
	v, err := strconv.ParseFloat(text, 32)
	if err != nil {
		return errors.New("not a number")
	}
	*field = float32(v)
	return nil
}

func appendName[T ~uint8 | ~uint16](b []byte, label string, v T, names enum[T]) []byte {
	if v == 0 {
		return b
	}
	return append(append(b, label...), names.name(v)...)
}

func parseName[T ~uint8 | ~uint16](field *T, text string, names enum[T]) error {
	v, ok := names.parse(text)
	if !ok {
		return errors.New("unknown name")
	}
	*field = v
	return nil
}
