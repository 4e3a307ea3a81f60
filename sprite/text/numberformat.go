package text

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A NumberFormat writes numbers in one way. It is comparable. The zero
// NumberFormat writes the shortest form, as "%v" does.
type NumberFormat struct {
	style numberStyle
	verb  verb // the other styles use only its flag, for +
	// grouped separates thousands.
	grouped bool
	locale  locale
	// before and after are the text around a verb. The pattern of a time is in after.
	before, after string
}

type numberStyle uint8

const (
	plainStyle numberStyle = iota
	verbStyle
	timeStyle
	ordinalStyle
	shortStyle
)

// ParseNumberFormat reads a spec, which is one of these:
//
//	%d %06d %.1f %04X  one verb of [AppendNumbers], with any text around it
//	%+.3f              with a sign, even for 0: +0.250
//	%,d %,.2f          in groups: 12,340
//	m:ss.fff h:mm:ss   seconds as a time: 1:23.456
//	ordinal            2nd
//	short              999, 1.2k, 12.3k, 123k, 4M, 5B, 6T
//
// A time has neighbouring units of h, m, s and f, largest first, with any
// punctuation between them. The first unit takes all that is above it, and has
// at least as many digits as letters; mm and ss have two, and f has up to six.
// A time or "short" may start with + to show a sign always.
//
// Verbs and ordinals round. Times and "short" cut toward zero, as a stopwatch
// does, so they never show what has not been reached.
func ParseNumberFormat(spec string) (NumberFormat, error) {
	f, problem := parseNumberFormat(spec)
	if problem != "" {
		const examples = "%d, %06d, %.1f, %+.3f, %04X, %,d, m:ss, m:ss.fff, h:mm:ss, +s.ff, ordinal or short"
		return NumberFormat{}, fmt.Errorf("%.40q is not a number format: %s; try %s", spec, problem, examples)
	}
	return f, nil
}

func parseNumberFormat(spec string) (f NumberFormat, problem string) {
	if strings.Contains(spec, "%") {
		return parseVerbFormat(spec)
	}
	word, plus := strings.CutPrefix(spec, "+")
	if plus {
		f.verb.flag = '+'
	}
	switch {
	case spec == "ordinal":
		f.style = ordinalStyle
	case word == "short":
		f.style = shortStyle
	default:
		f.style = timeStyle
		f.after = word
		problem = checkTimePattern(word)
	}
	return f, problem
}

func parseVerbFormat(spec string) (f NumberFormat, problem string) {
	before, rest, found := cutAtVerb(spec)
	if !found {
		return f, "it has no verb"
	}
	// The comma may stand anywhere among the flags.
	flags := len(rest) - len(strings.TrimLeft(rest, "+-0,"))
	if comma := strings.IndexByte(rest[:flags], ','); comma >= 0 {
		f.grouped = true
		rest = rest[:comma] + rest[comma+1:]
	}
	f.verb, rest = parseVerb(rest)
	after, _, another := cutAtVerb(rest)
	switch {
	case !f.verb.known():
		return f, "its verb is unknown"
	case f.grouped && !strings.ContainsRune("diufvs", rune(f.verb.letter)):
		return f, "only decimal numbers have groups"
	case another:
		return f, "it has more than one verb"
	}
	f.style = verbStyle
	f.before = before
	f.after = after
	return f, ""
}

// cutAtVerb returns the text before the first percent sign that starts a verb, and what follows that sign.
// As in AppendNumbers, %% is a percent sign, and so is one that ends the format.
func cutAtVerb(format string) (text, rest string, found bool) {
	for i := 0; i < len(format)-1; i++ {
		if format[i] != '%' {
			continue
		}
		if format[i+1] != '%' {
			return strings.ReplaceAll(format[:i], "%%", "%"), format[i+1:], true
		}
		i++
	}
	return strings.ReplaceAll(format, "%%", "%"), "", false
}

// In returns the format with the decimal sign, groups and ordinals of a
// language, given as a tag such as "de" or "pt_BR". The default, "", is English.
// A language that it does not know has English's signs, and bare numbers for
// ordinals. Digits are always 0 to 9.
func (f NumberFormat) In(language string) NumberFormat {
	f.locale = localeOf(language)
	return f
}

