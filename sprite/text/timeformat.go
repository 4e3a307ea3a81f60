package text

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// timeUnits are the letters of a time's pattern, largest first.
const timeUnits = "hmsf"

// cutField takes the run of one unit's letters that starts a pattern, and the punctuation after it.
func cutField(pattern string) (field, punctuation, rest string) {
	rest = strings.TrimLeft(pattern, pattern[:1])
	field = pattern[:len(pattern)-len(rest)]
	end := strings.IndexAny(rest, timeUnits)
	if end < 0 {
		end = len(rest)
	}
	return field, rest[:end], rest[end:]
}

// checkTimePattern returns what is wrong with a pattern, or "".
func checkTimePattern(pattern string) (problem string) {
	const mostDigits, longest = 6, 32
	isForeign := func(r rune) bool {
		return unicode.IsDigit(r) || r < unicode.MaxASCII && unicode.IsLetter(r) && !strings.ContainsRune(timeUnits, r)
	}
	if strings.IndexAny(pattern, "hms") != 0 || strings.ContainsFunc(pattern, isForeign) || len(pattern) > longest {
		return "it is no verb, time or known word"
	}
	first := strings.IndexByte(timeUnits, pattern[0])
	for unit := first; pattern != ""; unit++ {
		var field string
		field, _, pattern = cutField(pattern)
		switch {
		case strings.IndexByte(timeUnits, field[0]) != unit:
			return "a time's units go in the order h, m, s, f, with none left out between"
		case len(field) > mostDigits:
			return "a unit of time has at most six digits"
		case unit != first && field[0] != 'f' && len(field) != 2:
			return "after a larger unit, write mm or ss"
		}
	}
	return ""
}

func (f NumberFormat) appendTime(dst []byte, seconds float64) []byte {
	pattern := f.after
	if !(math.Abs(seconds) <= 1e12) {
		return f.appendNoTime(dst)
	}
	// The time is counted in parts, which are the last digit of the fraction, or else seconds.
	second := int64(math.Pow10(strings.Count(pattern, "f")))
	partsIn := [len(timeUnits)]int64{3600 * second, 60 * second, second, 1}
	parts := truncate(math.Abs(seconds), float64(second))
	smallest := strings.IndexByte(timeUnits, pattern[strings.LastIndexAny(pattern, timeUnits)])
	if sign := f.sign(seconds < 0 && parts >= partsIn[smallest]); sign != 0 {
		dst = append(dst, sign)
	}
	for pattern != "" {
		field, punctuation, rest := cutField(pattern)
		unit := partsIn[strings.IndexByte(timeUnits, field[0])]
		start := len(dst)
		dst = strconv.AppendInt(dst, parts/unit, 10)
		dst = verb{zeros: true}.pad(dst, start, len(field)-(len(dst)-start))
		dst = f.appendPunctuation(dst, punctuation, rest)
		parts %= unit
		pattern = rest
	}
	return dst
}

// appendNoTime writes the pattern with a dash for each digit.
func (f NumberFormat) appendNoTime(dst []byte) []byte {
	for pattern := f.after; pattern != ""; {
		field, punctuation, rest := cutField(pattern)
		for range len(field) {
			dst = append(dst, '-')
		}
		dst = f.appendPunctuation(dst, punctuation, rest)
		pattern = rest
	}
	return dst
}

// appendPunctuation writes a point before the fraction as the language's decimal sign.
func (f NumberFormat) appendPunctuation(dst []byte, punctuation, next string) []byte {
	if punctuation == "." && strings.HasPrefix(next, "f") && f.locale.decimalComma {
		return append(dst, ',')
	}
	return append(dst, punctuation...)
}
