package text

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// AppendNumbers is a small fmt.Appendf that does not allocate. It knows %d,
// which rounds to a whole number, %f with a precision (%.2f), a width for
// either (%6d, or %06d to pad with zeros), and %%.
//
// For values that those leave over it also knows %x, %X, %o and %b, which round
// too; %e, %E, %g and %G; %i and %u for %d; %v and %s for the shortest form; and
// the flags + and -. So the "%o" of "50%off %d" is text if there is one value.
//
// A verb that it does not know, or that has no value left, is written as it stands.
func AppendNumbers(out []byte, format string, values ...float64) []byte {
	for {
		percent := strings.IndexByte(format, '%')
		if percent < 0 {
			return append(out, format...)
		}
		out = append(out, format[:percent]...)
		format = format[percent+1:]
		v, rest := parseVerb(format)
		if len(values) > 0 && (v.basic() || v.known() && len(values) > countBasicVerbs(rest)) {
			out = v.append(out, values[0])
			values = values[1:]
			format = rest
		} else {
			out = append(out, '%')
			format = strings.TrimPrefix(format, "%")
		}
	}
}

// A verb is what follows a percent sign.
type verb struct {
	letter           byte // 0 if the format ends first
	flag             byte // '+', '-' or 0
	zeros            bool
	width, precision int8 // the latter is -1 if it is not given
}

func parseVerb(format string) (v verb, rest string) {
	v.precision = -1
	if format != "" && (format[0] == '+' || format[0] == '-') {
		v.flag = format[0]
		format = format[1:]
	}
	v.zeros = format != "" && format[0] == '0'
	v.width, format = cutDigits(format)
	if format != "" && format[0] == '.' {
		v.precision, format = cutDigits(format[1:])
	}
	if format == "" {
		return v, ""
	}
	v.letter = format[0]
	return v, format[1:]
}

// cutDigits reads a number below 100.
func cutDigits(text string) (n int8, rest string) {
	for i := 0; i < 3 && text != "" && '0' <= text[0] && text[0] <= '9' && n < 10; i++ {
		n = 10*n + int8(text[0]-'0')
		text = text[1:]
	}
	return n, text
}

func (v verb) basic() bool { return (v.letter == 'd' || v.letter == 'f') && v.flag == 0 }

func (v verb) known() bool { return strings.IndexByte("dfxXobeEgGiuvs", v.letter) >= 0 }

func countBasicVerbs(format string) (count int) {
	for {
		_, after, found := strings.Cut(format, "%")
		if !found {
			return count
		}
		if v, _ := parseVerb(after); v.basic() {
			count++
		}
		format = strings.TrimPrefix(after, "%")
	}
}

func (v verb) append(out []byte, value float64) []byte {
	start := len(out)
	switch v.letter {
	case 'd', 'i', 'u':
		out = appendWhole(out, value, 10)
	case 'x', 'X':
		out = appendWhole(out, value, 16)
	case 'o':
		out = appendWhole(out, value, 8)
	case 'b':
		out = appendWhole(out, value, 2)
	case 'v', 's':
		out = strconv.AppendFloat(out, value, 'f', int(v.precision), 64)
	default:
		precision := int(v.precision)
		if precision < 0 && v.letter != 'g' && v.letter != 'G' {
			precision = 6
		}
		out = strconv.AppendFloat(out, value, v.letter, precision, 64)
	}
	for i := start; v.letter == 'X' && i < len(out); i++ {
		if 'a' <= out[i] && out[i] <= 'z' {
			out[i] -= 'a' - 'A'
		}
	}
	if v.flag == '+' && !signed(out[start]) {
		out = slices.Insert(out, start, '+')
	}
	if len(out)-start < int(v.width) {
		out = v.pad(out, start, int(v.width)-(len(out)-start))
	}
	return out
}

func signed(first byte) bool { return first == '-' || first == '+' }

// appendWhole writes in base 10 what is too large for an int64.
func appendWhole(out []byte, value float64, base int) []byte {
	if float64(int32(value)) != value {
		value = math.Round(value)
	}
	if math.Abs(value) < 1<<63 {
		return strconv.AppendInt(out, int64(value), base)
	}
	return strconv.AppendFloat(out, value, 'f', 0, 64)
}

// pad adds count fillers to the number at out[start:], where the verb's flags put them.
func (v verb) pad(out []byte, start, count int) []byte {
	filler := byte(' ')
	at := start
	switch {
	case v.flag == '-':
		at = len(out)
	case v.zeros && signed(out[start]):
		filler = '0'
		at++
	case v.zeros:
		filler = '0'
	}
	for range count {
		out = slices.Insert(out, at, filler)
	}
	return out
}