// Append writes n after dst, and allocates nothing if dst has room. What rounds
// to zero has no minus sign. From 1e21 up a number has an exponent, and what is
// no number is NaN, Inf or -Inf. A time that is NaN or beyond 1e12 seconds has
// dashes for digits, as in "-:--".
func (f NumberFormat) Append(dst []byte, n float64) []byte {
	switch f.style {
	case timeStyle:
		return f.appendTime(dst, n)
	case ordinalStyle:
		return f.appendOrdinal(dst, n)
	case shortStyle:
		return f.appendShort(dst, n)
	case plainStyle:
		f.verb = verb{letter: 'v', precision: -1}
	}
	dst = append(dst, f.before...)
	dst = f.appendVerb(dst, n)
	return append(dst, f.after...)
}

func (f NumberFormat) appendVerb(dst []byte, n float64) []byte {
	start := len(dst)
	bare := f.verb // the sign and the width come afterwards
	bare.flag = 0
	bare.width = 0
	size := math.Abs(n)
	shortest := (bare.letter == 'v' || bare.letter == 's') && bare.precision < 0
	switch {
	case math.IsNaN(n):
		f.verb.zeros = false
		return f.pad(append(dst, "NaN"...), start)
	case math.IsInf(n, 0):
		f.verb.zeros = false
		dst = append(dst, "Inf"...)
	case size >= 1e21 && !strings.ContainsRune("eEgG", rune(bare.letter)), shortest && size < 1e-21:
		dst = strconv.AppendFloat(dst, size, 'g', 6, 64)
	default:
		dst = bare.append(dst, size)
	}
	isZero := len(bytes.Trim(dst[start:], "0.")) == 0
	dst = f.locale.punctuate(dst, start, f.grouped)
	if sign := f.sign(n < 0 && !isZero); sign != 0 {
		dst = slices.Insert(dst, start, sign)
	}
	return f.pad(dst, start)
}

// sign returns 0 for none.
func (f NumberFormat) sign(negative bool) byte {
	switch {
	case negative:
		return '-'
	case f.verb.flag == '+':
		return '+'
	}
	return 0
}

// pad counts characters, since a group separator may take several bytes.
func (f NumberFormat) pad(dst []byte, start int) []byte {
	number := dst[start:]
	return f.verb.pad(dst, start, int(f.verb.width)-utf8.RuneCount(number))
}

func (f NumberFormat) appendOrdinal(dst []byte, n float64) []byte {
	f.verb = verb{letter: 'd'}
	size := math.Round(math.Abs(n))
	if !(size < 1e15) {
		return f.appendVerb(dst, n)
	}
	before, after := f.locale.ordinals.affixes(int64(size))
	dst = append(dst, before...)
	dst = f.appendVerb(dst, n)
	return append(dst, after...)
}

func (f NumberFormat) appendShort(dst []byte, n float64) []byte {
	size := math.Abs(n)
	f.verb.letter = 'v'
	f.verb.precision = -1
	if !(size < 1e15) {
		f.verb.letter = 'g'
		f.verb.precision = 3
		return f.appendVerb(dst, n)
	}
	const suffixes = " kMBT"
	tenths := truncate(size, 10)
	power := 0
	for tenths >= 10_000 && power < len(suffixes)-1 {
		tenths /= 1000
		power++
	}
	if tenths >= 1000 {
		tenths -= tenths % 10
	}
	dst = f.appendVerb(dst, math.Copysign(float64(tenths)/10, n))
	if power > 0 {
		dst = append(dst, suffixes[power])
	}
	return dst
}

// truncate returns how many whole parts of 1/scale there are in size. A float
// that stands for a multiple of that part counts in full: 0.29 is a little less
// than 29 hundredths, and the float32 0.7 is less than 7 tenths.
func truncate(size, scale float64) int64 {
	const roundingError = 1e-6 // of a part, as summing steps leaves
	parts := float64(size * scale)
	nearest := math.Round(parts)
	if nearest-parts < roundingError || nearest/scale == size || float64(float32(nearest/scale)) == size {
		return int64(nearest)
	}
	return int64(parts)
}
