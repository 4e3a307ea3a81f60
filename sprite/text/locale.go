package text

import (
	"bytes"
	"slices"
	"strings"
)

// A locale is how a language writes numbers. The zero locale is English. It
// comes from the short lists here: the tables of x/text would add to the size
// of every program that draws text, and have no ordinals.
type locale struct {
	decimalComma bool
	separator    groupSeparator
	// fromFiveDigits leaves 1234 in one piece.
	fromFiveDigits bool
	// lakhs makes groups of two above the first: 12,34,567.
	lakhs    bool
	ordinals ordinalRule
}

type groupSeparator uint8

const (
	commaSeparator groupSeparator = iota
	pointSeparator
	spaceSeparator
	apostropheSeparator
)

// text is in Latin-1, which even small fonts tend to have.
func (s groupSeparator) text() string { return [...]string{",", ".", "\u00a0", "'"}[s] }

func localeOf(tag string) (l locale) {
	language, region := splitTag(tag)
	speaks := func(languages string) bool { return inList(languages, language) }
	switch {
	case speaks("de it") && inList("CH LI", region):
		l.separator = apostropheSeparator
	case speaks("es") && inList("419 DO GT HN MX NI PA PE PR SV US", region):
	case speaks("pt") && inList("PT", region),
		speaks("af be bg cs eo et fi fr hu hy ka kk ky lt lv nb nn no pl ru sk sq sv uk uz"):
		l.decimalComma = true
		l.separator = spaceSeparator
	case speaks("az bs ca da de el es eu fo gl hr id is it lb mk nl pt ro sl sr tr vi"):
		l.decimalComma = true
		l.separator = pointSeparator
	}
	l.fromFiveDigits = l.decimalComma && speaks("be bg es et lv pl") || speaks("pt") && inList("PT", region)
	l.lakhs = speaks("bn gu hi ml mr pa ta te") || speaks("en") && inList("IN", region)
	l.ordinals = ordinalRuleOf(language)
	return l
}

// splitTag takes a BCP 47 tag or a POSIX locale.
func splitTag(tag string) (language, region string) {
	if end := strings.IndexAny(tag, ".@"); end >= 0 {
		tag = tag[:end]
	}
	language, tag = cutSubtag(tag)
	region, tag = cutSubtag(tag)
	const scriptLength = 4
	if len(region) == scriptLength {
		region, _ = cutSubtag(tag)
	}
	return language, region
}

func cutSubtag(tag string) (subtag, rest string) {
	end := strings.IndexAny(tag, "-_")
	if end < 0 {
		return tag, ""
	}
	return tag[:end], tag[end+1:]
}

// inList reports whether word is among those of list, in any letter case.
func inList(list, word string) bool {
	for item := range strings.SplitSeq(list, " ") {
		if strings.EqualFold(item, word) {
			return true
		}
	}
	return false
}

// punctuate gives the unsigned number at out[start:] the locale's decimal sign and, if asked, its groups.
func (l locale) punctuate(out []byte, start int, grouped bool) []byte {
	number := out[start:]
	if point := bytes.IndexByte(number, '.'); point >= 0 && l.decimalComma {
		number[point] = ','
	}
	if !grouped {
		return out
	}
	digits := len(number) - len(bytes.TrimLeft(number, "0123456789"))
	if l.fromFiveDigits && digits < 5 {
		return out
	}
	step := 3
	if l.lakhs {
		step = 2
	}
	separator := l.separator.text()
	for at := digits - 3; at > 0; at -= step {
		for i := range len(separator) {
			out = slices.Insert(out, start+at+i, separator[i])
		}
	}
	return out
}

// An ordinalRule is an index of ordinalRules. Where a language has several
// forms, it gives the masculine one, or that for a place in a race.
type ordinalRule uint8

const (
	englishOrdinals ordinalRule = iota
	frenchOrdinals
	swedishOrdinals
	catalanOrdinals
	bareOrdinals
)

var ordinalRules = [...]struct{ languages, before, after string }{
	englishOrdinals: {"en", "", "th"},
	frenchOrdinals:  {"fr", "", "e"},
	swedishOrdinals: {"sv", "", ":e"},
	catalanOrdinals: {"ca", "", "è"},
	bareOrdinals:    {},
	{"bs cs da de et eu fi fo hr hu is lb lv nb nn no pl sk sl sr tr", "", "."},
	{"es gl", "", ".º"},
	{"it pt", "", "º"},
	{"nl", "", "e"},
	{"ru uk", "", "-й"},
	{"el", "", "ος"},
	{"ja", "", "位"},
	{"ko", "", "위"},
	{"zh", "第", ""},
	{"id ms", "ke-", ""},
	{"vi", "thứ ", ""},
	{"th", "ที่ ", ""},
}

func ordinalRuleOf(language string) ordinalRule {
	if language == "" {
		return englishOrdinals
	}
	for i, rule := range &ordinalRules {
		if inList(rule.languages, language) {
			return ordinalRule(i)
		}
	}
	return bareOrdinals
}

// affixes returns what goes around n, which is not negative.
func (r ordinalRule) affixes(n int64) (before, after string) {
	last := n % 10
	teen := n%100/10 == 1
	switch {
	case r == englishOrdinals && !teen && 1 <= last && last <= 3:
		return "", [...]string{"st", "nd", "rd"}[last-1]
	case r == swedishOrdinals && !teen && 1 <= last && last <= 2:
		return "", ":a"
	case r == frenchOrdinals && n == 1:
		return "", "er"
	case r == catalanOrdinals && 1 <= n && n <= 4:
		return "", [...]string{"r", "n", "r", "t"}[n-1]
	}
	return ordinalRules[r].before, ordinalRules[r].after
}
