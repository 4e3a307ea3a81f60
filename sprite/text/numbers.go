package text

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// AppendNumbers is a small fmt.Appendf that does not allocate. It knows %d,
// which rounds to a whole number, %f with a precision (%.2f), a width for
// either (%6d, or %06d to pad with zeros), and %%. A verb that it does not know,
// or that has no value left, is written as it stands.
func AppendNumbers(out []byte, format string, values ...float64) []byte {
	for {
		plain, rest, found := strings.Cut(format, "%")
		if out = append(out, plain...); !found {
			return out
		}
		width, afterWidth := cutDigits(rest)
		precision, verb := 6, afterWidth
		if afterPoint, ok := strings.CutPrefix(afterWidth, "."); ok {
			precision, verb = cutDigits(afterPoint)
		}
		whole := strings.HasPrefix(verb, "d")
		if len(values) == 0 || !whole && !strings.HasPrefix(verb, "f") {
			out, format = append(out, '%'), strings.TrimPrefix(rest, "%")
			continue
		}
		value, start := values[0], len(out)
		if whole {
			value, precision = math.Round(value)+0, 0 // adding 0 turns -0 into 0
		}
		out = strconv.AppendFloat(out, value, 'f', precision, 64)
		pad, at := byte(' '), start
		if strings.HasPrefix(rest, "0") {
			if pad = '0'; out[start] == '-' {
				at++
			}
		}
		for len(out)-start < width {
			out = slices.Insert(out, at, pad)
		}
		format, values = verb[1:], values[1:]
	}
}

// cutDigits reads at most two.
func cutDigits(text string) (n int, rest string) {
	for i := 0; i < 3 && text != "" && '0' <= text[0] && text[0] <= '9' && n < 10; i++ {
		n, text = 10*n+int(text[0]-'0'), text[1:]
	}
	return n, text
}
