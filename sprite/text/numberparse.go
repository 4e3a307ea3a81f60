package text

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// longestNumber is in bytes.
const longestNumber = 256

// Parse reads a number as a person types it for this format. Spaces do not count,
// and the text around a verb may be left out. A comma or a point is the decimal sign,
// unless it can only be separating groups, or the format writes its groups with it.
// A format in hex, octal or binary takes those digits, and every format takes hex
// after 0x. A time has colons between its units, of which the larger may be left out.
func (f NumberFormat) Parse(typed string) (float64, error) {
	if len(typed) > longestNumber {
		return 0, fmt.Errorf("%.40q is too long for a number", typed)
	}
	rest := compact(typed)
	if f.style == verbStyle {
		rest = strings.TrimSuffix(rest, compact(f.after))
	}
	sign, rest := cutSign(rest)
	if bare, found := strings.CutPrefix(rest, compact(f.before)); found && sign > 0 {
		sign, rest = cutSign(bare)
	} else {
		rest = bare
	}
	n, ok := f.parseUnsigned(rest)
	if !ok || math.IsInf(n, 0) {
		return 0, fmt.Errorf("%.40q is not a number like %s", typed, f.Append(nil, 90))
	}
	if n == 0 { // which is never -0
		return 0, nil
	}
	return sign * n, nil
}

// compact drops what people put between digits, and makes a typographer's minus a plain one.
func compact(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r == '_', r == '\'', r == '’':
			return -1
		case r == '−':
			return '-'
		}
		return r
	}, s)
}

func cutSign(s string) (sign float64, rest string) {
	if rest, negative := strings.CutPrefix(s, "-"); negative {
		return -1, rest
	}
	return 1, strings.TrimPrefix(s, "+")
}

func (f NumberFormat) parseUnsigned(s string) (n float64, ok bool) {
	lower := strings.ToLower(s)
	if digits, found := strings.CutPrefix(lower, "0x"); found {
		return parseWhole(digits, 16)
	}
	switch {
	case f.verb.letter == 'x', f.verb.letter == 'X':
		return parseWhole(strings.TrimLeft(s, "$#"), 16)
	case f.verb.letter == 'o':
		return parseWhole(strings.TrimPrefix(lower, "0o"), 8)
	case f.verb.letter == 'b':
		return parseWhole(strings.TrimPrefix(lower, "0b"), 2)
	case f.style == timeStyle:
		return f.parseTime(s)
	case f.style == shortStyle:
		for i, suffix := range []string{"k", "m", "b", "t"} {
			if digits, found := strings.CutSuffix(lower, suffix); found {
				return f.parseDecimal(digits + "e" + strconv.Itoa(3*(i+1)))
			}
		}
	}
	return f.parseDecimal(s)
}

func parseWhole(digits string, base int) (n float64, ok bool) {
	whole, err := strconv.ParseUint(digits, base, 64)
	return float64(whole), err == nil
}

func (f NumberFormat) parseTime(s string) (seconds float64, ok bool) {
	unit := 1.0 // of the last part
	switch {
	case strings.Contains(f.after, "s"):
	case strings.Contains(f.after, "m"):
		unit = 60
	default:
		unit = 3600
	}
	for part := range strings.SplitSeq(s, ":") {
		n, ok := f.parseDecimal(part)
		if !ok {
			return 0, false
		}
		seconds = seconds*60 + n*unit
	}
	return seconds, strings.Count(s, ":") <= 2
}

func (f NumberFormat) parseDecimal(s string) (n float64, ok bool) {
	if strings.Trim(s, "0123456789.,eE+-") != "" || strings.IndexAny(s, "+-") == 0 {
		return 0, false
	}
	whole, fraction := s, ""
	if last := strings.LastIndexAny(s, ".,"); last >= 0 && !f.separatesGroups(s, last) {
		whole = s[:last]
		fraction = "." + s[last+1:]
	}
	groups := strings.Split(strings.ReplaceAll(whole, ",", "."), ".")
	for i := 1; i < len(groups); i++ {
		indian := len(groups[i]) == 2 && i < len(groups)-1
		if groups[0] == "" || len(groups[i]) != 3 && !indian {
			return 0, false
		}
	}
	n, err := strconv.ParseFloat(strings.Join(groups, "")+fraction, 64)
	return n, err == nil
}

// separatesGroups reports whether the last comma or point of s, at that index, is no decimal sign.
func (f NumberFormat) separatesGroups(s string, last int) bool {
	sign := s[last : last+1]
	if strings.Count(s, sign) > 1 {
		return true
	}
	million := NumberFormat{grouped: true, locale: f.locale}.Append(nil, 1_000_000)
	return f.grouped && strings.IndexAny(s, ".,") == last && len(s)-last == len(",000") && strings.Contains(string(million), sign)
}
